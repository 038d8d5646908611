#include "core/rules/one_life.h"

#include "core/rules/standings.h"

namespace coil::rules {
namespace {

class OneLife : public Rule {
public:
    explicit OneLife(const RuleContext& /*context*/) {}

    void afterMoves(World& world) override {
        if (isAnyoneLeft(world))
            return;
        if (world.seatCount() == 1)
            world.finish(Outcome::Lost);
        else
            finishByScore(world);
    }

    void onFinish(World& world) override { cueResults(world); }

private:
    /// People are not kept waiting for bots to die.
    static bool isAnyoneLeft(const World& world) {
        bool isAttended = false;
        bool botLives = false;
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            const bool isPerson = world.controlOf(seat) != Control::Bot;
            if (isPerson && world.snakeOf(seat))
                return true;
            isAttended |= isPerson;
            botLives |= world.snakeOf(seat) != nullptr;
        }
        return botLives && !isAttended;
    }
};

} // namespace

const RuleSpec kOneLife{"one-life",
                        "The match ends when the last person dies, or the last bot if only bots play. With "
                        "several seats, the best score wins.",
                        {},
                        makeRule<OneLife>,
                        /*decidesMatch=*/true};

} // namespace coil::rules
