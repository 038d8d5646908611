#include "app/desktop/home/match_form.h"

#include "app/desktop/forms/form_model.h"
#include "app/game/match_words.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/twists.h"
#include "core/rules/seats/seats.h"

namespace coil {
namespace {

struct BoardSize {
    const char* name;
    Phrase title;
    int width;
    int height;
    int cubeSide;
};

const char* const kTwistsKey = "twists";
/// Beside these, a surface other than the level's own has the size of its row's value.
constexpr BoardSize kBoardSizes[]{{"small", Phrase("MatchForm", "Small"), 16, 12, 8},
                                  {"medium", Phrase("MatchForm", "Medium"), 28, 18, 12},
                                  {"large", Phrase("MatchForm", "Large"), 48, 30, 24},
                                  {"huge", Phrase("MatchForm", "Huge"), 80, 48, 36}};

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
    std::vector rows{levelRow(), surfaceRow(), sizeRow(), peopleRow(), botsRow(level)};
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

std::vector<TwistRow> MatchForm::twistRows(const Level& level) const {
    const QStringList names = tickedTwists();
    std::vector<const Twist*> offered;
    std::vector<const Twist*> ticked;
    const auto rivalOf = [&ticked](const Twist& twist) -> const Twist* {
        const auto found = std::ranges::find_if(
            ticked, [&twist](const Twist* other) { return excludeEachOther(twist, *other); });
        return found == ticked.end() ? nullptr : *found;
    };
    for (const Twist& twist : twists()) {
        if (!objectionTo(twist, level).empty())
            continue;
        offered.push_back(&twist);
        if (names.contains(QString::fromUtf8(twist.name)) && !rivalOf(twist))
            ticked.push_back(&twist);
    }
    std::vector<TwistRow> rows;
    for (const Twist* twist : offered) {
        const Twist* rival = rivalOf(*twist);
        rows.push_back({.title = translated(twist->title),
                        .help = rival ? tr("It does not go with %1.").arg(translated(rival->title))
                                      : translated(twist->help),
                        .picture = QUrl(QString("qrc:/art/%1.svg").arg(QString::fromUtf8(twist->picture))),
                        .ticked = std::ranges::count(ticked, twist) > 0,
                        .available = !rival,
                        .name = QString::fromUtf8(twist->name)});
    }
    return rows;
}

void MatchForm::toggle(const TwistRow& row) {
    QStringList names = tickedTwists();
    names.removeAll(row.name);
    if (!row.ticked && row.available)
        names.append(row.name);
    m_file.setValue(keyOf(kTwistsKey), names.join(' '));
}

MatchRequest MatchForm::request(const Level& level) const {
    MatchRequest request{.level = level, .people = peopleRow().chosen};
    request.options.surface = chosenSurface(level);
    for (const TwistRow& twist : twistRows(level))
        if (twist.ticked)
            request.options.twists.push_back(twist.name.toStdString());
    if (const LevelCatalog::Entry& chosen = entry();
        chosen.campaign && request.people > 0 && !request.options.twistsOrResizes())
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
    choose(sizeRow(), 0);
    m_file.setValue(keyOf(kTwistsKey), QString());
    return true;
}

void MatchForm::chooseAfter(const QString& id) {
    if (const auto choice = static_cast<int>(levelRow().values.indexOf(id)); choice >= 0 && hasNext(choice))
        choose(levelRow(), choice + 1);
}

OptionRow MatchForm::row(const QString& key, const QString& label, const QStringList& values,
                         const QStringList& choices, int standard) const {
    const QString fullKey = keyOf(key);
    const auto remembered =
        m_file.contains(fullKey) ? static_cast<int>(values.indexOf(m_file.value(fullKey).toString())) : -1;
    return {label, choices, remembered < 0 ? standard : remembered, fullKey, values};
}

QString MatchForm::keyOf(const QString& choice) const {
    return QString("mode-%1/%2").arg(QString::fromUtf8(m_mode.name), choice);
}

QStringList MatchForm::tickedTwists() const {
    return m_file.value(keyOf(kTwistsKey)).toStringList().join(' ').toLower().split(' ', Qt::SkipEmptyParts);
}

std::optional<Surface> MatchForm::chosenSurface(const Level& level) const {
    const std::string text = valueOf(surfaceRow());
    const std::optional<Surface> usual = text.empty() ? std::nullopt : std::optional(parseSurface(text));
    if (sizeRow().chosen == 0)
        return usual;
    const BoardSize& size = kBoardSizes[sizeRow().chosen - 1];
    const Shape shape = usual.value_or(level.surface).shape();
    return shape == Shape::Cube ? Surface::cube(size.cubeSide)
                                : checkedSurface(shape, size.width, size.height);
}

bool MatchForm::hasNext(int choice) const {
    return choice + 1 < std::ssize(m_entries) && m_entries[choice + 1].step > 1;
}

OptionRow MatchForm::levelRow() const {
    QStringList ids;
    QStringList titles;
    for (const LevelCatalog::Entry& entry : m_entries) {
        ids.append(entry.id);
        titles.append(entry.step == 0 ? entry.title()
                                      : tr("%1. %2").arg(QString::number(entry.step), entry.title()));
    }
    return row("level", tr("Level"), ids, titles, 0);
}

OptionRow MatchForm::surfaceRow() const {
    return row("surface", tr("Surface"), {"", "plane:40x24", "torus:40x24", "cube:16"},
               {tr("As drawn"), tr("Plane"), tr("Torus"), tr("Cube")}, 0);
}

OptionRow MatchForm::sizeRow() const {
    QStringList names{QString()};
    QStringList titles{surfaceRow().chosen == 0 ? tr("As drawn") : tr("Usual")};
    for (const BoardSize& size : kBoardSizes) {
        names.append(size.name);
        titles.append(translated(size.title));
    }
    return row("size", tr("Board size"), names, titles, 0);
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
        choices.prepend(tr("Level's own: %1").arg(FormModel::shownValue(setting, own)));
    }
    return row(QString::fromUtf8(dial.setting), translated(dial.label), values, choices,
               static_cast<int>(values.indexOf(QString())));
}

} // namespace coil
