#include "app/desktop/forms/form_model.h"

#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/level/setting_text.h"

#include <QLocale>
#include <QScopedValueRollback>

namespace coil {
namespace {

/// A number in the user's own notation gets a point and plain digits, and a translated name becomes the
/// setting's own. Anything else stays as it was typed.
std::string spelledAsInFiles(const std::string& typed, std::span<const NamedValue> names) {
    for (const NamedValue& named : names)
        if (shownWord(named.name).compare(shownText(typed).trimmed(), Qt::CaseInsensitive) == 0)
            return std::string(named.name);
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator); // or 2.500 amps would be 2500 in Germany
    bool isNumber = false;
    const double number = locale.toDouble(shownText(typed), &isNumber);
    return isNumber ? QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString() : typed;
}

} // namespace

FormModel::FormModel() : m_lines(std::make_unique<RowsModel<FormLine>>()) {}

FormModel::~FormModel() = default;

QAbstractItemModel* FormModel::lines() {
    return m_lines.get();
}

void FormModel::enter(int line, const QString& value) {
    if (m_isRefreshing)
        return;
    run(line, [write = m_handlers.at(line).write, &value] { write(value.toStdString()); });
}

void FormModel::press(int line, int button) {
    run(line, Action(m_handlers.at(line).buttons.at(button)));
}

/// The action may refresh the form, so it must not be one of m_handlers itself.
void FormModel::run(int line, const Action& action) {
    try {
        action();
        refresh();
    } catch (const Refusal& refusal) {
        std::vector<FormLine> lines = m_draft;
        lines.at(line).problem = shownSentence(refusal.what());
        m_lines->setRows(lines);
    }
}

void FormModel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_draft.clear();
    m_handlers.clear();
    addLines();
    m_lines->setRows(m_draft);
    Q_EMIT refreshed();
}

FormLine& FormModel::add(FormLine line, Write write) {
    m_handlers.push_back({std::move(write)});
    return m_draft.emplace_back(std::move(line));
}

FormLine& FormModel::addHeading(const QString& label, const QString& help) {
    return add({.label = label, .help = help, .startsGroup = true}, {});
}

FormLine& FormModel::addFold(const QString& label, const QString& help, bool isOpen, Action toggle) {
    return add({.label = label, .help = help, .value = isOpen ? "open" : "shut", .startsGroup = true},
               [toggle = std::move(toggle)](const std::string& /*value*/) { toggle(); });
}

FormLine& FormModel::addFlag(const QString& label, bool isOn, std::function<void(bool)> write) {
    return add({.type = Type::Flag, .label = label, .value = isOn ? "true" : "false"},
               [write = std::move(write)](const std::string& value) { write(value == "true"); });
}

FormLine& FormModel::addChoice(const QString& label, const QStringList& choices, int chosen,
                               std::function<void(int)> write) {
    return add({.type = Type::Choice, .label = label, .value = QString::number(chosen), .choices = choices},
               [write = std::move(write), count = choices.size()](const std::string& value) {
                   if (const int choice = std::stoi(value);
                       choice >= 0 && choice < count) // The list may be empty.
                       write(choice);
               });
}

FormLine& FormModel::addEntry(const QString& label, const QString& value, Write write) {
    return add({.type = Type::Entry, .label = label, .value = value}, std::move(write));
}

FormLine& FormModel::addAction(const QString& label, Action action) {
    return add({.type = Type::Action, .label = label},
               [action = std::move(action)](const std::string& /*value*/) { action(); });
}

QString FormModel::shownValue(const Setting& setting, int value) {
    const std::string text = textOfValue(setting, value);
    return parseThousandths(text) ? shownText(text).replace('.', QLocale().decimalPoint()) : shownWord(text);
}

FormLine& FormModel::addSetting(const Setting& setting, int value, const Write& write) {
    const QString label = shownName(setting.name);
    QString help = shownHelp(setting.help);
    if (setting.type == SettingType::Flag) {
        addFlag(label, value != 0, [write](bool isOn) { write(isOn ? "true" : "false"); });
    } else if (setting.type == SettingType::Choice) {
        addChoice(label, shownNames(setting.names),
                  std::ranges::find(setting.names, value, &NamedValue::value) - setting.names.begin(),
                  [write, names = setting.names](int choice) { write(std::string(names[choice].name)); });
    } else {
        addEntry(label, shownValue(setting, value), [write, names = setting.names](const std::string& typed) {
            write(spelledAsInFiles(typed, names));
        }).unit = setting.unit.empty() ? QString() : shownText(wordedName(setting.unit));
        help = tr("%1 From %2.").arg(help, shownText(allowedValues(setting))).trimmed();
    }
    m_draft.back().help = help;
    return m_draft.back();
}

FormLine& FormModel::addNumber(const Setting& setting, int value, std::function<void(int)> write) {
    return addSetting(setting, value, [&setting, write = std::move(write)](const std::string& text) {
        write(parseValue(setting, text));
    });
}

void FormModel::addButton(const QString& glyph, const QString& text, Action action) {
    m_draft.back().buttonGlyphs.append(glyph);
    m_draft.back().buttonTexts.append(text);
    m_handlers.back().buttons.push_back(std::move(action));
}

} // namespace coil
