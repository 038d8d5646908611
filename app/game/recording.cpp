#include "app/game/recording.h"

#include "core/base/refusal.h"
#include "core/replay/replay.h"

#include <QDateTime>
#include <QFileInfo>

namespace coil {
namespace {

constexpr Tick kLeastPlay = 5 * kTicksPerSecond;
/// Until it is kept a recording lies in memory, and bots may play for weeks.
constexpr Tick kLongestUnkept = 12 * 3600 * kTicksPerSecond;

/// A snake that waits for its first key is not being played yet.
bool isPlayedByPeople(const Match& match) {
    const World& world = match.world();
    for (int seat = 0; seat < world.seatCount() && !match.isOver(); ++seat)
        if (const Snake* snake = world.snakeOf(seat);
            world.controlOf(seat) != Control::Bot && !(snake && snake->waiting))
            return true;
    return false;
}

} // namespace

/// The replay is encoded on another core while the match runs.
void recordAtOnce(const QString& path, const Roster& roster, MatchOrigin origin,
                  const std::function<void(const MatchWatcher&)>& play) {
    Worker worker;
    Recorder recorder(worker, path, {QDateTime::currentSecsSinceEpoch(), roster, origin});
    recorder.keep();
    play([&recorder](const Match& match) {
        recorder.addAndKeepUp(match);
        if (recorder.isFinished())
            throw Refusal(recorder.failure());
    });
    recorder.finish();
    worker.wait();
    if (const std::string failure = recorder.failure(); !failure.empty())
        throw Refusal(failure);
}

Recording::Recording(Worker& worker, const ReplayFolder& folder, std::string_view mode, const Roster& roster,
                     MatchOrigin origin)
    : Recorder(worker, newReplayPath(folder, mode), {QDateTime::currentSecsSinceEpoch(), roster, origin}) {}

void Recording::follow(const Match& match) {
    add(match);
    if (isPlayedByPeople(match) && ++m_played == kLeastPlay)
        keep();
    if (!isKept() && m_played == 0 && match.scene().tick() >= kLongestUnkept)
        finish();
}

QString Recording::fileName() const {
    return QFileInfo(path()).fileName();
}

} // namespace coil
