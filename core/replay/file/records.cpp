#include "core/replay/file/records.h"

#include "core/base/wording.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/replay/coding/keyframe.h"
#include "core/replay/coding/limits.h"
#include "core/replay/file/blocks.h"
#include "core/replay/file/compression.h"
#include "core/replay/replay.pb.h"

namespace coil::replay {
namespace {

constexpr std::size_t kLongestText = 512; // bytes
constexpr std::size_t kLongestSetup = (kMaxLevelMegabytes + 1) << 20;
constexpr std::int64_t kLatestDate = 253'402'214'400; // in the year 9999

std::string recordable(std::string_view text) {
    return std::string(shortened(text, kLongestText));
}

template <class Message>
Message parsed(std::string_view bytes) {
    Message message;
    require(message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())), "a record is malformed");
    return message;
}

template <class Enum>
Enum upTo(Enum last, std::int64_t number, const char* what) {
    return static_cast<Enum>(within(number, 0, static_cast<int>(last), what));
}

Control controlOf(std::int64_t number) {
    return upTo(Control::Assisted, number, "a seat's control");
}

Surface surfaceOf(const wire::Summary& record) {
    const auto side = [](int cells) { return static_cast<int>(within(cells, 1, kMaxFlatSide, "a side")); };
    return checkedSurface(upTo(Shape::Cube, record.shape(), "the shape"), side(record.face_width()),
                          side(record.face_height()));
}

void putRoster(wire::Summary& record, const Roster& roster) {
    constexpr std::size_t kLongestKind = 32; // bytes
    record.set_bot(recordable(roster[kMaxSeats - 1].bot));
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        record.add_names(recordable(roster[seat].name));
        wire::Summary::Seat& entry = *record.add_seats();
        entry.set_bot(std::string(shortened(roster[seat].bot, kLongestKind)));
        entry.set_colour(roster[seat].colour);
        entry.set_team(roster[seat].team);
        entry.set_skin(std::string(shortened(roster[seat].skin, kLongestKind)));
    }
}

Roster rosterOf(const wire::Summary& record) {
    Roster roster(record.bot());
    for (int seat = 0; const wire::Summary::Seat& entry : record.seats())
        roster[seat++] = {.bot = entry.bot(),
                          .colour = upTo(kMaxSeats - 1, entry.colour(), "a seat's colour"),
                          .team = upTo(kMaxSeats, entry.team(), "a seat's team"),
                          .skin = entry.skin()};
    for (int seat = 0; const std::string& name : record.names())
        roster[seat++].name = name;
    return roster;
}

} // namespace

void noteStandings(Summary& summary, const Scene& scene) {
    summary.lastTick = scene.tick();
    summary.outcome = scene.stage().as<Outcome>(Field::State);
    summary.reason = scene.stage().as<Reason>(Field::Reason);
    summary.winner = scene.stage().seat();
    summary.players.clear();
    for (const Standing& standing : standingsOf(scene))
        summary.players.push_back({standing.control, standing.score, standing.deaths, standing.wins});
}

std::string encodeSummary(const Summary& summary) {
    wire::Summary record;
    record.set_level_name(recordable(summary.levelName));
    record.set_mode(recordable(summary.mode));
    record.set_shape(static_cast<int>(summary.surface.shape()));
    record.set_face_width(summary.surface.faceWidth());
    record.set_face_height(summary.surface.faceHeight());
    record.set_seed(summary.seed);
    record.set_recorded_at(summary.info.recordedAt);
    putRoster(record, summary.info.roster);
    record.set_is_clip(summary.isClip);
    record.set_first_tick(summary.firstTick);
    record.set_last_tick(summary.lastTick);
    record.set_outcome(static_cast<int>(summary.outcome));
    record.set_reason(static_cast<int>(summary.reason));
    record.set_origin(static_cast<int>(summary.info.origin));
    record.set_winner(summary.winner + 1);
    for (const Summary::Player& player : summary.players) {
        wire::Summary::Player& entry = *record.add_players();
        entry.set_control(static_cast<int>(player.control));
        entry.set_score(player.score);
        entry.set_deaths(player.deaths);
        entry.set_wins(player.wins);
    }
    return record.SerializeAsString();
}

Summary decodeSummary(std::string_view bytes) {
    require(bytes.size() < kLongestEnd, "the summary is too long");
    const auto record = parsed<wire::Summary>(bytes);
    require(record.names_size() <= kMaxSeats && record.players_size() <= kMaxSeats &&
                record.seats_size() <= kMaxSeats,
            "there are too many seats");
    Summary summary{
        .levelName = record.level_name(),
        .mode = record.mode(),
        .surface = surfaceOf(record),
        .seed = record.seed(),
        .info = {.recordedAt = within(record.recorded_at(), 0, kLatestDate, "the date"),
                 .roster = rosterOf(record),
                 .origin = upTo(MatchOrigin::TakeOver, record.origin(), "the origin")},
        .isClip = record.is_clip(),
        .firstTick = static_cast<Tick>(within(record.first_tick(), 0, kLastTick, "the first tick")),
        .lastTick =
            static_cast<Tick>(within(record.last_tick(), record.first_tick(), kLastTick, "the last tick")),
        .outcome = upTo(Outcome::Abandoned, record.outcome(), "the outcome"),
        .reason = knownAs<Reason>(record.reason()),
        .winner = upTo(kMaxSeats, record.winner(), "the winner") - 1};
    for (const wire::Summary::Player& entry : record.players())
        summary.players.push_back({controlOf(entry.control()), entry.score(), entry.deaths(), entry.wins()});
    return summary;
}

std::string encodeMap(const Scene& map) {
    return compressed({reinterpret_cast<const char*>(map.tiles().data()), map.tiles().size()});
}

Scene decodeMap(std::string_view bytes, const Surface& surface) {
    const std::string numbers = decompressed(bytes, surface.cellCount());
    require(std::ssize(numbers) == surface.cellCount(), "the map lacks cells");
    std::vector<Tile> tiles(numbers.size());
    std::ranges::transform(numbers, tiles.begin(), knownTile);
    return mapOf(surface, tiles);
}

std::string encodeSetup(const Setup& setup) {
    Level level = setup.level;
    level.settings = settingsOf(level); // so that a later change to a default changes nothing
    wire::Setup record;
    record.set_level(writeLevel(level));
    record.set_seats(setup.seats.data(), setup.seats.size());
    record.set_parade(setup.parade);
    record.set_record(setup.record);
    record.set_bot_record(setup.botRecord);
    record.set_revision(setup.revision);
    if (std::ranges::max(setup.teams) != kNoTeam)
        record.set_teams(std::string(setup.teams.begin(), setup.teams.end()));
    return compressed(record.SerializeAsString());
}

Setup decodeSetup(std::string_view bytes) {
    const auto record = parsed<wire::Setup>(decompressed(bytes, kLongestSetup));
    Setup setup{.level = readLevel(record.level(), "its level"),
                .parade = upTo(kMaxFlatSide * kMaxFlatSide, record.parade(), "the parade's length"),
                .record = record.record(),
                .botRecord = record.bot_record(),
                .revision = record.revision()};
    within(std::ssize(record.teams()), 0, kMaxSeats, "the number of seats with teams");
    for (int seat = 0; const char team : record.teams())
        setup.teams[seat++] = upTo(kMaxTeams, static_cast<std::uint8_t>(team), "a seat's team");
    within(std::ssize(record.seats()), 1, kMaxSeats, "the number of seats");
    std::ranges::transform(record.seats(), std::back_inserter(setup.seats), controlOf);
    return setup;
}

} // namespace coil::replay
