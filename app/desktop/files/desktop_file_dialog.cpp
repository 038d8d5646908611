#include "app/desktop/files/desktop_file_dialog.h"

#include "app/base/logging.h"
#include "app/desktop/window/portal.h"

#include <QDBusMetaType>
#include <QDBusPendingReply>
#include <QFile>
#include <QGuiApplication>
#include <QQuickWindow>

namespace coil {
namespace {

enum Response : std::uint8_t { Chosen, Cancelled, EndedOtherwise };
/// A dialog that the user closes and one that cannot open both end otherwise. Only the time tells them apart.
constexpr int kLeastMillisecondsShown = 1000;

/// As the portal wants them: named lists of patterns, each with a 0 that marks it as a glob.
QVariant filtersFor(const QStringList& suffixes) {
    using Pattern = std::pair<uint, QString>;
    using Filter = std::pair<QString, QList<Pattern>>;
    qDBusRegisterMetaType<Pattern>();
    qDBusRegisterMetaType<QList<Pattern>>();
    qDBusRegisterMetaType<Filter>();
    qDBusRegisterMetaType<QList<Filter>>();
    Filter filter{suffixes.join(", "), {}};
    for (const QString& suffix : suffixes)
        filter.second << Pattern(0, "*." + suffix) << Pattern(0, "*." + suffix.toUpper());
    return QVariant::fromValue(QList{filter});
}

} // namespace

void DesktopFileDialog::open(QQuickItem* item, const QString& title, bool saves, const QString& folder,
                             const QString& name, const QStringList& suffixes) {
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected())
        return;
    bus.connect({}, {}, portal::kRequest, "Response", this,
                SLOT(onResponse(uint, QVariantMap, QDBusMessage)));

    // The request's path follows from the token, so an answer is known even if it comes before the reply.
    static int count = 0;
    const QString token = QString("coil%1").arg(++count);
    setRequest(QString(portal::kPath) + "/request/" + bus.baseService().mid(1).replace('.', '_') + '/' +
               token);
    m_sinceOpening.start();

    QVariantMap options{{"handle_token", token},
                        {"filters", filtersFor(suffixes)},
                        {"current_folder", QFile::encodeName(folder).append('\0')}};
    if (saves)
        options["current_name"] = name;
    const bool isOnX11 = item->window() && QGuiApplication::platformName() == "xcb";
    const QString parent = isOnX11 ? "x11:" + QString::number(item->window()->winId(), 16) : QString();
    auto* watcher = new QDBusPendingCallWatcher(
        portal::call(portal::kService, portal::kPath, "org.freedesktop.portal.FileChooser",
                     saves ? "SaveFile" : "OpenFile", {parent, title, options}),
        this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<QDBusObjectPath> reply = *watcher;
        if (reply.isError())
            qCDebug(windowLog) << "no file dialog from the portal:" << reply.error().message();
        if (isShown())
            setRequest(reply.isError() ? QString() : reply.value().path());
    });
}

void DesktopFileDialog::close() {
    if (isShown())
        portal::closeRequest(m_request);
    setRequest({});
}

void DesktopFileDialog::onResponse(uint response, const QVariantMap& results, const QDBusMessage& message) {
    if (message.path() != m_request)
        return;
    setRequest({});
    if (response == Chosen)
        Q_EMIT chosen(QUrl(results["uris"].toStringList().value(0)).toLocalFile());
    else if (response == Cancelled || m_sinceOpening.hasExpired(kLeastMillisecondsShown))
        Q_EMIT cancelled();
}

void DesktopFileDialog::setRequest(const QString& path) {
    if (std::exchange(m_request, path).isEmpty() != path.isEmpty())
        Q_EMIT shownChanged();
}

} // namespace coil
