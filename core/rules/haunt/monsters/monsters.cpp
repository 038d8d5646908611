#include "core/rules/haunt/monsters/monsters.h"

#include "core/rules/haunt/monsters/monster_controller.h"
#include "core/rules/haunt/monsters/monster_placement.h"
#include "core/rules/measures.h"
#include "core/search/search_trace.h"

namespace coil::rules {
namespace {

constexpr NamedValue kAutomatic[]{{"auto", kAutoMonsters}};
constexpr Setting kPace{.name = "monster-pace",
                        .unit = "percent",
                        .min = 10,
                        .max = 1000,
                        .standard = 100,
                        .help = "Scales the speeds of every monster."};
constexpr Setting kStartle =
    seconds("startle-time", 450, "From spotting prey, or hearing a howl, to the chase.", 0);
constexpr Setting kSearch =
    seconds("search-time", 1000, "A monster looks round this long where a chase ends.", 0);
constexpr Setting kPause = seconds("waypoint-time", 700, "A monster stands this long at each waypoint.", 0);
constexpr Setting kHowl = seconds("howl-time", 1200, "A monster stands this long to howl.", 0);
constexpr Setting kHowlInterval =
    seconds("howl-interval", 4000, "From one howl of a monster to its next.", 0);
constexpr Setting kSafeTime =
    seconds("safe-time", 2000, "A new life is neither seen nor touched this long.", 0);
constexpr Setting kReset{.name = "monsters-reset",
                         .type = SettingType::Flag,
                         .help = "Each new life sends the monsters back to their starts."};
constexpr std::array kMonsterSettings{&kMonsterCount, &kPace,         &kStartle,  &kSearch, &kPause,
                                      &kHowl,         &kHowlInterval, &kSafeTime, &kReset};
constexpr std::array kMonsterThings{&kMonster, &kMonsterKind};
constexpr int kMostCellsExplained = 1 << 20; ///< By all monsters together, for one frame of the overlay.

/// Heads and monsters are compared after the moves of each, so the two cannot swap cells.
class Monsters : public Rule {
public:
    explicit Monsters(const RuleContext& context)
        : m_random(context.random),
          m_timing{ticksIn(context[kStartle]), ticksIn(context[kSearch]), ticksIn(context[kPause]),
                   ticksIn(context[kHowl]), ticksIn(context[kHowlInterval])},
          m_pace(context[kPace]),
          m_safeTime(ticksIn(context[kSafeTime])),
          m_resets(context[kReset]) {}

    void onOpen(World& world) override { m_controller.emplace(world, m_random, m_timing, m_pace); }
    void onRound(World& /*world*/) override { m_controller->reset(); }

    void onTileChanged(World& /*world*/, Cell /*cell*/) override {
        if (m_controller)
            m_controller->noteTileChange();
    }

    void onNoise(World& /*world*/, Cell cell, int range) override { m_controller->hearNoise(cell, range); }

    void onSnakeSpawned(World& world, Snake& spawned) override {
        if (world.isOpening() || spawned.seat == kNoSeat)
            return;
        if (m_resets)
            m_controller->reset();
        // Anyone might be standing where a monster is put back.
        for (const Snake& snake : world.snakes())
            if (snake.alive && (m_resets || &snake == &spawned))
                world.set(snake.body, Field::SafeUntil, world.tick() + m_safeTime);
    }

    void afterMoves(World& world) override {
        gatherPrey(world);
        std::erase_if(m_prey, [&](const Snake* snake) {
            return !m_controller->monsterAt(snake->head.cell) || world.isProtected(snake->body);
        });
        if (m_prey.empty())
            return;
        for (Snake* snake : m_prey) {
            m_controller->cue(Cue::Caught, *m_controller->monsterAt(snake->head.cell), *snake);
            world.kill(*snake, {Cause::Monster});
        }
        for (Snake* snake : m_prey)
            world.notifyRules(&Rule::onDied, *snake, nullptr);
        world.notifyRules(&Rule::afterMoves); // for the rules that have judged this instant already
    }

    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        gatherPrey(world);
        m_controller->act(m_prey);
        afterMoves(world);
    }

    int searcherCount() const override { return static_cast<int>(m_controller->monsters().size()); }

    void explain(const World& world, int searcher, SearchTrace& trace) const override {
        const Monster& monster = m_controller->monsters()[searcher];
        trace.actor = monster.id;
        trace.sight = MonsterController::sightOf(monster);
        trace.lastSeen = monster.mind.lastSeen;
        trace.path.clear();
        trace.searched.clear();
        if (monster.routedTo == kNoCell || (monster.mind.goal == kNoCell && !monster.route.empty()))
            return;
        // The search is repeated as the Router makes it. With very many monsters, each shows only its
        // beginning.
        const Terrain& terrain = world.board().terrain();
        BreadthFirst& search = m_explainer ? *m_explainer : m_explainer.emplace(terrain);
        const bool isBackwards = terrain.warps().empty() && terrain.isFloor(monster.routedTo);
        const Cell end = isBackwards ? monster.routedFrom : monster.routedTo;
        search.clear();
        search.addSource(isBackwards ? monster.routedTo : monster.routedFrom);
        search.find([&terrain](Cell cell) { return terrain.isFloor(cell); },
                    [end](Cell cell) { return cell == end; }, kMostCellsExplained / searcherCount());
        trace.searched.assign(search.reached().begin(), std::ranges::find(search.reached(), end));
        trace.path.assign(monster.route.begin() + monster.progress, monster.route.end());
    }

private:
    /// A snake that waits for its first key is left in peace.
    void gatherPrey(World& world) {
        m_prey.clear();
        for (Snake& snake : world.snakes())
            if (snake.alive && snake.seat != kNoSeat && !snake.waiting && !world.isFrozen() &&
                world.scene()[snake.body][Field::HiddenAt] == 0 &&
                world.scene()[snake.body][Field::SafeUntil] <= world.tick())
                m_prey.push_back(&snake);
    }

    Random m_random;
    Timing m_timing;
    int m_pace;
    Tick m_safeTime;
    bool m_resets;
    std::optional<MonsterController> m_controller;
    std::vector<Snake*> m_prey;
    /// Repeats searches for the overlay, so that play need not keep them.
    mutable std::optional<BreadthFirst> m_explainer;
};

void declareMonsters(const Level& level, const SettingValues& settings, Terms& terms) {
    if (valueOf(kMonsterCount, settings) != 0 || !thingsOf(level, kMonster).empty())
        terms.ask(Phrase("Rules", "Stay out of the monsters' sight."));
}

} // namespace

const Setting kMonsterCount{
    .name = "monsters",
    .max = kMostMonsters,
    .standard = kAutoMonsters,
    .help = "Monsters are added up to this number. With auto, a level that has none gets some for its size.",
    .names = kAutomatic};

const RuleSpec kMonsters{
    .name = "monsters",
    .help = "Monsters wander, lurk, chase what they see and raise the alarm. Their touch kills.",
    .settings = kMonsterSettings,
    .make = makeRule<Monsters>,
    .things = kMonsterThings,
    .check = checkMonsters,
    .addMissingThings = placeMonsters,
    .declare = declareMonsters};

} // namespace coil::rules
