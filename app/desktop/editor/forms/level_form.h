#pragma once

#include "app/desktop/editor/level_document.h"
#include "app/desktop/forms/form_model.h"

namespace coil {

struct RuleSpec;

/// A form about the document, in which each entry is one step of its history.
class LevelForm : public coil::FormModel { // qmllint needs the full name
    Q_OBJECT
    QML_ANONYMOUS

protected:
    explicit LevelForm(LevelDocument& document) : m_document(document) {}

    LevelDocument& document() const { return m_document; }
    const Level& level() const { return m_document.committed(); }

    /// Makes a line's handler of `edit(Level&, value...)`.
    template <class Edit>
    auto step(const QString& title, Edit edit) {
        return [this, title, edit](const auto&... value) {
            m_document.edit(title, [&](Level& level) { edit(level, value...); });
        };
    }
    /// Adds the name and settings of one of the level's things.
    void addThingLines(int index);
    /// Makes a handler that switches a rule on or off, and tells what that did besides.
    Action switching(const RuleSpec& rule, bool isOn);
    /// The rules that are off, can run beside the level's, and would have an effect.
    std::vector<const RuleSpec*> offeredRules() const;

private:
    LevelDocument& m_document;
};

} // namespace coil
