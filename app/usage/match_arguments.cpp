#include "app/usage/match_arguments.h"

#include "app/game/game_speed.h"
#include "app/storage/daily.h"
#include "app/usage/option_readers.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"

namespace coil {
const BotKind& botKindNamed(std::string_view name) {
    const BotKind* kind = findBotKind(canonicalName(name));
    if (!kind)
        throw Refusal(unknownName("bot", name, namesOf(botKinds(), &BotKind::name)));
    return *kind;
}

void addMatchOptions(CLI::App& command, MatchOptions& options) {
    const auto add = [&command](const char* name, const char* valueName, const std::string& help, auto read) {
        return addOption(command, name, valueName, help, read)->group("Match options");
    };
    add("--mode", "MODE", "Play the map under another mode: " + alternatives(namesOf(modes(), &Mode::name)),
        [&options](std::string_view text) { options.mode = modeNamed(text).name; });
    add("--surface", "SURFACE",
        "Replace the map by one that the mode makes for plane:WxH, torus:WxH or cube:N",
        [&options](std::string_view text) { options.surface = parseSurface(text); });
    add("--twist", "TWIST", "Add a twist that `coilctl twists` lists; may be repeated",
        [&options](std::string_view text) { options.twists.emplace_back(twistNamed(text).name); })
        ->take_all();
    add("--bots", "N", "Seats for bots (default: as many as fill the level's seats)",
        [&options](std::string_view text) { options.bots = integerBetween(0, kMaxSeats, text); });
    add("--bot", "KIND",
        "Their kind: " + alternatives(namesOf(botKinds(), &BotKind::name)) +
            " (default: " + std::string(options.bot->name) +
            "). A list, as in easy,hard, gives each bot its own, and the rest the last",
        [&options](std::string_view text) {
            options.firstBots.clear();
            for (std::size_t comma = 0; (comma = text.find(',')) != std::string_view::npos;
                 text.remove_prefix(comma + 1))
                options.firstBots.push_back(&botKindNamed(text.substr(0, comma)));
            options.bot = &botKindNamed(text);
        });
    add("--seed", "N", "The same seed and moves give the same match", [&options](std::string_view text) {
        options.seed = integerBetween<std::uint64_t>(0, UINT64_MAX, text);
    });
    add("--date", "YYYY-MM-DD", "The day of the level `daily` (default: today)",
        [&options](std::string_view text) { options.date = parseDate(text); });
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

void addGameSpeedOption(CLI::App& command, MatchOptions& options) {
    addOption(command, "--game-speed", "PERCENT",
              "Slow the whole match: 100, 75 or 50. Each speed has its own scores",
              [&options](std::string_view text) {
                  options.gameSpeed = parseInteger<int>(text.substr(0, text.size() - text.ends_with('%')));
                  if (std::ranges::count(kGameSpeeds, options.gameSpeed.value_or(0)) == 0)
                      throw Refusal(inQuotes(text) + " is not 100, 75 or 50");
              })
        ->group("Match options");
}

void addPartyOption(CLI::App& command, std::optional<party::Endpoint>& endpoint) {
    addOption(command, "--party", "[ADDRESS[:PORT]]", "Let phones on the same network join as pads",
              [&endpoint](std::string_view text) { endpoint = party::parseEndpoint(text); })
        ->expected(0, 1);
}

} // namespace coil
