#include "app/desktop/party/qr_code.h"

#include <QPainter>

namespace coil {

QrCode::QrCode(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setFillColor(Qt::white);
    connect(this, &QrCode::rowsChanged, this, [this] { update(); });
}

void QrCode::paint(QPainter* painter) {
    constexpr int kMarginModules = 3;
    const int modules = static_cast<int>(m_rows.size());
    const int scale = static_cast<int>(width()) / (modules + 2 * kMarginModules);
    const int margin = (static_cast<int>(width()) - scale * modules) / 2;
    for (int y = 0; y < modules; ++y)
        for (int x = 0; x < modules; ++x)
            if (m_rows[y][x] == '#')
                painter->fillRect(margin + x * scale, margin + y * scale, scale, scale, Qt::black);
}

} // namespace coil
