#pragma once

#include <QDBusPendingCall>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace coil {

/// Keeps the screen awake while `inhibited`, since the desktop does not see a pad as activity. Desktops
/// differ in whom they listen to, so it asks the X server, org.freedesktop.ScreenSaver and the portal.
class ScreenSaver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool inhibited READ isInhibited WRITE setInhibited NOTIFY changed)

public:
    ~ScreenSaver() override { release(); }

    bool isInhibited() const { return m_requests.has_value(); }
    void setInhibited(bool inhibited);

Q_SIGNALS:
    void changed();

private:
    struct Requests {
        QDBusPendingCall ofService;
        QDBusPendingCall ofPortal;
    };

    void release();

    std::optional<Requests> m_requests;
};

} // namespace coil
