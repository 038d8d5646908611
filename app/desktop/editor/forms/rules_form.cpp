#include "app/desktop/editor/forms/rules_form.h"

#include "app/desktop/forms/words.h"
#include "core/edit/relevance.h"
#include "core/edit/rule_edits.h"
#include "core/edit/things.h"
#include "core/level/setting_text.h"
#include "core/level/thing_spec.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/rules/goals/goal.h"

#include <QRandomGenerator>

namespace coil {

RulesForm::RulesForm(LevelDocument& document, Action resize)
    : LevelForm(document), m_resize(std::move(resize)) {
    connect(&document, &LevelDocument::editFinished, this, &RulesForm::refresh);
    refresh();
}

void RulesForm::setSearch(const QString& words) {
    m_search = words;
    refresh();
}

bool RulesForm::isSought(const QString& text) const {
    const QString plain = QString(text).replace('-', ' ');
    return std::ranges::all_of(
        QString(m_search).replace('-', ' ').split(' ', Qt::SkipEmptyParts),
        [&plain](const QString& word) { return plain.contains(word, Qt::CaseInsensitive); });
}

bool RulesForm::addSection(const QString& title, const QString& help, const QString& summary,
                           bool beginsOpen) {
    if (!m_search.trimmed().isEmpty()) {
        addHeading(title);
        return true;
    }
    const bool isOpen = m_isOpen.contains(title) ? m_isOpen.at(title) : beginsOpen;
    addFold(title, isOpen ? help : summary, isOpen, [this, title, isOpen] { m_isOpen[title] = !isOpen; });
    return isOpen;
}

void RulesForm::addLines() {
    m_listed.clear();
    if (isSought(tr("level name author description mode size resize surface")) &&
        addSection(tr("Level"), {}, {}, true))
        describeLevel();
    const Relevance relevance(level());
    std::vector<const RuleSpec*> running = rulesOf(level());
    std::ranges::stable_partition(running, [](const RuleSpec* rule) { return rule == &rules::kGoal; });
    for (const RuleSpec* rule : running)
        describeRunning(*rule, relevance);
    offerRules();
    if (isEmpty())
        addHeading(tr("Nothing found"), tr("Only what would have an effect on this level is listed."));
}

void RulesForm::offerRules() {
    std::vector<const RuleSpec*> offered = offeredRules();
    std::erase_if(offered, [this](const RuleSpec* rule) {
        QString words = shownText(rule->name) + ' ' + shownWord(rule->name) + ' ' + shownHelp(rule->help);
        for (const Setting* setting : rule->settings)
            words += ' ' + shownText(setting->name) + ' ' + shownWord(setting->name);
        for (const ThingSpec* spec : rule->things)
            words += ' ' + shownWord(spec->type);
        return !isSought(words);
    });
    if (offered.empty() ||
        !addSection(tr("Add a rule"), tr("Switching a rule on adds what the map needs for it."), {}, false))
        return;
    for (const RuleSpec* rule : offered) {
        FormLine& line = addFlag(shownName(rule->name), false,
                                 [switchOn = switching(*rule, true)](bool /*isOn*/) { switchOn(); });
        line.help = shownHelp(rule->help);
        line.startsGroup = true;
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

void RulesForm::describeRunning(const RuleSpec& rule, const Relevance& relevance) {
    const QString title = shownName(rule.name);
    const bool isAllSought = isSought(title + ' ' + shownText(rule.name) + ' ' + shownHelp(rule.help));
    const SettingValues values = settingsOf(level());
    std::vector<const Setting*> settings;
    QStringList changes;
    for (const Setting* setting : rule.settings) {
        const bool isChanged = level().settings.contains(setting->name);
        if ((!isChanged && !relevance.matters(setting->name)) ||
            !(isAllSought || isSought(title + ' ' + shownText(setting->name) + ' ' +
                                      shownWord(setting->name) + ' ' + shownHelp(setting->help))) ||
            !m_listed.insert(setting->name).second)
            continue;
        settings.push_back(setting);
        if (isChanged)
            changes.append(shownName(setting->name) + ' ' + shownValue(*setting, valueOf(*setting, values)));
    }
    std::vector<const ThingSpec*> definitions;
    std::ranges::copy_if(rule.things, std::back_inserter(definitions), [&](const ThingSpec* spec) {
        return !spec->isPlaced() &&
               (isAllSought || isSought(tr("Define a new %1").arg(shownWord(spec->type))));
    });
    const bool isExtra = std::ranges::count(findMode(level().mode)->rules, &rule) == 0;
    if (settings.empty() && definitions.empty() && !(isExtra && isAllSought))
        return;

    const bool isOpen = addSection(title, shownHelp(rule.help), changes.join(" · "), &rule == &rules::kGoal);
    if (isExtra)
        addButton("trash", tr("Switch this rule off"), switching(rule, false));
    if (!isOpen)
        return;
    for (const Setting* setting : settings) {
        const QString name = shownWord(setting->name);
        addSetting(*setting, valueOf(*setting, values),
                   step(tr("Set %1").arg(name), [setting](Level& level, const std::string& value) {
                       changeSetting(level, setting->name, value);
                   }));
        if (level().settings.contains(setting->name))
            addButton("undo", tr("Use the mode's value"),
                      step(tr("Reset %1").arg(name),
                           [setting](Level& level) { resetSetting(level, setting->name); }));
    }
    for (const ThingSpec* spec : definitions)
        describeDefinitions(*spec);
}

void RulesForm::describeDefinitions(const ThingSpec& spec) {
    const QString type = shownWord(spec.type);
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
        shownHelp(spec.help);
}

} // namespace coil
