#include "app/desktop/editor/tools/gestures.h"

#include "app/desktop/editor/canvas/picking.h"
#include "app/desktop/editor/forms/inspector.h"
#include "app/desktop/editor/tools/selection_model.h"
#include "app/desktop/editor/tools/stamp_palette.h"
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

const Surface& surfaceOf(const GestureContext& context) {
    return context.document.committed().surface;
}

/// Makes the edit that covers cells, and their symmetric copies.
LevelDocument::Edit covering(const GestureContext& context, StampOrEraser stamp, std::vector<Cell> cells) {
    if (stamp && isOneWay(stamp->tile))
        return [arrow = arrowOf(stamp->tile), symmetry = context.symmetry,
                cells = std::move(cells)](Level& level) { paintOneWay(level, cells, arrow, symmetry); };
    if (context.symmetry != Symmetry::None)
        cells = withSymmetricCopies(surfaceOf(context), context.symmetry, std::move(cells));
    return [stamp, cells = std::move(cells)](Level& level) {
        if (!stamp)
            erase(level, withBuildings(level, cells));
        else if (stamp->sort == Stamp::Sort::Food)
            placeFood(level, cells);
        else
            paint(level, cells, stamp->tile);
    };
}

/// Ends a gesture that paints, and says which pieces it has covered.
std::function<void()> committing(GestureContext& context, QString title) {
    return [&document = context.document, title = std::move(title)] {
        const std::string removal = describeRemoval(document.committed(), document.level());
        document.commit(title);
        if (!removal.empty())
            document.notify({removal});
    };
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

void showSize(const GestureContext& context, const Area& area) {
    context.showMeasurement(
        area.first == area.last ? QString() : QString("%1 × %2").arg(area.width()).arg(area.height()));
}

/// Draws a shape afresh at each move.
template <class Cells>
Gesture shape(GestureContext& context, StampOrEraser stamp, Cell from, const QString& title,
              MapPoint (*constrain)(MapPoint), Cells cellsOf) {
    return {[=, &context](const Pointer& pointer) {
                std::optional<Drag> drag = pointer.dragFrom(surfaceOf(context), from);
                if (!drag)
                    return;
                if (pointer.isConstrained)
                    drag->by = constrain(drag->by);
                showSize(context, areaOf(*drag));
                context.document.draft(covering(context, stamp, cellsOf(*drag)));
            },
            committing(context, title)};
}

/// Makes an edit afresh on each cell that the pointer reaches, and in the end inspects what it has left on
/// the cell that it returned.
Gesture placing(GestureContext& context, const QString& title, std::function<Cell(Level&, Cell)> edit) {
    const auto placed = std::make_shared<Cell>(kNoCell);
    return {[&context, placed, edit = std::move(edit)](const Pointer& pointer) {
                if (pointer.cell != kNoCell)
                    context.document.draft([&](Level& level) { *placed = edit(level, pointer.cell); });
            },
            [&context, placed, title] {
                context.document.commit(title);
                if (*placed != kNoCell)
                    context.inspector.inspectAt(*placed);
            }};
}

Gesture placeStartAt(GestureContext& context, Cell from) {
    return placing(context, Text::tr("Place a start"), [&context, from](Level& level, Cell towards) {
        const MapPoint by = dragBetween(level.surface, from, towards).by;
        Heading heading = context.canvas.headingAt(from, Heading::East);
        if (by != MapPoint{})
            heading = std::ranges::max(
                kHeadings, {}, [by](Heading each) { return by.x * stepX(each) + by.y * stepY(each); });
        else if (const auto old = std::ranges::find(level.starts, from, &Pose::cell);
                 old != level.starts.end())
            heading = turned(old->heading, 1);
        placeStart(level, {from, heading}, context.symmetry);
        return from;
    });
}

Gesture placeWarpAt(GestureContext& context, Cell from) {
    Gesture gesture = placing(context, Text::tr("Place a warp"), [&context, from](Level& level, Cell to) {
        context.showMeasurement(Text::tr("Choose the other end"));
        if (to == from)
            return kNoCell;
        placeWarp(level, {from, to}, context.symmetry);
        return from;
    });
    gesture.takesTwoClicks = true;
    return gesture;
}

Gesture movePieceAt(GestureContext& context, Piece piece, Cell from) {
    context.selection.select(std::nullopt);
    context.inspector.inspect(piece);
    const Level& before = context.document.committed();
    return placing(context, Text::tr("Move %1").arg(shownText(describe(before, piece))),
                   [&context, piece, from](Level& level, Cell to) {
                       if (to != from)
                           movePiece(level, piece, to, context.symmetry);
                       return piece.sort == Piece::Sort::Food ? to : kNoCell; // food is numbered by its place
                   });
}

/// `held` is the selection, anchored where it was grabbed.
Gesture moveSelection(GestureContext& context, const Area& held) {
    const Area area = *context.selection.area();
    const auto lost = std::make_shared<std::vector<std::string>>();
    return {[&context, area, held, lost](const Pointer& pointer) {
                if (pointer.cell == kNoCell)
                    return;
                MovedArea moved{area};
                context.document.draft([&](Level& level) {
                    if (pointer.cell != held.anchor)
                        moved = moveArea(level, held, pointer.cell, context.symmetry);
                });
                context.selection.select(moved.area);
                *lost = std::move(moved.lost);
            },
            [&context, lost] {
                context.document.commit(Text::tr("Move the selection"));
                context.document.notifyOfLoss(*lost);
            }};
}

bool hasRoute(const Level& level, Piece piece) {
    return piece.sort == Piece::Sort::Thing && !specOf(level.things[piece.index]).routeKey.empty();
}

} // namespace

