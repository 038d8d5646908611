#pragma once

#include "app/desktop/editor/forms/level_form.h"

#include <set>

namespace coil {

struct RuleSpec;
struct ThingSpec;

/// The level's name and mode, and each rule that it can run, with its settings and definitions.
class RulesForm : public LevelForm {
public:
    RulesForm(LevelDocument& document, Action resize);

private:
    void addLines() override;
    void describeLevel();
    void describeRunning(const RuleSpec& rule);
    void describeDefinitions(const ThingSpec& spec);

    Action m_resize;
    std::set<std::string_view> m_listed; ///< Settings that have a line, since rules may share one.
};

} // namespace coil
