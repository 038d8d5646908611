#include "app/led/captions.h"

#include "app/storage/scores/score_store.h"

namespace coil::led {
namespace {

/// "P1" for a person and "B2" for a bot, in the seat's colour, and then `more`.
Caption::Line seatLine(const Scene& scene, int seat, const std::string& more = {}) {
    const Entity* player = scene.player(seat);
    const bool isBot = player && player->as<Control>(Field::State) == Control::Bot;
    return {(isBot ? 'B' : 'P') + std::to_string(seat + 1) + (more.empty() ? "" : ' ' + more),
            kBodyColours[seat]};
}

Caption winner(const Scene& scene, int seat, bool covers) {
    if (seat == kNoSeat)
        return {{{"DRAW"}}, covers};
    const Caption::Line name = seatLine(scene, seat);
    return {{name, {"WINS", name.colour}}, covers};
}

} // namespace

Caption verdictOn(const Scene& scene) {
    const auto outcome = scene.stage().as<Outcome>(Field::State);
    if (outcome == Outcome::Won && scene.stage().seat() == kNoSeat)
        return {{{"WON"}}, true};
    if (outcome == Outcome::Won || outcome == Outcome::Drawn)
        return winner(scene, outcome == Outcome::Won ? scene.stage().seat() : kNoSeat, true);
    return {{{"GAME"}, {"OVER"}}, true};
}

Caption scoreboardOf(const Scene& scene) {
    const Field field = scene.stage()[Field::Wins] > 1 ? Field::Wins : Field::Score;
    std::vector<int> seats;
    for (int seat = 0; seat < kMaxSeats; ++seat)
        if (scene.player(seat))
            seats.push_back(seat);
    const auto pointsOf = [&](int seat) { return (*scene.player(seat))[field]; };
    std::ranges::sort(seats, {}, [&](int seat) { return std::pair(-pointsOf(seat), seat); });
    Caption caption{.covers = true};
    for (const int seat : seats)
        caption.lines.push_back(seatLine(scene, seat, std::to_string(pointsOf(seat))));
    return caption;
}

std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect) {
    const bool goesOn = scene.stage().as<Outcome>(Field::State) == Outcome::Running;
    if (effect.cue == Cue::RoundOver && goesOn)
        return winner(scene, effect.seat, false);
    if (effect.cue == Cue::Result && goesOn)
        return Caption{{seatLine(scene, effect.seat, std::to_string(effect.value))}};
    if (effect.cue == Cue::Cleared)
        return Caption{{{"TIME"}, {scoreText(-effect.value).toStdString()}}, true};
    return std::nullopt;
}

} // namespace coil::led
