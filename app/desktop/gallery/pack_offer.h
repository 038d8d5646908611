#pragma once

#include "app/base/worker.h"
#include "app/desktop/rows_model.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace coil {

struct OfferedLevel {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QUrl picture MEMBER picture)

public:
    QString title;
    QUrl picture;

    bool operator==(const OfferedLevel&) const = default;
};

/// Shows what a pack holds, and installs it if the user agrees. The files are read on another thread.
class PackOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString author MEMBER m_author NOTIFY changed)
    Q_PROPERTY(QString replaced MEMBER m_replaced NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* levels READ levels CONSTANT)

public:
    void open(const QString& path);
    bool isShown() const { return !m_path.isEmpty(); }
    QAbstractItemModel* levels() { return &m_levels; }
    /// The offer stays on show until it is closed.
    Q_INVOKABLE void install();
    Q_INVOKABLE void close();

Q_SIGNALS:
    void changed();
    void installed(const QString& path);
    void trouble(const QString& message);

private:
    QString m_path;
    QString m_name;
    QString m_author;
    QString m_replaced; ///< The name of the installed version, if there is one.
    RowsModel<OfferedLevel> m_levels;
    Worker m_worker;
};

} // namespace coil
