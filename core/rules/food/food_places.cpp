#include "core/rules/food/food_places.h"

#include "core/modes/modes.h"
#include "core/rules/food/food_check.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kSpawnerDelay =
    seconds("delay", 3 * kMilli, "From a meal to the next food.", 0, 3600 * kMilli);
constexpr Setting kTrailRepeats{
    .name = "repeat", .type = SettingType::Flag, .help = "After the last place it begins again."};
constexpr std::array kSpawnerSettings{&kSpawnerDelay};
constexpr std::array kTrailSettings{&kTrailRepeats};
constexpr std::array kFoodPlaceThings{&kFoodZone, &kSpawner, &kFoodTrail};

/// Cells from its middle to the edge of a zone that has no corners.
constexpr int kPlainZoneReach = 2;

template <Figure Look>
Entity foodMarker(const Level& level, const Thing& thing) {
    return Entity{.kind = Kind::Prop, .place = level.surface.placeOf({thing.cell})}.with(Field::Figure, Look);
}

/// A World::part(), in a level with food places.
struct FoodSupply {
    explicit FoodSupply(const World& world) : zones(world.surface().cellCount()) {}

    CellSet zones;
    Figure figure = Figure::Apple; ///< Of what spawners and trails serve.
    int served = 0;                ///< How many of those lie on the board.
};

class FoodPlaces : public Rule {
public:
    void onOpen(World& world) override {
        const Level& level = world.setup().level;
        const std::vector<Terms::Food> foods =
            hasFoodPlaces(level) ? termsOf(level).foods : std::vector<Terms::Food>();
        if (foods.empty())
            return;
        m_food = foods.front();
        world.part<FoodSupply>().figure = m_food.figure;
        for (const Thing* zone : thingsOf(level, kFoodZone))
            layZone(world, areaOf(level.surface, *zone));
        for (const Thing* spawner : thingsOf(level, kSpawner)) {
            world.spawn(kSpawner.makeEntity(level, *spawner));
            m_sources.push_back(
                {.cells = {spawner->cell}, .delay = ticksIn((*spawner)[kSpawnerDelay]), .repeats = true});
        }
        for (const Thing* trail : thingsOf(level, kFoodTrail)) {
            Source& source =
                m_sources.emplace_back(Source{.cells = trail->route, .repeats = repeats(*trail)});
            source.cells.insert(source.cells.begin(), trail->cell);
        }
    }

    void onRound(World& world) override {
        for (Source& source : m_sources) {
            source.next = 0;
            source.item = kNoEntity;
            source.dueAt = 0;
        }
        afterMoves(world);
    }

    void afterMoves(World& world) override {
        if (m_sources.empty() || world.isFrozen())
            return;
        for (Source& source : m_sources)
            serve(world, source);
        world.part<FoodSupply>().served = static_cast<int>(
            std::ranges::count_if(m_sources, [](const Source& source) { return source.item != kNoEntity; }));
    }

    void onTick(World& world) override { afterMoves(world); }

private:
    /// It has one food at a time, on each of its cells in turn. A spawner has a single cell.
    struct Source {
        std::vector<Cell> cells;
        Tick delay = 0;
        bool repeats = false;
        std::size_t next =
            0; ///< The place in `cells` of the food that lies there, or else of the one to come.
        EntityId item = kNoEntity;
        EntityId marker = kNoEntity;
        Tick dueAt = 0;

        /// kNoCell beyond the end.
        Cell cellAt(std::size_t place) const {
            return repeats || place < cells.size() ? cells[place % cells.size()] : kNoCell;
        }
    };

    static void layZone(World& world, MapArea area) {
        const Surface& surface = world.surface();
        const auto [first, last] = area;
        CellSet& zones = world.part<FoodSupply>().zones;
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                if (const Cell cell = surface.cellOnMap({x, y}); cell != kNoCell)
                    zones.assign(cell, true);
        const std::array<MapPoint, kHeadings.size()> corners{
            {first, {last.x, first.y}, last, {first.x, last.y}}};
        for (const Heading heading : kHeadings)
            if (const Cell cell = surface.cellOnMap(corners[indexOf(heading)]);
                world.board().terrain().isFloor(cell))
                world.spawn(Entity{.kind = Kind::Prop, .place = surface.placeOf({cell, heading})}.with(
                    Field::Figure, Figure::ZoneCorner));
    }

    /// Food waits for its cell to be clear.
    void serve(World& world, Source& source) const {
        const Board& board = world.board();
        if (source.item != kNoEntity) {
            if (board.itemAt(source.cellAt(source.next)) == source.item)
                return;
            source.item = kNoEntity;
            source.dueAt = world.tick() + source.delay;
            ++source.next;
        }
        const Cell cell = source.cellAt(source.next);
        if (world.tick() < source.dueAt || !board.isOpen(cell) || board.itemAt(cell) != kNoEntity)
            return;
        source.item = world.placeItem(cell, m_food.figure, m_food.growth);
        world.protect(source.item); // from being moved
        if (source.cells.size() > 1)
            markNext(world, source);
    }

