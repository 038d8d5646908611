#pragma once

#include "app/desktop/editor/forms/inspector.h"
#include "app/desktop/editor/tools/gestures.h"
#include "app/desktop/editor/tools/selection_model.h"
#include "app/desktop/editor/tools/stamp_palette.h"

namespace coil {

/// The chosen tool and its options. It turns the mouse on the canvas into gestures.
class Toolbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(int brushSize READ brushSize WRITE setBrushSize NOTIFY changed)
    Q_PROPERTY(bool filled READ isFilled WRITE setFilled NOTIFY changed)
    /// Those that fit the surface, and the index of one of them.
    Q_PROPERTY(QList<QString> symmetries READ symmetries NOTIFY changed)
    Q_PROPERTY(int symmetry READ symmetry WRITE setSymmetry NOTIFY changed)
    /// The cell under the pointer, and what lies there.
    Q_PROPERTY(QString position READ position NOTIFY pointed)
    Q_PROPERTY(QString measurement MEMBER m_measurement NOTIFY pointed)

public:
    enum class Tool { Select, Brush, Eraser, Line, Rectangle, Ellipse, Bucket, Picker, Route, Ruler };
    Q_ENUM(Tool)

    Toolbox(LevelDocument& document, CanvasModel& canvas, Inspector& inspector, SelectionModel& selection,
            StampPalette& palette);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    int brushSize() const { return m_context.brushSize; }
    void setBrushSize(int size);
    bool isFilled() const { return m_context.fill == Fill::Solid; }
    void setFilled(bool filled);
    QStringList symmetries() const;
    int symmetry() const;
    void setSymmetry(int index);
    QString position() const;
    /// kNoCell while the pointer is not on the map.
    Cell cursor() const { return m_pointer.cell; }
    /// The same, but it stays when the pointer leaves.
    Cell lastPointed() const;

    // Pixels are the view's.
    /// Returns false if there is nothing to work on at that pixel.
    Q_INVOKABLE bool press(QPointF pixel, int modifiers);
    Q_INVOKABLE void move(QPointF pixel, int modifiers);
    Q_INVOKABLE void release();
    Q_INVOKABLE void leave();
    Q_INVOKABLE void pick(QPointF pixel);

    Q_INVOKABLE void paste();
    /// Erases the selection, or else the inspected piece.
    Q_INVOKABLE void remove();
    /// Moves the selection by a cell, or else the view. `x` and `y` are -1, 0 or 1.
    Q_INVOKABLE void nudge(int x, int y);
    /// Ends whatever is under way, without effect. Returns false if nothing was.
    bool interrupt();
    /// The same, or else drops the selection and all marks.
    Q_INVOKABLE void interruptOrDeselect();

Q_SIGNALS:
    void changed();
    void pointed();

private:
    Gesture begin(int modifiers);
    void end();
    void point(const Pointer& pointer);
    void markCursor();
    void dropMeasurement();
    bool drawsShapes() const { return m_tool >= Tool::Line && m_tool <= Tool::Bucket; }
    std::vector<Symmetry> fittingSymmetries() const;

    GestureContext m_context;
    StampPalette& m_palette;
    Tool m_tool = Tool::Brush;
    Tool m_paintingTool = Tool::Brush; ///< The last that put a stamp on the map.
    Pointer m_pointer;
    Cell m_lastPointed = kNoCell;
    QString m_measurement;

    std::optional<Gesture> m_gesture;
    Stamp m_stamp; ///< The gesture's.
    bool m_hasMoved = false;
};

} // namespace coil
