#pragma once

#include "core/level/level.h"

namespace coil {

/// Whether changing a setting, or switching a rule on, could make any difference to a level as it is.
class Relevance {
public:
    /// A setting or rule that matters only under a condition. Each name in the lists is a setting that is not
    /// 0, a rule that runs, or a type of thing that is on the map.
    struct Condition {
        std::vector<std::string_view> subjects;
        std::vector<std::string_view> withAnyOf; ///< Empty for always.
        std::vector<std::string_view> withNoneOf;
    };
    static std::span<const Condition> conditions();

    /// The level must outlive it.
    explicit Relevance(const Level& level);

    bool matters(std::string_view settingOrRule) const;

private:
    bool holds(std::string_view name) const;

    const Level& m_level;
    SettingValues m_settings;
};

} // namespace coil
