#pragma once

#include "app/base/worker.h"
#include "app/desktop/editor/canvas/canvas_model.h"
#include "app/desktop/rows_model.h"

namespace coil {

struct FindingRow {
    Q_GADGET
    Q_PROPERTY(bool isError MEMBER isError)
    Q_PROPERTY(QString cause MEMBER cause)
    Q_PROPERTY(QString place MEMBER place)

public:
    bool isError = false;
    QString cause;
    QString place; ///< Empty when it concerns the whole map.
    Cell cell = kNoCell;

    bool operator==(const FindingRow&) const = default;
};

/// What `coilctl level check` would say of the level on the canvas. It is found on another thread.
class LiveChecks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QAbstractItemModel* findings READ findings CONSTANT)

public:
    LiveChecks(const LevelDocument& document, CanvasModel& canvas);

    RowsModel<FindingRow>* findings() { return &m_findings; }
    /// Brings a finding's cell into view.
    Q_INVOKABLE void reveal(int row);

Q_SIGNALS:
    void revealed(coil::Cell cell);

private:
    void check();
    void show(const std::vector<Finding>& findings);

    const LevelDocument& m_document;
    CanvasModel& m_canvas;
    RowsModel<FindingRow> m_findings;
    QTimer m_delay;
    Worker m_worker{QThread::IdlePriority}; ///< Software OpenGL needs every core for a stroke.
};

} // namespace coil
