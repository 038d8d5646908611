#include "core/frame/banner.h"

#include "core/frame/pixel_font.h"
#include "core/look/blinking.h"

#include <utility>

namespace coil {
namespace {

constexpr Tick kScrollTicks = 6;
/// Wider faces than this always have room, so their text is set only once for each blink.
constexpr int kWidestScrollingFace = 32;

} // namespace

bool Banner::update(const IndexedScene& scene, const SeatColours& seats) {
    const Tick now = scene.scene().tick();
    const Entity* banner =
        scene.all(Kind::Banner).empty() ? nullptr : &scene.scene()[scene.all(Kind::Banner).front()];
    if (!banner || !isBlinkOn((*banner)[Field::Since], now))
        return !std::exchange(m_ink, {}).empty();

    const Surface& surface = scene.scene().surface();
    const Tick since = (*banner)[Field::Since];
    const Tick age = std::min(surface.faceWidth(), surface.faceHeight()) > kWidestScrollingFace
                         ? 0
                         : (now - since) / kScrollTicks * kScrollTicks;
    const std::int64_t thousandths = std::int64_t{1000} * age / ((*banner)[Field::Until] - since);
    const std::array shown{since, (*banner)[Field::Value],
                           static_cast<int>(std::clamp<std::int64_t>(thousandths, 0, 1000))};
    if (!m_ink.empty() && shown == m_shown && m_colour == colourOf(*banner, seats) && !scene.isNew())
        return false;

    const std::array<std::string, 3> lines{"HIGH", "SCORE", std::to_string(shown[1])};
    m_ink = textPixels(lines, surface.faceWidth(), surface.faceHeight(), shown[2]);
    m_colour = colourOf(*banner, seats);
    m_shown = shown;
    return true;
}

} // namespace coil
