#include "app/base/clock_text.h"
#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/game/moment_words.h"
#include "app/storage/replay_file.h"
#include "core/match/medals.h"

#include <QRegularExpression>

namespace coil::cli {
namespace {

QJsonValue seatOrNull(int seat) {
    return seat == kNoSeat ? QJsonValue() : seat;
}

QJsonObject jsonOf(const ReplayMoment& moment, const Surface& surface, const QString& text) {
    QJsonObject json{{"tick", moment.tick},
                     {"kind", QString::fromUtf8(moment.look.kind)},
                     {"seat", seatOrNull(moment.seat)},
                     {"text", text}};
    if (moment.place) {
        const MapPoint point = surface.mapPoint(surface.cellAt(*moment.place));
        json["at"] = QJsonArray{point.x, point.y};
    }
    if (moment.death) {
        json["cause"] = kCauseNames[static_cast<int>(moment.death->cause)];
        json["by"] = seatOrNull(moment.death->by);
        json["length"] = moment.value;
    }
    if (moment.verdict)
        json["reason"] = kReasonNames[static_cast<int>(moment.verdict->reason)];
    if (moment.look.kind == kMedalKind)
        json["medal"] = kMedalNames[moment.value];
    return json;
}

} // namespace

ExitStatus run(const ReplayEventsRequest& request) {
    const Replay replay = openReplay(QString::fromStdString(request.file));
    Timeline timeline = timelineOf(replay).value_or(Timeline{});
    if (timeline.lacksCauses())
        addRerun(timeline, replay);
    const QRegularExpression controls("\\p{Cc}"); // A name must not steer the terminal.
    for (const ReplayMoment& moment : timeline.moments) {
        const QString text = momentText(timeline, replay.summary().info.roster, moment);
        if (request.json)
            printJsonLine(jsonOf(moment, replay.summary().surface, text));
        else
            std::cout << preciseClockText(moment.tick - timeline.firstTick).toStdString() << "  "
                      << QString(text).remove(controls).toStdString() << '\n';
    }
    if (!timeline.damage.empty())
        std::cerr << request.file << ": " << timeline.damage << '\n';
    return Done;
}

} // namespace coil::cli
