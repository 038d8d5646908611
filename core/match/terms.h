#pragma once

#include "core/base/phrase.h"
#include "core/scene/vocabulary.h"

#include <algorithm>
#include <bitset>
#include <vector>

namespace coil {

/// What a level's rules say about how it is played and judged. Each rule adds its part, in running order.
struct Terms {
    struct Ability {
        std::uint8_t button; ///< As in Input::buttons.
        Figure figure;
        Phrase title;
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
    std::bitset<static_cast<int>(Goal::Count)>
        attainable;            ///< The goals towards which some rule lets a seat advance.
    std::vector<Phrase> foods; ///< What there is to eat, as in "apples".

    void ask(Phrase sentence) { ask(sentence, sentence); }
    void ask(Phrase alone, Phrase together) {
        askAlone(alone);
        askTogether(together);
    }
    void askAlone(Phrase sentence) { goalAlone.push_back(sentence); }
    void askTogether(Phrase sentence) { goalTogether.push_back(sentence); }
    /// The first rule to ask decides, so that a level's extra rules never mix times and points in its table.
    void rankBy(Ranking wanted) { ranking = ranking == Ranking::Undeclared ? wanted : ranking; }
    void allow(Goal possible, bool isSo = true) {
        attainable[static_cast<int>(possible)] = allows(possible) || isSo;
    }
    bool allows(Goal wanted) const { return attainable[static_cast<int>(wanted)]; }
    void serve(Phrase food, int growth, int points) {
        foods.push_back(food);
        allow(Goal::Eat);
        allow(Goal::Length, growth > 0);
        allow(Goal::Score, points > 0);
    }
    void demand(Challenge least) { challenge = std::max(challenge, least); }
};

} // namespace coil
