#include "app/desktop/settings/settings_file.h"

#include "app/base/logging.h"
#include "app/desktop/settings/ini_text.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/contract.h"
#include "core/base/refusal.h"

#include <QFile>
#include <QPoint>
#include <QRegularExpression>
#include <QSize>

namespace coil {
namespace {

constexpr int kSettingsFormat = 2;
constexpr int kMaxSettingsMegabytes = 4;
/// Changes that come within this time are saved together.
constexpr std::chrono::milliseconds kSettingsDelay(100);

QStringList itemsOf(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QStringList: return value.toStringList();
    case QMetaType::QSize:
        return {QString("Size(%1 %2)").arg(value.toSize().width()).arg(value.toSize().height())};
    case QMetaType::QPoint:
        return {QString("Point(%1 %2)").arg(value.toPoint().x()).arg(value.toPoint().y())};
    default: COIL_ASSERT(value.canConvert<QString>()); return {value.toString()};
    }
}

QVariant valueOfItems(const QStringList& items) {
    static const QRegularExpression pair(R"(^(Size|Point)\((-?\d+) (-?\d+)\)$)");
    if (items.size() != 1)
        return items;
    const QRegularExpressionMatch match = pair.match(items.front());
    if (!match.hasMatch())
        return items.front();
    const QPoint point(match.captured(2).toInt(), match.captured(3).toInt());
    return match.captured(1) == "Point" ? QVariant(point) : QVariant(QSize(point.x(), point.y()));
}

} // namespace

SettingsFile::SettingsFile(QString path) : m_path(std::move(path)) {
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &SettingsFile::save);
    std::function<QString()> problem; // It is told later, in the language that this file names.
    try {
        const std::string text =
            QFile::exists(m_path) ? readFile(m_path, m_path.toStdString(), kMaxSettingsMegabytes) : "";
        const IniText ini(text);
        for (const auto values = ini.values(); const auto& [key, items] : values.asKeyValueRange())
            m_values[key] = valueOfItems(items);
        if (!ini.mistakes().empty())
            problem = [this, text] {
                return tr("%1:%2. Please mend that line. The other settings are in use.")
                    .arg(m_path, IniText(text).mistakes().front());
            };
    } catch (const Refusal& refusal) {
        problem = [refusal] { return tr("%1. The standard settings are used instead.").arg(refusal.what()); };
    }
    if (problem) {
        qCWarning(storageLog).noquote() << problem();
        QTimer::singleShot(0, this, [this, problem] { Q_EMIT trouble(problem()); });
    }
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
    m_values[key.toLower()] = m_unsaved[key] = value;
    if (!m_saving.isActive())
        m_saving.start(kSettingsDelay);
}

void SettingsFile::save() {
    m_worker.post([this, unsaved = std::exchange(m_unsaved, {})] {
        const bool wasFailing = !m_failed.empty();
        QVariantMap changes = std::exchange(m_failed, {});
        changes.insert(unsaved);
        try {
            if (!changes.empty())
                write(changes);
        } catch (const Refusal& refusal) {
            m_failed = changes;
            if (!wasFailing)
                m_worker.report([this, refusal] {
                    Q_EMIT trouble(tr("%1. Until that is mended, new settings last only until you quit.")
                                       .arg(refusal.what()));
                });
        }
    });
}

void SettingsFile::write(const QVariantMap& changes) const {
    amendFile(m_path, FileKind::Unknown, [&](const std::string& old) {
        const bool isText = old.find('\0') == std::string::npos;
        IniText ini(isText ? old : "");
        const qsizetype mistakes = ini.mistakes().size();
        if (ini.values().value("format").value(0).toInt() < kSettingsFormat)
            ini.set("format", {QString::number(kSettingsFormat)});
        for (const auto& [key, value] : changes.asKeyValueRange()) {
            if (!value.isValid())
                ini.remove(key);
            else
                ini.set(key, itemsOf(value));
        }
        if (!isText || ini.mistakes().size() < mistakes) // Something that was not understood is replaced.
            keepCopy(m_path);
        return ini.text();
    });
}

} // namespace coil
