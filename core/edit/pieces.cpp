#include "core/edit/pieces.h"

#include "core/base/wording.h"
#include "core/edit/things.h"
#include "core/level/drawn_map.h"
#include "core/level/level_check.h"
#include "core/level/level_file.h"

#include <set>
#include <utility>

namespace coil {
namespace {

using Sort = Piece::Sort;

/// A reference to where a level, const or not, keeps a piece's cell.
auto& slotOf(auto& level, Piece piece) {
    switch (piece.sort) {
    case Sort::Start: return level.starts[piece.index].cell;
    case Sort::Food: return level.food[piece.index];
    case Sort::Warp: return piece.part == 0 ? level.warps[piece.index].from : level.warps[piece.index].to;
    case Sort::Thing: break;
    }
    auto& thing = level.things[piece.index];
    return piece.part == 0 ? thing.cell : thing.route[piece.part - 1];
}

/// A file keeps food in reading order.
void sortFood(Level& level) {
    std::ranges::sort(level.food, {}, [&level](Cell cell) {
        const MapPoint point = level.surface.mapPoint(cell);
        return std::pair(point.y, point.x);
    });
}

void discard(Level& level, std::span<const Piece> pieces) {
    for (const Piece piece : pieces) {
        slotOf(level, piece) = kNoCell;
        if (piece.sort == Sort::Thing && piece.part == 0)
            level.things[piece.index].type.clear();
    }
    std::erase_if(level.starts, [](Pose start) { return start.cell == kNoCell; });
    std::erase(level.food, kNoCell);
    std::erase_if(level.warps, [](Warp warp) { return warp.from == kNoCell || warp.to == kNoCell; });
    std::erase_if(level.things, [](const Thing& thing) { return thing.type.empty(); });
    for (Thing& thing : level.things)
        std::erase(thing.route, kNoCell);
}

void checkLimit(std::size_t count, int limit, Phrase complaint) {
    if (std::cmp_greater(count, limit))
        throw Refusal(worded(complaint, limit));
}

} // namespace

std::vector<Piece> piecesOf(const Level& level) {
    std::vector<Piece> pieces;
    for (int index = 0; index < std::ssize(level.things); ++index)
        for (int part = 1; part <= std::ssize(level.things[index].route); ++part)
            pieces.push_back({Sort::Thing, index, part});
    for (int index = 0; index < std::ssize(level.food); ++index)
        pieces.push_back({Sort::Food, index});
    for (int index = 0; index < std::ssize(level.warps); ++index)
        pieces.insert(pieces.end(), {{Sort::Warp, index, 0}, {Sort::Warp, index, 1}});
    for (int index = 0; index < std::ssize(level.starts); ++index)
        pieces.push_back({Sort::Start, index});
    for (int index = 0; index < std::ssize(level.things); ++index)
        if (level.things[index].cell != kNoCell)
            pieces.push_back({Sort::Thing, index});
    return pieces;
}

std::vector<Piece> piecesAt(const Level& level, Cell cell) {
    std::vector<Piece> pieces = piecesOf(level);
    std::erase_if(pieces, [&](Piece piece) { return cellOf(level, piece) != cell; });
    std::ranges::reverse(pieces);
    return pieces;
}

Cell cellOf(const Level& level, Piece piece) {
    return slotOf(level, piece);
}

bool hasPiece(const Level& level, Piece piece) {
    const std::array counts{level.starts.size(), level.food.size(), level.warps.size(), level.things.size()};
    if (std::cmp_greater_equal(piece.index, counts[static_cast<int>(piece.sort)]))
        return false;
    return piece.sort != Sort::Thing || (level.things[piece.index].cell != kNoCell &&
                                         piece.part <= std::ssize(level.things[piece.index].route));
}

std::string_view typeOf(const Level& level, Piece piece) {
    constexpr std::array<std::string_view, 3> kNames{
        Phrase("Names", "start").text, Phrase("Names", "food").text, Phrase("Names", "warp").text};
    return piece.sort == Sort::Thing ? std::string_view(level.things[piece.index].type)
                                     : kNames[static_cast<int>(piece.sort)];
}

std::string describe(const Level& level, Piece piece) {
    const std::string type = wordedName(typeOf(level, piece));
    return placedName(takesRoom(piece) ? type : worded(Phrase("Edits", "%1's route"), type), level.surface,
                      cellOf(level, piece));
}

/// A warp counts once, and the points of a route only while their thing remains.
std::string describeRemoval(const Level& before, const Level& after) {
    const auto keyOf = [](const Level& level, Piece piece) {
        return std::tuple(typeOf(level, piece), cellOf(level, {piece.sort, piece.index}),
                          cellOf(level, piece));
    };
    std::set<std::tuple<std::string_view, Cell, Cell>> kept;
    for (const Piece piece : piecesOf(after))
        kept.insert(keyOf(after, piece));
    std::map<std::string_view, std::vector<Piece>> removed;
    for (const Piece piece : piecesOf(before))
        if (!kept.contains(keyOf(before, piece)) &&
            (piece.part == 0 || kept.contains(keyOf(before, {piece.sort, piece.index}))))
            removed[takesRoom(piece) ? typeOf(before, piece) : Phrase("Names", "point of a route").text]
                .push_back(piece);

    std::string text;
    for (std::size_t left = removed.size(); const auto& [type, pieces] : removed) {
        const std::string item = pieces.size() == 1 && takesRoom(pieces.front())
                                     ? describe(before, pieces.front())
                                     : std::to_string(pieces.size()) + " × " + wordedName(type);
        --left;
        text = text.empty() ? item
               : left == 0  ? worded(Phrase("Edits", "%1 and %2"), text, item)
                            : text.append(", ").append(item);
    }
    return text.empty() ? text : worded(Phrase("Edits", "removed %1"), text);
}

void makeRoom(Level& level, std::span<const Cell> cells) {
    std::vector<bool> isWanted(level.tiles.size());
    for (const Cell cell : cells) {
        isWanted[cell] = true;
        level.tiles[cell] = Tile::Floor;
    }
    level.isDrawn = true;
    removePiecesIf(level, [&](Piece piece) { return takesRoom(piece) && isWanted[cellOf(level, piece)]; });
}

void placeStart(Level& level, Pose start, Symmetry symmetry) {
    Level edited = level;
    std::vector<Cell> done;
    for (int number = 0; number < copyCount(level.surface, symmetry); ++number) {
        const Pose pose = symmetricPose(level.surface, symmetry, number, start);
        if (std::ranges::count(done, pose.cell) > 0)
            continue;
        done.push_back(pose.cell);
        if (const auto old = std::ranges::find(edited.starts, pose.cell, &Pose::cell);
            old != edited.starts.end()) {
            *old = pose;
        } else {
            makeRoom(edited, {&pose.cell, 1});
            edited.starts.push_back(pose);
        }
    }
    checkLimit(edited.starts.size(), kMaxSeats, Phrase("Edits", "a level holds at most %1 starts"));
    level = std::move(edited);
}

void placeFood(Level& level, std::span<const Cell> cells) {
    const std::vector<Cell> distinct =
        withSymmetricCopies(level.surface, Symmetry::None, {cells.begin(), cells.end()});
    Level edited = level;
    makeRoom(edited, distinct);
    checkLimit(edited.food.size() + distinct.size(), kMaxDrawnFood,
               Phrase("Edits", "a level holds at most %1 foods"));
    edited.food.insert(edited.food.end(), distinct.begin(), distinct.end());
    sortFood(edited);
    level = std::move(edited);
}

void placeWarp(Level& level, Warp warp, Symmetry symmetry) {
    if (warp.from == warp.to)
        throw Refusal(worded(Phrase("Edits", "a warp needs two cells")));
    std::vector<Warp> warps;
    std::vector<Cell> ends;
    for (int number = 0; number < copyCount(level.surface, symmetry); ++number) {
        const Cell from = symmetricPose(level.surface, symmetry, number, {warp.from}).cell;
        const Cell to = symmetricPose(level.surface, symmetry, number, {warp.to}).cell;
        if (std::ranges::count(ends, from) + std::ranges::count(ends, to) > 0)
            continue;
        ends.insert(ends.end(), {from, to});
        warps.push_back({from, to, warp.oneWay});
    }
    Level edited = level;
    makeRoom(edited, ends);
    edited.warps.insert(edited.warps.end(), warps.begin(), warps.end());
    checkLimit(edited.warps.size(), kMaxWarps, Phrase("Edits", "a level holds at most %1 warps"));
    level = std::move(edited);
}

void movePiece(Level& level, Piece piece, Cell cell, Symmetry symmetry) {
    std::map<Piece, Cell> moves{{piece, cell}};
    for (int number = 1; number < copyCount(level.surface, symmetry); ++number) {
        const auto imageOf = [&](Cell original) {
            return symmetricPose(level.surface, symmetry, number, {original}).cell;
        };
        for (const Piece twin : piecesAt(level, imageOf(cellOf(level, piece))))
            if (typeOf(level, twin) == typeOf(level, piece) &&
                (twin.part == piece.part || twin.sort == Sort::Warp))
                moves.emplace(twin, imageOf(cell));
    }
    for (const auto& [moved, to] : moves) {
        std::vector<Piece> others = piecesAt(level, to);
        std::erase_if(others, [&moves](Piece other) { return moves.contains(other); });
        for (const auto& [other, itsCell] : moves)
            if (other != moved && itsCell == to)
                others.push_back(other);
        for (const Piece other : others)
            if (takesRoom(other) && takesRoom(moved))
                throw Refusal(worded(Phrase("Edits", "%1 is in the way"), describe(level, other)));
    }
    for (const auto& [moved, to] : moves) {
        if (takesRoom(moved) || !isWalkable(level.tiles[to]))
            level.tiles[to] = Tile::Floor;
        slotOf(level, moved) = to;
    }
    sortFood(level);
}

void removePiece(Level& level, Piece piece) {
    removePiecesIf(level, [piece](Piece other) { return other == piece; });
}

void removePiecesIf(Level& level, const std::function<bool(Piece)>& shouldRemove) {
    std::vector<Piece> doomed = piecesOf(level);
    std::erase_if(doomed, std::not_fn(shouldRemove));
    const std::size_t things = level.things.size();
    discard(level, doomed);
    if (level.things.size() < things)
        dropThingsWithUnknownNames(level);
}

std::vector<std::string> relocatePieces(Level& level, Surface surface,
                                        const std::function<Pose(Pose)>& carry) {
    std::vector<Piece> doomed;
    std::vector<std::string> lost;
    for (const Piece piece : piecesOf(level)) {
        const bool isStart = piece.sort == Sort::Start;
        const Pose pose = carry(isStart ? level.starts[piece.index] : Pose{cellOf(level, piece)});
        if (pose.cell == kNoCell) {
            doomed.push_back(piece);
            lost.push_back(describe(level, piece));
        } else if (isStart) {
            level.starts[piece.index] = pose;
        } else {
            slotOf(level, piece) = pose.cell;
        }
    }
    discard(level, doomed);
    level.surface = surface;
    sortFood(level);
    return lost;
}

void swapSeats(Level& level, int seat, int other) {
    std::swap(level.starts[seat], level.starts[other]);
}

} // namespace coil
