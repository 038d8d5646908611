#include "app/desktop/render/solid/detail.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace coil {
namespace {

/// By level. Multisampling makes smaller shapes worth drawing.
constexpr std::array<float, Detail::kLevels> kLeastPixels{0, 9, 17, 6};
constexpr float kPixelsToReturn = 1.2F;
constexpr float kLoadToReturn = 0.7F;
constexpr int kMostTriangles = 40'000;
constexpr int kMostSmoothTriangles = 600'000;

constexpr int kSlowSecondsToFall = 2;
/// Shares of a frame's time: what a fall must leave at most, and what is left when it is worth rising again.
constexpr float kWorthFalling = 0.8F;
constexpr float kWorthRising = 0.6F;

} // namespace

Detail::Level Detail::choose(Level most, float cellPixels, float load) {
    m_most = most;
    m_load = load;
    const auto fits = [&](int level) {
        const bool isRise = level > static_cast<int>(m_level);
        return cellPixels >= kLeastPixels[level] * (isRise ? kPixelsToReturn : 1) &&
               load <= m_mostLoads[level];
    };
    int level = static_cast<int>(most);
    while (level > 0 && !fits(level))
        --level;
    return m_level = static_cast<Level>(level);
}

bool Detail::accept(int triangles) {
    if (m_level == Level::FlatArt ||
        triangles <= (m_most == Level::Smooth ? kMostSmoothTriangles : kMostTriangles))
        return true;
    m_mostLoads[static_cast<int>(m_level)] = m_load > 0 ? kLoadToReturn * m_load : -1;
    return false;
}

void FrameBudget::addFrame(float seconds) {
    constexpr std::size_t kFewestFrames = 5; // so that one hitch decides nothing
    m_frames.push_back(seconds);
    if (m_frames.size() < kFewestFrames || std::accumulate(m_frames.begin(), m_frames.end(), 0.0F) < 1)
        return;
    const auto median = m_frames.begin() + std::ssize(m_frames) / 2;
    std::ranges::nth_element(m_frames, median);
    judge(*median);
    m_frames.clear();
}

void FrameBudget::judge(float typical) {
    ++m_secondsHere;
    if (m_secondsHere == 1) // The picture is still changing over.
        return;
    const Detail::Level higher = m_most == Detail::Level::FlatArt ? Detail::Level::Fine : m_best;
    float& onArriving = m_afterFall[static_cast<int>(m_most)];
    if (const float before = std::exchange(m_beforeFall, 0); before > 0) {
        onArriving = typical;
        if (typical > kWorthFalling * before) { // Something else takes the time.
            m_tolerated = 2 * std::max(before, typical);
            moveTo(higher);
        }
        return;
    }

    if (typical > m_tolerated && m_most != Detail::Level::FlatArt)
        m_streak = std::max(m_streak, 0) + 1;
    else
        m_streak = m_most != m_best && typical < kWorthRising * onArriving ? std::min(m_streak, 0) - 1 : 0;
    if (m_streak >= kSlowSecondsToFall) {
        m_beforeFall = typical;
        moveTo(m_most == Detail::Level::Smooth ? Detail::Level::Fine : Detail::Level::FlatArt);
    } else if (-m_streak >= m_patience) {
        m_patience *= 4;
        moveTo(higher);
    }
}

void FrameBudget::moveTo(Detail::Level level) {
    m_most = level;
    m_secondsHere = m_streak = 0;
}

} // namespace coil
