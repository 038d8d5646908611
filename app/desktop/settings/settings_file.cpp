#include "app/desktop/settings/settings_file.h"

#include <QSettings>

#include <filesystem>

namespace coil {
namespace {

constexpr int kSettingsFormat = 1;
/// In bytes. If the disk fills up as it writes, Qt 6.4 replaces the file by the part that fitted.
constexpr std::uintmax_t kRoomNeeded = 1 << 18;

} // namespace

QVariant SettingsFile::value(const QString& key) const {
    return m_unsaved.contains(key) ? m_unsaved[key] : QSettings(m_path, QSettings::IniFormat).value(key);
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
    m_unsaved[key] = value;
    QMetaObject::invokeMethod(this, &SettingsFile::save, Qt::QueuedConnection);
}

void SettingsFile::save() {
    if (m_unsaved.isEmpty())
        return;
    const QString cause = write();
    const bool wasFailing = std::exchange(m_isFailing, !cause.isEmpty());
    if (!m_isFailing)
        m_unsaved.clear();
    else if (!wasFailing)
        Q_EMIT trouble(tr("%1: %2. Until that is mended, new settings and progress last only until you quit.")
                           .arg(m_path, cause));
}

QString SettingsFile::write() const {
    std::error_code unknown;
    const auto space = std::filesystem::space(m_path.toStdString(), unknown);
    if (space.capacity > 0 && space.available < kRoomNeeded)
        return tr("the disk is full");
    QSettings file(m_path, QSettings::IniFormat);
    if (!file.contains("format"))
        file.setValue("format", kSettingsFormat);
    for (const auto& [key, value] : m_unsaved.asKeyValueRange())
        value.isValid() ? file.setValue(key, value) : file.remove(key);
    file.sync();
    return file.status() == QSettings::AccessError ? tr("it cannot be written") : QString();
}

} // namespace coil
