#pragma once

#include "app/desktop/editor/canvas/canvas_model.h"
#include "app/desktop/editor/forms/level_form.h"

namespace coil {

/// The form of one piece on the map. It keeps to that piece as others come and go.
class Inspector : public LevelForm {
public:
    Inspector(LevelDocument& document, CanvasModel& canvas);

    /// One of the committed level's.
    std::optional<Piece> piece() const { return m_piece; }
    void inspect(std::optional<Piece> piece);
    /// The topmost piece on a cell, if any.
    void inspectAt(Cell cell);
    void removePiece();

private:
    void addLines() override;
    void describeStart(int seat);
    void describeWarp(int index);
    void describeThing(int index);
    void addTitle(const QString& title, const QString& help);
    void addPlace(const QString& label, Piece piece);
    std::optional<Piece> findAgain() const;

    CanvasModel& m_canvas;
    std::optional<Piece> m_piece;
    // As they were when it was last described.
    Cell m_cell = kNoCell;
    std::size_t m_pieceCount = 0;
};

} // namespace coil
