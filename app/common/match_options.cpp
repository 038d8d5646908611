#include "app/common/match_options.h"

#include "app/common/option_readers.h"
#include "core/level/surface_text.h"
#include "core/rules/configure.h"
#include "core/rules/modes.h"
#include "core/rules/seats.h"

namespace coil {
namespace {

const BotKind& botKindNamed(std::string_view name) {
    const BotKind* kind = findBotKind(canonicalName(name));
    if (!kind)
        throw Refusal(unknownName("bot", name, namesOf(botKinds(), &BotKind::name)));
    return *kind;
}

std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw Refusal(inQuotes(text) + " is not KEY=VALUE, as in start-length=10");
    return {text.substr(0, equals), text.substr(equals + 1)};
}

std::vector<Control> fillSeats(const Level& level, std::optional<int> bots, int people) {
    people = std::min(people, kMaxSeats - bots.value_or(0));
    const int total = bots ? people + *bots : std::max(people, valueOf(rules::kSeatCount, settingsOf(level)));
    if (total == 0)
        throw Refusal("nobody would play; ask for at least one bot");
    std::vector seats(people, Control::Person);
    seats.resize(total, Control::Bot);
    return seats;
}

} // namespace

void addMatchOptions(CLI::App& command, MatchOptions& options) {
    const auto add = [&command](const char* name, const char* valueName, const std::string& help, auto read) {
        return addOption(command, name, valueName, help, read)->group("Match options");
    };
    add("--mode", "MODE", "Play the map under another mode: " + alternatives(namesOf(modes(), &Mode::name)),
        [&options](std::string_view text) { options.mode = modeNamed(text).name; });
    add("--surface", "SURFACE",
        "Replace the map by one that the mode makes for plane:WxH, torus:WxH or cube:N",
        [&options](std::string_view text) { options.surface = parseSurface(text); });
    add("--bots", "N", "Seats for bots (default: as many as fill the level's seats)",
        [&options](std::string_view text) { options.bots = integerBetween(0, kMaxSeats, text); });
    add("--bot", "KIND",
        "Their kind: " + alternatives(namesOf(botKinds(), &BotKind::name)) +
            " (default: " + std::string(options.bot->name) + ')',
        [&options](std::string_view text) { options.bot = &botKindNamed(text); });
    add("--seed", "N", "The same seed and moves give the same match", [&options](std::string_view text) {
        options.seed = integerBetween<std::uint64_t>(0, UINT64_MAX, text);
    });
    add("--set", "KEY=VALUE", "Change a setting that `coilctl rules` lists; may be repeated",
        [&options](std::string_view text) {
            splitAssignment(text);
            options.settings.emplace_back(text);
        })
        ->take_all();
    add("--parade", "LENGTH", "For benchmarks: hold each bot at this length on a closed track",
        [&options](std::string_view text) {
            options.parade = integerBetween(1, kMaxFlatSide * kMaxFlatSide, text);
        });
}

Level adjusted(Level level, const MatchOptions& options) {
    if (options.mode)
        changeMode(level, modeNamed(*options.mode));
    for (const std::string& assignment : options.settings) {
        const auto [name, value] = splitAssignment(assignment);
        changeSetting(level, name, value);
    }
    if (options.surface)
        clearMap(level, *options.surface);
    return level;
}

Setup makeSetup(Level level, const MatchOptions& options, int people) {
    level = adjusted(std::move(level), options);
    const std::uint64_t seed = options.seed.value_or(kStandardSeed);
    completeLevel(level, seed);
    std::vector<Control> seats = fillSeats(level, options.bots, people);
    return {.level = std::move(level), .seed = seed, .seats = std::move(seats), .parade = options.parade};
}

} // namespace coil
