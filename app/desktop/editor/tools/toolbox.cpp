#include "app/desktop/editor/tools/toolbox.h"

#include "app/desktop/forms/words.h"
#include "core/level/legend.h"

namespace coil {
namespace {

constexpr int kLargestBrush = 32;
constexpr float kNudgePixels = 48;

/// In the order of Symmetry.
constexpr std::array kSymmetryTitles{QT_TRANSLATE_NOOP("coil::Toolbox", "No symmetry"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Left and right"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Top and bottom"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Both mirrors"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Half turn"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Quarter turns"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Four sides"),
                                     QT_TRANSLATE_NOOP("coil::Toolbox", "Six faces")};

} // namespace

Toolbox::Toolbox(LevelDocument& document, CanvasModel& canvas, Inspector& inspector,
                 SelectionModel& selection, StampPalette& palette)
    : m_context{document, canvas, inspector, selection,
                [this](const QString& text) { m_measurement = text; }},
      m_palette(palette) {
    connect(&document, &LevelDocument::editFinished, this, [this] {
        m_gesture.reset();
        if (!fits(m_context.symmetry, m_context.document.level().surface))
            m_context.symmetry = Symmetry::None;
        if (m_pointer.cell >= m_context.document.level().surface.cellCount())
            m_pointer = {};
        dropMeasurement();
        Q_EMIT changed();
    });
    connect(&document, &LevelDocument::loaded, this, [this] { m_lastPointed = m_pointer.cell; });
    connect(&palette, &StampPalette::chose, this, [this] {
        m_context.inspector.inspect(std::nullopt);
        setTool(m_palette.stamp().spreads() ? m_paintingTool : Tool::Brush);
    });
    connect(this, &Toolbox::changed, this, [this] {
        m_context.canvas.setSymmetry(m_context.symmetry);
        markCursor();
    });
}

void Toolbox::setTool(Tool tool) {
    interrupt();
    dropMeasurement();
    m_tool = tool;
    if (tool != Tool::Select)
        m_context.selection.select(std::nullopt);
    if (tool == Tool::Brush || drawsShapes())
        m_paintingTool = tool;
    if (drawsShapes() && !m_palette.stamp().spreads())
        m_palette.choose(0);
    Q_EMIT changed();
}

void Toolbox::setBrushSize(int size) {
    m_context.brushSize = std::clamp(size, 1, kLargestBrush);
    Q_EMIT changed();
}

void Toolbox::setFilled(bool filled) {
    m_context.fill = filled ? Fill::Solid : Fill::Outline;
    Q_EMIT changed();
}

std::vector<Symmetry> Toolbox::fittingSymmetries() const {
    std::vector<Symmetry> fitting;
    for (std::size_t index = 0; index < kSymmetryTitles.size(); ++index)
        if (fits(static_cast<Symmetry>(index), m_context.document.committed().surface))
            fitting.push_back(static_cast<Symmetry>(index));
    return fitting;
}

QStringList Toolbox::symmetries() const {
    QStringList titles;
    for (const Symmetry each : fittingSymmetries())
        titles.append(tr(kSymmetryTitles[static_cast<int>(each)]));
    return titles;
}

int Toolbox::symmetry() const {
    const std::vector<Symmetry> fitting = fittingSymmetries();
    return static_cast<int>(std::ranges::find(fitting, m_context.symmetry) - fitting.begin());
}

void Toolbox::setSymmetry(int index) {
    m_context.symmetry = fittingSymmetries().at(index);
    Q_EMIT changed();
}

QString Toolbox::position() const {
    const Level& level = m_context.document.level();
    if (m_pointer.cell == kNoCell || m_pointer.cell >= level.surface.cellCount())
        return {};
    return shownPlace(level.surface, m_pointer.cell) + "  " +
           shownWord(symbolOf(level.tiles[m_pointer.cell]).name);
}

Cell Toolbox::lastPointed() const {
    return m_lastPointed < m_context.document.level().surface.cellCount() ? m_lastPointed : kNoCell;
}

bool Toolbox::press(QPointF pixel, int modifiers) {
    move(pixel, modifiers);
    if (m_pointer.cell == kNoCell)
        return false;
    if (m_context.selection.isFloating()) {
        m_context.selection.placePasted();
    } else if (m_gesture) {
        end();
    } else if (m_tool == Tool::Picker || (modifiers & Qt::AltModifier) != 0) {
        m_palette.pick(m_pointer.cell);
    } else {
        m_stamp = m_palette.stamp();
        m_context.document.attempt([&] { m_gesture = begin(modifiers); });
        m_hasMoved = false;
        point(m_pointer);
    }
    return true;
}

Gesture Toolbox::begin(int modifiers) {
    const Cell cell = m_pointer.cell;
    const bool erases = m_tool == Tool::Eraser || (modifiers & Qt::ControlModifier) != 0;
    const StampOrEraser stamp = erases ? nullptr : &m_stamp;
    switch (m_tool) {
    case Tool::Select:
        if ((modifiers & Qt::ControlModifier) != 0)
            return gestures::pickAlso(m_context, cell);
        return m_pointer.isConstrained ? gestures::select(m_context, cell)
                                       : gestures::moveOrSelect(m_context, cell);
    case Tool::Line: return gestures::line(m_context, stamp, cell);
    case Tool::Rectangle: return gestures::rectangle(m_context, stamp, cell);
    case Tool::Ellipse: return gestures::ellipse(m_context, stamp, cell);
    case Tool::Bucket: return gestures::bucket(m_context, stamp, cell);
    case Tool::Route: return gestures::route(m_context, cell);
    case Tool::Ruler: return gestures::measure(m_context, cell);
    default:
        return erases || m_stamp.spreads() ? gestures::stroke(m_context, stamp, cell)
                                           : gestures::place(m_context, m_stamp, cell);
    }
}

void Toolbox::move(QPointF pixel, int modifiers) {
    Pointer pointer = m_context.canvas.pointerAt(pixel);
    pointer.isConstrained = (modifiers & Qt::ShiftModifier) != 0;
    if (pointer == m_pointer)
        return;
    m_hasMoved |= pointer.cell != m_pointer.cell;
    point(pointer);
}

void Toolbox::point(const Pointer& pointer) {
    m_pointer = pointer;
    if (pointer.cell != kNoCell)
        m_lastPointed = pointer.cell;
    m_context.canvas.setLamp(pointer.cell);
    if (m_context.selection.isFloating())
        m_context.selection.floatTo(pointer.cell);
    else if (m_gesture && m_gesture->move)
        m_context.document.attempt([this] { m_gesture->move(m_pointer); });
    markCursor();
    Q_EMIT pointed();
}

void Toolbox::release() {
    if (m_gesture && (m_hasMoved || !m_gesture->takesTwoClicks))
        end();
}

void Toolbox::end() {
    if (const Gesture gesture = *std::exchange(m_gesture, std::nullopt); gesture.end)
        gesture.end();
}

void Toolbox::leave() {
    if (!m_gesture)
        point({});
}

void Toolbox::pick(QPointF pixel) {
    if (const Cell cell = m_context.canvas.pointerAt(pixel).cell; !interrupt() && cell != kNoCell)
        m_palette.pick(cell);
}

void Toolbox::paste() {
    setTool(Tool::Select);
    m_context.selection.paste(m_pointer.cell);
}

void Toolbox::remove() {
    if (m_gesture)
        return;
    m_context.selection.isActive() ? m_context.selection.erase() : m_context.inspector.removePieces();
}

void Toolbox::nudge(int x, int y) {
    if (!m_context.selection.isActive())
        return m_context.canvas.pan(QVector2D(x, y) * -kNudgePixels);
    m_context.selection.nudge(*std::ranges::find_if(
        kHeadings, [=](Heading heading) { return stepX(heading) == x && stepY(heading) == y; }));
}

bool Toolbox::interrupt() {
    if (!m_gesture && !m_context.selection.isFloating())
        return false;
    m_gesture.reset();
    m_context.document.abandon();
    m_context.selection.select(std::nullopt);
    dropMeasurement();
    return true;
}

void Toolbox::interruptOrDeselect() {
    if (interrupt())
        return;
    m_context.selection.select(std::nullopt);
    m_context.inspector.inspect(std::nullopt);
    dropMeasurement();
}

void Toolbox::markCursor() {
    const Surface& surface = m_context.document.committed().surface;
    std::vector<Cell> cells;
    if (m_pointer.cell != kNoCell && m_pointer.cell < surface.cellCount()) {
        const bool isWide = m_tool == Tool::Eraser || m_tool == Tool::Line ||
                            (m_tool == Tool::Brush && m_palette.stamp().spreads());
        const bool paints = m_tool >= Tool::Brush && m_tool <= Tool::Bucket;
        cells = withSymmetricCopies(surface, paints ? m_context.symmetry : Symmetry::None,
                                    lineCells(surface, {m_pointer.cell}, isWide ? m_context.brushSize : 1));
    }
    m_context.canvas.markers().cursor = std::move(cells);
}

void Toolbox::dropMeasurement() {
    m_measurement.clear();
    m_context.canvas.setSearch(std::nullopt);
    Q_EMIT pointed();
}

} // namespace coil
