#pragma once

#include "app/base/worker.h"

#include <QTimer>
#include <QVariantMap>

namespace coil {

/// An INI file that people may edit and several copies of the program may share. It is read once, at the
/// start. Changes are saved in the background, key by key. Those that cannot be saved still hold in this
/// program, and are tried again with the next.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    explicit SettingsFile(QString path);
    ~SettingsFile() override { save(); }

    QVariant value(const QString& key) const { return m_values.value(key.toLower()); }
    bool contains(const QString& key) const { return value(key).isValid(); }
    /// Takes a list of texts, a QSize, a QPoint, or whatever converts to a text.
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key) { setValue(key, {}); }

Q_SIGNALS:
    /// Once for a mistake in the file, and once for each run of failures.
    void trouble(const QString& message);

private:
    void save();
    /// On the worker's thread. Throws Refusal.
    void write(const QVariantMap& changes) const;

    const QString m_path;
    QVariantMap m_values;  ///< By their keys in small letters.
    QVariantMap m_unsaved; ///< An invalid value removes its key.
    QVariantMap m_failed;  ///< Only the worker touches it.
    QTimer m_saving;
    Worker m_worker;
};

} // namespace coil
