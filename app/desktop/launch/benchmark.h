#pragma once

#include "app/desktop/play/play_model.h"

#include <QJsonObject>

namespace coil {

/// Times the frames of a window in which a match is playing. A match that ends is started again.
class Benchmark : public QObject {
    Q_OBJECT

public:
    Benchmark(QQuickWindow& window, PlayModel& play, double seconds);

Q_SIGNALS:
    void finished(const QJsonObject& figures);

private:
    void noteSwap();
    void sample();
    QJsonObject figures();

    PlayModel& m_play;
    double m_milliseconds;
    std::vector<double> m_swaps; ///< Milliseconds since the process began.
    double m_lengthSum = 0;
    int m_lengthCount = 0;
    bool m_finished = false;
};

} // namespace coil
