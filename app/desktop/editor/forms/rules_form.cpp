#include "app/desktop/editor/forms/rules_form.h"

#include "app/desktop/forms/words.h"
#include "core/edit/rule_edits.h"
#include "core/edit/things.h"
#include "core/level/thing_spec.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <QRandomGenerator>

namespace coil {

RulesForm::RulesForm(LevelDocument& document, Action resize)
    : LevelForm(document), m_resize(std::move(resize)) {
    connect(&document, &LevelDocument::editFinished, this, &RulesForm::refresh);
    refresh();
}

void RulesForm::addLines() {
    m_listed.clear();
    describeLevel();
    const std::vector<const RuleSpec*>& own = findMode(level().mode)->rules;
    for (const RuleSpec* rule : own) {
        if (rule->settings.empty() && std::ranges::all_of(rule->things, &ThingSpec::isPlaced))
            continue;
        addHeading(shownName(rule->name), shownText(rule->help));
        describeRunning(*rule);
    }

    addHeading(tr("From other modes"), tr("Switching a rule on adds what the map needs for it."));
    const std::vector<const RuleSpec*> running = rulesOf(level());
    for (const RuleSpec* rule : ruleBook()) {
        const bool isOn = std::ranges::count(running, rule) > 0;
        if (std::ranges::count(own, rule) > 0 || (!isOn && !objectionTo(*rule, running).empty()))
            continue;
        FormLine& line =
            addFlag(shownName(rule->name), isOn,
                    step(tr("Switch the rule %1").arg(shownText(rule->name)),
                         [this, rule](Level& level, bool wanted) {
                             document().notify(switchRule(level, rule->name, wanted,
                                                          QRandomGenerator::global()->generate()));
                         }));
        line.help = shownText(rule->help);
        line.startsGroup = true;
        if (isOn)
            describeRunning(*rule);
    }
}

void RulesForm::describeLevel() {
    addEntry(tr("Name"), shownText(level().name),
             step(tr("Rename"), [](Level& level, const std::string& name) { rename(level, name); }));
    addEntry(tr("Author"), shownText(level().author), step(tr("Change the author"), setAuthor));
    addEntry(tr("Description"), shownText(level().description),
             step(tr("Change the description"), setDescription))
        .help = tr("Players read this before the match begins.");
    addChoice(tr("Mode"), shownNames(modes()), findMode(level().mode) - modes().data(),
              step(tr("Change the mode"), [this](Level& level, int mode) {
                  document().notify(
                      switchMode(level, modes()[mode].name, QRandomGenerator::global()->generate()));
              }));
    const Surface& surface = level().surface;
    addAction(tr("%1 of %2 × %3: resize…")
                  .arg(shownName(nameOf(surface.shape())))
                  .arg(surface.faceWidth())
                  .arg(surface.faceHeight()),
              m_resize);
}

void RulesForm::describeRunning(const RuleSpec& rule) {
    const SettingValues values = settingsOf(level());
    for (const Setting* setting : rule.settings) {
        if (!m_listed.insert(setting->name).second)
            continue;
        const QString name = shownText(setting->name);
        addSetting(*setting, valueOf(*setting, values),
                   step(tr("Set %1").arg(name), [setting](Level& level, const std::string& value) {
                       changeSetting(level, setting->name, value);
                   }));
        if (level().settings.contains(setting->name))
            addButton("undo", tr("Use the mode's value"),
                      step(tr("Reset %1").arg(name),
                           [setting](Level& level) { resetSetting(level, setting->name); }));
    }
    for (const ThingSpec* spec : rule.things)
        if (!spec->isPlaced())
            describeDefinitions(*spec);
}

void RulesForm::describeDefinitions(const ThingSpec& spec) {
    const QString type = shownText(spec.type).replace('-', ' ');
    for (int number = 1; const Thing* thing : thingsOf(level(), spec)) {
        const auto index = static_cast<int>(thing - level().things.data());
        const QString removal = tr("Remove this %1").arg(type);
        addHeading(QString("%1 %2").arg(shownName(spec.type)).arg(number++));
        addButton(
            "trash", removal, step(removal, [this, index, type](Level& level) {
                const auto others = std::ssize(level.things) - 1;
                removeThing(level, index);
                if (const auto gone = others - std::ssize(level.things); gone > 0)
                    document().notify(
                        {tr("Also removed: %1 on the map of this %2").arg(gone).arg(type).toStdString()});
            }));
        addThingLines(index);
    }
    const QString addition = tr("Define a new %1").arg(type);
    addAction(addition, step(addition, [&spec](Level& level) { addThing(level, spec.type, kNoCell); })).help =
        shownText(spec.help);
}

} // namespace coil
