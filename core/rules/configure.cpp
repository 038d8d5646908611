#include "core/rules/configure.h"

#include "core/level/setting_text.h"
#include "core/level/wording.h"
#include "core/rules/modes.h"
#include "core/rules/timed_food.h"

#include <algorithm>

namespace coil {
namespace {

const Setting* findSetting(const RuleSpec& rule, std::string_view name) {
    const auto found = std::ranges::find(rule.settings, name, &Setting::name);
    return found == rule.settings.end() ? nullptr : *found;
}

/// Names a rule that the level does not run, and says how to switch it on if that can be done.
std::string lackedRule(const Level& level, const RuleSpec& rule) {
    std::string lack = "the rule " + inQuotes(rule.name) + ", which the mode " + level.mode + " lacks";
    if (!objectionTo(rule, rulesOf(level)).empty())
        return lack;
    return lack + "; a level switches it on with extra-rules = [" + inQuotes(rule.name) + ']';
}

const Setting& settingNamed(const Level& level, std::string_view typed) {
    const std::string name = canonicalName(typed);
    std::vector<std::string_view> known;
    for (const RuleSpec* rule : rulesOf(level)) {
        if (const Setting* setting = findSetting(*rule, name))
            return *setting;
        std::ranges::transform(rule->settings, std::back_inserter(known), &Setting::name);
    }
    for (const RuleSpec* rule : ruleBook())
        if (findSetting(*rule, name))
            throw Refusal(name + " is a setting of " + lackedRule(level, *rule));
    throw Refusal(unknownName("setting", typed, known));
}

void switchOnRule(Level& level, std::string_view name) {
    const RuleSpec* rule = findRule(canonicalName(name));
    if (!rule)
        throw Refusal(unknownName("rule", name, namesOf(ruleBook(), &RuleSpec::name)));
    if (usesRule(level, *rule))
        return;
    if (const std::string objection = objectionTo(*rule, rulesOf(level)); !objection.empty())
        throw Refusal(objection);
    level.extraRules.emplace_back(rule->name);
}

int valueIn(const LevelFile::Entry& entry, const Setting& setting) {
    return entry.place.blame([&] { return parseValue(setting, entry.value); });
}

void addFoodKind(Level& level, const LevelFile::Food& food) {
    if (!usesRule(level, rules::kTimedFood))
        food.worth.place.refuse("kinds of food belong to " + lackedRule(level, rules::kTimedFood));
    level.foodKinds.push_back({valueIn(food.worth, rules::kKindWorth),
                               valueIn(food.lifetime, rules::kKindLifetime),
                               static_cast<Figure>(valueIn(food.look, rules::kKindLook))});
}

} // namespace

const Mode& modeNamed(std::string_view name) {
    const Mode* mode = findMode(canonicalName(name));
    if (!mode)
        throw Refusal(unknownName("mode", name, namesOf(modes(), &Mode::name)));
    return *mode;
}

void changeMode(Level& level, const Mode& mode) {
    if (level.mode == mode.name)
        return;
    level.mode = mode.name;
    level.extraRules.clear();
    level.settings.clear();
    level.foodKinds.clear();
}

void changeSetting(Level& level, std::string_view name, std::string_view value) {
    const Setting& setting = settingNamed(level, name);
    level.settings.insert_or_assign(std::string(setting.name), parseValue(setting, value));
}

void generateMap(Level& level, Surface surface) {
    level = {.name = level.name,
             .mode = level.mode,
             .surface = surface,
             .tiles = std::vector(surface.cellCount(), Tile::Floor),
             .extraRules = level.extraRules,
             .settings = level.settings,
             .foodKinds = level.foodKinds};
}

Level levelFrom(const LevelFile& file) {
    Level level = file.layout;
    file.mode.place.blame([&] { changeMode(level, modeNamed(file.mode.value)); });
    for (const LevelFile::Entry& rule : file.extraRules)
        rule.place.blame([&] { switchOnRule(level, rule.value); });
    for (const LevelFile::Entry& setting : file.settings)
        setting.place.blame([&] { changeSetting(level, setting.key, setting.value); });
    for (const LevelFile::Food& food : file.foods)
        addFoodKind(level, food);
    if (!file.firstRow)
        generateMap(level, level.surface);
    return level;
}

} // namespace coil
