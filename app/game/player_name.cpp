#include "app/game/player_name.h"

#include <QRegularExpression>

namespace coil {

QString playerNameFrom(QString typed) {
    static const QRegularExpression controls(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const std::u32string name = typed.remove(controls).simplified().toStdU32String();
    return QString::fromStdU32String(name.substr(0, kLongestPlayerName));
}

} // namespace coil
