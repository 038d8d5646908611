#include "app/led/shelf.h"

#include "app/base/logging.h"
#include "app/led/captions.h"
#include "app/storage/replay_file.h"
#include "core/base/wording.h"

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr auto kBotsTime = 60s;
constexpr auto kWordsTime = 12s;
/// Of a longer replay, the end is shown.
constexpr auto kReplayTime = 45s;
/// Where no interlude has anything to show, bots play this long before the next look.
constexpr auto kFillingTime = 5s;
constexpr int kRecordsShown = 3;

constexpr Rgb kClockColour{255, 176, 32};
constexpr Rgb kRecordColour{255, 200, 30};

double ticksOf(Shelf::Duration time) {
    return std::chrono::duration<double>(time).count() * kTicksPerSecond;
}

/// A narrow face has the hours above the minutes.
Caption clockCaption(QTime time, const Surface& leds) {
    Caption caption{.covers = true};
    const bool isWide = leds.faceWidth() >= 2 * leds.faceHeight() || leds.faceHeight() < 11;
    for (const QString& line : time.toString(isWide ? "HH:mm" : "HH mm").split(' '))
        caption.lines.push_back({line.toStdString(), kClockColour});
    return caption;
}

Caption recordsCaption(const QList<Score>& best) {
    Caption caption{{{"BEST", kRecordColour}}, true};
    for (const Score& score : best)
        caption.lines.push_back({lettersFor((score.name + ' ' + scoreText(score.points)).toStdString())});
    return caption;
}

} // namespace

std::vector<Interlude> parseInterludes(std::string_view text) {
    std::vector<Interlude> interludes;
    for (const QString& word : QString::fromUtf8(QByteArrayView(text)).split(',')) {
        const std::string name = word.trimmed().toStdString();
        const auto* found = std::ranges::find(kInterludeNames, canonicalName(name));
        if (found == kInterludeNames.end())
            throw Refusal(unknownName("interlude", name, namesOf(kInterludeNames, std::identity())));
        interludes.push_back(static_cast<Interlude>(found - kInterludeNames.begin()));
    }
    return interludes;
}

Shelf::Shelf(Arcade& arcade, Scores& scores, Dimmer& dimmer, Options options)
    : m_arcade(arcade), m_scores(scores), m_dimmer(dimmer), m_options(std::move(options)) {}

void Shelf::advance(Duration elapsed, QTime time) {
    m_dimmer.follow(time);
    const bool isUsed = m_arcade.takeUse();
    m_hasBeenUsed |= isUsed;
    m_unusedFor = isUsed ? Duration{} : m_unusedFor + elapsed;
    const bool sleeps = (m_options.idleTime && m_unusedFor > *m_options.idleTime) ||
                        (m_dimmer.wantsDark() && (!m_hasBeenUsed || m_unusedFor > Arcade::kIdleTime));
    if (std::exchange(m_isAsleep, sleeps))
        elapsed = {}; // The time asleep is not played.
    else if (sleeps)
        m_arcade.dismissPads();
    if (sleeps)
        return;

    m_timeLeft -= elapsed;
    if (m_arcade.isAttended()) {
        m_shown = Interlude::Bots;
        m_timeLeft = {};
    } else if (m_timeLeft <= 0s) {
        startNextInterlude();
    }
    m_undrawn = m_shown == Interlude::Bots ? Duration{} : m_undrawn + elapsed;
    switch (m_shown) {
    case Interlude::Bots: m_arcade.advance(elapsed); break;
    case Interlude::TimeOfDay: m_caption = clockCaption(time, m_arcade.leds()); break;
    case Interlude::Records: m_caption = recordsCaption(m_best); break;
    case Interlude::Replays: m_replay->playTo(m_replay->playback().lastTick() - ticksOf(m_timeLeft)); break;
    }
}

std::span<const Rgb> Shelf::draw() {
    const Surface& leds = m_arcade.leds();
    if (m_isAsleep)
        return {};
    if (m_shown == Interlude::Bots)
        return m_arcade.draw();
    if (m_shown == Interlude::Replays)
        return m_fitting.fit(leds, m_replay->scene(), m_replay->drawOn(m_frame));
    if (std::exchange(m_leds, leds) != leds) {
        m_overlay = CaptionOverlay(leds);
        m_black.assign(leds.cellCount(), {});
    }
    m_overlay.advance(std::exchange(m_undrawn, {}), m_caption);
    return m_overlay.over(m_black);
}

void Shelf::startNextInterlude() {
    readRecords();
    m_replay.reset();
    for (std::size_t tried = 0; tried < m_options.interludes.size(); ++tried) {
        m_shown = m_options.interludes[m_turn++ % m_options.interludes.size()];
        m_timeLeft = prepare(m_shown);
        if (m_timeLeft > 0s)
            return;
    }
    m_shown = Interlude::Bots;
    m_timeLeft = kFillingTime;
}

Shelf::Duration Shelf::prepare(Interlude interlude) {
    switch (interlude) {
    case Interlude::Bots: return kBotsTime;
    case Interlude::TimeOfDay: return kWordsTime;
    case Interlude::Records: return m_best.empty() ? 0s : kWordsTime;
    case Interlude::Replays: break;
    }
    for (qsizetype tried = 0; tried < m_replays.size(); ++tried) {
        try {
            m_replay = std::make_unique<ReplayFeed>(
                openReplay(m_options.replayFolder + '/' + m_replays[m_replaysShown++ % m_replays.size()]));
            m_frame = {};
            const Playback& playback = m_replay->playback();
            return std::min<Duration>(
                Duration(1s) * (playback.lastTick() - playback.firstTick()) / kTicksPerSecond, kReplayTime);
        } catch (const Refusal& refusal) { // Its owner may have deleted it.
            qCDebug(ledLog) << refusal.what();
        }
    }
    return {};
}

/// The answers serve the interludes after this one.
void Shelf::readRecords() {
    if (std::ranges::count(m_options.interludes, Interlude::Records) > 0)
        m_scores.best(m_arcade.soloTable(), kRecordsShown, this,
                      [this](const QList<Score>& best) { m_best = best; });
    if (std::ranges::count(m_options.interludes, Interlude::Replays) > 0)
        m_scores.recordReplays(this, [this](const std::optional<QStringList>& names) {
            m_replays = names.value_or(QStringList());
        });
}

} // namespace coil::led
