#pragma once

#include "app/desktop/editor/forms/inspector.h"

namespace coil {

struct PieceRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(bool isHeading MEMBER isHeading)
    Q_PROPERTY(bool isPicked MEMBER isPicked)

public:
    QString title;
    QString note; ///< A piece's place, or how many lie under a heading.
    bool isHeading = false;
    bool isPicked = false;
    std::vector<Piece> pieces;

    bool operator==(const PieceRow&) const = default;
};

/// All that is placed on the map, under a heading for each type. Those that are picked are the inspector's.
class PieceList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    PieceList(const LevelDocument& document, CanvasModel& canvas, Inspector& inspector);

    RowsModel<PieceRow>* rows() { return &m_rows; }
    /// The rows follow the level only while they are shown.
    Q_INVOKABLE void setShown(bool isShown);
    /// Picks a piece, or all under a heading. Ctrl adds or drops them, and Shift takes all since the last
    /// click.
    Q_INVOKABLE void click(int row);
    void pick(int row, Qt::KeyboardModifiers modifiers);

private:
    void list();

    const LevelDocument& m_document;
    CanvasModel& m_canvas;
    Inspector& m_inspector;
    RowsModel<PieceRow> m_rows;
    bool m_isShown = false;
    int m_lastClicked = 0;
};

} // namespace coil
