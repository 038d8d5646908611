#include "app/desktop/editor/forms/level_form.h"

#include "app/desktop/forms/words.h"
#include "core/edit/relevance.h"
#include "core/edit/rule_edits.h"
#include "core/edit/things.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"

#include <QRandomGenerator>

#include <ranges>

namespace coil {

void LevelForm::addThingLines(int index) {
    const Thing& thing = level().things[index];
    const ThingSpec& spec = specOf(thing);
    const auto titleFor = [&spec](std::string_view key) {
        return tr("Change the %1's %2").arg(shownWord(spec.type), shownWord(key));
    };

    const auto rename = step(titleFor(spec.nameKey), [index](Level& level, const std::string& name) {
        setThingName(level, index, name);
    });
    if (spec.names) {
        const std::vector<std::string> names = spec.names(level());
        addChoice(shownName(spec.nameKey), shownLines(names | std::views::transform(wordedName)),
                  std::ranges::find(names, thing.name) - names.begin(),
                  [rename, names](int choice) { rename(names[choice]); });
    } else if (!spec.nameKey.empty()) {
        addEntry(shownName(spec.nameKey), shownText(thing.name), rename);
    }
    if (!spec.textKey.empty())
        addEntry(shownName(spec.textKey), shownText(thing.text),
                 step(titleFor(spec.textKey),
                      [index](Level& level, const std::string& text) { setThingText(level, index, text); }));
    for (const Setting* setting : spec.settings)
        addSetting(*setting, thing[*setting],
                   step(titleFor(setting->name), [index, setting](Level& level, const std::string& value) {
                       setThingValue(level, index, setting->name, value);
                   }));
}

FormModel::Action LevelForm::switching(const RuleSpec& rule, bool isOn) {
    return step(tr("Switch the rule %1").arg(shownWord(rule.name)), [this, &rule, isOn](Level& level) {
        document().notify(switchRule(level, rule.name, isOn, QRandomGenerator::global()->generate()));
    });
}

std::vector<const RuleSpec*> LevelForm::offeredRules() const {
    const std::vector<const RuleSpec*> running = rulesOf(level());
    const Relevance relevance(level());
    std::vector<const RuleSpec*> offered;
    std::ranges::copy_if(ruleBook(), std::back_inserter(offered), [&](const RuleSpec* rule) {
        return std::ranges::count(running, rule) == 0 && objectionTo(*rule, running).empty() &&
               relevance.matters(rule->name);
    });
    std::ranges::sort(offered, {}, &RuleSpec::name);
    return offered;
}

} // namespace coil
