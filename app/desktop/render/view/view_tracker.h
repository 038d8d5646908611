#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// What the KeepAliveView needs to know.
class ViewTracker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool needsKeepAlive READ needsKeepAlive CONSTANT)

public:
    /// Qt 6.4 is the opposite case: it frees a view's textures only once the window has no view at all.
    static bool needsKeepAlive() { return QT_VERSION >= QT_VERSION_CHECK(6, 5, 0); }

Q_SIGNALS:
    /// A view has gone.
    void left();
};

} // namespace coil
