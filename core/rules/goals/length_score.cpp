#include "core/rules/movement/snake_placer.h"

#include <algorithm>

namespace coil::rules {
namespace {

constexpr Setting kPerPoint{.name = "length-per-point",
                            .unit = "cells or blocks",
                            .min = 1,
                            .max = 1000,
                            .standard = 5,
                            .help = "The length that scores one point."};
constexpr std::array kLengthScoreSettings{&kPerPoint};

class LengthScore : public Rule {
public:
    explicit LengthScore(const RuleContext& context) : m_perPoint(context[kPerPoint]) {}

    void onRound(World& world) override { afterMoves(world); }

    void afterMoves(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            if (const Snake* snake = world.snakeOf(seat)) {
                const int points = (world.lengthOf(*snake) + snake->growth) / m_perPoint;
                world.set(world.seat(seat).player, Field::Score, std::max(world.scoreOf(seat), points));
            }
        }
    }

private:
    int m_perPoint;
};

void declareLengthScore(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.allow(Goal::Score);
    terms.par = std::max(terms.par, valueOf(kStartLength, settings) / valueOf(kPerPoint, settings));
}

} // namespace

extern const RuleSpec kLengthScore{.name = "length-score",
                                   .help =
                                       "A seat scores by its longest snake, with what that has yet to grow.",
                                   .settings = kLengthScoreSettings,
                                   .make = makeRule<LengthScore>,
                                   .declare = declareLengthScore};

} // namespace coil::rules
