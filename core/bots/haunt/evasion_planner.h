#pragma once

#include "core/bots/haunt/vicinity.h"

#include <tuple>

namespace coil {

/// Plans a girl's next few seconds among monsters, by a beam search in which each acts as those of its look
/// usually do. Luring, dashing past and hiding are not written down: they come out of the search.
class EvasionPlanner {
public:
    static constexpr int kMostImpatience = 3;

    struct Situation {
        Cell girl = kNoCell;
        Tick now = 0;
        Tick period = 0; ///< Of her steps.
        Tick safeUntil = 0;
        int impatience = 0; ///< The more she has, the more she dares.
    };

    EvasionPlanner(const Terrain& terrain, const KnownWorld& known)
        : m_terrain(terrain), m_known(known), m_vicinity(terrain, known) {}

    /// False if no monster is near enough to matter.
    bool noteThreats(const Situation& situation);

    // A plan has her cell after each step, the last first. One that stays is a wait.

    /// What the risks of a plan come to. Nothing if she would be caught.
    std::optional<int> riskOf(std::span<const Cell> plan);
    /// `toGoal` has spread from her goal. The plan is empty if she is caught whatever she does.
    void search(const DistanceField& toGoal, std::vector<Cell>& plan);

private:
    using Index = Vicinity::Index;
    static constexpr int kMostMonsters = 4;

    /// A monster as it is expected to act.
    struct PredictedMonster {
        Index cell = Vicinity::kOutside;
        Index goal = Vicinity::kOutside;
        std::int16_t wait = 0; ///< Ticks until it can step.
        bool isHunting = false;
    };
    struct Future {
        Index girl = 0;
        std::int16_t arrival = -1; ///< The step in which she reached her goal.
        int gap = 0;               ///< Steps from the nearest monster.
        int risk = 0;
        int cost = 0;
        int delay = 0; ///< The sum of her steps from the goal so far.
        int parent = -1;
        std::array<PredictedMonster, kMostMonsters> monsters{};
        int sort = 0; ///< Futures of one sort compete for one place.

        auto rank() const { return std::tuple(cost, delay, -gap, sort); }
    };

    PredictedMonster predict(const Threat& threat) const;
    /// False if she is caught.
    bool advance(Future& future, Index girl, int step);
    /// A girl who is outside is hidden.
    bool advance(PredictedMonster& predicted, const Threat& threat, Index girl);
    /// Offers each future that follows from one.
    void branch(int parent, int step, const DistanceField& toGoal);
    void keepMostPromising();

    const Terrain& m_terrain;
    const KnownWorld& m_known;
    Vicinity m_vicinity;
    Situation m_situation;
    std::vector<Threat> m_threats; ///< One for each predicted monster.
    Future m_present;
    std::vector<Future> m_futures; ///< Those that were kept, step after step.
    std::vector<Future> m_offered;
    std::vector<int> m_offerOfSort;
};

} // namespace coil
