#pragma once

#include "core/edit/symmetry.h"
#include "core/level/level.h"

#include <functional>

// Whatever is placed on a map. Like all edits, these leave a level that can be saved and read back the same.
// One that throws Refusal, as beyond a limit, has changed nothing.

namespace coil {

/// One cell's worth of something placed. Valid until the level is next edited.
struct Piece {
    enum class Sort : std::uint8_t { Start, Food, Warp, Thing };

    Sort sort = Sort::Start;
    int index = 0; ///< In the level's starts, food, warps or things.
    int part = 0;  ///< 0 is its own cell. A warp's 1 is its exit, and a thing's n is point n of its route.

    auto operator<=>(const Piece&) const = default;
};

/// In the order in which they lie, lowest first. Things that have no place are left out.
std::vector<Piece> piecesOf(const Level& level);
/// Topmost first.
std::vector<Piece> piecesAt(const Level& level, Cell cell);
Cell cellOf(const Level& level, Piece piece);
bool hasPiece(const Level& level, Piece piece);
/// "start", "food", "warp", or the type of a thing.
std::string_view typeOf(const Level& level, Piece piece);
/// "the warp at [3, 4]"
std::string describe(const Level& level, Piece piece);

/// What an edit that moves nothing has removed, as in "removed the start at [3, 4] and 12 × food". Empty if
/// it is nothing.
std::string describeRemoval(const Level& before, const Level& after);

/// A point of a route may share its cell. Any other piece needs one to itself.
inline bool takesRoom(Piece piece) {
    return piece.sort != Piece::Sort::Thing || piece.part == 0;
}
/// Makes floor of the cells, and removes the pieces that take up room there. All placing does this first.
void makeRoom(Level& level, std::span<const Cell> cells);

/// A start on that cell already is turned, and keeps its seat.
void placeStart(Level& level, Pose start, Symmetry symmetry = Symmetry::None);
void placeFood(Level& level, std::span<const Cell> cells);
void placeWarp(Level& level, Warp warp, Symmetry symmetry = Symmetry::None);

/// A thing's route stays where it is. Pieces of its type that lie where the symmetry would repeat it move
/// too. A cell that is taken is refused.
void movePiece(Level& level, Piece piece, Cell cell, Symmetry symmetry = Symmetry::None);
/// A warp goes with either end, and a point of a route alone. Things that name a removed thing go with it.
void removePiece(Level& level, Piece piece);
void removePiecesIf(Level& level, const std::function<bool(Piece)>& shouldRemove);
/// Moves every piece, and removes those that are sent to kNoCell. Returns a line for each of them. Afterwards
/// the pieces lie on `surface`, and the caller must lay tiles to match.
std::vector<std::string> relocatePieces(Level& level, Surface surface,
                                        const std::function<Pose(Pose)>& carry);
/// Gives a start another seat, and that seat's start this one.
void swapSeats(Level& level, int seat, int other);

} // namespace coil
