#include "app/base/json_line.h"
#include "app/cli/led/session.h"
#include "app/game/replay_feed.h"
#include "app/led/arcade_venue.h"
#include "app/led/remote_pads.h"
#include "app/storage/daily.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"

#include <QDir>

#include <iostream>

namespace coil::cli {
namespace {

void tell(const std::string& message) {
    std::cerr << message << '\n';
}

/// The one that was asked for, the built-in ones, and the user's own.
std::vector<std::string> levelsFrom(const std::string& first) {
    std::vector<std::string> levels = builtInLevelNames();
    for (const QFileInfo& file : QDir(folders::levels()).entryInfoList({"*.coil"}, QDir::Files, QDir::Name))
        levels.push_back(file.filePath().toStdString());
    std::erase(levels, first);
    levels.insert(levels.begin(), first);
    return levels;
}

void announce(const party::Invitation& invitation, bool asJson) {
    if (asJson)
        printJsonLine(
            {{"url", invitation.link()}, {"address", invitation.address()}, {"code", invitation.code()}});
    else
        std::cout << "Phones join at " << qPrintable(invitation.link()) << ", or at "
                  << qPrintable(invitation.address()) << " with the code " << qPrintable(invitation.code())
                  << '\n';
    std::cout.flush();
}

ExitStatus playLevel(const LedPlayRequest& request) {
    const MatchRequest first = MatchRequest::of(request.source, request.match);
    adjusted(first.level, first.options); // a mistake must not take the LEDs from another app
    const std::string source =
        first.options.date ? dailySource(*first.options.date).toStdString() : request.source;
    LedSession session(request.led);
    Scores scores(folders::scoresFile());
    QObject::connect(&scores, &Scores::trouble, [](const QString& message) { tell(message.toStdString()); });
    scores.awaitRecords();
    Gamepads pads;
    const led::RemotePads remotePads(session.output(), pads);
    led::Arcade arcade(session.output().rig(),
                       {levelsFrom(source), first.options,
                        request.enlarges ? led::Fit::Enlarged : led::Fit::Exact, tell, folders::replays()},
                       pads, scores);
    std::optional<led::ArcadeVenue> venue;
    if (request.party)
        announce(venue.emplace(arcade, session.output(), *request.party).party().invitation(),
                 request.led.json);
    pads.start();
    return session.run({.advance =
                            [&arcade](led::Clock::duration elapsed) {
                                arcade.advance(elapsed);
                                return true;
                            },
                        .draw = [&arcade] { return arcade.draw(); },
                        .refit = [&] { arcade.setRig(session.output().rig()); }});
}

/// Its last picture stands for a second.
ExitStatus playReplay(const LedPlayRequest& request) {
    using namespace std::chrono_literals;
    if (request.party)
        throw UsageError("--party needs a level, since nobody can steer a replay");
    ReplayFeed feed(openReplay(QString::fromStdString(request.source)));
    const Playback& playback = feed.playback();
    LedSession session(request.led);
    Frame frame;
    led::Fitting fitting;
    led::Clock::duration time{};
    const auto advance = [&](led::Clock::duration elapsed) {
        time += elapsed;
        const auto tick = static_cast<Tick>(playback.firstTick() + time * kTicksPerSecond / 1s);
        feed.playTo(std::min(tick, playback.lastTick()));
        if (tick < playback.lastTick() + kTicksPerSecond)
            return true;
        time = {};
        return request.loops;
    };
    const auto draw = [&] {
        return fitting.fit(session.output().surface(), feed.scene(), feed.drawOn(frame));
    };
    const ExitStatus status = session.run({advance, draw});
    if (!playback.damage().empty())
        tell(request.source + ": " + playback.damage());
    return status;
}

} // namespace

ExitStatus run(const LedPlayRequest& request) {
    return isReplayFile(QString::fromStdString(request.source)) ? playReplay(request) : playLevel(request);
}

} // namespace coil::cli
