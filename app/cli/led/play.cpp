#include "app/base/json_line.h"
#include "app/cli/led/session.h"
#include "app/cli/led/terminal_keys.h"
#include "app/game/replay_feed.h"
#include "app/led/arcade_venue.h"
#include "app/led/remote_pads.h"
#include "app/storage/daily.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"

#include <QEventLoop>

#include <iostream>

namespace coil::cli {
namespace {

void tell(const std::string& message) {
    std::cerr << message << '\n';
}

/// The level that was asked for, and then the built-in ones, the user's own and all campaigns.
void offerLevels(led::Arcade::Options& options, const std::string& first) {
    LevelCatalog catalog(folders::levels());
    QEventLoop listing;
    QObject::connect(&catalog, &LevelCatalog::trouble,
                     [](const QString& message) { tell(message.toStdString()); });
    QObject::connect(&catalog, &LevelCatalog::refreshed, &listing, &QEventLoop::quit);
    catalog.refresh();
    listing.exec();
    options.levels = builtInLevelNames();
    for (const Mode& mode : modes()) {
        for (const LevelCatalog::Entry& entry : catalog.entriesOf(mode)) {
            if (entry.step == 1)
                options.campaigns.emplace_back();
            if (entry.campaign)
                options.campaigns.back().push_back(entry);
            else if (entry.origin != LevelCatalog::Origin::BuiltIn)
                options.levels.push_back(entry.source);
        }
    }
    std::erase(options.levels, first);
    options.levels.insert(options.levels.begin(), first);
}

/// Asks for the local time once a second, since each time that reads the time zone's file.
class WallClock {
public:
    QTime now() {
        if (const qint64 second = QDateTime::currentSecsSinceEpoch();
            std::exchange(m_second, second) != second)
            m_time = QTime::currentTime();
        return m_time;
    }

private:
    qint64 m_second = -1;
    QTime m_time;
};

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
    led::RemotePads remotePads(session.output(), pads);
    const TerminalKeys keys(remotePads);
    led::Dimmer dimmer(session.output(), request.night, request.nightBrightness);
    led::Arcade::Options options{.match = first.options,
                                 .fit = request.enlarges ? led::Fit::Enlarged : led::Fit::Exact,
                                 .tell = tell,
                                 .replayFolder = folders::replays(),
                                 .dimmer = &dimmer};
    offerLevels(options, source);
    led::Arcade arcade(session.output().rig(), std::move(options), pads, scores);
    led::Shelf::Options shelving{.interludes = request.interludes, .replayFolder = folders::replays()};
    if (request.idleTicks > 0)
        shelving.idleTime =
            led::Shelf::Duration(std::chrono::seconds(request.idleTicks.value_or(0))) / kTicksPerSecond;
    led::Shelf shelf(arcade, scores, dimmer, std::move(shelving));
    std::optional<led::ArcadeVenue> venue;
    if (request.party)
        announce(venue.emplace(arcade, dimmer, *request.party).party().invitation(), request.led.json);
    pads.start();
    WallClock clock;
    return session.run({.advance =
                            [&](led::Clock::duration elapsed) {
                                shelf.advance(elapsed, clock.now());
                                return true;
                            },
                        .draw = [&shelf] { return shelf.draw(); },
                        .refit = [&] { arcade.setRig(session.output().rig()); }});
}

/// Its last picture stands for a second.
ExitStatus playReplay(const LedPlayRequest& request) {
    using namespace std::chrono_literals;
    if (request.party)
        throw UsageError("--party needs a level, since nobody can steer a replay");
    if (request.idleTicks || request.night || request.interludes != std::vector{led::Interlude::Bots})
        throw UsageError("--idle, --between and --night need a level, and do not go with a replay");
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
