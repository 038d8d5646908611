#include "app/led/qr_overlay.h"

namespace coil::led {
namespace {

/// At full white, the LEDs would dazzle a camera and draw much current.
constexpr Rgb kLightModule{150, 150, 150};

int roomForQrCode(const Surface& rig) {
    return std::min(rig.faceWidth(), rig.faceHeight());
}

} // namespace

bool holdsQrCode(const Surface& rig, const QStringList& rows) {
    return rows.size() + 2 <= roomForQrCode(rig);
}

void drawQrCode(const Surface& rig, const QStringList& rows, std::span<Rgb> picture) {
    const int room = roomForQrCode(rig);
    const int modules = static_cast<int>(rows.size());
    const int scale = room / (modules + 2);
    const int margin = (room - scale * modules) / 2;
    const auto isInside = [&](int at) { return at >= margin && at < margin + scale * modules; };
    for (int y = 0; y < room; ++y) {
        for (int x = 0; x < room; ++x) {
            const bool isDark =
                isInside(x) && isInside(y) && rows[(y - margin) / scale][(x - margin) / scale] == '#';
            picture[rig.cellAt(FaceCell{0, x, y})] = isDark ? Rgb{} : kLightModule;
        }
    }
}

} // namespace coil::led
