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
    Q_INVOKABLE static QColor colourAt(int index) {
        const Rgb colour = index >= 0 && index < kMaxSeats ? kBodyColours[index] : kBodyColours.back();
        return {colour.red, colour.green, colour.blue};
    }
};

} // namespace coil
