#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>

// The desktop portal, which offers the desktop's services over D-Bus on X11 and Wayland alike.

namespace coil::portal {

constexpr const char* kService = "org.freedesktop.portal.Desktop";
constexpr const char* kPath = "/org/freedesktop/portal/desktop";
constexpr const char* kRequest = "org.freedesktop.portal.Request";

/// Calls a method on the session bus without waiting. Without a bus, the call has failed on return.
inline QDBusPendingCall call(const QString& service, const QString& path, const QString& interface,
                             const QString& method, const QVariantList& arguments = {}) {
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

inline void closeRequest(const QString& path) {
    call(kService, path, kRequest, "Close");
}

} // namespace coil::portal
