#include "core/replay/timeline.h"

#include "core/replay/file/cursor.h"

namespace coil {
namespace {

/// Of markers, and of each seat's scores. Any later ones are left out, so that no file can fill the memory.
constexpr std::size_t kMostEntries = 1 << 20;

void noteScores(Timeline& timeline, const Scene& scene, Tick firstTick) {
    for (int seat = 0; const Entity* player = scene.player(seat); ++seat) {
        if (seat == std::ssize(timeline.scores))
            timeline.scores.push_back({{firstTick, 0}});
        std::vector<Timeline::Score>& scores = timeline.scores[seat];
        const int value = (*player)[Field::Score];
        if (scores.back().tick == scene.tick())
            scores.back().value = value;
        else if (scores.back().value != value && scores.size() < kMostEntries)
            scores.push_back({scene.tick(), value});
    }
}

bool touchesScores(const Change& change) {
    const auto* set = std::get_if<change::Set>(&change);
    const auto* spawn = std::get_if<change::Spawn>(&change);
    return (set && set->field == Field::Score) || (spawn && spawn->kind == Kind::Player);
}

} // namespace

std::optional<Timeline> timelineOf(const Replay& replay,
                                   const std::function<bool(const change::Effect&)>& isMarked,
                                   const OnProgress& progress) {
    replay::Cursor cursor(replay.contents());
    const Tick first = cursor.tick();
    Timeline timeline;
    noteScores(timeline, cursor.scene(), first);
    while (cursor.step()) {
        if (!goesOn(progress, first, cursor.tick(), cursor.lastTick()))
            return std::nullopt;
        bool hasScored = false;
        for (const Change& change : cursor.changes()) {
            hasScored |= touchesScores(change);
            if (const auto* effect = std::get_if<change::Effect>(&change);
                effect && timeline.markers.size() < kMostEntries && isMarked(*effect))
                timeline.markers.push_back({cursor.tick(), *effect});
        }
        if (hasScored)
            noteScores(timeline, cursor.scene(), first);
    }
    timeline.lastTick = cursor.lastTick();
    timeline.damage = cursor.damage();
    return timeline;
}

} // namespace coil
