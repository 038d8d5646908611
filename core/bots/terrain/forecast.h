#pragma once

#include "core/bots/board_view.h"
#include "core/rules/haunt/locks/lock_things.h"
#include "core/rules/terrain/gates.h"

namespace coil {

/// Whether a match has gates, or floor that a route of plain cells would misjudge.
bool needsForecast(const World& world);

/// How things will stand for one snake after some of its moves.
struct Prospect {
    Step step; ///< The last of those moves. A girl's may lead nowhere.
    int parent = -1;
    int moves = 0;
    int grown = 0;    ///< Cells, by the meals on the way.
    Instant time = 0; ///< Of its next move.
    rules::ColourSet thrown = 0;
    std::array<int, rules::kLockColours>
        heldUntil{};          ///< The last move for which its body holds a plate down.
    Cell lastPlate = kNoCell; ///< The last that it has come onto.

    Cell cell() const { return step.to.cell; }
    /// The colours whose plates it holds down for its next move.
    rules::ColourSet pressed() const;
};

/// Foresees what arrows, ice, spikes, crumbling floor and gates do to one snake, ribbon or girl. Other snakes
/// only draw their tails in.
class Forecast {
public:
    explicit Forecast(const BoardView& view);

    const Prospect& present() const { return m_present; }
    /// Empty for a move that is impossible or deadly, leaving aside the cells that earlier moves have taken.
    std::optional<Prospect> afterMove(const Prospect& from, Heading course) const;
    /// Empty unless it is a girl, and can safely stand for as long as a step takes.
    std::optional<Prospect> afterWaiting(const Prospect& from) const;
    /// Whether a move runs into the body or the pits that its forebears in `tree` have laid.
    bool crossesItself(std::span<const Prospect> tree, const Prospect& last) const;

    /// Of a move on plain floor.
    Instant period() const { return m_period; }
    /// Some move has been refused only because of its time.
    bool hasMetSpikes() const { return m_hasMetSpikes; }

private:
    bool mayTurn(const Prospect& from, Heading course) const;
    bool isPassable(const Prospect& from, Cell cell) const;
    bool isClearOfBodies(const Prospect& from, Cell cell) const;
    bool isSafeFromSpikes(Tile tile, Instant time) const;
    void noteTrigger(Prospect& prospect) const;

    const BoardView& m_view;
    const Terrain& m_terrain;
    const rules::Gates* m_gates;
    bool m_isGirl;
    int m_length; ///< In cells, with what it has yet to grow.
    Instant m_period;
    Prospect m_present;
    mutable bool m_hasMetSpikes = false;
};

} // namespace coil
