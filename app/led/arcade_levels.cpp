// Which level the Arcade plays, and how it is fitted to the rig.

#include "app/led/arcade.h"
#include "core/level/surface_text.h"
#include "core/modes/modes.h"
#include "core/rules/seats/drop_in.h"

namespace coil::led {

bool Arcade::allowsDropIn(const Level& level) {
    return usesRule(level, rules::kDropIn);
}

void Arcade::changeLevel(int index) {
    play(index == 0 ? Selection{m_options.levels.front(), m_options.match}
                    : selectionOf(m_options.levels[index]));
}

Arcade::Selection Arcade::selectionOf(std::string source, const LevelCatalog::Entry* step) const {
    return {std::move(source),
            {.bot = m_options.match.bot,
             .firstBots = m_options.match.firstBots,
             .gameSpeed = m_options.match.gameSpeed},
            step};
}

void Arcade::play(const Selection& selection) {
    Selection oldSelection = m_selection;
    Level oldLevel = m_level;
    m_playsCup = false;
    try {
        load(selection);
        startMatch();
    } catch (const Refusal& refusal) {
        m_options.tell(refusal.what());
        m_selection = std::move(oldSelection);
        m_level = std::move(oldLevel);
        m_captions.announce({{{"BAD"}, {"LEVEL"}}, true});
    }
}

void Arcade::load(Selection selection) {
    MatchRequest opened = MatchRequest::of(selection.source, selection.options);
    m_level = std::move(opened.level);
    m_selection = std::move(selection);
    m_selection.options = std::move(opened.options);
    const Surface own = m_selection.options.surface.value_or(m_level.surface);
    if (const auto offer = surfaceToOffer(own, m_rig, m_options.fit); offer && !keepsMap()) {
        m_options.tell(m_selection.source + " is a " + textOf(own) +
                       ", which does not fit these LEDs; playing its mode on a generated " + textOf(*offer));
        nameAsGenerated(m_level);
    }
}

void Arcade::launch() {
    const LevelCatalog::Entry* step = m_selection.step;
    if (!step || !m_overFor || !m_game.hasNext())
        return startMatch();
    const LevelCatalog::Entry* next = std::next(step);
    m_selection.step = nullptr; // If the next level cannot be played, this one goes on outside the campaign.
    play(selectionOf(next->source, next));
    if (m_overFor)
        startMatch();
}

void Arcade::startCup() {
    m_game.endCup();
    m_playsCup = true;
    m_captions.clear();
    startMatch();
}

MatchRequest Arcade::requestFor(int people) const {
    MatchOptions options =
        keepsMap() ? m_selection.options : fittedTo(m_rig, m_level, m_selection.options, m_options.fit);
    if (!options.date) // A daily level keeps its seed.
        options.seed = m_nextSeed;
    if (people == 0 && options.bots == 0)
        options.bots = 1;
    const bool mayBePlayed = people > 0 || (options.parade == 0 && allowsDropIn(adjusted(m_level, options)));
    MatchRequest request{.level = m_level,
                         .options = options,
                         .people = people,
                         .isFromLobby = true,
                         .recorded =
                             mayBePlayed ? MatchRequest::Recorded::IfPlayed : MatchRequest::Recorded::Never,
                         .rig = m_rig};
    if (const LevelCatalog::Entry* step = m_selection.step; step && people > 0)
        request.step = MatchRequest::Step::of(*step->campaign, step->step - 1, step->id, step->source);
    return request;
}

void Arcade::keepProgress() {
    const std::optional<MatchRequest::Step>& step = m_game.request().step;
    if (!step || !m_game.isCleared())
        return;
    m_cleared.append(step->id);
    m_scores.addCleared({step->id});
    if (!step->hasNext)
        m_captions.announce({{{"THE"}, {"END"}}, true});
}

QString Arcade::soloTable() const try {
    const MatchRequest request = requestFor(1);
    return QString::fromStdString(
        scoreKeyOn(m_rig, request.level, request.options, makeSetup(request.level, request.options, 1)));
} catch (const Refusal&) { // Bots have been asked to fill every seat.
    return m_game.table().key;
}

} // namespace coil::led
