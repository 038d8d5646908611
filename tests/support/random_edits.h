#pragma once

#include "core/edit/copied_area.h"
#include "core/edit/generators.h"
#include "core/edit/paint.h"
#include "core/edit/pieces.h"
#include "core/edit/resize.h"
#include "core/edit/rule_edits.h"
#include "core/edit/shapes.h"
#include "core/edit/things.h"
#include "core/level/legend.h"
#include "core/level/setting_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil::testing {

/// Edits a level as a monkey would, with every edit that there is.
class RandomEdits {
public:
    explicit RandomEdits(std::uint64_t seed) : m_random(seed, "edits") {}

    Surface surface() {
        const int width = 3 + below(16);
        const int height = 3 + below(16);
        return std::array{Surface::plane(width, height), Surface::torus(width, height),
                          Surface::cube(2 + width / 2)}[below(3)];
    }

    /// In any mode that can furnish it.
    Level level() {
        for (;;) {
            try {
                const Surface shape = surface();
                return generateLevel("blank", any(modes()).name, shape, below(100));
            } catch (const Refusal&) {
                continue;
            }
        }
    }

    /// False if the edit was refused.
    bool tryToEdit(Level& level) {
        try {
            edit(level);
            return true;
        } catch (const Refusal&) {
            return false;
        }
    }

private:
    void edit(Level& level) {
        const int sort = below(10);
        if (sort < 2)
            draw(level);
        else if (sort < 5)
            place(level);
        else if (sort < 7)
            changeThings(level);
        else if (sort < 9)
            rearrange(level);
        else
            changeRules(level);
    }

    int below(std::size_t bound) { return m_random.below(static_cast<int>(bound)); }
    template <class Range>
    std::ranges::range_value_t<Range> any(const Range& range) {
        if (std::empty(range))
            throw Refusal("there is nothing to edit");
        return range[below(std::size(range))];
    }
    Cell cell(const Level& level) { return below(level.tiles.size()); }
    Drag drag(const Level& level) { return {cell(level), {below(13) - 6, below(13) - 6}}; }
    std::string valueFor(const Setting& setting) {
        const bool isNamed = setting.type == SettingType::Choice;
        return textOfValue(setting, isNamed ? any(setting.names).value
                                            : setting.min + below(setting.max - setting.min + 1));
    }

    void draw(Level& level) {
        const Drag stroke = drag(level);
        const auto fill = static_cast<Fill>(below(2));
        const std::array shapes{lineCells(level.surface, stroke, 1 + below(2)),
                                rectangleCells(level.surface, areaOf(stroke), fill),
                                ellipseCells(level.surface, areaOf(stroke), fill),
                                bucketCells(level, stroke.from)};
        const auto symmetry = static_cast<Symmetry>(below(8));
        const std::vector<Cell> cells = withSymmetricCopies(level.surface, symmetry, any(shapes));
        if (below(4) == 0)
            erase(level, cells);
        else
            paint(level, cells, below(2) == 0 ? Tile::Floor : any(kTiles).tile);
    }

    void place(Level& level) {
        const auto symmetry = static_cast<Symmetry>(below(8));
        const Cell at = cell(level);
        switch (below(6)) {
        case 0: return placeStart(level, {at, any(kHeadings)}, symmetry);
        case 1: return placeFood(level, lineCells(level.surface, {at, {1, 1}}));
        case 2: return placeWarp(level, {at, cell(level), below(2) == 0}, symmetry);
        case 3: return movePiece(level, any(piecesOf(level)), at);
        case 4: return removePiece(level, any(piecesOf(level)));
        default: return level.starts.empty() ? void() : swapSeats(level, 0, below(level.starts.size()));
        }
    }

    void changeThings(Level& level) {
        const Cell at = cell(level);
        if (level.things.empty() || below(2) == 0) {
            std::vector<const ThingSpec*> specs;
            for (const RuleSpec* rule : rulesOf(level))
                specs.insert(specs.end(), rule->things.begin(), rule->things.end());
            const auto symmetry = static_cast<Symmetry>(below(3));
            addThing(level, any(specs)->type, at, symmetry);
            return;
        }
        const int index = below(level.things.size());
        switch (below(4)) {
        case 0: return removeThing(level, index);
        case 1: return setThingName(level, index, "Name " + std::to_string(below(3)));
        case 2: return extendRoute(level, index, at);
        default:
            const Setting& setting = *any(specOf(level, level.things[index].type).settings);
            setThingValue(level, index, setting.name, valueFor(setting));
        }
    }

    void rearrange(Level& level) {
        const Area area = areaOf(drag(level));
        const auto turn = static_cast<FlipOrTurn>(below(4));
        const auto anchor = static_cast<Alignment>(below(3));
        switch (below(5)) {
        case 0: moveArea(level, area, cell(level)); break;
        case 1: turnArea(level, area, turn); break;
        case 2: m_clipboard = textOf(turnedCopy(copyArea(level, area), turn)); break;
        case 3: paste(level, parseCopiedArea(m_clipboard), cell(level)); break;
        default: resize(level, surface(), anchor, Alignment::Middle);
        }
    }

    void changeRules(Level& level) {
        const Setting& setting = *any(declaredSettings(level));
        const std::string_view rule = any(ruleBook())->name;
        switch (below(7)) {
        case 0: rename(level, "Café \"" + std::to_string(below(9)) + "\" #1"); break;
        case 1: switchMode(level, any(modes()).name, 1); break;
        case 2: switchRule(level, rule, true, 1); break;
        case 3: switchRule(level, std::string(any(level.extraRules)), false, 1); break;
        case 4: resetSetting(level, level.settings.empty() ? "" : level.settings.begin()->first); break;
        default: changeSetting(level, setting.name, valueFor(setting));
        }
    }

    Random m_random;
    std::string m_clipboard = "#>\n*.";
};

} // namespace coil::testing
