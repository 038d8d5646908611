#pragma once

#include "hardware/output/output.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

/// How an output is doing, in words and figures for the screen.
struct LedStatus {
    Q_GADGET
    QML_VALUE_TYPE(ledStatus)
    Q_PROPERTY(QString state MEMBER state)
    Q_PROPERTY(bool isWell MEMBER isWell)
    Q_PROPERTY(QString details MEMBER details)
    Q_PROPERTY(QString hardware MEMBER hardware)
    Q_PROPERTY(double fps MEMBER fps)
    Q_PROPERTY(double dropped MEMBER dropped)
    Q_PROPERTY(double amps MEMBER amps)
    Q_PROPERTY(double dimming MEMBER dimming)

public:
    static LedStatus of(const led::Output& output);

    QString state;
    bool isWell = false; ///< Frames are going out to every destination.
    QString details;     ///< What the destinations have to say, a line each.
    QString hardware;
    double fps = 0;
    double dropped = 0;
    double amps = 0;
    double dimming = 1;

    bool operator==(const LedStatus&) const = default;
};

} // namespace coil
