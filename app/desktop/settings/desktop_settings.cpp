#include "app/desktop/settings/desktop_settings.h"

#include "app/desktop/settings/preferences.h"
#include "app/desktop/window/portal.h"

#include <QDBusArgument>

namespace coil {
namespace {

constexpr const char* kSettingsPortal = "org.freedesktop.portal.Settings";
/// All desktops are to offer this group. Older ones have only their own.
constexpr const char* kAppearanceGroup = "org.freedesktop.appearance";
constexpr const char* kGnomeGroup = "org.gnome.desktop.interface";
constexpr const char* kKdeGroup = "org.kde.kdeglobals.KDE";

} // namespace

DesktopSettings::DesktopSettings(Preferences& preferences)
    : QObject(&preferences), m_preferences(preferences) {
    qRegisterMetaType<QDBusVariant>(); // Qt 6.4 finds no slot with it until some message has been sent.
    QDBusConnection::sessionBus().connect(portal::kService, portal::kPath, kSettingsPortal, "SettingChanged",
                                          this, SLOT(onChanged(QString, QString, QDBusVariant)));
    auto* reading =
        new QDBusPendingCallWatcher(portal::call(portal::kService, portal::kPath, kSettingsPortal, "ReadAll",
                                                 {QStringList{kAppearanceGroup, kGnomeGroup, kKdeGroup}}),
                                    this);
    connect(reading, &QDBusPendingCallWatcher::finished, this, [this, reading] {
        if (const QDBusMessage reply = reading->reply(); reply.signature() == "a{sa{sv}}") {
            reply.arguments().constFirst().value<QDBusArgument>() >> m_groups;
            passOn();
        }
    });
}

void DesktopSettings::onChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    m_groups[group][key] = value.variant();
    passOn();
}

void DesktopSettings::passOn() {
    const QVariantMap appearance = m_groups.value(kAppearanceGroup);
    bool hasFactor = false; // KDE sends it as text.
    const double factor = m_groups.value(kKdeGroup).value("AnimationDurationFactor").toDouble(&hasFactor);
    m_preferences.setDesktopValue(
        "reducedMotion", appearance.value("reduced-motion").toUInt() == 1 ||
                             !m_groups.value(kGnomeGroup).value("enable-animations", true).toBool() ||
                             (hasFactor && factor == 0));
    m_preferences.setDesktopValue("highContrast", appearance.value("contrast").toUInt() == 1);
}

} // namespace coil
