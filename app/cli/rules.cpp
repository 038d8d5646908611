#include "app/cli/commands.h"
#include "core/level/level_file.h"
#include "core/level/setting_text.h"
#include "core/modes/modes.h"

#include <iostream>

namespace coil::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Modes, rules and settings

<!-- Generated from the rules' declarations: ./dev build coilctl && build/bin/coilctl rules > docs/rules.md -->

A mode is a list of rules. A [level](levels.md) changes their settings under `[rules]`, and switches on further
rules with `extra-rules`. On the [command line](command-line.md), `--set KEY=VALUE` changes a setting.
)";

void printModes() {
    std::cout << "\n## Modes\n\n| Mode | Rules, in the order in which they run |\n|---|---|\n";
    for (const Mode& mode : modes()) {
        std::cout << "| `" << mode.name << "` |";
        for (const RuleSpec* rule : mode.rules)
            std::cout << " [" << rule->name << "](#" << rule->name
                      << (rule == mode.rules.back() ? ")" : "),");
        std::cout << " |\n";
    }
}

void printSetting(const Setting& setting, std::span<const Mode> modes) {
    std::cout << "| `" << setting.name << "` | " << allowedValues(setting) << " | " << setting.unit << " | "
              << textOfValue(setting, setting.standard);
    for (const Mode& mode : modes)
        if (const int value = valueOf(setting, mode.defaults); value != setting.standard)
            std::cout << "; " << textOfValue(setting, value) << " in `" << mode.name << '`';
    std::cout << " | " << setting.help << " |\n";
}

void printSettings(std::span<const Setting* const> settings, std::span<const Mode> modes) {
    if (!settings.empty())
        std::cout << "\n| Setting | Values | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting* setting : settings)
        printSetting(*setting, modes);
}

void printThing(const ThingSpec& thing) {
    std::cout << "\n#### `[[" << thing.type << "]]`\n\n" << thing.help << " At most " << thing.limit << '.';
    if (thing.isPlaced())
        std::cout << " It stands `" << kCellKey << " = [x, y]`.";
    if (!thing.nameKey.empty())
        std::cout << " It needs `" << thing.nameKey << "`.";
    if (!thing.routeKey.empty())
        std::cout << " `" << thing.routeKey << "` is a list of places.";
    if (!thing.textKey.empty())
        std::cout << " `" << thing.textKey << "` is one line of up to " << kMaxNameBytes << " bytes.";
    std::cout << (thing.needsEverySetting ? " Each setting must be given.\n" : "\n");
    printSettings(thing.settings, {});
}

void printRule(const RuleSpec& rule) {
    std::cout << "\n### " << rule.name << "\n\n" << rule.help << '\n';
    printSettings(rule.settings, modes());
    for (const ThingSpec* thing : rule.things)
        printThing(*thing);
}

} // namespace

ExitStatus run(const RulesRequest& /*request*/) {
    std::cout << kIntroduction;
    printModes();
    std::cout << "\n## Rules\n";
    for (const RuleSpec* rule : ruleBook())
        printRule(*rule);
    return Done;
}

} // namespace coil::cli
