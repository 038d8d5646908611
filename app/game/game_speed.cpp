#include "app/game/game_speed.h"

#include <QCoreApplication>

namespace coil {

QString keyAtSpeed(const QString& key, int speed) {
    const QString atFullSpeed = key.section(':', -1);
    return speed == kFullSpeed ? atFullSpeed : QString::number(speed) + ':' + atFullSpeed;
}

int speedOfKey(const QString& key) {
    return key.contains(':') ? key.section(':', 0, 0).toInt() : kFullSpeed;
}

std::optional<int> bestAtAnySpeed(const QString& key,
                                  const std::function<Records(const QString&)>& recordsOf) {
    std::optional<int> best;
    for (const int speed : kGameSpeeds)
        best = std::max(best, recordsOf(keyAtSpeed(key, speed)).people);
    return best;
}

std::optional<int> bestAtAnySpeed(const QString& key, const QHash<QString, Records>& records) {
    return bestAtAnySpeed(key, [&records](const QString& each) { return records.value(each); });
}

QString withSpeed(const QString& text, int speed) {
    if (speed == kFullSpeed)
        return text;
    //: A score, and the game speed in per cent at which it was made.
    return QCoreApplication::translate("GameSpeed", "%1 (%2% speed)").arg(text, QString::number(speed));
}

} // namespace coil
