#pragma once

#include "app/desktop/editor/canvas/canvas_model.h"
#include "core/edit/copied_area.h"

namespace coil {

/// The selected area, the clipboard, and what has been pasted but still floats under the pointer.
class SelectionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool floating READ isFloating NOTIFY changed)

public:
    /// In the order of coil::FlipOrTurn.
    enum class Move { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };
    Q_ENUM(Move)

    SelectionModel(LevelDocument& document, CanvasModel& canvas);

    const std::optional<Area>& area() const { return m_area; }
    bool isActive() const { return m_area.has_value(); }
    /// The same area with another anchor. Nothing unless that cell is selected.
    std::optional<Area> heldAt(Cell cell) const;
    /// Those that lie in the area.
    std::vector<Piece> pieces() const;
    void select(std::optional<Area> area);
    Q_INVOKABLE void selectAll();

    // These do nothing without a selection.
    Q_INVOKABLE void copy();
    Q_INVOKABLE void cut();
    void erase();
    /// As it is seen on screen. Turns what floats, if anything does.
    Q_INVOKABLE void turn(coil::SelectionModel::Move move);
    /// Nudges in a row replace only what lies where the last one ends.
    void nudge(Heading onScreen);

    /// Floats the clipboard over a cell, or over the middle of the map for kNoCell.
    void paste(Cell cell);
    /// The same for a stamp, which floats on after each click.
    void stamp(CopiedArea copied, Cell cell);
    bool isFloating() const { return m_pasted.has_value(); }
    void floatTo(Cell cell);
    void placePasted();

Q_SIGNALS:
    void changed();

private:
    struct BeforeNudges {
        Level level;
        Area area;
    };

    void startFloating(CopiedArea copied, Cell cell);
    void shift(const QString& title, const std::function<MovedArea(Level&)>& edit);

    LevelDocument& m_document;
    CanvasModel& m_canvas;
    std::optional<Area> m_area;
    Surface m_surface;                          ///< That the area lies on.
    std::optional<BeforeNudges> m_beforeNudges; ///< Until any other edit or selection.
    std::optional<CopiedArea> m_pasted;
    bool m_isStamp = false;
    Cell m_pastedAt = kNoCell;
    std::vector<std::string> m_leftOut; ///< Of what was pasted, where it floats now.
};

} // namespace coil
