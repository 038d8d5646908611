#pragma once

#include "app/base/worker.h"
#include "app/desktop/editor/tools/toolbox.h"

#include <QUrl>

namespace coil {

struct SavedStamp {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QUrl picture MEMBER picture)

public:
    QString name;
    QUrl picture;
    QString path;
    std::shared_ptr<const CopiedArea> area;

    bool operator==(const SavedStamp&) const = default;
};

/// Selections that are kept for use in any level, as files in the user's folder of stamps.
class SavedStamps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    SavedStamps(LevelDocument& document, SelectionModel& selection, Toolbox& tools)
        : m_document(document), m_selection(selection), m_tools(tools) {}

    RowsModel<SavedStamp>* rows() { return &m_rows; }

    /// Reads the folder again.
    Q_INVOKABLE void refresh() {
        change([] {});
    }
    /// Does nothing without a selection.
    Q_INVOKABLE void saveSelection();
    /// It follows the pointer, and each click leaves a copy.
    Q_INVOKABLE void use(int row);
    Q_INVOKABLE void rename(int row, const QString& name);
    Q_INVOKABLE void trash(int row);

private:
    /// Changes the folder on another thread, and then lists it. A Refusal is told.
    void change(std::function<void()> work);

    LevelDocument& m_document;
    SelectionModel& m_selection;
    Toolbox& m_tools;
    RowsModel<SavedStamp> m_rows;
    Worker m_worker;
};

} // namespace coil
