#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace coil {

/// How finely one view draws, by the size of its cells on screen and by the triangles that it would take.
/// Each limit lies further off on the way back, so that the level does not go to and fro.
class Detail {
public:
    enum class Level : std::uint8_t {
        FlatArt,
        Coarse,
        Fine,
        Smooth, ///< With multisampling, for a graphics card.
    };
    static constexpr int kLevels = 4;

    /// The facets of round things, against those of Fine.
    static constexpr float finenessOf(Level level) {
        return level == Level::Smooth ? 2 : level == Level::Fine ? 1 : 0.6F;
    }

    /// `load` is any measure that grows with the number of things in view.
    Level choose(Level most, float cellPixels, float load);
    /// Tells what the chosen level took. Returns false if that was too much; choose() then gives a lower one.
    bool accept(int triangles);

    Level level() const { return m_level; }

private:
    static constexpr float kNoLimit = std::numeric_limits<float>::infinity();

    Level m_level = Level::Smooth;
    Level m_most = Level::Smooth;
    float m_load = 0;
    std::array<float, kLevels> m_mostLoads{kNoLimit, kNoLimit, kNoLimit, kNoLimit}; ///< By level.
};

/// The highest level of detail that the machine keeps up with, from the time that frames take.
class FrameBudget {
public:
    explicit FrameBudget(Detail::Level best) : m_best(best), m_most(best) {}

    void addFrame(float seconds);
    Detail::Level most() const { return m_most; }

private:
    void judge(float typical);
    void moveTo(Detail::Level level);

    Detail::Level m_best;
    Detail::Level m_most;
    // Times are in seconds.
    std::vector<float> m_frames; ///< Of the last second or so.
    float m_tolerated = 1 / 42.0F;
    float m_beforeFall = 0;                           ///< A frame's time, until the fall has been judged.
    std::array<float, Detail::kLevels> m_afterFall{}; ///< By level, a frame's time on arriving there.
    int m_secondsHere = 0;
    int m_streak = 0;   ///< Seconds on end that were slow, or if negative, quick.
    int m_patience = 4; ///< Quick seconds that it takes to rise.
};

} // namespace coil
