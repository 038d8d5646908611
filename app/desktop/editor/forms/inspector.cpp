#include "app/desktop/editor/forms/inspector.h"

#include "app/desktop/editor/canvas/picking.h"
#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/edit/things.h"
#include "core/level/surface_text.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"

#include <QRegularExpression>

namespace coil {
namespace {

MapPoint parsePoint(const std::string& text) {
    static const QRegularExpression pair(R"(^[\s\[]*(\d{1,9})[\s,]+(\d{1,9})[\s\]]*$)");
    const QRegularExpressionMatch found = pair.match(shownText(text));
    if (!found.hasMatch())
        throw Refusal("a place is two whole numbers, as in 3, 4");
    return {found.captured(1).toInt(), found.captured(2).toInt()};
}

} // namespace

Inspector::Inspector(LevelDocument& document, CanvasModel& canvas) : LevelForm(document), m_canvas(canvas) {
    connect(&document, &LevelDocument::loaded, this, [this] { m_piece.reset(); });
    connect(&document, &LevelDocument::editFinished, this, [this] { inspect(findAgain()); });
}

void Inspector::inspect(std::optional<Piece> piece) {
    m_piece = m_canvas.markers().inspected = piece;
    if (piece) {
        m_cell = cellOf(level(), *piece);
        m_pieceCount = piecesOf(level()).size();
    }
    refresh();
}

void Inspector::inspectAt(Cell cell) {
    inspect(pieceSeenAt(level(), cell));
}

/// A piece that has left its cell has moved, unless something was added or removed.
std::optional<Piece> Inspector::findAgain() const {
    if (!m_piece)
        return std::nullopt;
    const std::vector<Piece> pieces = piecesOf(level());
    const bool exists = std::ranges::count(pieces, *m_piece) > 0;
    if (exists && cellOf(level(), *m_piece) == m_cell)
        return m_piece;
    for (const Piece piece : pieces)
        if (piece.sort == m_piece->sort && piece.part == m_piece->part && cellOf(level(), piece) == m_cell)
            return piece;
    return exists && pieces.size() == m_pieceCount ? m_piece : std::nullopt;
}

void Inspector::removePiece() {
    if (m_piece)
        document().edit(tr("Remove %1").arg(shownText(coil::describe(level(), *m_piece))),
                        [piece = *m_piece](Level& level) { coil::removePiece(level, piece); });
}

void Inspector::addLines() {
    if (!m_piece)
        return;
    switch (m_piece->sort) {
    case Piece::Sort::Start: return describeStart(m_piece->index);
    case Piece::Sort::Warp: return describeWarp(m_piece->index);
    case Piece::Sort::Thing: return describeThing(m_piece->index);
    case Piece::Sort::Food:
        addTitle(tr("Food"), tr("Where the first food lies."));
        return addPlace(tr("At"), *m_piece);
    }
}

void Inspector::describeStart(int seat) {
    addTitle(tr("Start"), tr("Where a seat begins."));
    addPlace(tr("At"), *m_piece);
    addChoice(tr("Heading"), {tr("East"), tr("South"), tr("West"), tr("North")},
              indexOf(level().starts[seat].heading),
              step(tr("Turn a start"), [seat](Level& level, int choice) {
                  placeStart(level, {level.starts[seat].cell, kHeadings[choice]});
              }));
    QStringList seats;
    while (seats.size() < std::ssize(level().starts))
        seats.append(QString::number(seats.size() + 1));
    addChoice(tr("Seat"), seats, seat,
              step(tr("Swap seats"), [seat](Level& level, int other) { swapSeats(level, seat, other); }));
}

void Inspector::describeWarp(int index) {
    addTitle(tr("Warp %1").arg(index + 1), tr("What steps onto one end comes out on the other."));
    addPlace(tr("From"), {Piece::Sort::Warp, index, 0});
    addPlace(tr("To"), {Piece::Sort::Warp, index, 1});
    addFlag(
        tr("One way"), level().warps[index].oneWay,
        step(tr("Change a warp"), [index](Level& level, bool isOn) { level.warps[index].oneWay = isOn; }));
}

void Inspector::describeThing(int index) {
    const Thing& thing = level().things[index];
    const ThingSpec& spec = *findThing(thingBook(), thing.type);
    addHeading(shownName(spec.type), shownText(spec.help));
    const auto offerRemoval = [this, index](const QString& text, int part) {
        addButton("trash", text, step(text, [index, part](Level& level) {
                      coil::removePiece(level, {Piece::Sort::Thing, index, part});
                  }));
    };
    offerRemoval(tr("Remove the %1").arg(shownText(spec.type)), 0);
    addPlace(tr("At"), {Piece::Sort::Thing, index, 0});
    addThingLines(index);
    if (spec.routeKey.empty())
        return;
    addHeading(shownName(spec.routeKey), tr("The route tool (W) adds a point with each click."));
    for (int part = 1; part <= std::ssize(thing.route); ++part) {
        addPlace(tr("Point %1").arg(part), {Piece::Sort::Thing, index, part});
        offerRemoval(tr("Remove point %1").arg(part), part);
    }
}

void Inspector::addTitle(const QString& title, const QString& help) {
    addHeading(title, help);
    addButton("trash", tr("Remove"), [this] { removePiece(); });
}

void Inspector::addPlace(const QString& label, Piece piece) {
    addEntry(label, shownPlace(level().surface, cellOf(level(), piece)),
             step(tr("Move"), [piece](Level& level, const std::string& text) {
                 movePiece(level, piece, checkedCell(level.surface, parsePoint(text)));
             }));
}

} // namespace coil
