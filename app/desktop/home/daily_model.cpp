#include "app/desktop/home/daily_model.h"

#include "app/desktop/thumbnails/thumbnails.h"
#include "app/game/game_speed.h"
#include "app/game/match_words.h"
#include "app/game/score_key.h"
#include "app/storage/daily.h"
#include "core/base/refusal.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"

#include <QClipboard>
#include <QGuiApplication>

namespace coil {

DailyModel::DailyModel(Services& services) : m_services(services) {
    m_calendar.setTimerType(Qt::VeryCoarseTimer);
    m_calendar.callOnTimeout(this, [this] {
        if (m_day != QDate::currentDate())
            showToday();
    });
}

void DailyModel::showToday() {
    m_calendar.start(std::chrono::minutes(1));
    const QDate today = QDate::currentDate();
    if (m_day == today)
        return readStanding();
    m_worker.start([this, today](const std::stop_token& /*stop*/, const Worker::Report& report) {
        try {
            report([this, request = MatchRequest::of(dailySource(today).toStdString(), {})] {
                follow(request);
            });
        } catch (const Refusal& refusal) {
            report([this, cause = QString::fromUtf8(refusal.what())] { Q_EMIT trouble(cause); });
        }
    });
}

void DailyModel::follow(const MatchRequest& request) {
    m_request = request.isPlainDaily() ? std::optional(request) : std::nullopt;
    if (const QDate day = request.options.date.value_or(QDate()); std::exchange(m_day, day) != day)
        m_best.reset();
    readStanding();
    Q_EMIT changed();
}

void DailyModel::readStanding() {
    if (!m_request)
        return;
    const int speed = m_request->options.gameSpeed.value_or(m_services.preferences.gameSpeed);
    if (std::exchange(m_speed, speed) != speed)
        m_best.reset();
    const QString key =
        QString::fromStdString(scoreKey(m_request->level, {.gameSpeed = speed}, {Control::Person}));
    m_services.scores.best(key, 1, this, [this, day = m_day, speed](const QList<Score>& scores) {
        if (day == m_day && speed == m_speed && !scores.empty())
            m_best = scores.front().points;
    });
    m_services.scores.cleared(this, [this](const QStringList& levels) {
        m_cleared = levels;
        Q_EMIT changed();
    });
}

QString DailyModel::date() const {
    return QLocale().toString(m_day, QLocale::LongFormat);
}

QUrl DailyModel::picture() const {
    return m_request ? Thumbnails::urlOfLevel(dailySource(m_day).toStdString()) : QUrl();
}

QString DailyModel::summary() const {
    if (!m_request)
        return {};
    const Level& level = m_request->level;
    QStringList titles;
    for (const Twist& twist : twists())
        if (std::ranges::count(level.extraRules, twist.rule) > 0)
            titles.append(translated(twist.title));
    const std::array forms{tr("%1 on a plane · %2"), tr("%1 on a torus · %2"), tr("%1 on a cube · %2")};
    return forms[static_cast<int>(level.surface.shape())].arg(translated(findMode(level.mode)->title),
                                                              titles.join(", "));
}

QString DailyModel::goal() const {
    return m_request ? goalText(termsOf(m_request->level), 1) : QString();
}

QString DailyModel::bestText() const {
    if (!m_request || !m_best)
        return {};
    const std::array forms{QString(), tr("%1, bronze"), tr("%1, silver"), tr("%1, gold")};
    return forms[static_cast<int>(medalFor(termsOf(m_request->level), *m_best))].arg(
        withSpeed(scoreText(*m_best), m_speed));
}

QString DailyModel::standing() const {
    if (!m_request)
        return {};
    const Terms terms = termsOf(m_request->level);
    const QString targets =
        tr("Silver takes %1 seconds, and gold %2.").arg(terms.silver / kMilli).arg(terms.gold / kMilli);
    return m_best ? tr("Your best is %1. %2").arg(bestText(), targets) : targets;
}

int DailyModel::streak() const {
    return streakOf(m_cleared, QDate::currentDate());
}

QString DailyModel::shareText() const {
    if (!m_best)
        return {};
    const QString line =
        tr("Coil daily %1 · %2 · %3").arg(m_day.toString(Qt::ISODate), summary(), bestText());
    return m_day == QDate::currentDate() && streak() > 1
               ? tr("%1 · %n days in a row", nullptr, streak()).arg(line)
               : line;
}

void DailyModel::play() {
    if (m_request)
        Q_EMIT playRequested(*m_request);
}

void DailyModel::copyShareText() const {
    QGuiApplication::clipboard()->setText(shareText());
}

} // namespace coil
