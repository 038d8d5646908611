#include "app/led/caption_overlay.h"

#include "core/frame/pixel_font.h"

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimePerPixel = 60ms;
/// Before and after scrolling.
constexpr auto kRest = 500ms;
constexpr auto kCoveringTime = 2500ms;
/// In a busy game, older news would be shown ever later.
constexpr std::size_t kMostWaiting = 4;

// Brightness in 255ths.
constexpr int kCoveredLevel = 60;
constexpr int kFaintLevel = 150;
constexpr int kBackdropLevel = 45; ///< Walls are brighter.

} // namespace

void CaptionOverlay::announce(Caption caption) {
    if (m_waiting.size() < kMostWaiting && (m_waiting.empty() || m_waiting.back() != caption))
        m_waiting.push_back(std::move(caption));
}

void CaptionOverlay::clear() {
    m_waiting.clear();
    show({});
}

void CaptionOverlay::advance(Duration elapsed, const Caption& standing) {
    m_age += elapsed;
    if (isAnnouncing() && m_waiting.front() == m_shown && m_age >= readingTime())
        m_waiting.pop_front();
    if (const Caption& wanted = isAnnouncing() ? m_waiting.front() : standing; wanted != m_shown)
        show(wanted);
}

std::span<const Rgb> CaptionOverlay::over(std::span<const Rgb> picture) {
    if (m_shown.lines.empty())
        return picture;
    const int scrolled = std::clamp<int>((m_age % readingTime() - kRest) / kTimePerPixel, 0, m_travel);
    if (std::exchange(m_inkedAt, scrolled) != scrolled)
        m_ink = inkAt(m_travel == 0 ? 0 : (1000 * scrolled + m_travel - 1) / m_travel);

    m_pixels.resize(picture.size());
    for (std::size_t face = 0; face < picture.size(); face += m_ink.size()) {
        for (std::size_t cell = 0; cell < m_ink.size(); ++cell) {
            const Rgb game = picture[face + cell];
            const Rgb ink = m_ink[cell];
            const bool isInTheWay =
                !m_shown.covers && std::max({game.red, game.green, game.blue}) > kBackdropLevel;
            if (ink == Rgb{} || isInTheWay)
                m_pixels[face + cell] = m_shown.covers ? game.dimmed(kCoveredLevel) : game;
            else
                m_pixels[face + cell] = m_shown.covers ? ink : ink.dimmed(kFaintLevel);
        }
    }
    return m_pixels;
}

void CaptionOverlay::show(const Caption& caption) {
    m_shown = caption;
    m_age = {};
    m_inkedAt = 0;
    if (caption.lines.empty())
        return;
    std::vector<std::string> texts;
    std::ranges::transform(caption.lines, std::back_inserter(texts), &Caption::Line::text);
    m_travel = scrollLength(texts, m_rig.faceWidth(), textHeight());
    m_ink = inkAt(0);
}

/// Each line is set in its place among blanks, and so gets a colour of its own.
std::vector<Rgb> CaptionOverlay::inkAt(int progress) const {
    std::vector<std::string> blanks;
    blanks.reserve(m_shown.lines.size());
    for (const Caption::Line& line : m_shown.lines)
        blanks.emplace_back(line.text.size(), ' ');
    std::vector<Rgb> ink(m_rig.faceWidth() * m_rig.faceHeight());
    for (std::size_t index = 0; index < blanks.size(); ++index) {
        std::vector<std::string> texts = blanks;
        texts[index] = m_shown.lines[index].text;
        const std::vector<bool> set = textPixels(texts, m_rig.faceWidth(), textHeight(), progress);
        for (std::size_t cell = 0; cell < set.size(); ++cell)
            if (set[cell])
                ink[cell] = m_shown.lines[index].colour;
    }
    constexpr std::array kColumnOfPlace{1, 0, 2};
    const int width = m_rig.faceWidth();
    for (int place = 0; place < std::ssize(m_shown.podium); ++place)
        for (int up = 1; up <= podiumHeight() * (3 - place) / 3; ++up)
            for (int x = kColumnOfPlace[place] * width / 3; x < (kColumnOfPlace[place] + 1) * width / 3; ++x)
                ink[(m_rig.faceHeight() - up) * width + x] = m_shown.podium[place];
    return ink;
}

int CaptionOverlay::podiumHeight() const {
    return m_shown.podium.empty() ? 0 : m_rig.faceHeight() * 3 / 8;
}

int CaptionOverlay::textHeight() const {
    constexpr int kOneLine = 7;
    const int face = m_rig.faceHeight();
    return m_shown.covers ? face - podiumHeight() : std::min(std::max(face / 4, kOneLine), face);
}

CaptionOverlay::Duration CaptionOverlay::readingTime() const {
    return std::max<Duration>(2 * kRest + m_travel * kTimePerPixel, m_shown.covers ? kCoveringTime : 0ms);
}

} // namespace coil::led
