#pragma once

#include <QDBusVariant>
#include <QObject>
#include <QVariantMap>

namespace coil {

class Preferences;

/// Tells the preferences whether the desktop wishes for reduced motion and for high contrast, now and
/// whenever that changes. It asks the settings portal, and does not wait for the answer.
class DesktopSettings : public QObject {
    Q_OBJECT

public:
    /// They become its parent.
    explicit DesktopSettings(Preferences& preferences);

private Q_SLOTS:
    void onChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void passOn();

    Preferences& m_preferences;
    QMap<QString, QVariantMap> m_groups;
};

} // namespace coil
