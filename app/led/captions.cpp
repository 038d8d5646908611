#include "app/led/captions.h"

#include "app/base/clock_text.h"
#include "app/game/match_words.h"

namespace coil::led {
namespace {

/// "P1" for a person and "B2" for a bot, in the seat's colour, and then `more`.
Caption::Line seatLine(const SeatColours& seats, const Standing& standing, const std::string& more = {}) {
    return {(standing.isPerson() ? 'P' : 'B') + std::to_string(standing.seat + 1) + more,
            seats[standing.seat]};
}

Caption::Line scoreLine(const SeatColours& seats, const Standing& standing, int score) {
    return seatLine(seats, standing, ' ' + std::to_string(score));
}

} // namespace

Caption verdictOn(const Scene& scene, const SeatColours& seats) {
    const Verdict verdict = verdictOf(scene);
    const std::vector<Standing> standings = standingsOf(scene);
    Caption caption{.covers = verdict.outcome != Outcome::Running};
    for (const QString& text : briefVerdict(verdict, static_cast<int>(standings.size()))) {
        if (text.isEmpty())
            caption.lines.push_back(seatLine(seats, standings[verdict.winner]));
        else
            caption.lines.push_back({text.toStdString()});
        caption.lines.back().colour = caption.lines.front().colour;
    }
    return caption;
}

Caption scoreboardOf(const Scene& scene, const SeatColours& seats) {
    const bool countsRounds = scene.stage()[Field::Wins] > 1;
    Caption caption{.covers = true};
    for (const Standing& standing : ranked(standingsOf(scene)))
        caption.lines.push_back(scoreLine(seats, standing, countsRounds ? standing.wins : standing.score));
    return caption;
}

std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect, const SeatColours& seats) {
    const bool goesOn = verdictOf(scene).outcome == Outcome::Running;
    if (effect.cue == Cue::RoundOver && goesOn)
        return verdictOn(scene, seats);
    if (effect.cue == Cue::Result && goesOn)
        return Caption{{scoreLine(seats, standingsOf(scene)[effect.seat], effect.value)}};
    if (effect.cue == Cue::Cleared && scene.stage().as<Ranking>(Field::Ranking) == Ranking::Time)
        return Caption{{{"TIME"}, {preciseClockText(effect.value).toStdString()}}, true};
    return std::nullopt;
}

} // namespace coil::led
