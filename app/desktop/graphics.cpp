#include "app/desktop/graphics.h"

#include <QByteArray>
#include <QSurfaceFormat>

namespace coil {

void configureGraphics(bool pacedByDisplay) {
    // FrameClock paces frames, so Qt need not idle for 5 ms before each.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    // Everything is drawn back to front. Without a GPU, clearing and testing depth costs much of a frame.
    qputenv("QSG_NO_DEPTH_BUFFER", "1");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");

    QSurfaceFormat format;
    format.setVersion(3, 1);
    format.setSwapInterval(pacedByDisplay ? 1 : 0);
    QSurfaceFormat::setDefaultFormat(format);
}

} // namespace coil
