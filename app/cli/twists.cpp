#include "core/modes/twists.h"

#include "app/base/json_line.h"
#include "app/cli/commands.h"

#include <QJsonArray>

#include <iomanip>

namespace coil::cli {

ExitStatus run(const TwistsRequest& request) {
    const auto printColumns = [](std::string_view name, std::string_view fitted, std::string_view help) {
        std::cout << std::left << std::setw(16) << name << ' ' << std::setw(32) << fitted << ' ' << help
                  << '\n';
    };
    if (!request.json)
        printColumns("NAME", "MODES", "WHAT IT DOES");
    for (const Twist& twist : twists()) {
        QStringList fitted;
        for (const std::string_view mode : twist.modes)
            fitted.append(QString::fromUtf8(mode));
        QStringList excluded;
        for (const Twist& other : twists())
            if (excludeEachOther(twist, other))
                excluded.append(QString::fromUtf8(other.name));
        if (request.json)
            printJsonLine({{"name", QString::fromUtf8(twist.name)},
                           {"title", twist.title.text},
                           {"help", twist.help.text},
                           {"rule", QString::fromUtf8(twist.rule)},
                           {"modes", QJsonArray::fromStringList(fitted)},
                           {"excludes", QJsonArray::fromStringList(excluded)}});
        else
            printColumns(twist.name, fitted.join(' ').toStdString(),
                         twist.help.text + (excluded.empty()
                                                ? ""
                                                : " Not with " + excluded.join(" or ").toStdString() + '.'));
    }
    return Done;
}

} // namespace coil::cli
