#pragma once

#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/haunt/monsters/monster_kinds.h"
#include "tests/support/scripted_match.h"

namespace coil::testing {

using Rows = std::vector<std::string>;

/// A drawn level that may also hold a `G`host, `R`unner, glo`W`er or `H`ound, whose waypoints are all the
/// `o`s; the gold `k`ey and `D`oor; the `r`ed key and its door `E`; the e`X`it; and desks, `=`.
inline Level hauntLevel(const Rows& rows, SettingValues settings = {}, Shape shape = Shape::Plane) {
    Level level = drawnLevel(rows, std::move(settings), "haunt", shape);
    std::vector<Cell> waypoints;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const Cell cell = level.surface.cellOnMap({x, y});
            const char sign = rows[y][x];
            if (const auto kind = std::string_view("GRWH").find(sign); kind != std::string::npos)
                level.things.push_back(
                    {.type = "monster", .name = rules::builtInKinds()[kind].name, .cell = cell});
            else if (sign == 'k' || sign == 'r')
                level.things.push_back(rules::keyAt(cell, sign == 'r'));
            else if (sign == 'D' || sign == 'E')
                level.things.push_back(rules::doorAt(cell, sign == 'E'));
            else if (sign == 'X')
                level.things.push_back(rules::exitAt(cell));
            else if (sign == 'o')
                waypoints.push_back(cell);
            else if (sign == '=')
                level.tiles[cell] = Tile::Desk;
        }
    }
    for (Thing& thing : level.things)
        if (thing.type == "monster")
            thing.route = waypoints;
    return level;
}

class HauntMatch : public ScriptedMatch {
public:
    using ScriptedMatch::ScriptedMatch;

    /// The first entity with this figure, which must exist.
    const Entity& the(Figure figure) const {
        return *std::ranges::find(scene().entities().subspan(1), figure, &Entity::figure);
    }
    MapPoint placeOf(Figure figure) const {
        return scene().surface().mapPoint(scene().surface().cellAt(the(figure).place));
    }
    MonsterState stateOf(Figure figure) const { return the(figure).as<MonsterState>(Field::State); }
    int lives() const { return (*scene().player(0))[Field::Lives]; }

    /// The ticks until something holds, or -1 if it does not within `most`.
    Tick runUntil(const std::function<bool()>& holds, Tick most = 30 * kTicksPerSecond) {
        for (Tick ticks = 0; ticks <= most; ++ticks, run(1))
            if (holds())
                return ticks;
        return -1;
    }
    Tick runUntilAt(Figure figure, MapPoint point) {
        return runUntil([&] { return placeOf(figure) == point; });
    }
};

} // namespace coil::testing
