#include "core/loops/enclosure.h"
#include "core/loops/loop_finder.h"
#include "core/rules/movement/movement.h"

namespace coil::rules {
namespace {

constexpr Tick kBlastTicks = ticksIn(3000);
/// A blast's reach is measured at every so many of its loop's nodes.
constexpr int kReachStride = 4;

/// In cells.
int reachOf(const Surface& surface, Place centre, LoopFinder::Loop loop) {
    std::int64_t furthest = 0;
    for (std::size_t index = 0; index < loop.size(); index += kReachStride)
        furthest = std::max(furthest, wayBetween(surface, centre, loop[index]).squared());
    return squareRoot(furthest) / kUnitsPerCell + kReachStride / 2;
}

void burn(World& world, Snake& snake, Enclosure::Run run) {
    world.apply(change::Scorch{run.first, run.end - run.first, world.tick()});
    for (Cell cell = run.first; cell < run.end; ++cell) {
        if (const EntityId item = world.board().itemAt(cell); item != kNoEntity) {
            Movement::feed(world, snake, item);
            world.remove(item);
        }
    }
}

class LoopCapture : public Rule {
public:
    void onOpen(World& world) override {
        world.allowSelfCrossing();
        m_finder.emplace(world);
        m_inside.emplace(world.surface());
    }

    void onSnakeSpawned(World& /*world*/, Snake& snake) override { m_finder->forget(snake); }

    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* snake : due) {
            const auto close = [&](LoopFinder::Loop loop) { fire(world, *snake, loop); };
            if (snake->alive && world.scene()[snake->body].movedAt == world.now())
                m_finder->forEachClosed(*snake, std::cref(close));
        }
    }

private:
    void fire(World& world, Snake& snake, LoopFinder::Loop loop) {
        m_inside->surround(loop);
        if (m_inside->runs().empty())
            return;
        const Place centre = m_inside->visualCentre();
        const EntityId blast = world.spawn(Entity{.kind = Kind::Prop, .place = centre}
                                               .with(Field::Figure, Figure::Blast)
                                               .with(Field::Value, reachOf(world.surface(), centre, loop)));
        world.removeAfter(blast, kBlastTicks);
        for (const Enclosure::Run run : m_inside->runs())
            burn(world, snake, run);

        const int progress = world.scene().stage()[Field::Progress];
        world.notifyRules(&Rule::onLoop, snake, *m_inside);
        world.cue(Cue::LoopClosed, snake.seat, world.scene().stage()[Field::Progress] - progress, centre);
    }

    std::optional<LoopFinder> m_finder;
    std::optional<Enclosure> m_inside;
};

void declareLoopCapture(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "Close a loop with your body to take what is in it."));
}

} // namespace

extern const RuleSpec kLoopCapture{
    .name = "loop-capture",
    .help = "A snake may cross its own body. When its head touches that and so closes a loop round at least "
            "one cell, fire floods the inside and the snake gets all the food there.",
    .make = makeRule<LoopCapture>,
    .declare = declareLoopCapture};

} // namespace coil::rules
