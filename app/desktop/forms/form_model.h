#pragma once

#include "app/desktop/rows_model.h"
#include "core/level/setting.h"

#include <QtQml/qqmlregistration.h>

#include <functional>

namespace coil {

struct FormLine;

/// A form whose lines are made in code, most of them from the rules' declarations.
class FormModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Forms come from the panels")
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY refreshed)

public:
    enum class Type { Heading, Flag, Choice, Entry, Action };
    Q_ENUM(Type)

    FormModel();
    ~FormModel() override;

    /// As its line shows it.
    static QString shownValue(const Setting& setting, int value);

    QAbstractItemModel* lines();
    bool isEmpty() const { return m_handlers.empty(); }
    /// Takes what was typed, "true" or "false", the index of a choice, or nothing for an action.
    /// A refusal is shown below the line. Nothing is taken while the lines are being replaced: a field that
    /// goes then hands in its text, and its number may already be another line's.
    Q_INVOKABLE void enter(int line, const QString& value);
    /// One of the line's small buttons.
    Q_INVOKABLE void press(int line, int button);

Q_SIGNALS:
    void refreshed();

protected:
    using Action = std::function<void()>;
    using Write = std::function<void(const std::string&)>;

    /// Adds every line, with the functions below.
    virtual void addLines() = 0;
    void refresh();

    // What these return is valid until the next is called.
    FormLine& addHeading(const QString& label, const QString& help = {});
    /// A heading that shows or hides the lines below it. Its value is "open" or "shut".
    FormLine& addFold(const QString& label, const QString& help, bool isOpen, Action toggle);
    FormLine& addFlag(const QString& label, bool isOn, std::function<void(bool)> write);
    FormLine& addChoice(const QString& label, const QStringList& choices, int chosen,
                        std::function<void(int)> write);
    FormLine& addEntry(const QString& label, const QString& value, Write write);
    FormLine& addAction(const QString& label, Action action);
    /// `write` gets the value as a level file spells it.
    FormLine& addSetting(const Setting& setting, int value, const Write& write);
    FormLine& addNumber(const Setting& setting, int value, std::function<void(int)> write);
    /// Gives the last line another small button.
    void addButton(const QString& glyph, const QString& text, Action action);

private:
    struct Handlers {
        Write write;
        std::vector<Action> buttons;
    };

    FormLine& add(FormLine line, Write write);
    void run(int line, const Action& action);

    std::vector<FormLine> m_draft;
    std::vector<Handlers> m_handlers;
    std::unique_ptr<RowsModel<FormLine>> m_lines;
    bool m_isRefreshing = false;
};

struct FormLine {
    Q_GADGET
    Q_PROPERTY(coil::FormModel::Type type MEMBER type)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString help MEMBER help)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString unit MEMBER unit)
    Q_PROPERTY(QString example MEMBER example)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(bool startsGroup MEMBER startsGroup)
    Q_PROPERTY(QStringList buttonGlyphs MEMBER buttonGlyphs)
    Q_PROPERTY(QStringList buttonTexts MEMBER buttonTexts)
    Q_PROPERTY(QString problem MEMBER problem)

public:
    FormModel::Type type = FormModel::Type::Heading;
    QString label; ///< A choice without one takes the whole line, and its help names it.
    QString help;
    QString value; ///< As FormModel::enter() takes it.
    QString unit;
    QString example; ///< Shows while an entry is empty.
    QStringList choices;
    bool startsGroup = false; ///< Such a line shows its help.
    QStringList buttonGlyphs;
    QStringList buttonTexts;
    QString problem;

    bool operator==(const FormLine&) const = default;
};

} // namespace coil
