#pragma once

#include "app/desktop/editor/canvas/canvas_model.h"
#include "app/desktop/editor/forms/level_form.h"

namespace coil {

/// The form of the pieces that are picked on the map. It keeps to them as others come and go.
class Inspector : public LevelForm {
    Q_DECLARE_TR_FUNCTIONS(Inspector)
public:
    Inspector(LevelDocument& document, CanvasModel& canvas);

    // Pieces are the committed level's.
    /// Empty unless just one is picked.
    std::optional<Piece> piece() const;
    bool isPicked(Piece piece) const { return m_picked.contains(piece); }
    void inspect(std::optional<Piece> piece);
    void inspectAll(const std::vector<Piece>& pieces);
    /// The topmost piece on a cell, if any.
    void inspectAt(Cell cell);
    /// Adds pieces to those that are picked, or drops them if they all are.
    void toggle(const std::vector<Piece>& pieces);
    void removePieces();

private:
    void addLines() override;
    void describeSeveral();
    void addSharedSetting(const Setting& setting);
    void describeStart(int seat);
    void describeWarp(int index);
    void describeThing(int index);
    void addTitle(const QString& title, const QString& help);
    void addPlace(const QString& label, Piece piece);
    std::vector<Piece> findAgain() const;

    CanvasModel& m_canvas;
    // As they were when they were last described.
    std::map<Piece, Cell> m_picked;
    std::size_t m_pieceCount = 0;
};

} // namespace coil
