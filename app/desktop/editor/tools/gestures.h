#pragma once

#include "app/desktop/editor/canvas/pointer.h"
#include "core/edit/shapes.h"
#include "core/edit/symmetry.h"

#include <QString>

#include <functional>

namespace coil {

class CanvasModel;
class Inspector;
class LevelDocument;
class SelectionModel;
struct Stamp;

/// What follows a press of the mouse, up to its release.
struct Gesture {
    /// First called where it began. May throw Refusal.
    std::function<void(const Pointer&)> move;
    std::function<void()> end;
    /// If it is released where it began, it goes on until the next press.
    bool takesTwoClicks = false;
};

/// What gestures work on, and how. It must outlive them.
struct GestureContext {
    LevelDocument& document;
    CanvasModel& canvas;
    Inspector& inspector;
    SelectionModel& selection;
    /// Takes a measurement to show, such as the size of a shape.
    std::function<void(const QString&)> showMeasurement;

    int brushSize = 1;
    Fill fill = Fill::Outline;
    Symmetry symmetry = Symmetry::None;
};

/// A stamp that spreads, or else nothing, which erases.
using StampOrEraser = const Stamp*;

// Each begins on a cell, and leaves one step of the history at most.
namespace gestures {

Gesture stroke(GestureContext& context, StampOrEraser stamp, Cell from);
Gesture line(GestureContext& context, StampOrEraser stamp, Cell from);
Gesture rectangle(GestureContext& context, StampOrEraser stamp, Cell from);
Gesture ellipse(GestureContext& context, StampOrEraser stamp, Cell from);
Gesture bucket(GestureContext& context, StampOrEraser stamp, Cell from);
/// A start, a warp or a thing.
Gesture place(GestureContext& context, const Stamp& stamp, Cell from);
/// Adds a point to the inspected thing's route, or takes up a thing or a point that lies there.
Gesture route(GestureContext& context, Cell from);
/// Moves the selection or the piece that lies there. Elsewhere it selects.
Gesture moveOrSelect(GestureContext& context, Cell from);
/// The pieces within the area are inspected.
Gesture select(GestureContext& context, Cell from);
/// Adds the piece that lies there to those that are inspected, or drops it.
Gesture pickAlso(GestureContext& context, Cell from);
Gesture measure(GestureContext& context, Cell from);

} // namespace gestures
} // namespace coil
