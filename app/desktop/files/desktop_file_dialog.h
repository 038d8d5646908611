#pragma once

#include <QDBusMessage>
#include <QElapsedTimer>
#include <QQuickItem>

namespace coil {

/// The desktop's own file dialog, through the portal. Where there is none it stops being `shown` without
/// an answer, and the caller falls back on the built-in one.
class DesktopFileDialog : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged)

public:
    ~DesktopFileDialog() override { close(); }

    bool isShown() const { return !m_request.isEmpty(); }

    /// Opens it above the window of `item`. When it `saves`, it proposes `name`, and asks before replacing.
    Q_INVOKABLE void open(QQuickItem* item, const QString& title, bool saves, const QString& folder,
                          const QString& name, const QStringList& suffixes);
    Q_INVOKABLE void close();

Q_SIGNALS:
    void shownChanged();
    void chosen(const QString& path);
    void cancelled();

private Q_SLOTS:
    void onResponse(uint response, const QVariantMap& results, const QDBusMessage& message);

private:
    void setRequest(const QString& path);

    QString m_request; ///< Its path on the bus.
    QElapsedTimer m_sinceOpening;
};

} // namespace coil
