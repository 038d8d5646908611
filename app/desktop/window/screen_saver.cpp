#include "app/desktop/window/screen_saver.h"

#include "app/base/logging.h"
#include "app/desktop/window/portal.h"

#include <QDBusPendingReply>
#include <QGuiApplication>

#include <xcb/screensaver.h>

namespace coil {
namespace {

constexpr uint kPortalIdleFlag = 8;

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString name = "org.freedesktop.ScreenSaver";
    return portal::call(name, "/org/freedesktop/ScreenSaver", name, method, arguments);
}

/// The X server counts these, so each suspension must be ended once.
void suspendOnX11(bool suspends) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const auto* extension = x11 ? xcb_get_extension_data(x11->connection(), &xcb_screensaver_id) : nullptr;
    if (!extension || !extension->present)
        return;
    xcb_screensaver_suspend(x11->connection(), suspends);
    xcb_flush(x11->connection());
}

/// The answer may have come long ago, or may come after the ScreenSaver is gone.
template <class Handle>
void whenGranted(const QDBusPendingCall& request, void (*use)(const Handle&)) {
    if (request.isError())
        return;
    auto* watcher = new QDBusPendingCallWatcher(request, qGuiApp);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, use] {
        if (const QDBusPendingReply<Handle> reply = *watcher; reply.isValid())
            use(reply.value());
        watcher->deleteLater();
    });
}

} // namespace

void ScreenSaver::setInhibited(bool inhibited) {
    if (inhibited == isInhibited())
        return;
    qCDebug(windowLog) << "screen saver inhibited:" << inhibited;
    release();
    if (inhibited) {
        const QString reason = tr("A match or a replay is running");
        suspendOnX11(true);
        m_requests = {callScreenSaver("Inhibit", {QGuiApplication::desktopFileName(), reason}),
                      portal::call(portal::kService, portal::kPath, "org.freedesktop.portal.Inhibit",
                                   "Inhibit", {QString(), kPortalIdleFlag, QVariantMap{{"reason", reason}}})};
    }
    Q_EMIT changed();
}

void ScreenSaver::release() {
    if (!m_requests)
        return;
    suspendOnX11(false);
    whenGranted<uint>(m_requests->ofService,
                      [](const uint& cookie) { callScreenSaver("UnInhibit", {cookie}); });
    whenGranted<QDBusObjectPath>(
        m_requests->ofPortal, [](const QDBusObjectPath& request) { portal::closeRequest(request.path()); });
    m_requests.reset();
}

} // namespace coil
