#include "app/desktop/editor/tools/gestures.h"

#include "app/desktop/editor/canvas/picking.h"
#include "app/desktop/editor/forms/inspector.h"
#include "app/desktop/editor/tools/palette.h"
#include "app/desktop/editor/tools/selection_model.h"
#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/edit/paint.h"
#include "core/edit/ruler.h"
#include "core/edit/things.h"

#include <QCoreApplication>

namespace coil::gestures {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Gestures)
};

const Surface& surfaceOf(const Workbench& bench) {
    return bench.document.committed().surface;
}

/// Makes the edit that covers cells, and their images, with an ink.
LevelDocument::Edit covering(const Workbench& bench, Ink ink, std::vector<Cell> cells) {
    if (bench.symmetry != Symmetry::None)
        cells = withImages(surfaceOf(bench), bench.symmetry, std::move(cells));
    return [ink, cells = std::move(cells)](Level& level) {
        if (!ink)
            erase(level, withBuildings(level, cells));
        else if (ink->sort == Stamp::Sort::Food)
            placeFood(level, cells);
        else
            paint(level, cells, ink->tile);
    };
}

std::function<void()> committing(Workbench& bench, QString title) {
    return [&bench, title = std::move(title)] { bench.document.commit(title); };
}

MapPoint squared(MapPoint by) {
    const int side = std::max(std::abs(by.x), std::abs(by.y));
    return {by.x < 0 ? -side : side, by.y < 0 ? -side : side};
}

/// To the nearest eighth of a turn.
MapPoint straightened(MapPoint by) {
    if (std::abs(by.x) > 2 * std::abs(by.y))
        return {by.x, 0};
    return std::abs(by.y) > 2 * std::abs(by.x) ? MapPoint{0, by.y} : squared(by);
}

void tellSize(const Workbench& bench, const Area& area) {
    bench.tell(area.first == area.last ? QString() : QString("%1 × %2").arg(area.width()).arg(area.height()));
}

/// Draws a shape afresh at each move.
template <class Cells>
Gesture shape(Workbench& bench, Ink ink, Cell from, const QString& title, MapPoint (*constrain)(MapPoint),
              Cells cellsOf) {
    return {[=, &bench](const Pointer& pointer) {
                std::optional<Drag> drag = pointer.dragFrom(surfaceOf(bench), from);
                if (!drag)
                    return;
                if (pointer.isConstrained)
                    drag->by = constrain(drag->by);
                tellSize(bench, areaOf(*drag));
                bench.document.draft(covering(bench, ink, cellsOf(*drag)));
            },
            committing(bench, title)};
}

/// Makes an edit afresh on each cell that the pointer reaches, and in the end inspects what it has left on
/// the cell that it returned.
Gesture placing(Workbench& bench, const QString& title, std::function<Cell(Level&, Cell)> edit) {
    const auto placed = std::make_shared<Cell>(kNoCell);
    return {[&bench, placed, edit = std::move(edit)](const Pointer& pointer) {
                if (pointer.cell != kNoCell)
                    bench.document.draft([&](Level& level) { *placed = edit(level, pointer.cell); });
            },
            [&bench, placed, title] {
                bench.document.commit(title);
                if (*placed != kNoCell)
                    bench.inspector.inspectAt(*placed);
            }};
}

Gesture placeStartAt(Workbench& bench, Cell from) {
    return placing(bench, Text::tr("Place a start"), [&bench, from](Level& level, Cell towards) {
        const MapPoint by = dragBetween(level.surface, from, towards).by;
        Heading heading = bench.canvas.headingAt(from, Heading::East);
        if (by != MapPoint{})
            heading = std::ranges::max(
                kHeadings, {}, [by](Heading each) { return by.x * stepX(each) + by.y * stepY(each); });
        else if (const auto old = std::ranges::find(level.starts, from, &Pose::cell);
                 old != level.starts.end())
            heading = turned(old->heading, 1);
        placeStart(level, {from, heading}, bench.symmetry);
        return from;
    });
}

Gesture placeWarpAt(Workbench& bench, Cell from) {
    Gesture gesture = placing(bench, Text::tr("Place a warp"), [&bench, from](Level& level, Cell to) {
        bench.tell(Text::tr("Choose the other end"));
        if (to == from)
            return kNoCell;
        placeWarp(level, {from, to}, bench.symmetry);
        return from;
    });
    gesture.takesTwoClicks = true;
    return gesture;
}

Gesture movePieceAt(Workbench& bench, Piece piece, Cell from) {
    bench.selection.select(std::nullopt);
    bench.inspector.inspect(piece);
    const Level& before = bench.document.committed();
    return placing(bench, Text::tr("Move %1").arg(shownText(describe(before, piece))),
                   [piece, from](Level& level, Cell to) {
                       if (to != from)
                           movePiece(level, piece, to);
                       return piece.sort == Piece::Sort::Food ? to : kNoCell; // food is numbered by its place
                   });
}

