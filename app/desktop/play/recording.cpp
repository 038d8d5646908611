#include "app/desktop/play/recording.h"

#include "app/storage/folders.h"
#include "core/replay/replay.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace coil {
namespace {

constexpr Tick kLeastPlay = 5 * kTicksPerSecond;
/// Until it is kept a recording lies in memory, and bots may play for weeks.
constexpr Tick kLongestUnkept = 12 * 3600 * kTicksPerSecond;
constexpr Tick kLongestLag = 10 * kTicksPerSecond;

/// The random part tells apart matches that start in the same second.
QString fileNameFor(std::string_view mode) {
    static const QRegularExpression unsafe("[^a-z]");
    return QString("%1_%2_%3%4")
        .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss"),
             QString::fromUtf8(mode).remove(unsafe),
             QString::number(QRandomGenerator::global()->bounded(1000, 10'000)),
             QString::fromUtf8(kReplaySuffix));
}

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

Recording::Recording(std::string_view mode, const BotKind& bot, const Preferences& preferences)
    : m_fileName(fileNameFor(mode)) {
    Credits credits{.recordedAt = QDateTime::currentSecsSinceEpoch(), .bot = std::string(bot.name)};
    for (int seat = 0; seat < kMaxSeats; ++seat)
        credits.names[seat] = preferences.nameOf(seat).toStdString();
    m_recorder = std::make_unique<Recorder>(folders::replays() + '/' + m_fileName, std::move(credits));
}

void Recording::add(const Match& match) {
    if (!m_recorder)
        return;
    m_recorder->add(match);
    if (isPlayedByPeople(match) && ++m_played == kLeastPlay)
        keep();
    if (!m_isKept && m_played == 0 && match.scene().tick() >= kLongestUnkept)
        close();
}

void Recording::addPast(const Match& match) {
    m_recorder->add(match);
    if (match.scene().tick() % kLongestLag == 0)
        m_recorder->catchUp();
}

void Recording::keep() {
    if (canBeKept() && !std::exchange(m_isKept, true))
        m_recorder->keep();
}

void Recording::finish() {
    if (m_recorder && !std::exchange(m_isFinished, true))
        m_recorder->finish();
}

void Recording::close() {
    if (!m_recorder)
        return;
    finish();
    m_recorder->catchUp();
    m_failure = std::exchange(m_recorder, nullptr)->failure();
}

QString Recording::takeTrouble() {
    if (m_recorder && m_isKept)
        m_failure = m_recorder->failure();
    if (m_failure.empty() || std::exchange(m_hasTold, true))
        return {};
    return tr("The recording has stopped, and the game goes on: %1").arg(QString::fromStdString(m_failure));
}

} // namespace coil
