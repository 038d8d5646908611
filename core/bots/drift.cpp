#include "core/bots/drift.h"

#include "core/match/world.h"

namespace coil {
namespace {

constexpr int kInstantsPerTurn = kInstantsPerSecond * 4 / 5;

class Drift : public Pilot {
public:
    explicit Drift(Random random) : m_random(random) {}

    Input steer(const World& world, const Snake& snake) override {
        if (m_random.below(kInstantsPerTurn) >=
            world.scene()[snake.body][Field::Period] * world.nodesPerCell())
            return {};
        return {m_random.below(2) == 0 ? Input::Action::TurnLeft : Input::Action::TurnRight};
    }

private:
    Random m_random;
};

} // namespace

std::unique_ptr<Pilot> makeDriftBot(const World& /*world*/, Random random) {
    return std::make_unique<Drift>(random);
}

} // namespace coil
