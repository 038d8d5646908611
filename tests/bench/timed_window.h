#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace coil::bench {

/// The figures that a `coil` prints with `--benchmark`.
inline QJsonObject timeWindow(const QString& program, const QString& arguments, double seconds) {
    QProcess coil;
    coil.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    coil.start(program, QString("%1 --benchmark %2").arg(arguments).arg(seconds).split(' '));
    coil.waitForFinished(-1);
    return QJsonDocument::fromJson(coil.readAllStandardOutput()).object();
}

} // namespace coil::bench
