#include "core/rules/blaze/tails.h"

#include "core/loops/node_index.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kLifetime = seconds("tail-lifetime", 6 * kMilli, "How long a broken tail lies.");
constexpr std::array kTailSettings{&kLifetime};

class Tails : public Rule {
public:
    explicit Tails(const RuleContext& context) : m_lifetime(ticksIn(context[kLifetime])) {}

    void onStruck(World& world, Snake& serpent, Trail::Serial node) override {
        const Trail& trail = world.trailOf(serpent);
        if (isInSkull(trail, node))
            return;
        const auto count = static_cast<int>(node - trail.tailSerial() + 1);
        const Place place = trail.at(node).place;
        const EntityId piece = world.spawn(Entity{.kind = Kind::Body}
                                               .with(Field::Figure, Figure::BrokenTail)
                                               .with(Field::Owner, serpent.seat + 1)
                                               .with(Field::State, BodyState::Dying));
        world.removeAfter(piece, m_lifetime);
        world.apply(change::Split{serpent.body, piece, count});
        world.cue(Cue::TailBroke, serpent.seat, count, place);
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* serpent : due) {
            const Place head = world.scene()[serpent->body].place;
            // Backwards, because a piece that is taken leaves the list.
            for (auto index = std::ssize(world.expiring()) - 1; index >= 0; --index) {
                const EntityId id = world.expiring()[index];
                if (const Entity& piece = world.scene()[id];
                    piece.figure() == Figure::BrokenTail && piece.seat() == serpent->seat &&
                    comesWithin(world.surface(), piece.trail, head, kSkullReach))
                    regain(world, *serpent, id);
            }
        }
    }

private:
    static void regain(World& world, const Snake& serpent, EntityId piece) {
        world.cue(Cue::TailRegained, serpent.seat, world.scene()[piece].trail.size(),
                  world.scene()[serpent.body].place);
        world.apply(change::Join{serpent.body, piece});
        world.remove(piece);
        world.part<NodeIndex>().forget(serpent);
    }

    Tick m_lifetime;
};

} // namespace

bool comesWithin(const Surface& surface, const Trail& trail, Place place, int reach) {
    for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial)
        if (areWithin(surface, place, trail.at(serial).place, reach))
            return true;
    return false;
}

const RuleSpec kTails{.name = "tails",
                      .help = "Ice on the body breaks the tail off there. Touching any piece of that before "
                              "it has faded takes all of it back.",
                      .settings = kTailSettings,
                      .make = makeRule<Tails>,
                      .needs = &kSerpents};

} // namespace coil::rules
