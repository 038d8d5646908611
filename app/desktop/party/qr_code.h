#pragma once

#include <QQuickPaintedItem>

namespace coil {

/// A QR code on white, with each module a whole number of pixels wide.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// `#` is dark.
    Q_PROPERTY(QStringList rows MEMBER m_rows NOTIFY rowsChanged)

public:
    explicit QrCode(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void rowsChanged();

private:
    QStringList m_rows;
};

} // namespace coil