    static void markNext(World& world, Source& source) {
        if (source.marker != kNoEntity)
            world.remove(std::exchange(source.marker, kNoEntity));
        if (const Cell cell = source.cellAt(source.next + 1); cell != kNoCell)
            source.marker = world.spawn(kFoodTrail.makeEntity(world.setup().level, {.cell = cell}));
    }

    Terms::Food m_food;
    std::vector<Source> m_sources;
};

} // namespace

const ThingSpec kFoodZone{.type = "food-zone",
                          .help =
                              "Random food appears only in zones. One is the rectangle round its cell and "
                              "its corners, or without corners, five cells square.",
                          .limit = 64,
                          .routeKey = "corners",
                          .routeShape = [](const Thing& /*zone*/) { return RouteShape::Area; },
                          .makeEntity = foodMarker<Figure::FoodZone>};
const ThingSpec kSpawner{.type = "spawner",
                         .help = "A food lies on it, and comes back after each meal.",
                         .settings = kSpawnerSettings,
                         .limit = 256,
                         .makeEntity = foodMarker<Figure::Spawner>};
const ThingSpec kFoodTrail{
    .type = "food-trail",
    .help = "One food at a time: first on its cell, and then on each further place in order.",
    .settings = kTrailSettings,
    .limit = 64,
    .routeKey = "then",
    .routeShape = [](const Thing& trail) { return repeats(trail) ? RouteShape::Loop : RouteShape::Path; },
    .makeEntity = foodMarker<Figure::NextFood>};

const RuleSpec kFoodPlaces{.name = "food-places",
                           .help = "A level with zones, spawners or trails gets new food only from those.",
                           .make = makeRule<FoodPlaces>,
                           .things = kFoodPlaceThings,
                           .check = checkFoodPlaces};

bool hasFoodPlaces(const Level& level) {
    return std::ranges::any_of(
        level.things, [](const Thing& thing) { return findThing(kFoodPlaceThings, thing.type) != nullptr; });
}

std::vector<Cell> servedCells(const Level& level) {
    std::vector<Cell> cells;
    for (const ThingSpec* spec : {&kSpawner, &kFoodTrail}) {
        for (const Thing* thing : thingsOf(level, *spec)) {
            cells.push_back(thing->cell);
            cells.insert(cells.end(), thing->route.begin(), thing->route.end());
        }
    }
    return cells;
}

bool repeats(const Thing& trail) {
    return trail[kTrailRepeats] != 0;
}

MapArea areaOf(const Surface& surface, const Thing& zone) {
    const MapPoint at = surface.mapPoint(zone.cell);
    const int reach = zone.route.empty() ? kPlainZoneReach : 0;
    MapArea area{
        {std::max(at.x - reach, 0), std::max(at.y - reach, 0)},
        {std::min(at.x + reach, surface.mapWidth() - 1), std::min(at.y + reach, surface.mapHeight() - 1)}};
    for (const Cell corner : zone.route) {
        const MapPoint point = surface.mapPoint(corner);
        area = {{std::min(area.first.x, point.x), std::min(area.first.y, point.y)},
                {std::max(area.last.x, point.x), std::max(area.last.y, point.y)}};
    }
    return area;
}

bool allowsFood(const World& world, Cell cell) {
    const FoodSupply* supply = world.findPart<FoodSupply>();
    return !supply || supply->zones.contains(cell);
}

Cell drawFoodCell(const World& world, Random& random) {
    constexpr int kGuesses = 4; // They spare a pass over the map while the zones are far from full.
    const FoodSupply* supply = world.findPart<FoodSupply>();
    if (!supply)
        return world.board().drawFreeCell(random);
    if (supply->zones.size() == 0)
        return kNoCell;
    for (int guess = 0; guess < kGuesses; ++guess)
        if (const Cell cell = supply->zones.nth(random.below(supply->zones.size()));
            world.board().freeCells().contains(cell))
            return cell;
    CellSet cells = world.board().freeCells();
    cells &= supply->zones;
    return cells.size() == 0 ? kNoCell : cells.nth(random.below(cells.size()));
}

void keepFoodCells(const World& world, CellSet& cells) {
    if (const FoodSupply* supply = world.findPart<FoodSupply>())
        cells &= supply->zones;
}

int scatteredCount(const World& world, Figure figure) {
    const FoodSupply* supply = world.findPart<FoodSupply>();
    return world.itemCount(figure) - (supply && supply->figure == figure ? supply->served : 0);
}

} // namespace coil::rules
