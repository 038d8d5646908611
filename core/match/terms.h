#pragma once

#include "core/base/phrase.h"
#include "core/scene/vocabulary.h"

#include <algorithm>
#include <vector>

namespace coil {

/// What a level's rules say about how it is played and judged. Each rule adds its part, in running order.
struct Terms {
    struct Ability {
        std::uint8_t button; ///< As in Input::buttons.
        Figure figure;
        Phrase title;
    };

    struct Food {
        Phrase plural; ///< As in "apples".
        Figure figure = Figure::Apple;
        int growth = 0;
        int points = 0;
        bool isScattered = true; ///< More keeps coming, at random places.
    };

    std::vector<Phrase> goalAlone;    ///< The sentences that tell one seat what to do.
    std::vector<Phrase> goalTogether; ///< The same for several.
    Ranking ranking = Ranking::Undeclared;
    Challenge challenge = Challenge::Endless;
    int par = 0;   ///< The score that a seat has without doing anything.
    int lives = 0; ///< That a seat begins with, where they are counted.
    std::vector<Ability> abilities;

    Goal goal = Goal::Mode;
    int target = 0;      ///< Of the goal: meals, length, points or seconds.
    int mostSeconds = 0; ///< 0 for no limit.
    int mostMoves = 0;   ///< Likewise.
    /// What earns that medal, in thousandths of a second or of a point as the level ranks. 0 if nothing does.
    int silver = 0;
    int gold = 0;
    bool hasMedals = true; ///< Otherwise not even bronze.
    /// By Goal, how many rules let a seat advance towards it.
    std::array<int, static_cast<int>(Goal::Count)> sources{};
    std::vector<Food> foods; ///< One for each rule that serves any.

    void ask(Phrase sentence) { ask(sentence, sentence); }
    void ask(Phrase alone, Phrase together) {
        askAlone(alone);
        askTogether(together);
    }
    void askAlone(Phrase sentence) { goalAlone.push_back(sentence); }
    void askTogether(Phrase sentence) { goalTogether.push_back(sentence); }
    /// The first rule to ask decides, so that a level's extra rules never mix times and points in its table.
    void rankBy(Ranking wanted) { ranking = ranking == Ranking::Undeclared ? wanted : ranking; }
    void allow(Goal possible, bool isSo = true) { sources[static_cast<int>(possible)] += isSo ? 1 : 0; }
    bool allows(Goal wanted) const { return sources[static_cast<int>(wanted)] > 0; }
    void serve(Food food) {
        foods.push_back(food);
        allow(Goal::Eat);
        allow(Goal::Length, food.growth > 0);
        allow(Goal::Score, food.points > 0);
    }
    void demand(Challenge least) { challenge = std::max(challenge, least); }
};

} // namespace coil
