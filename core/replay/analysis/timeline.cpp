#include "core/replay/analysis/timeline.h"

#include "core/base/refusal.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"
#include "core/replay/analysis/seat_tracker.h"
#include "core/replay/file/cursor.h"
#include "core/replay/playback.h"
#include "core/replay/rerun.h"

namespace coil {
namespace {

constexpr MarkerLook kEndMarker{"range_to", "end"};
constexpr MarkerLook kBotSteersMarker{"bot", kBotSteersKind, Phrase("Moments", "A bot steers for %1")};
constexpr MarkerLook kPersonSteersMarker{"turn", kPersonSteersKind, Phrase("Moments", "%1 steers")};
/// From bronze on.
constexpr std::array kMedalMarkers{
    MarkerLook{"medal_bronze", kMedalKind, Phrase("Moments", "%1 earned bronze")},
    MarkerLook{"medal_silver", kMedalKind, Phrase("Moments", "%1 earned silver")},
    MarkerLook{"medal_gold", kMedalKind, Phrase("Moments", "%1 earned gold")}};

std::optional<Level> levelIn(const Replay& replay) {
    try {
        Level level = replay.setup().level;
        return level.surface == replay.summary().surface ? std::optional(std::move(level)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

Death lastDeathIn(const Scene& scene, int seat) {
    const Entity* player = scene.player(seat);
    return player ? Death{player->as<Cause>(Field::Cause), (*player)[Field::DealtBy] - 1} : Death{};
}

void addEffect(std::vector<ReplayMoment>& moments, const Scene& scene, const change::Effect& effect) {
    const MarkerLook look = lookOf(effect).marker;
    if (look.icon.empty() || moments.size() >= Series::kMostEntries)
        return;
    ReplayMoment& moment = moments.emplace_back(ReplayMoment{scene.tick(), look, effect.seat, effect.value});
    if (effect.place != Place{})
        moment.place = effect.place;
    if (effect.cue == Cue::Died)
        moment.death = lastDeathIn(scene, effect.seat);
    if (effect.cue == Cue::RoundOver)
        moment.verdict = Verdict{Outcome::Running, Reason::Rounds, effect.seat};
}

void addHandOvers(Timeline& timeline) {
    for (int seat = 0; const SeatHistory& history : timeline.seats) {
        for (const auto [tick, control] : history.control.samples)
            if (tick > timeline.firstTick)
                timeline.moments.push_back(
                    {tick,
                     control == static_cast<int>(Control::Person) ? kPersonSteersMarker : kBotSteersMarker,
                     seat});
        ++seat;
    }
}

void addEnding(Timeline& timeline, const Replay& replay, Tick end, const std::optional<Level>& level) {
    Playback playback(replay); // It knows why an old replay ended.
    playback.seek(end);
    const Scene& scene = playback.scene().scene();
    const Verdict verdict = verdictOf(scene);
    timeline.moments.push_back({.tick = end, .look = kEndMarker, .seat = verdict.winner, .verdict = verdict});
    const int seat = mainSeatOf(scene);
    if (!level || seat == kNoSeat)
        return;
    if (const int medal = static_cast<int>(medalOf(termsOf(*level), scene, standingsOf(scene)[seat]));
        medal > 0)
        timeline.moments.push_back({end, kMedalMarkers[medal - 1], seat, medal});
}

/// A turn is a press each time. An aim is one only when it comes to point another of eight ways.
bool isNewPress(Input before, Input now, Steering steering) {
    const bool isTurn = now.action != Input::Action::Aim && steering == Steering::Turns;
    return now.buttons != 0 ||
           (now.action != Input::Action::None &&
            (isTurn || now.action != before.action || eighthOf(now.angle) != eighthOf(before.angle)));
}

} // namespace

int Series::at(Tick tick) const {
    const auto after = std::ranges::upper_bound(samples, tick, {}, &Sample::tick);
    return after == samples.begin() ? 0 : std::prev(after)->value;
}

int Series::peak() const {
    return samples.empty() ? 0 : std::ranges::max(samples, {}, &Sample::value).value;
}

std::array<int, kCauseNames.size()> Timeline::deathsOf(int seat) const {
    std::array<int, kCauseNames.size()> counts{};
    for (const ReplayMoment& moment : moments)
        if (moment.death && moment.seat == seat)
            ++counts[static_cast<int>(moment.death->cause)];
    return counts;
}

int Timeline::killsOf(int seat) const {
    return static_cast<int>(std::ranges::count_if(moments, [seat](const ReplayMoment& moment) {
        return moment.death ? moment.death->by == seat && moment.seat != seat
                            : moment.look.kind == kRivalKind && moment.seat == seat;
    }));
}

std::optional<Tick> Timeline::lastAliveOf(int seat, Tick before) const {
    std::optional<Tick> alive;
    std::optional<Tick> born;
    for (const auto [tick, length] : seats[seat].length.samples) {
        if (tick > before)
            break;
        if (length == 0)
            alive = std::max(born.value_or(firstTick), tick - kTicksPerSecond);
        born = length == 0 ? std::nullopt : std::optional(born.value_or(tick));
    }
    return alive;
}

bool Timeline::lacksCauses() const {
    return std::ranges::any_of(moments, [](const ReplayMoment& moment) {
        return moment.death && moment.death->cause == Cause::None;
    });
}

std::optional<Timeline> timelineOf(const Replay& replay, const OnProgress& progress) {
    replay::Cursor cursor(replay.contents());
    cursor.readAhead();
    const std::optional<Level> level = levelIn(replay);
    Timeline timeline{.firstTick = cursor.tick()};
    replay::SeatTracker tracker(cursor.scene(), level ? level->warps : std::vector<Warp>(), timeline.seats);
    std::optional<Tick> end;
    while (cursor.step()) {
        if (!goesOn(progress, timeline.firstTick, cursor.tick(), cursor.lastTick()))
            return std::nullopt;
        const Scene& scene = cursor.scene();
        tracker.follow(scene, cursor.changes());
        for (const Change& change : cursor.changes())
            if (const auto* effect = std::get_if<change::Effect>(&change))
                addEffect(timeline.moments, scene, *effect);
        if (!end && scene.stage().as<Outcome>(Field::State) != Outcome::Running)
            end = scene.tick();
    }
    timeline.lastTick = cursor.lastTick();
    timeline.damage = cursor.damage();
    addHandOvers(timeline);
    if (end)
        addEnding(timeline, replay, *end, level);
    std::ranges::stable_sort(timeline.moments, {}, &ReplayMoment::tick);
    return timeline;
}

void addRerun(Timeline& timeline, const Replay& replay, const OnProgress& progress) {
    std::array<Input, kMaxSeats> asked{};
    auto moment = timeline.moments.begin();
    const auto watch = [&](const Match& match) {
        const Scene& scene = match.scene();
        for (const auto& [seat, input] : match.answers())
            if (isNewPress(std::exchange(asked[seat], input), input, match.world().body().steering) &&
                seat < std::ssize(timeline.seats) &&
                timeline.seats[seat].presses.size() < Series::kMostEntries)
                timeline.seats[seat].presses.push_back({scene.tick(), input});
        for (; moment != timeline.moments.end() && moment->tick <= scene.tick(); ++moment)
            if (moment->death)
                moment->death = lastDeathIn(scene, moment->seat);
    };
    try {
        rerun(replay, timeline.lastTick, progress, watch);
    } catch (const Refusal&) {
        return; // What came before the first difference holds.
    }
}

} // namespace coil
