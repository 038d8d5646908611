#pragma once

#include "app/desktop/editor/forms/level_form.h"

#include <set>

namespace coil {

class Relevance;
struct ThingSpec;

/// The level's name and mode, and each rule that it can run, with its settings and definitions, in sections
/// that fold. What would have no effect on the level is left out.
class RulesForm : public coil::LevelForm { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    /// Only what has all of these words in its name or help is listed, and nothing is folded.
    Q_PROPERTY(QString search MEMBER m_search WRITE setSearch NOTIFY refreshed)

public:
    RulesForm(LevelDocument& document, Action resize);

    void setSearch(const QString& words);

private:
    void addLines() override;
    void describeLevel();
    void describeRunning(const RuleSpec& rule, const Relevance& relevance);
    void describeDefinitions(const ThingSpec& spec);
    void offerRules();
    /// Returns whether its lines are to follow. `summary` stands in for them while it is folded.
    bool addSection(const QString& title, const QString& help, const QString& summary, bool beginsOpen);
    bool isSought(const QString& text) const;

    Action m_resize;
    QString m_search;
    std::map<QString, bool> m_isOpen;    ///< By title, once a section has been clicked.
    std::set<std::string_view> m_listed; ///< Settings that have a line, since rules may share one.
};

} // namespace coil
