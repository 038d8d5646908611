#include "core/rules/terrain/scenery.h"

#include "core/match/world.h"

namespace coil::rules {
namespace {

constexpr NamedValue kThemes[]{
    {"lawn", static_cast<int>(Theme::Lawn)},       {"glow", static_cast<int>(Theme::Glow)},
    {"neon", static_cast<int>(Theme::Neon)},       {"ribbon", static_cast<int>(Theme::Ribbon)},
    {"school", static_cast<int>(Theme::School)},   {"snow", static_cast<int>(Theme::Snow)},
    {"glacier", static_cast<int>(Theme::Glacier)}, {"stars", static_cast<int>(Theme::Stars)}};
constexpr Setting kTheme{.name = "theme",
                         .type = SettingType::Choice,
                         .help = "The art of floor, walls and snakes.",
                         .names = kThemes};
constexpr std::array kScenerySettings{&kTheme};

class Scenery : public Rule {
public:
    explicit Scenery(const RuleContext& context) : m_theme(context[kTheme]) {}

    void onRound(World& world) override { world.set(kStage, Field::Theme, m_theme); }

private:
    int m_theme;
};

} // namespace

std::string_view nameOf(Theme theme) {
    return kThemes[static_cast<int>(theme)].name;
}

const RuleSpec kScenery{
    .name = "scenery", .help = "Chooses the art.", .settings = kScenerySettings, .make = makeRule<Scenery>};

} // namespace coil::rules
