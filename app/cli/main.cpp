#include "app/cli/bot_match.h"
#include "app/cli/commands.h"
#include "app/cli/led/led_commands.h"
#include "app/usage/match_arguments.h"
#include "app/usage/option_readers.h"
#include "app/usage/usage.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/look/visual_aids.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "hardware/rig/rig.h"

#include <QString>

#include <iostream>

namespace coil::cli {
namespace {

constexpr int kMaxGames = 1'000'000;
constexpr const char* kLevelHelp =
    "A .coil or Moving AI .map file, or a name from `level list` or `pack list`";
constexpr const char* kReplayHelp = "A .coilreplay file";

Tick parseDuration(std::string_view seconds) {
    constexpr std::int64_t most = kLongestMatch / kTicksPerSecond;
    const auto milliseconds = parseThousandths(seconds);
    if (!milliseconds || *milliseconds > most * kMilli)
        throw Refusal(inQuotes(seconds) + " is not a time from 0 to " + std::to_string(most) +
                      " seconds, with up to three decimals");
    return ticksIn(*milliseconds);
}

void addJsonFlag(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print one JSON object a line");
}

void declare(CLI::App& command, SimRequest& request) {
    command.add_option("LEVEL", request.level, kLevelHelp)->required();
    addOption(command, "--seconds", "T", "Stop after this much game time; an endless match needs it",
              [&request](std::string_view text) { request.ticks = parseDuration(text); });
    addOption(command, "--games", "N", "Play this many, on all cores; game k, from 0, uses seed + k",
              [&request](std::string_view text) { request.games = integerBetween(1, kMaxGames, text); });
    addOption(command, "--record", "FILE", "Record the match as a .coilreplay file",
              [&request](std::string_view text) { request.record = text; });
    addJsonFlag(command, request.json);
    addMatchOptions(command, request.match);
    command.footer("Without --seed, the seed is " + std::to_string(kStandardSeed) + '.');
}

void declare(CLI::App& command, LevelListRequest& request) {
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, LevelCheckRequest& request) {
    command.add_option("LEVEL", request.levels, "A level's name or file, a campaign or a pack")->required();
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, LevelTestRequest& request) {
    TrialPlan& plan = request.plan;
    command.add_option("LEVEL", request.level, kLevelHelp)->required();
    addOption(command, "--games", "N", "Play this many, with the seeds 1 to N; 100 by default",
              [&plan](std::string_view text) { plan.matches = integerBetween(1, kMaxGames, text); });
    addOption(command, "--bot", "KIND",
              "The kind of bot: " + alternatives(namesOf(botKinds(), &BotKind::name)),
              [&plan](std::string_view text) { plan.bot = &botKindNamed(text); });
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, LevelConvertRequest& request) {
    ImportOptions& options = request.options;
    command.add_option("IN", request.input, "A built-in level, or a file: " + alternatives(kImportSuffixes))
        ->required();
    command.add_option("OUT", request.output, "The file to write: " + alternatives(kExportSuffixes))
        ->required();
    addOption(command, "--walls", "LIST",
              "A Tiled map's walls: layers, types, or tiles as ID, FIRST-LAST or TILESET:ID",
              [&options](std::string_view text) { options.walls.emplace_back(text); })
        ->delimiter(',')
        ->take_all();
    addOption(command, "--cell-size", "N", "The pixels of a picture along one cell",
              [&options](std::string_view text) { options.cellSize = parseValue(kCellSize, text); });
    addOption(command, "--threshold", "PERCENT",
              "A cell of a picture is a wall if it is less bright than this",
              [&options](std::string_view text) { options.threshold = parseValue(kThreshold, text); });
    addOption(command, "--shape", "SHAPE", "Take the map as a plane, a torus, or the net of a cube",
              [&options](std::string_view text) { options.shape = parseShape(text); });
    addOption(command, "--mode", "MODE", "Change the mode, and add what the level then lacks",
              [&options](std::string_view text) { options.mode = modeNamed(text).name; });
    addOption(command, "--seed", "N", "Decides where that goes", [&options](std::string_view text) {
        options.seed = integerBetween<std::uint64_t>(0, UINT64_MAX, text);
    });
}

void declare(CLI::App& command, LevelRenderRequest& request) {
    command.add_option("LEVEL", request.level, kLevelHelp)->required();
    command.add_option("OUT", request.output, "The .png file to write")->required();
    addMatchOptions(command, request.match);
}

void declare(CLI::App& command, LevelPathRequest& request) {
    command.add_option("LEVEL", request.level, kLevelHelp)->required();
    command
        .add_option("--queries", request.queries,
                    "x0 y0 x1 y1 a line, from the top left, or a Moving AI .scen file")
        ->type_name("FILE")
        ->required();
    addJsonFlag(command, request.json);
    command.footer("Prints the moves of each shortest route, or -1 where there is none.");
}

void declare(CLI::App& command, PackMakeRequest& request) {
    command.add_option("CAMPAIGN", request.campaign, "A .coilcampaign file")->required();
    command.add_option("OUT", request.output, "The .coilpack file to write")->required();
}

void declare(CLI::App& command, PackInstallRequest& request) {
    command.add_option("FILE", request.file, "A .coilpack file")->required();
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, PackListRequest& request) {
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, PackRemoveRequest& request) {
    command.add_option("PACK", request.name, "Its name or short name")->required();
}

void declare(CLI::App& command, ReplayInfoRequest& request) {
    command.add_option("FILE", request.file, kReplayHelp)->required();
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, ReplayEventsRequest& request) {
    command.add_option("FILE", request.file, kReplayHelp)->required();
    addJsonFlag(command, request.json);
}

void declare(CLI::App& command, ReplayVerifyRequest& request) {
    command.add_option("FILE", request.file, kReplayHelp)->required();
}

void declare(CLI::App& command, ReplayExportRequest& request) {
    command.add_option("FILE", request.file, kReplayHelp)->required();
    command.add_option("OUT", request.output, "The .png, .gif, .mp4 or .coilreplay file to write")
        ->required();
    addOption(command, "--from", "S", "Start this many seconds into the replay",
              [&request](std::string_view text) { request.from = parseDuration(text); });
    addOption(command, "--to", "S", "Stop this many seconds into the replay",
              [&request](std::string_view text) { request.to = parseDuration(text); });
    addOption(command, "--fps", "N",
              "Pictures a second (default: " + std::to_string(request.framesPerSecond) + ')',
              [&request](std::string_view text) {
                  request.framesPerSecond = integerBetween(1, kTicksPerSecond, text);
              });
    command.add_flag("--lights", request.lights, "Show all of a dark level");
    command.footer("A PNG shows the time of --to, or else of --from, or else the end.");
}

double decimalBetween(double least, double most, std::string_view text) {
    const double number = static_cast<double>(parseThousandths(text).value_or(-1)) / kMilli;
    if (number < least || number > most)
        throw Refusal(inQuotes(text) +
                      QString(" is not a number from %1 to %2").arg(least).arg(most).toStdString());
    return number;
}

void addLedOptions(CLI::App& command, LedOptions& options) {
    command
        .add_option("--to", options.destination, "Where every panel's pixels go, as in wled://192.168.1.50")
        ->type_name("URL");
    command
        .add_option("--rig", options.rig,
                    "A rig file, or a preset from `coilctl led list` (default: cube-64)")
        ->type_name("FILE");
    addOption(command, "--brightness", "PERCENT", "In place of the rig's",
              [&options](std::string_view text) { options.brightness = integerBetween(0, 100, text); });
    addOption(command, "--gamma", "G", "In place of the rig's; 1 changes nothing",
              [&options](std::string_view text) {
                  options.gamma = decimalBetween(led::kMinGamma, led::kMaxGamma, text);
              });
    addOption(
        command, "--amps", "A", "Dim any frame that would draw more; 0 is no limit",
        [&options](std::string_view text) { options.budgetAmps = decimalBetween(0, led::kMaxAmps, text); });
    addOption(command, "--fps", "N", "Frames a second, in place of the rig's",
              [&options](std::string_view text) { options.fps = integerBetween(1, led::kMaxFps, text); });
    addOption(command, "--seconds", "T", "Stop after this long",
              [&options](std::string_view text) { options.ticks = parseDuration(text); });
    addJsonFlag(command, options.json);
}

void declare(CLI::App& command, LedPlayRequest& request) {
    command.add_option("LEVEL", request.source, "A level's name or file, or a .coilreplay file")->required();
    addLedOptions(command, request.led);
    addOption(command, "--input", "URL",
              "Buttons to play with, as in buttons://?left=19&right=25; may be repeated",
              [&request](std::string_view text) { request.led.inputs.emplace_back(text); })
        ->take_all();
    command.add_flag("--enlarge", request.enlarges,
                     "Keep the map of a cube level whose side divides the rig's");
    command.add_flag("--loop", request.loops, "Start a replay again at its end");
    addOption(command, "--idle", "SECONDS", "Go dark and stop sending when nobody has played for this long",
              [&request](std::string_view text) { request.idleTicks = parseDuration(text); });
    addOption(command, "--between", "LIST",
              "What takes turns between games, from bots, clock, records and replays (default: bots)",
              [&request](std::string_view text) { request.interludes = led::parseInterludes(text); });
    addOption(command, "--night", "FROM-UNTIL", "Be dimmer in these hours, as in 22:00-07:00",
              [&request](std::string_view text) { request.night = led::parseNight(text); });
    addOption(command, "--night-brightness", "PERCENT",
              "In those hours (default: 5); 0 is dark until someone plays",
              [&request](std::string_view text) { request.nightBrightness = integerBetween(0, 100, text); })
        ->needs("--night");
    command.add_flag_callback(
        "--colour-blind", [] { setVisualAids({.isColourBlind = true}); },
        "Use colours that stay apart with colour blindness");
    addPartyOption(command, request.party);
    addMatchOptions(command, request.match);
    addGameSpeedOption(command, request.match);
}

void declare(CLI::App& command, LedTestRequest& request) {
    addLedOptions(command, request.led);
    command
        .add_option("--pattern", request.pattern,
                    "faces, edges, colours, chase or white (default: the first four in turn)")
        ->type_name("NAME");
}

void declare(CLI::App& command, LedShowRequest& request) {
    command.add_option("PICTURE", request.picture, "A .png or .gif file; for a cube, its net")->required();
    addLedOptions(command, request.led);
}

void declare(CLI::App& command, LedCalibrateRequest& request) {
    command.add_option("OUT", request.output, "The rig file to write")->required();
    addLedOptions(command, request.led);
}

void declare(CLI::App& /*command*/, LedListRequest& /*request*/) {}

void declare(CLI::App& command, ScoresRequest& request) {
    command.add_option("LEVEL", request.level, kLevelHelp)->required()->type_name("");
    addJsonFlag(command, request.json);
    addMatchOptions(command, request.match);
    addGameSpeedOption(command, request.match);
}

void declare(CLI::App& command, TwistsRequest& request) {
    addJsonFlag(command, request.json);
}

void declare(CLI::App& /*command*/, RulesRequest& /*request*/) {}

/// Parsing a command line that names this command runs it, and sets `status`.
template <class Request>
void addCommand(CLI::App& parent, const char* name, const char* help, ExitStatus& status) {
    const auto request = std::make_shared<Request>();
    CLI::App& command = *parent.add_subcommand(name, help);
    declare(command, *request);
    command.callback([request, &status] { status = run(*request); });
}

/// CLI11's own check would call a misspelt command missing. Without it, the stray word is named.
void requireCommand(CLI::App& parent) {
    parent.require_subcommand(0, 1)->callback([&parent] {
        if (parent.get_subcommands().empty())
            throw UsageError("name a command: " +
                             alternatives(namesOf(parent.get_subcommands({}), &CLI::App::get_name)));
    });
}

ExitStatus runCommandLine(int argc, char** argv) {
    ExitStatus status = Done;
    CLI::App app("Coil without a window: bot matches, level tools and LEDs.", "coilctl");
    addUsageOptions(app);
    addCommand<SimRequest>(app, "sim", "Let bots play a level, as fast as they can", status);
    CLI::App& level = *app.add_subcommand("level", "List, check, test, convert, draw and search levels");
    addCommand<LevelListRequest>(level, "list", "List the built-in levels", status);
    addCommand<LevelCheckRequest>(level, "check", "Report what is wrong with levels", status);
    addCommand<LevelTestRequest>(level, "test", "Let bots play a level, and suggest its medals", status);
    addCommand<LevelConvertRequest>(level, "convert", "Import or export a level", status);
    addCommand<LevelRenderRequest>(level, "render", "Draw a level's opening as LEDs would show it", status);
    addCommand<LevelPathRequest>(level, "path", "Find shortest routes on a level", status);
    CLI::App& pack = *app.add_subcommand("pack", "Make, install, list and remove packs of levels");
    addCommand<PackMakeRequest>(pack, "make", "Put a campaign and its levels into one file", status);
    addCommand<PackInstallRequest>(pack, "install", "Install or update a pack", status);
    addCommand<PackListRequest>(pack, "list", "List the installed packs and their levels", status);
    addCommand<PackRemoveRequest>(pack, "remove", "Remove a pack, and keep its scores and progress", status);
    requireCommand(pack);
    CLI::App& replay = *app.add_subcommand("replay", "Describe, verify and export replays");
    addCommand<ReplayInfoRequest>(replay, "info", "Say what a replay holds", status);
    addCommand<ReplayEventsRequest>(replay, "events", "List what happened, with the cause of each death",
                                    status);
    addCommand<ReplayVerifyRequest>(replay, "verify", "Run today's rules on a replay's inputs, and compare",
                                    status);
    addCommand<ReplayExportRequest>(replay, "export", "Save a picture, a film or a range of a replay",
                                    status);
    CLI::App& led = *app.add_subcommand("led", "Play and show things on LEDs");
    addCommand<LedPlayRequest>(led, "play", "Play a game with pads and bots, or a replay", status);
    addCommand<LedTestRequest>(led, "test", "Show test patterns", status);
    addCommand<LedShowRequest>(led, "show", "Show a picture or an animation", status);
    addCommand<LedCalibrateRequest>(led, "calibrate", "Find out how the panels are wired, and write a rig",
                                    status);
    addCommand<LedListRequest>(led, "list", "List the kinds of destination, and the presets", status);
    requireCommand(led);
    addCommand<ScoresRequest>(app, "scores", "Print the best scores of one person on a level", status);
    addCommand<TwistsRequest>(app, "twists", "List the twists, and the modes that each fits", status);
    addCommand<RulesRequest>(app, "rules", "Print every mode, rule and setting, as Markdown", status);
    requireCommand(level);
    requireCommand(replay);
    requireCommand(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (!std::cout.flush())
        throw Refusal("the output could not be written");
    return status;
}

} // namespace
} // namespace coil::cli

int main(int argc, char** argv) {
    using namespace coil::cli;
    try {
        return runCommandLine(argc, argv);
    } catch (const UsageError& error) {
        std::cerr << error.what() << "\nRun with --help for more information.\n";
        return WrongUsage;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return Refused;
    }
}