/// `held` is the selection, anchored where it was grabbed.
Gesture moveSelection(Workbench& bench, const Area& held) {
    const Area area = *bench.selection.area();
    const auto lost = std::make_shared<std::vector<std::string>>();
    return {[&bench, area, held, lost](const Pointer& pointer) {
                if (pointer.cell == kNoCell)
                    return;
                Moved moved{area};
                bench.document.draft([&](Level& level) {
                    if (pointer.cell != held.anchor)
                        moved = moveArea(level, held, pointer.cell);
                });
                bench.selection.select(moved.area);
                *lost = std::move(moved.lost);
            },
            [&bench, lost] {
                bench.document.commit(Text::tr("Move the selection"));
                bench.document.remarkLoss(*lost);
            }};
}

bool hasRoute(const Level& level, Piece piece) {
    return piece.sort == Piece::Sort::Thing &&
           !specOf(level, level.things[piece.index].type).routeKey.empty();
}

} // namespace

Gesture stroke(Workbench& bench, Ink ink, Cell from) {
    return {[&bench, ink, last = from](const Pointer& pointer) mutable {
                const Surface& surface = surfaceOf(bench);
                // A stroke that has left the surface begins anew where it returns.
                const Cell start = std::exchange(last, pointer.cell);
                std::optional<Drag> drag = Drag{pointer.cell};
                if (start != kNoCell)
                    drag = pointer.dragFrom(surface, start);
                if (drag && drag->from != kNoCell)
                    bench.document.extendDraft(
                        covering(bench, ink, lineCells(surface, *drag, bench.brushSize)));
            },
            committing(bench, ink ? Text::tr("Paint") : Text::tr("Erase"))};
}

Gesture line(Workbench& bench, Ink ink, Cell from) {
    return shape(bench, ink, from, Text::tr("Draw a line"), straightened,
                 [&bench](Drag drag) { return lineCells(surfaceOf(bench), drag, bench.brushSize); });
}

Gesture rectangle(Workbench& bench, Ink ink, Cell from) {
    return shape(bench, ink, from, Text::tr("Draw a rectangle"), squared,
                 [&bench](Drag drag) { return rectangleCells(surfaceOf(bench), areaOf(drag), bench.fill); });
}

Gesture ellipse(Workbench& bench, Ink ink, Cell from) {
    return shape(bench, ink, from, Text::tr("Draw an ellipse"), squared,
                 [&bench](Drag drag) { return ellipseCells(surfaceOf(bench), areaOf(drag), bench.fill); });
}

Gesture bucket(Workbench& bench, Ink ink, Cell from) {
    bench.document.draft(covering(bench, ink, bucketCells(bench.document.committed(), from)));
    return {{}, committing(bench, Text::tr("Fill"))};
}

Gesture place(Workbench& bench, const Stamp& stamp, Cell from) {
    if (stamp.sort == Stamp::Sort::Start)
        return placeStartAt(bench, from);
    if (stamp.sort == Stamp::Sort::Warp)
        return placeWarpAt(bench, from);
    return placing(bench, Text::tr("Place the %1").arg(shownText(stamp.thing.type)),
                   [&bench, thing = stamp.thing](Level& level, Cell cell) mutable {
                       thing.cell = cell;
                       addThing(level, thing, bench.symmetry);
                       return cell;
                   });
}

Gesture route(Workbench& bench, Cell from) {
    const Level& level = bench.document.committed();
    const std::optional<Piece> walker = bench.inspector.piece();
    const bool hasWalker = walker && hasRoute(level, *walker);
    for (const Piece piece : piecesAt(level, from)) {
        const bool isWalkers = hasWalker && piece.index == walker->index;
        // Routes may cross, and may lead back to where they began.
        if (hasRoute(level, piece) && (takesRoom(piece) ? !isWalkers : isWalkers || !hasWalker))
            return movePieceAt(bench, piece, from);
    }
    if (!hasWalker)
        throw Refusal(
            Text::tr("First click something that follows a route, such as a monster.").toStdString());
    return placing(bench, Text::tr("Add to the route"), [index = walker->index](Level& edited, Cell cell) {
        extendRoute(edited, index, cell);
        return kNoCell;
    });
}

Gesture grab(Workbench& bench, Cell from) {
    if (const std::optional<Area> held = bench.selection.heldAt(from))
        return moveSelection(bench, *held);
    const std::optional<Piece> piece = pieceSeenAt(bench.document.committed(), from);
    return piece ? movePieceAt(bench, *piece, from) : select(bench, from);
}

Gesture select(Workbench& bench, Cell from) {
    bench.inspector.inspect(std::nullopt);
    return {[&bench, from](const Pointer& pointer) {
        if (const std::optional<Drag> drag = pointer.dragFrom(surfaceOf(bench), from)) {
            bench.selection.select(drag->by == MapPoint{} ? std::nullopt : std::optional(areaOf(*drag)));
            tellSize(bench, areaOf(*drag));
        }
    }};
}

Gesture measure(Workbench& bench, Cell from) {
    const auto ruler = std::make_shared<Ruler>(bench.document.committed());
    return {.move =
                [&bench, ruler, from](const Pointer& pointer) {
                    if (pointer.cell == kNoCell)
                        return;
                    SearchTrace trace = ruler->measure(from, pointer.cell);
                    bench.tell(trace.path.empty() ? Text::tr("No way")
                                                  : Text::tr("Steps: %1 · cells searched: %2")
                                                        .arg(trace.path.size() - 1)
                                                        .arg(trace.searched.size()));
                    bench.canvas.setSearch(std::move(trace));
                },
            .takesTwoClicks = true};
}

} // namespace coil::gestures
