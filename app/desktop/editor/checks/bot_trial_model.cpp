#include "app/desktop/editor/checks/bot_trial_model.h"

#include "app/base/clock_text.h"
#include "app/desktop/forms/words.h"
#include "app/game/recording.h"
#include "app/storage/folders.h"
#include "core/base/refusal.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

constexpr std::chrono::milliseconds kTrialRefresh(250);

/// Without what cannot change a match, such as its name and medals.
Level playedPartOf(Level level) {
    level.name = level.author = level.description = {};
    for (const Setting* setting : declaredSettings(level))
        if (setting->isCosmetic)
            level.settings.erase(std::string(setting->name));
    return level;
}

QString outcomeOf(const TrialMatch& match, const Terms& terms) {
    if (match.isCutShort)
        return BotTrialModel::tr("Cut short");
    if (match.seats > 1)
        return match.winner == kNoSeat ? BotTrialModel::tr("No winner")
                                       : BotTrialModel::tr("Start %1 won").arg(match.winner + 1);
    if (terms.challenge != Challenge::Goal)
        return BotTrialModel::tr("Score %1").arg(match.score);
    return match.clearedWith ? BotTrialModel::tr("Cleared") : BotTrialModel::tr("Lost");
}

/// Nothing for no values.
QString rangeOf(const QString& title, std::vector<int> values, QString (*shown)(int)) {
    if (values.empty())
        return {};
    std::ranges::sort(values);
    if (values.front() == values.back())
        return BotTrialModel::tr("%1: always %2.").arg(title, shown(values.front()));
    return BotTrialModel::tr("%1: usually %2, from %3 to %4.")
        .arg(title, shown(values[values.size() / 2]), shown(values.front()), shown(values.back()));
}

QString shownPoints(int points) {
    return QString::number(points);
}

} // namespace

BotTrialModel::BotTrialModel(LevelDocument& document, CanvasModel& canvas)
    : m_document(document), m_canvas(canvas), m_kind(&standardBotKind() - botKinds().data()) {
    m_showDelay.setSingleShot(true);
    connect(&m_showDelay, &QTimer::timeout, this, &BotTrialModel::show);
    connect(&m_recording, &Job::failed, this,
            [this](const QString& cause) { m_document.notify({cause.toStdString()}); });
    connect(&document, &LevelDocument::loaded, this, &BotTrialModel::clear);
    connect(&document, &LevelDocument::editFinished, this, [this] {
        if (!m_isRunning && played() == 0)
            return;
        if (m_document.level().surface != m_tested.surface)
            return clear();
        m_isOutdated = playedPartOf(m_document.level()) != playedPartOf(m_tested);
        Q_EMIT changed();
    });
}

QStringList BotTrialModel::kinds() {
    return shownNames(botKinds());
}

double BotTrialModel::progress() const {
    if (!m_isRunning)
        return 0;
    return std::max(1.0 * (played() - m_playedBefore) / m_plan.matches,
                    1.0 * m_sinceStart.elapsed() / kTrialPatience.count());
}

QString BotTrialModel::summary() const {
    if (played() == 0)
        return {};
    std::vector<int> durations;
    std::vector<int> clearTimes;
    std::vector<int> scores;
    for (const TrialMatch& match : m_result.matches) {
        durations.push_back(match.ticks);
        scores.push_back(match.score);
        if (match.winner != kNoSeat && !match.isCutShort)
            clearTimes.push_back(match.ticks);
    }
    QStringList lines{tr("Matches: %1. Deaths: %2.").arg(played()).arg(m_result.deaths.total())};
    if (m_result.cutShort() > 0)
        lines.front() += ' ' + tr("Cut short: %1.").arg(m_result.cutShort());
    if (isTimedByTrial(m_tested, m_plan))
        lines << tr("After %1 the best score wins.").arg(clockText(kTimedTrialSeconds * kTicksPerSecond));
    if (termsOf(m_tested).challenge == Challenge::Goal)
        lines << rangeOf(tr("Time to clear"), clearTimes, clockText);
    else
        lines << rangeOf(tr("Time played"), durations, clockText)
              << rangeOf(tr("Score"), scores, shownPoints);
    return lines.join('\n').trimmed();
}

QString BotTrialModel::medalAdvice() const {
    if (!m_advice)
        return {};
    const auto shown = [isTime = termsOf(m_tested).ranking == Ranking::Time](int threshold) {
        return isTime ? tr("%1 s").arg(threshold) : tr("%n points", nullptr, threshold);
    };
    return m_advice->silver == 0
               ? tr("Gold %1").arg(shown(m_advice->gold))
               : tr("Silver %1\nGold %2").arg(shown(m_advice->silver), shown(m_advice->gold));
}

