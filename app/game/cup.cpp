#include "app/game/cup.h"

#include "app/game/level_fit.h"
#include "app/game/match_words.h"
#include "app/storage/level_library.h"

namespace coil {
namespace {

struct CupMatch {
    const char* mode; ///< It is played on the built-in level of that name.
    std::vector<std::string> settings;
};

const std::vector<CupMatch>& cupMatches() {
    static const std::vector<CupMatch> all{{"classic", {"rounds=1", "foods=6"}},
                                           {"glide", {}},
                                           {"rivals", {}},
                                           {"cube", {}},
                                           {"trails", {"points-per-rival=2"}}};
    return all;
}

constexpr std::array<int, kMaxSeats> kPointsByRank{10, 7, 5, 4, 3, 2, 1, 0};
constexpr int kBotsForOne = 3;

auto identityOf(const Cup::Side& side) {
    return std::tuple(side.best.team, side.devices, side.bot);
}

} // namespace

int Cup::matchCount() {
    return static_cast<int>(cupMatches().size());
}

const Mode& Cup::nextMode() const {
    return *findMode(cupMatches().at(m_played).mode);
}

MatchRequest Cup::nextMatch(MatchRequest request) const {
    const CupMatch& next = cupMatches().at(m_played);
    const MatchOptions& asked = request.options;
    const int bots = std::max(asked.bots.value_or(0), request.people == 1 ? kBotsForOne : 0);
    return {
        .level = openLevel(next.mode),
        .options = {.surface = request.rig ? std::optional(led::surfaceFilling(*request.rig)) : std::nullopt,
                    .bots = std::min(bots, kMaxSeats - request.people),
                    .bot = asked.bot,
                    .seed = asked.seed,
                    .settings = next.settings,
                    .firstBots = asked.firstBots,
                    .gameSpeed = asked.gameSpeed},
        .people = request.people,
        .isFromLobby = true,
        .isCup = true,
        .keepsScores = false,
        .recorded = request.recorded,
        .rig = std::move(request.rig)};
}

void Cup::score(const Feed& match, std::span<const Entrant> entrants) {
    const auto people = static_cast<int>(std::ranges::count(entrants, false, &Entrant::isBot));
    for (Side& side : m_table) {
        side.gained = 0;
        side.best.rank = kMaxSeats + 1;
    }
    for (const Standing& best : bestOfEachSide(standingsOf(match.scene()))) {
        Side now{.name = sideName(match, best), .best = best, .colour = match.roster()[best.seat].colour};
        if (best.team == kNoTeam && best.seat < people)
            now.devices = entrants[best.seat].devices;
        else if (best.team == kNoTeam)
            now.bot = best.seat - people + 1;
        auto side = std::ranges::find(m_table, identityOf(now), identityOf);
        if (side == m_table.end())
            side = m_table.insert(side, now);
        now.gained = kPointsByRank[best.rank - 1];
        now.points = side->points + now.gained;
        now.wins = side->wins + (best.rank == 1 ? 1 : 0);
        *side = now;
    }
    std::ranges::stable_sort(m_table, std::greater(), [](const Side& side) {
        return std::tuple(side.points, side.wins, -side.best.rank);
    });
    ++m_played;
}

QString Cup::headline() const {
    if (isOver())
        return tr("%1 wins the cup").arg(m_table.front().name);
    return m_played == 0 ? tr("The cup") : tr("After match %1 of %2").arg(m_played).arg(matchCount());
}

QString Cup::standingOf(const Entrant& person) const {
    const auto side = std::ranges::find_if(m_table, [&person](const Side& each) {
        return each.best.team == kNoTeam ? each.devices == person.devices
                                         : each.best.team == person.seat.team;
    });
    if (side == m_table.end())
        return {};
    return tr("%1. You are number %2, with %n points.", nullptr, side->points)
        .arg(headline(), QString::number(side - m_table.begin() + 1));
}

} // namespace coil
