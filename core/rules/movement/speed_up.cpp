#include "core/match/world.h"

#include <algorithm>

namespace coil::rules {
namespace {

constexpr Setting kPerMeal{
    .name = "meal-speed-up", .unit = "%", .max = 100, .standard = 5, .help = "Speed gained by eating."};
constexpr Setting kPerKill{.name = "kill-speed-up",
                           .unit = "%",
                           .max = 100,
                           .standard = 10,
                           .help = "Speed gained by being run into."};
constexpr Setting topSpeed(std::string_view name, std::string_view help) {
    return {name, SettingType::Decimal, "cells a second", kMilli / 10, 2000 * kMilli, 20 * kMilli, help};
}
constexpr Setting kTop = topSpeed("top-speed", "The most that a person's snake speeds up to.");
constexpr Setting kBotTop = topSpeed("bot-top-speed", "The most that a bot's snake speeds up to.");
constexpr std::array kSpeedUpSettings{&kPerMeal, &kPerKill, &kTop, &kBotTop};

class SpeedUp : public Rule {
public:
    explicit SpeedUp(const RuleContext& context)
        : m_perMeal(context[kPerMeal]),
          m_perKill(context[kPerKill]),
          m_top(context[kTop]),
          m_botTop(context[kBotTop]) {}

    void onAte(World& world, Snake& snake, EntityId /*item*/) override { speedUp(world, snake, m_perMeal); }

    void onDied(World& world, Snake& /*snake*/, Snake* hit) override {
        if (hit && hit->alive)
            speedUp(world, *hit, m_perKill);
    }

private:
    void speedUp(const World& world, Snake& snake, int percent) const {
        if (snake.seat == kNoSeat) // The rule that brought it in sets its pace.
            return;
        const bool isBot = world.controlOf(snake.seat) == Control::Bot;
        const int raised = snake.speed + snake.speed * percent / 100;
        snake.speed = std::max(snake.speed, std::min(raised, isBot ? m_botTop : m_top));
    }

    int m_perMeal;
    int m_perKill;
    int m_top;
    int m_botTop;
};

} // namespace

extern const RuleSpec kSpeedUp{.name = "speed-up",
                               .help = "Meals and kills make a snake faster, up to a limit.",
                               .settings = kSpeedUpSettings,
                               .make = makeRule<SpeedUp>};

} // namespace coil::rules
