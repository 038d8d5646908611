#pragma once

#include "app/desktop/rows_model.h"

#include <QDir>
#include <QtQml/qqmlregistration.h>

namespace coil {

struct FileRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(bool isFolder MEMBER isFolder)
    Q_PROPERTY(QString details MEMBER details)

public:
    QString name;
    QString path;
    bool isFolder = false;
    QString details; ///< A file's size and date.

    bool operator==(const FileRow&) const = default;
};

/// What is behind the built-in file dialog. Qt 6.4's own cannot propose a name, and overwrites without
/// asking.
class FileBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder WRITE setFolder NOTIFY listed)
    Q_PROPERTY(QStringList suffixes MEMBER m_suffixes WRITE setSuffixes NOTIFY listed)
    Q_PROPERTY(bool saves MEMBER m_saves NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* entries READ entries CONSTANT)
    Q_PROPERTY(QAbstractItemModel* places READ places CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool replaces READ replaces NOTIFY changed)

public:
    explicit FileBrowser(QObject* parent = nullptr);

    QString folder() const { return m_folder.path(); }
    /// Goes to the nearest folder of that path that exists, or home if it is empty.
    void setFolder(const QString& path);
    /// Without their dots. The first is added to a saved name that has none of them.
    void setSuffixes(const QStringList& suffixes);
    QAbstractItemModel* entries() { return &m_entries; }
    QAbstractItemModel* places() { return &m_places; }
    /// True while it waits for the same choice once more, which then overwrites a file.
    bool replaces() const { return !m_toReplace.isEmpty(); }

    /// Takes a name or a path, as typed. It enters a folder and returns true, emits chosen(), or says why
    /// not.
    Q_INVOKABLE bool choose(const QString& typed);
    /// Takes the answer of the desktop's dialog, which has asked before replacing that very file.
    Q_INVOKABLE void chooseConfirmed(const QString& path);
    Q_INVOKABLE void forgetProblem() { setProblem({}); }

Q_SIGNALS:
    void listed();
    void changed();
    void chosen(const QString& path);

private:
    void list();
    void chooseToOpen(const QFileInfo& file);
    void chooseToSave(QFileInfo file);
    void setProblem(const QString& problem, const QString& toReplace = {});

    QDir m_folder = QDir::home();
    QStringList m_suffixes;
    bool m_saves = false;
    QString m_problem;
    QString m_toReplace;
    RowsModel<FileRow> m_entries;
    RowsModel<FileRow> m_places;
};

} // namespace coil
