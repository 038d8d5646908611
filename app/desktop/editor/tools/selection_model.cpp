#include "app/desktop/editor/tools/selection_model.h"

#include "core/edit/paint.h"
#include "core/edit/shapes.h"

#include <QClipboard>
#include <QGuiApplication>

namespace coil {
namespace {

/// An area on the UnrolledSurface round one of its points, at which its own unrolling has this pose.
Area seenFrom(const Area& area, MapPoint point, Pose pose) {
    const auto seen = [&](MapPoint corner) {
        const auto along = [&](int (*step)(Heading)) {
            return (corner.x - point.x) * step(pose.heading) +
                   (corner.y - point.y) * step(turned(pose.heading, 1));
        };
        return MapPoint{along(stepX), along(stepY)};
    };
    const MapPoint first = seen(area.first);
    const MapPoint last = seen(area.last);
    return {pose.cell,
            {std::min(first.x, last.x), std::min(first.y, last.y)},
            {std::max(first.x, last.x), std::max(first.y, last.y)}};
}

} // namespace

SelectionModel::SelectionModel(LevelDocument& document, CanvasModel& canvas)
    : m_document(document), m_canvas(canvas) {
    const auto drop = [this] { select(std::nullopt); };
    connect(&document, &LevelDocument::loaded, this, drop);
    connect(&document, &LevelDocument::historyMoved, this, drop);
    connect(&document, &LevelDocument::editFinished, this, [this, drop] {
        m_beforeNudges.reset();
        if (m_pasted)
            drop();
    });
    connect(&document, &LevelDocument::changed, this, [this, drop] {
        if (m_area && m_document.level().surface != m_surface)
            drop();
    });
}

std::optional<Area> SelectionModel::heldAt(Cell cell) const {
    if (!m_area)
        return std::nullopt;
    const UnrolledSurface unrolled(m_surface, m_area->anchor);
    for (int y = m_area->first.y; y <= m_area->last.y; ++y)
        for (int x = m_area->first.x; x <= m_area->last.x; ++x)
            if (const Pose pose = unrolled.at({x, y}); pose.cell == cell)
                return seenFrom(*m_area, {x, y}, pose);
    return std::nullopt;
}

std::vector<Piece> SelectionModel::pieces() const {
    if (!m_area)
        return {};
    const Level& level = m_document.committed();
    std::vector<bool> isSelected(level.tiles.size());
    for (const Cell cell : rectangleCells(m_surface, *m_area, Fill::Solid))
        isSelected[cell] = true;
    std::vector<Piece> within = piecesOf(level);
    std::erase_if(within, [&](Piece piece) { return piece.part != 0 || !isSelected[cellOf(level, piece)]; });
    return within;
}

void SelectionModel::select(std::optional<Area> area) {
    m_area = area;
    m_beforeNudges.reset();
    if (!area)
        m_pasted.reset();
    m_surface = m_document.level().surface;
    m_canvas.setSelection(area);
    Q_EMIT changed();
}

void SelectionModel::selectAll() {
    m_document.abandon();
    select(wholeMap(m_document.level().surface));
}

void SelectionModel::copy() {
    if (m_area)
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(textOf(copyArea(m_document.level(), *m_area))));
}

void SelectionModel::cut() {
    copy();
    erase();
}

void SelectionModel::erase() {
    if (m_pasted)
        return m_document.abandon();
    if (m_area)
        m_document.edit(tr("Erase the selection"), [this](Level& level) {
            coil::erase(level, rectangleCells(m_surface, *m_area, Fill::Solid));
        });
}

void SelectionModel::turn(Move move) {
    if (!m_area)
        return;
    auto turn = static_cast<FlipOrTurn>(move);
    const bool isFlip = turn == FlipOrTurn::FlipLeftRight || turn == FlipOrTurn::FlipTopBottom;
    if (isFlip && stepX(m_canvas.headingAt(m_area->anchor, Heading::East)) == 0)
        turn = turn == FlipOrTurn::FlipLeftRight ? FlipOrTurn::FlipTopBottom : FlipOrTurn::FlipLeftRight;
    if (m_pasted) {
        m_pasted = turnedCopy(*m_pasted, turn);
        return floatTo(m_pastedAt);
    }
    shift(isFlip ? tr("Flip") : tr("Rotate"),
          [&](Level& level) { return turnArea(level, *m_area, turn, m_canvas.symmetry()); });
}

void SelectionModel::nudge(Heading onScreen) {
    if (!m_area || m_pasted)
        return;
    const Cell to = m_surface.step({m_area->anchor, m_canvas.headingAt(m_area->anchor, onScreen)}).cell;
    if (to == kNoCell)
        return;
    BeforeNudges before = m_beforeNudges ? *std::exchange(m_beforeNudges, std::nullopt)
                                         : BeforeNudges{m_document.committed(), *m_area};
    shift(tr("Move the selection"), [&](Level& level) {
        level = before.level;
        return moveArea(level, before.area, to, m_canvas.symmetry());
    });
    m_beforeNudges = std::move(before);
}

void SelectionModel::shift(const QString& title, const std::function<MovedArea(Level&)>& edit) {
    MovedArea moved;
    m_document.edit(title, [&](Level& level) { moved = edit(level); });
    select(moved.area);
    m_document.notifyOfLoss(moved.lost);
}

void SelectionModel::paste(Cell cell) {
    m_isStamp = false;
    m_document.attempt(
        [&] { startFloating(parseCopiedArea(QGuiApplication::clipboard()->text().toStdString()), cell); });
}

void SelectionModel::stamp(CopiedArea copied, Cell cell) {
    m_isStamp = true;
    startFloating(std::move(copied), cell);
}

void SelectionModel::startFloating(CopiedArea copied, Cell cell) {
    m_document.abandon();
    m_pasted = std::move(copied);
    const Surface& surface = m_document.level().surface;
    floatTo(cell != kNoCell ? cell
                            : surface.cellAt(FaceCell{0, surface.faceWidth() / 2, surface.faceHeight() / 2}));
}

void SelectionModel::floatTo(Cell cell) {
    if (cell == kNoCell)
        return;
    m_pastedAt = cell;
    m_document.attempt(
        [&] { m_document.draft([&](Level& level) { m_leftOut = coil::paste(level, *m_pasted, cell); }); });
    select(areaOf(*m_pasted, cell));
}

void SelectionModel::placePasted() {
    std::optional<CopiedArea> placed = std::exchange(m_pasted, std::nullopt);
    m_document.commit(m_isStamp ? tr("Stamp") : tr("Paste"));
    m_document.notifyOfLoss(m_leftOut);
    if (m_isStamp)
        m_pasted = std::move(placed);
    Q_EMIT changed();
}

} // namespace coil
