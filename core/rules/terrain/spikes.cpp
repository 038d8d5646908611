#include "core/scene/spikes.h"

#include "core/match/world.h"
#include "core/rules/terrain/floor_rules.h"
#include "core/surface/free_travel.h"

namespace coil::rules {
namespace {

/// Players hear the spikes that lie within this many cells of their head.
constexpr int kSpikesEarshot = 4;
constexpr Tick kGraceAfterSpikes = ticksIn(2000);

/// Spikes harm only a head, since no long body could cross them in time.
class Spikes : public Rule {
public:
    /// It runs after the rule that moves snakes, so these have just made their moves.
    void move(World& world, std::span<Snake* const> due) override {
        m_victims.clear();
        for (Snake* snake : due)
            if (snake->alive && isUp(world, snake->head.cell) && !isSpared(world, *snake) &&
                !paysWithFlame(world, *snake))
                m_victims.push_back(snake);
        for (Snake* victim : m_victims)
            world.kill(*victim, {Cause::Spikes});
        for (Snake* victim : m_victims)
            world.notifyRules(&Rule::onDied, *victim, nullptr);
    }

    void onTick(World& world) override {
        for (const Tile spikes : {Tile::Spikes, Tile::OffbeatSpikes})
            if (spikeTime(spikes, world.tick()) == kSpikesRiseAt && !world.isFrozen())
                for (const Snake& snake : world.snakes())
                    if (snake.alive && snake.seat != kNoSeat)
                        cueNearest(world, snake, spikes);
    }

private:
    static bool isUp(const World& world, Cell cell) {
        return spikePhase(world.scene().tiles()[cell], world.tick()) == SpikePhase::Up;
    }

    static bool isSpared(const World& world, const Snake& snake) {
        return world.isProtected(snake.body) ||
               (snake.seat != kNoSeat &&
                world.tick() < world.scene()[world.seat(snake.seat).player][Field::SafeUntil]);
    }

    /// A serpent is struck as if by ice, while it has a flame to spare.
    static bool paysWithFlame(World& world, Snake& snake) {
        if (world.body().steering != Steering::Free || snake.seat == kNoSeat)
            return false;
        const EntityId player = world.seat(snake.seat).player;
        if (world.scene()[player][Field::Lives] <= 1)
            return false;
        world.notifyRules(&Rule::onStruck, snake, world.trailOf(snake).headSerial());
        world.set(player, Field::SafeUntil,
                  std::max(world.tick(), world.scene()[player][Field::FrozenUntil]) + kGraceAfterSpikes);
        return true;
    }

    static void cueNearest(World& world, const Snake& snake, Tile spikes) {
        const Surface& surface = world.surface();
        const int reach = std::min({kSpikesEarshot, surface.faceWidth(), surface.faceHeight()});
        std::pair<std::int64_t, Cell> nearest{INT64_MAX, kNoCell};
        forEachCellNear(surface, world.scene()[snake.body].place, reach * kUnitsPerCell - kUnitsPerCell / 2,
                        [&](Cell cell, Vector2 way) {
                            if (cell != kNoCell && world.scene().tiles()[cell] == spikes)
                                nearest = std::min(nearest, {way.squared(), cell});
                        });
        if (nearest.second != kNoCell)
            world.cue(Cue::SpikesRose, snake.seat, 0, surface.placeOf({nearest.second}));
    }

    std::vector<Snake*> m_victims;
};

} // namespace

std::unique_ptr<Rule> makeSpikes() {
    return std::make_unique<Spikes>();
}

} // namespace coil::rules
