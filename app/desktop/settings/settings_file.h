#pragma once

#include <QObject>
#include <QVariantMap>

namespace coil {

/// An INI file that several copies of the program may share. Changes are saved when control returns to the
/// event loop. Those that cannot be saved still hold in this program, and are tried again with the next.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    explicit SettingsFile(QString path) : m_path(std::move(path)) {}
    ~SettingsFile() override { save(); }

    QVariant value(const QString& key) const;
    bool contains(const QString& key) const { return value(key).isValid(); }
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key) { setValue(key, {}); }

Q_SIGNALS:
    /// Once for each run of failures.
    void trouble(const QString& message);

private:
    void save();
    /// Returns the cause of a failure.
    QString write() const;

    QString m_path;
    QVariantMap m_unsaved;
    bool m_isFailing = false;
};

} // namespace coil
