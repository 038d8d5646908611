#include "core/modes/configure.h"

#include "core/base/wording.h"
#include "core/level/level_text.h"
#include "core/level/setting_text.h"
#include "core/modes/modes.h"

#include <algorithm>
#include <utility>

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

void admitThing(const Level& level, const Thing& thing) {
    const ThingSpec& spec = specOf(thing);
    if (!usesRule(level, ruleOf(spec)))
        throw Refusal("[[" + thing.type + "]] belongs to " + lackedRule(level, ruleOf(spec)));
    if (!spec.names)
        return;
    if (const std::vector<std::string> names = spec.names(level); std::ranges::count(names, thing.name) == 0)
        throw Refusal(unknownName(spec.nameKey, thing.name, namesOf(names, std::identity())));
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
    dropIdleThings(level);
}

void dropIdleThings(Level& level) {
    std::erase_if(level.things,
                  [&level](const Thing& thing) { return !usesRule(level, ruleOf(specOf(thing))); });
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

void changeSetting(Level& level, std::string_view name, std::string_view value) {
    const Setting& setting = settingNamed(level, name);
    level.settings.insert_or_assign(std::string(setting.name), parseValue(setting, value));
}

void clearMap(Level& level, Surface surface) {
    std::erase_if(level.things, [](const Thing& thing) { return thing.cell != kNoCell; });
    level = {.name = level.name,
             .mode = level.mode,
             .surface = surface,
             .tiles = std::vector(surface.cellCount(), Tile::Floor),
             .extraRules = level.extraRules,
             .settings = level.settings,
             .things = level.things,
             .isDrawn = false,
             .author = level.author,
             .description = level.description};
}

void completeLevel(Level& level, std::uint64_t seed) {
    Random random(seed, "map");
    if (const Mode& mode = *findMode(level.mode); !std::exchange(level.isDrawn, true) && mode.generate)
        mode.generate(level, random);
    for (const RuleSpec* rule : rulesOf(level))
        if (rule->addMissingThings)
            rule->addMissingThings(level, random);
}

std::vector<Finding> checkLevel(const Level& level) {
    std::vector<Finding> findings = checkMap(level);
    for (const RuleSpec* rule : rulesOf(level))
        if (rule->check)
            rule->check(level, findings);
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

Level levelFrom(const LevelFile& file) {
    Level level = file.layout;
    level.mode = file.mode.place.prefixRefusals([&file] { return modeNamed(file.mode.value).name; });
    for (const LevelFile::Entry& rule : file.extraRules)
        rule.place.prefixRefusals([&] { switchOnRule(level, rule.value); });
    for (const LevelFile::Entry& setting : file.settings)
        setting.place.prefixRefusals([&] { changeSetting(level, setting.key, setting.value); });
    for (std::size_t index = 0; index < file.thingPlaces.size(); ++index)
        file.thingPlaces[index].prefixRefusals([&] { admitThing(level, level.things[index]); });
    if (!file.firstRow)
        clearMap(level, level.surface);
    return level;
}

Level readLevel(std::string_view text, const std::string& file) {
    return levelFrom(parseLevelFile(text, file, thingBook()));
}

std::vector<const Setting*> declaredSettings(const Level& level) {
    std::vector<const Setting*> settings;
    for (const RuleSpec* rule : rulesOf(level))
        for (const Setting* setting : rule->settings)
            if (std::ranges::count(settings, setting->name, &Setting::name) == 0)
                settings.push_back(setting);
    return settings;
}

std::string writeLevel(const Level& level) {
    return textOf(sectionsOf(level, declaredSettings(level), thingBook()));
}

} // namespace coil