Gesture stroke(GestureContext& context, StampOrEraser stamp, Cell from) {
    return {[&context, stamp, last = from](const Pointer& pointer) mutable {
                const Surface& surface = surfaceOf(context);
                // A stroke that has left the surface begins anew where it returns.
                const Cell start = std::exchange(last, pointer.cell);
                std::optional<Drag> drag = Drag{pointer.cell};
                if (start != kNoCell)
                    drag = pointer.dragFrom(surface, start);
                if (drag && drag->from != kNoCell)
                    context.document.extendDraft(
                        covering(context, stamp, lineCells(surface, *drag, context.brushSize)));
            },
            committing(context, stamp ? Text::tr("Paint") : Text::tr("Erase"))};
}

Gesture line(GestureContext& context, StampOrEraser stamp, Cell from) {
    return shape(context, stamp, from, Text::tr("Draw a line"), straightened,
                 [&context](Drag drag) { return lineCells(surfaceOf(context), drag, context.brushSize); });
}

Gesture rectangle(GestureContext& context, StampOrEraser stamp, Cell from) {
    return shape(context, stamp, from, Text::tr("Draw a rectangle"), squared, [&context](Drag drag) {
        return rectangleCells(surfaceOf(context), areaOf(drag), context.fill);
    });
}

Gesture ellipse(GestureContext& context, StampOrEraser stamp, Cell from) {
    return shape(context, stamp, from, Text::tr("Draw an ellipse"), squared, [&context](Drag drag) {
        return ellipseCells(surfaceOf(context), areaOf(drag), context.fill);
    });
}

Gesture bucket(GestureContext& context, StampOrEraser stamp, Cell from) {
    context.document.draft(covering(context, stamp, bucketCells(context.document.committed(), from)));
    return {{}, committing(context, Text::tr("Fill"))};
}

Gesture place(GestureContext& context, const Stamp& stamp, Cell from) {
    if (stamp.sort == Stamp::Sort::Start)
        return placeStartAt(context, from);
    if (stamp.sort == Stamp::Sort::Warp)
        return placeWarpAt(context, from);
    return placing(context, Text::tr("Place the %1").arg(shownWord(stamp.thing.type)),
                   [&context, thing = stamp.thing](Level& level, Cell cell) mutable {
                       thing.cell = cell;
                       addThing(level, thing, context.symmetry);
                       return cell;
                   });
}

Gesture route(GestureContext& context, Cell from) {
    const Level& level = context.document.committed();
    const std::optional<Piece> walker = context.inspector.piece();
    const bool hasWalker = walker && hasRoute(level, *walker);
    for (const Piece piece : piecesAt(level, from)) {
        const bool isWalkers = hasWalker && piece.index == walker->index;
        // Routes may cross, and may lead back to where they began.
        if (hasRoute(level, piece) && (takesRoom(piece) ? !isWalkers : isWalkers || !hasWalker))
            return movePieceAt(context, piece, from);
    }
    if (!hasWalker)
        throw Refusal(
            Text::tr("First click something that follows a route, such as a monster.").toStdString());
    return placing(context, Text::tr("Add to the route"), [index = walker->index](Level& edited, Cell cell) {
        extendRoute(edited, index, cell);
        return kNoCell;
    });
}

Gesture moveOrSelect(GestureContext& context, Cell from) {
    if (const std::optional<Area> held = context.selection.heldAt(from))
        return moveSelection(context, *held);
    const std::optional<Piece> piece = pieceSeenAt(context.document.committed(), from);
    return piece ? movePieceAt(context, *piece, from) : select(context, from);
}

Gesture select(GestureContext& context, Cell from) {
    context.inspector.inspect(std::nullopt);
    return {[&context, from](const Pointer& pointer) {
                if (const std::optional<Drag> drag = pointer.dragFrom(surfaceOf(context), from)) {
                    context.selection.select(drag->by == MapPoint{} ? std::nullopt
                                                                    : std::optional(areaOf(*drag)));
                    showSize(context, areaOf(*drag));
                }
            },
            [&context] { context.inspector.inspectAll(context.selection.pieces()); }};
}

Gesture pickAlso(GestureContext& context, Cell from) {
    context.selection.select(std::nullopt);
    if (const std::optional<Piece> piece = pieceSeenAt(context.document.committed(), from))
        context.inspector.toggle({{piece->sort, piece->index}});
    return {};
}

Gesture measure(GestureContext& context, Cell from) {
    const auto ruler = std::make_shared<Ruler>(context.document.committed());
    return {.move =
                [&context, ruler, from](const Pointer& pointer) {
                    if (pointer.cell == kNoCell)
                        return;
                    SearchTrace trace = ruler->measure(from, pointer.cell);
                    context.showMeasurement(trace.path.empty() ? Text::tr("No way")
                                                               : Text::tr("Steps: %1 · cells searched: %2")
                                                                     .arg(trace.path.size() - 1)
                                                                     .arg(trace.searched.size()));
                    context.canvas.setSearch(std::move(trace));
                },
            .takesTwoClicks = true};
}

} // namespace coil::gestures
