#include "core/edit/rule_edits.h"

#include "core/base/translation.h"
#include "core/base/wording.h"
#include "core/level/file_head.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

/// Also the extra rules that cannot run without it, and the settings and things of them all.
void switchOffRule(Level& level, const std::string& rule) {
    if (std::ranges::count(findMode(level.mode)->rules, rule, &RuleSpec::name) > 0)
        throw Refusal("the rule " + inQuotes(rule) + " is part of the mode " + level.mode);
    std::erase(level.extraRules, rule);
    const std::vector<const RuleSpec*> running = rulesOf(level);
    std::erase_if(level.extraRules, [&running](const std::string& name) {
        return std::ranges::count(running, name, &RuleSpec::name) == 0;
    });
    const std::vector<const Setting*> declared = declaredSettings(level);
    std::erase_if(level.settings, [&declared](const auto& entry) {
        return std::ranges::count(declared, entry.first, &Setting::name) == 0;
    });
    dropIdleThings(level);
}

/// "2 × key" for each type of which `level` has things that `other` lacks.
std::vector<std::string> thingsOnlyIn(const Level& level, const Level& other) {
    std::vector<std::string> lines;
    for (const ThingSpec* spec : thingBook()) {
        const auto count = std::ranges::count_if(level.things, [&](const Thing& thing) {
            return thing.type == spec->type && std::ranges::count(other.things, thing) == 0;
        });
        if (count > 0)
            lines.push_back(std::to_string(count) + " × " + wordedName(spec->type));
    }
    return lines;
}

/// Completes the edited level, puts it in the other's place, and tells the difference.
Consequences completeAndReplace(Level& level, Level edited, std::uint64_t seed,
                                std::string_view switchedRule = {}) {
    if (edited.isDrawn)
        completeLevel(edited, seed);
    Consequences lines;
    for (const std::string& rule : level.extraRules)
        if (rule != switchedRule && !usesRule(edited, *findRule(rule)))
            lines.push_back(worded(Phrase("Edits", "dropped the rule %1"), wordedName(rule)));
    for (const auto& [name, value] : level.settings)
        if (!edited.settings.contains(name))
            lines.push_back(worded(Phrase("Edits", "dropped the setting %1"), wordedName(name)));
    for (const std::string& things : thingsOnlyIn(level, edited))
        lines.push_back(worded(Phrase("Edits", "dropped %1"), things));
    for (const std::string& things : thingsOnlyIn(edited, level))
        lines.push_back(worded(Phrase("Edits", "added %1"), things));
    level = std::move(edited);
    return lines;
}

} // namespace

void rename(Level& level, std::string_view name) {
    name = trimmed(name);
    if (name.empty() || !isOneShortLine(name))
        throw Refusal(
            worded(Phrase("Edits", "a level's name must be one line of 1 to %1 bytes"), kMaxNameBytes));
    level.name = name;
}

void setAuthor(Level& level, std::string_view author) {
    author = trimmed(author);
    if (!isOneShortLine(author))
        throw Refusal(
            worded(Phrase("Edits", "an author must be one line of at most %1 bytes"), kMaxNameBytes));
    level.author = author;
}

void setDescription(Level& level, std::string_view description) {
    level.description = asParagraph(description, "description");
}

void resetSetting(Level& level, std::string_view name) {
    level.settings.erase(canonicalName(name));
}

Consequences switchMode(Level& level, std::string_view mode, std::uint64_t seed) {
    Level edited = level;
    changeMode(edited, modeNamed(mode));
    return completeAndReplace(level, std::move(edited), seed);
}

Consequences switchRule(Level& level, std::string_view rule, bool isOn, std::uint64_t seed) {
    const std::string name = canonicalName(rule);
    Level edited = level;
    if (isOn)
        switchOnRule(edited, name);
    else
        switchOffRule(edited, name);
    return completeAndReplace(level, std::move(edited), seed, name);
}

} // namespace coil
