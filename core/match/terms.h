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

    std::vector<Phrase> goalAlone;    ///< The sentences that tell one seat what to do.
    std::vector<Phrase> goalTogether; ///< The same for several.
    Ranking ranking = Ranking::Undeclared;
    Challenge challenge = Challenge::Endless;
    int par = 0;   ///< The score that a seat has without doing anything.
    int lives = 0; ///< That a seat begins with, where they are counted.
    std::vector<Ability> abilities;

    void ask(Phrase sentence) { ask(sentence, sentence); }
    void ask(Phrase alone, Phrase together) {
        askAlone(alone);
        askTogether(together);
    }
    void askAlone(Phrase sentence) { goalAlone.push_back(sentence); }
    void askTogether(Phrase sentence) { goalTogether.push_back(sentence); }
    /// The first rule to ask decides, so that a level's extra rules never mix times and points in its table.
    void rankBy(Ranking wanted) { ranking = ranking == Ranking::Undeclared ? wanted : ranking; }
    void demand(Challenge least) { challenge = std::max(challenge, least); }
};

} // namespace coil
