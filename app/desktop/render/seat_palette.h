#pragma once

#include "core/look/palette.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// The colours that seats can have, for the interface.
class SeatPalette : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QColor colourAt(int index) { return sample(index, visualAids().isColourBlind); }
    /// From either palette, whichever is in use.
    Q_INVOKABLE static QColor sample(int index, bool isColourBlind) {
        const Palette& palette = isColourBlind ? kColourBlindPalette : kStandardPalette;
        const Rgb colour = palette.bodies[index >= 0 && index < kMaxSeats ? index : kMaxSeats];
        return {colour.red, colour.green, colour.blue};
    }
};

} // namespace coil
