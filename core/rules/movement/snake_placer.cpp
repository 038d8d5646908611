#include "core/rules/movement/snake_placer.h"

#include "core/rules/terrain/gates.h"

#include <algorithm>

namespace coil::rules {
namespace {

constexpr int kWantedRun = 12; // cells
constexpr int kLeastSafeRun = 2;
constexpr int kCandidates = 48;

/// On a flat map people start from left to right, as their keys lie.
bool isInOrder(const World& world, int seat, Place head) {
    const auto people = static_cast<int>(std::ranges::count(world.setup().seats, Control::Person));
    if (seat >= people || world.surface().faceCount() > 1)
        return true;
    const Entity* before = world.scene().body(seat - 1);
    return (seat == 0 || !before || head.x > before->place.x) &&
           head.x < world.surface().faceWidth() * kUnitsPerCell * (seat + 1) / people;
}

} // namespace

const Setting kStartLength{.name = "start-length",
                           .unit = "cells or blocks",
                           .min = 1,
                           .max = 1'000'000,
                           .standard = 4,
                           .help = "A new snake's length."};

SnakePlacer::SnakePlacer(const RuleContext& context)
    : m_length(context[kStartLength]), m_random(context.random) {}

Snake* SnakePlacer::spawnAtStart(World& world, int seat) {
    const std::vector<Pose>& starts = world.setup().level.starts;
    if (seat < std::ssize(starts) && world.board().isOpen(starts[seat].cell)) {
        m_avoided.clear();
        for (const Pose start : std::span(starts).first(std::min<int>(starts.size(), world.seatCount())))
            m_avoided.insert(m_avoided.end(), {start.cell, world.board().step(start).cell});
        std::ranges::sort(m_avoided);
        return spawnSnake(world, seat, starts[seat]);
    }
    const Site site = findSite(world);
    return site.head.cell == kNoCell ? nullptr : spawnSnake(world, seat, site.head);
}

Snake* SnakePlacer::spawnWithRoom(World& world, int seat, int wanted,
                                  const std::function<int(Place)>& roomAt) {
    constexpr int kTriesForEach = 12;
    const bool hasStart = seat < std::ssize(world.setup().level.starts);
    for (int tries = hasStart ? 0 : wanted * kTriesForEach; tries > 0; --tries) {
        const auto hasRoom = [&](std::span<const Pose> body) {
            const Place head = world.surface().placeOf(body.front());
            return roomAt(head) * kTriesForEach * (isInOrder(world, seat, head) ? 4 : 3) / 4 >= tries;
        };
        if (Snake* snake = spawnSafely(world, seat, hasRoom))
            return snake;
    }
    return spawnAtStart(world, seat);
}

Snake* SnakePlacer::spawnSafely(World& world, int seat, const Filter& filter) {
    const Site site = findSite(world, filter);
    return site.run < kLeastSafeRun ? nullptr : spawnSnake(world, seat, site.head);
}

/// Keeps new snakes off a head's next cells, and off those that it could turn into.
void SnakePlacer::avoidLane(const Board& board, Pose head, int length) {
    for (int step = 0; step < length && board.terrain().isFloor(head.cell); ++step) {
        m_avoided.push_back(head.cell);
        for (const int turn : {-1, 0, 1})
            m_avoided.push_back(board.step({head.cell, turned(head.heading, turn)}).cell);
        head = board.step(head);
    }
}

bool SnakePlacer::isClear(const Board& board, Cell cell) const {
    return board.isOpen(cell) && !isSpikes(board.terrain().tileAt(cell)) &&
           !std::ranges::binary_search(m_avoided, cell);
}

SnakePlacer::Site SnakePlacer::measureSite(const World& world, Pose head) {
    const Board& board = world.board();
    const Cell ahead = board.step(head).cell;
    m_body.assign(1, head);
    Pose back{head.cell, opposite(head.heading)};
    while (std::ssize(m_body) < world.cellsSpannedBy(m_length) && !board.terrain().isWarp(back.cell)) {
        back = world.surface().step(back);
        // A body that would go right round the surface leaves half of the way clear for its head.
        if (back.cell == ahead)
            m_body.resize((m_body.size() + 1) / 2);
        if (back.cell == ahead || !isClear(board, back.cell) || board.itemAt(back.cell) != kNoEntity ||
            board.terrain().isWarp(back.cell) || back.cell == head.cell ||
            !isFirm(board.terrain().tileAt(back.cell)))
            break;
        m_body.push_back({back.cell, opposite(back.heading)});
    }

    Site site{head, 0, static_cast<int>(m_body.size())};
    if (!isClear(board, head.cell))
        return site;
    for (Pose pose = board.step(head);
         site.run < kWantedRun && isClear(board, pose.cell) && board.terrain().tileAt(pose.cell) != Tile::Ice;
         pose = board.step(pose))
        ++site.run;
    return site;
}

/// The best of a bounded number of draws, each from the free cells.
SnakePlacer::Site SnakePlacer::findSite(const World& world, const Filter& filter) {
    const Board& board = world.board();
    m_avoided.clear();
    for (const Snake& snake : world.snakes())
        if (snake.alive)
            avoidLane(board, snake.head, kWantedRun);
    std::ranges::sort(m_avoided);

    const Gates* gates = world.findPart<Gates>();
    const auto isShutIn = [gates](Cell cell) { return gates && (cell == kNoCell || gates->isShutIn(cell)); };
    const auto merit = [&isShutIn](const Site& site) {
        return std::tuple{std::min(site.run, kLeastSafeRun), !isShutIn(site.head.cell),
                          site.run + 2 * site.room};
    };
    // A head alone on an empty board may start on any cell, each as likely as the next.
    const int candidates = m_avoided.empty() && m_length == 1 && !gates ? 1 : kCandidates;
    Site best;
    for (int drawn = 0; drawn < candidates && board.freeCells().size() > 0; ++drawn) {
        const Cell cell = board.drawFreeCell(m_random);
        const int firstTurn = m_random.below(4);
        for (const Heading heading : kHeadings)
            if (const Site site = measureSite(world, {cell, turned(heading, firstTurn)});
                merit(site) > merit(best) && (!filter || filter(m_body)))
                best = site;
        if (best.run == kWantedRun && best.room == world.cellsSpannedBy(m_length) &&
            !isShutIn(best.head.cell))
            break;
    }
    return best;
}

Snake* SnakePlacer::spawnSnake(World& world, int seat, Pose head) {
    measureSite(world, head);
    std::ranges::reverse(m_body);
    return &world.spawnSnake(seat, m_body, m_length);
}

} // namespace coil::rules
