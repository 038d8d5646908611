#include "app/usage/launch_options.h"

#include "app/usage/match_arguments.h"
#include "app/usage/option_readers.h"
#include "app/usage/usage.h"

namespace coil {

std::variant<LaunchOptions, int> parseLaunchOptions(int argc, char** argv) {
    constexpr int kWrongUsage = 2;
    constexpr double kLongestBenchmark = 86'400;

    LaunchOptions options;
    std::string view;
    std::string quality;
    CLI::App command("Snake, on flat arenas and on a cube.", "coil");
    addUsageOptions(command);
    CLI::Option* file =
        command.add_option("FILE", options.level, "A level, a campaign, a pack or a replay to open")
            ->type_name("");
    CLI::Option* play =
        command.add_option("--play", options.level, "Start a match on a level file or a built-in level")
            ->type_name("LEVEL")
            ->excludes(file);
    command.add_option("--edit", options.edited, "Open a level, a campaign or a map to import in the Editor")
        ->type_name("LEVEL")
        ->excludes(file, play);
    command.add_option("--screenshot", options.screenshot, "Save a picture of the window, and quit")
        ->type_name("FILE.png");
    addPartyOption(command, options.party);
    command.add_option("--quality", quality, "Draw the 3D view at this quality, however long frames take")
        ->check(CLI::IsMember({"low", "high"}, CLI::ignore_case))
        ->type_name("");
    const std::size_t standalone = command.get_options().size();
    command
        .add_option("--view", view,
                    "Show the match flat, in 3D, from behind the head, or a torus as a doughnut")
        ->check(CLI::IsMember({"flat", "cube", "chase", "doughnut"}, CLI::ignore_case))
        ->type_name("");
    command.add_flag("--watch", options.watch, "Bots only");
    command.add_flag("--record", options.record, "Keep a replay, even of bots alone");
    command
        .add_option("--benchmark", options.benchmarkSeconds,
                    "Time the frames of a match of bots, print JSON, and quit")
        ->check(CLI::Range(0.01, kLongestBenchmark).description(""))
        ->type_name("SECONDS");
    addMatchOptions(command, options.match);
    addGameSpeedOption(command, options.match);

    try {
        command.parse(argc, argv);
        for (const std::vector<CLI::Option*> all = command.get_options();
             const CLI::Option* option : std::span(all).subspan(standalone))
            if (option->count() > 0 && options.level.empty())
                throw CLI::RequiresError(option->get_name(), play->get_name());
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : kWrongUsage;
    }
    options.mustPlay = play->count() > 0 || options.benchmarkSeconds > 0;
    if (const std::string name = canonicalName(view); !name.empty())
        options.view = name == "flat"    ? View::Flat
                       : name == "cube"  ? View::Solid
                       : name == "chase" ? View::Chase
                                         : View::Doughnut;
    if (!quality.empty())
        options.highQuality = canonicalName(quality) == "high";
    return options;
}

} // namespace coil
