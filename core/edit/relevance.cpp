#include "core/edit/relevance.h"

#include "core/modes/modes.h"

namespace coil {

std::span<const Relevance::Condition> Relevance::conditions() {
    static const std::vector<Condition> all{
        {{"goal-target"}, {"goal"}},
        {{"wall-warning", "wall-clearance"}, {"wall-every"}},
        {{"rival-speed", "rival-clearance", "rival-points"}, {"rival-every", "rivals"}},
        {{"top-speed", "bot-top-speed"}, {"meal-speed-up", "kill-speed-up"}},
        {{"monster-pace", "startle-time", "search-time", "waypoint-time", "howl-time", "howl-interval",
          "safe-time", "monsters-reset", "hiding", "marbles"},
         {"monsters", "monster"}},
        {{"villager-interval", "villager-speed", "villager-distance", "throw-range", "throw-interval",
          "wind-up"},
         {"villagers"}},
        {{"tower-range", "tower-interval", "tower-wind-up", "tower-ice-speed", "tower-silence"},
         {"ice-tower", "keep"}},
        {{"food-places"}, {"food", "power-ups", "timed-food", "vertebrae"}},
        {{"moving-food"},
         {"food", "power-ups", "timed-food", "vertebrae", "many-apples", "powers", "poison"}},
        {{"drop-in"}, {"respawn"}},
        {{"quick-restart"}, {}, {"respawn"}},
        {{"bounty", "length-score", "loop-capture"}, {}, {"girls"}},
        {{"bounty"}, {}, {"serpents"}},
    };
    return all;
}

Relevance::Relevance(const Level& level) : m_level(level), m_settings(settingsOf(level)) {}

bool Relevance::matters(std::string_view settingOrRule) const {
    const auto holdsAny = [this](const std::vector<std::string_view>& names) {
        return std::ranges::any_of(names, [this](std::string_view name) { return holds(name); });
    };
    return std::ranges::all_of(conditions(), [&](const Condition& condition) {
        return std::ranges::count(condition.subjects, settingOrRule) == 0 ||
               ((condition.withAnyOf.empty() || holdsAny(condition.withAnyOf)) &&
                !holdsAny(condition.withNoneOf));
    });
}

bool Relevance::holds(std::string_view name) const {
    if (const auto setting = m_settings.find(name); setting != m_settings.end())
        return setting->second != 0;
    if (const RuleSpec* rule = findRule(name))
        return usesRule(m_level, *rule);
    return std::ranges::count(m_level.things, name, &Thing::type) > 0;
}

} // namespace coil
