#pragma once

#include "app/formats/films/film.h"
#include "core/replay/analysis/highlights.h"

namespace coil {

/// Which time of a replay each frame of a film shows.
struct FilmPlan {
    struct Frame {
        double time = 0;                ///< In ticks.
        const Excerpt* opens = nullptr; ///< The excerpt whose first frame it is.
    };

    FilmShape shape;
    std::vector<Excerpt> excerpts; ///< One at least.
    double speed = 1;

    qint64 frameCount() const {
        qint64 count = 0;
        for (const Excerpt& excerpt : excerpts)
            count += framesOf(excerpt);
        return count;
    }
    Frame frameAt(qint64 index) const {
        const Excerpt* excerpt = excerpts.data();
        for (; index >= framesOf(*excerpt); ++excerpt)
            index -= framesOf(*excerpt);
        return {excerpt->from + index * ticksPerFrame(), index == 0 ? excerpt : nullptr};
    }

private:
    double ticksPerFrame() const { return speed * kTicksPerSecond / shape.framesPerSecond; }
    qint64 framesOf(const Excerpt& excerpt) const {
        return static_cast<qint64>((excerpt.to - excerpt.from) / ticksPerFrame()) + 1;
    }
};

} // namespace coil
