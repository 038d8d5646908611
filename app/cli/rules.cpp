#include "app/cli/commands.h"
#include "core/level/level_file.h"
#include "core/level/setting_text.h"
#include "core/modes/modes.h"

#include <iostream>

namespace coil::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Modes, rules and settings

<!-- Generated from the rules' declarations: ./dev build coilctl && build/bin/coilctl rules > docs/rules.md -->

A mode is a list of rules. A [level](levels.md) adds others with `extra-rules`, and changes settings under `[rules]`.
Each setting is shown with its default, as `--set` takes it. Its unit, its values and any mode's own default follow in
brackets. A `[[table]]` is a thing that a level can hold, and is placed with `at = [x, y]`.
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

/// " (cells, 0 to 10000; 2 in `cube`)", or nothing for a flag that no mode changes.
std::string detailsOf(const Setting& setting, std::span<const Mode> modes) {
    std::string details = setting.type == SettingType::Flag ? "" : allowedValues(setting);
    if (!setting.unit.empty())
        details = std::string(setting.unit) + ", " + details;
    for (const Mode& mode : modes)
        if (const int value = valueOf(setting, mode.defaults); value != setting.standard)
            details += (details.empty() ? "" : "; ") + textOfValue(setting, value) + " in `" +
                       std::string(mode.name) + '`';
    return details.empty() ? "" : " (" + details + ')';
}

void printSettings(std::span<const Setting* const> settings, std::span<const Mode> modes) {
    if (!settings.empty())
        std::cout << '\n';
    for (const Setting* setting : settings)
        std::cout << "- `" << setting->name << '=' << textOfValue(*setting, setting->standard) << '`'
                  << detailsOf(*setting, modes) << ": " << setting->help << '\n';
}

void printThing(const ThingSpec& thing) {
    std::cout << "\n**`[[" << thing.type << "]]`** " << thing.help << " At most " << thing.limit << '.';
    if (!thing.isPlaced())
        std::cout << " It has no place.";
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
