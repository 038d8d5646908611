#pragma once

#include "core/look/palette.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// The seats' colours, for the interface.
class Liveries : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QColor colourOf(int seat) {
        const Rgb colour = SeatColours()[seat];
        return {colour.red, colour.green, colour.blue};
    }
};

} // namespace coil
