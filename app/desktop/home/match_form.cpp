#include "app/desktop/home/match_form.h"

#include "app/game/match_words.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/rules/seats/seats.h"

namespace coil {
namespace {

std::string valueOf(const OptionRow& row) {
    return row.values[row.chosen].toStdString();
}

QStringList numbers(int first, int last) {
    QStringList texts;
    for (int number = first; number <= last; ++number)
        texts.append(QString::number(number));
    return texts;
}

} // namespace

std::vector<OptionRow> MatchForm::rows(const Level& level) const {
    std::vector rows{levelRow(), surfaceRow(), peopleRow(), botsRow(level)};
    if (!bodyOf(level).makeBot)
        rows.push_back(skillRow());
    if (level.mode == m_mode.name)
        for (const Dial& dial : m_mode.dials)
            rows.push_back(dialRow(dial, level));
    return rows;
}

void MatchForm::choose(const OptionRow& row, int choice) {
    m_file.setValue(row.key, row.values.value(choice));
}

MatchRequest MatchForm::request(const Level& level) const {
    MatchRequest request{.level = level, .people = peopleRow().chosen};
    if (const std::string surface = valueOf(surfaceRow()); !surface.empty())
        request.options.surface = parseSurface(surface);
    else if (const LevelCatalog::Entry& chosen = entry(); chosen.campaign && request.people > 0)
        request.step = MatchRequest::Step::of(*chosen.campaign, chosen.step - 1, chosen.id, chosen.source);
    request.options.bots = std::stoi(valueOf(botsRow(request.level)));
    request.options.bot = findBotKind(valueOf(skillRow()));
    if (request.level.mode == m_mode.name)
        for (const Dial& dial : m_mode.dials)
            if (const std::string value = valueOf(dialRow(dial, request.level)); !value.empty())
                request.options.settings.push_back(std::string(dial.setting) + '=' + value);
    return request;
}

std::vector<CampaignStep> MatchForm::campaignSteps(const QStringList& cleared) const {
    const OptionRow levels = levelRow();
    std::vector<CampaignStep> steps;
    if (const int step = m_entries[levels.chosen].step; step > 0)
        for (int choice = levels.chosen - step + 1; steps.empty() || hasNext(choice - 1); ++choice)
            steps.push_back({levels.choices[choice], choice, cleared.contains(m_entries[choice].id),
                             choice == levels.chosen});
    return steps;
}

bool MatchForm::chooseLevel(const QString& id) {
    const OptionRow levels = levelRow();
    const auto choice = static_cast<int>(levels.values.indexOf(id));
    if (choice < 0)
        return false;
    choose(levels, choice);
    choose(surfaceRow(), 0);
    return true;
}

void MatchForm::chooseAfter(const QString& id) {
    if (const auto choice = static_cast<int>(levelRow().values.indexOf(id)); choice >= 0 && hasNext(choice))
        choose(levelRow(), choice + 1);
}

OptionRow MatchForm::row(const QString& key, const QString& label, const QStringList& values,
                         const QStringList& choices, int standard) const {
    const QString fullKey = QString("mode-%1/%2").arg(QString::fromUtf8(m_mode.name), key);
    const auto remembered =
        m_file.contains(fullKey) ? static_cast<int>(values.indexOf(m_file.value(fullKey).toString())) : -1;
    return {label, choices, remembered < 0 ? standard : remembered, fullKey, values};
}

bool MatchForm::hasNext(int choice) const {
    return choice + 1 < std::ssize(m_entries) && m_entries[choice + 1].step > 1;
}

OptionRow MatchForm::levelRow() const {
    QStringList ids;
    QStringList titles;
    for (const LevelCatalog::Entry& entry : m_entries) {
        ids.append(entry.id);
        titles.append(entry.step == 0 ? entry.name
                                      : tr("%1. %2").arg(QString::number(entry.step), entry.name));
    }
    return row("level", tr("Level"), ids, titles, 0);
}

OptionRow MatchForm::surfaceRow() const {
    return row("surface", tr("Surface"), {"", "plane:40x24", "torus:40x24", "cube:16"},
               {tr("As drawn"), tr("Plane"), tr("Torus"), tr("Cube")}, 0);
}

OptionRow MatchForm::peopleRow() const {
    return row("people", tr("Players"), numbers(0, kMaxSeats),
               QStringList{tr("Just watch")} + numbers(1, kMaxSeats), 1);
}

OptionRow MatchForm::botsRow(const Level& level) const {
    const int people = peopleRow().chosen;
    const int least = people == 0 ? 1 : 0;
    const QStringList counts = numbers(least, kMaxSeats - people);
    const int filling = coil::valueOf(rules::kSeatCount, settingsOf(level)) - people;
    return row("bots", tr("Bots"), counts, counts, std::max(filling, least) - least);
}

OptionRow MatchForm::skillRow() const {
    QStringList names;
    QStringList choices;
    for (const BotKind& kind : botKinds()) {
        names.append(QString::fromUtf8(kind.name));
        choices.append(botTitle(kind));
    }
    return row("bot", tr("Bot skill"), names, choices,
               static_cast<int>(&standardBotKind() - botKinds().data()));
}

/// The level's own value is the standard choice, and is remembered as no value at all.
OptionRow MatchForm::dialRow(const Dial& dial, const Level& level) const {
    const std::vector<const Setting*> settings = declaredSettings(level);
    const Setting& setting = **std::ranges::find(settings, dial.setting, &Setting::name);
    const int own = coil::valueOf(setting, settingsOf(level));
    QStringList values;
    QStringList choices;
    for (const auto& [label, value] : dial.stops) {
        values.append(parseValue(setting, value) == own ? QString() : QString::fromUtf8(value));
        choices.append(translated(label));
    }
    if (!values.contains(QString())) {
        values.prepend(QString());
        choices.prepend(tr("Level's own: %1").arg(textOfValue(setting, own).c_str()));
    }
    return row(QString::fromUtf8(dial.setting), translated(dial.label), values, choices,
               static_cast<int>(values.indexOf(QString())));
}

} // namespace coil