bool BotTrialModel::hasAdvisedMedals() const {
    const Terms terms = termsOf(m_document.committed());
    return m_advice && terms.silver == m_advice->silver * kMilli && terms.gold == m_advice->gold * kMilli;
}

void BotTrialModel::takeMedals() {
    if (m_advice)
        m_document.edit(tr("Set the medals"),
                        [advice = *m_advice](Level& level) { setMedals(level, advice); });
}

void BotTrialModel::setHeat(Heat heat) {
    m_heat = heat;
    show();
}

void BotTrialModel::start(bool asInPlay) {
    clear();
    m_tested = m_document.committed();
    m_result = TrialResult(m_tested.surface);
    m_plan = {.bot = &botKinds()[m_kind],
              .isAsInPlay = asInPlay,
              .threads = QThread::idealThreadCount(),
              .patience = kTrialPatience};
    playMore();
}

void BotTrialModel::playMore() {
    m_isRunning = true;
    m_sinceStart.start();
    m_playedBefore = played();
    m_plan.seed = TrialPlan().seed + played();
    m_worker.start(
        [this, level = m_tested, plan = m_plan](const std::stop_token& token, const Worker::Report& report) {
            const auto add = [&](const TrialMatch& match, const TrialTracks& tracks) {
                report([this, match, tracks] {
                    m_result.add(match, tracks);
                    if (!m_showDelay.isActive())
                        m_showDelay.start(kTrialRefresh);
                });
            };
            try {
                tryWithBots(level, plan, token, add);
            } catch (const Refusal& refusal) {
                report([this, cause = std::string(refusal.what())] { m_document.notify({cause}); });
            }
            report([this] { stop(); });
        });
    Q_EMIT changed();
}

void BotTrialModel::stop() {
    m_worker.callOff();
    m_isRunning = false;
    show();
}

void BotTrialModel::clear() {
    m_isOutdated = false;
    m_result = TrialResult();
    stop();
}

void BotTrialModel::watch(int match) {
    m_recording.start([this, level = m_tested, plan = m_plan,
                       chosen = m_result.matches.at(match)](const OnProgress& onProgress) -> Job::Finish {
        const QString path = newReplayPath({folders::replays(), "_bots"}, level.mode);
        std::stop_source stopper;
        recordAtOnce(path, Roster(plan.bot->name), MatchOrigin::Playtest, [&](const MatchWatcher& record) {
            const auto follow = [&](const Match& running) {
                record(running);
                if (!goesOn(onProgress, 0, running.scene().tick(), chosen.ticks))
                    stopper.request_stop();
            };
            watchTrialMatch(level, plan, chosen.seed, follow, stopper.get_token());
        });
        if (stopper.stop_requested())
            QFile::remove(path);
        return [this, path] { Q_EMIT recorded(path); };
    });
}

void BotTrialModel::show() {
    m_showDelay.stop();
    std::vector<WinRate> winRates;
    for (int seat = 0; seat < m_result.seats(); ++seat) {
        const Estimate rate = m_result.winRate(seat);
        winRates.push_back({rate.share, rate.least, rate.most});
    }
    m_rates.setRows(winRates);

    const Terms terms = played() > 0 ? termsOf(m_tested) : Terms();
    std::vector<TrialMatchRow> rows;
    rows.reserve(m_result.matches.size());
    for (const TrialMatch& match : m_result.matches)
        rows.push_back({outcomeOf(match, terms), clockText(match.ticks)});
    m_matches.setRows(rows);
    m_advice = isAsInPlay() ? adviseMedals(m_tested, m_result.matches) : std::nullopt;

    HeatMap::Glow glow;
    if (m_heat == Heat::Deaths) {
        glow = m_result.deaths.blurred();
        m_heatPeak = tr("%n deaths nearby", nullptr, qRound(glow.peak));
    } else if (m_heat == Heat::Traffic) {
        glow = m_result.traffic.sharp();
        m_heatPeak = tr("%L1 visits a match").arg(glow.peak / std::max(played(), 1), 0, 'f', 1);
    }
    m_canvas.setHeat(glow.peak > 0 ? std::move(glow.warmth) : std::vector<std::uint8_t>());
    Q_EMIT changed();
}

} // namespace coil
