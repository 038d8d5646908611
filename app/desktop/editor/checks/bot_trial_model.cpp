#include "app/desktop/editor/checks/bot_trial_model.h"

#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"

namespace coil {

BotTrialModel::BotTrialModel(LevelDocument& document, CanvasModel& canvas)
    : m_document(document), m_canvas(canvas), m_kind(&standardBotKind() - botKinds().data()) {
    connect(&document, &LevelDocument::loaded, this, &BotTrialModel::clear);
    connect(&document, &LevelDocument::editFinished, this, [this] {
        if (!m_isRunning && played() == 0)
            return;
        if (m_document.level().surface != m_tested.surface)
            return clear();
        m_isOutdated = m_document.level() != m_tested;
        Q_EMIT changed();
    });
}

QStringList BotTrialModel::kinds() {
    return shownNames(botKinds());
}

QString BotTrialModel::summary() const {
    int deaths = 0;
    for (const auto& [cell, count] : m_result.deaths)
        deaths += count;
    QString sums = tr("Matches: %1. Deaths: %2.").arg(played()).arg(deaths);
    if (m_result.unfinished == 0)
        return sums;
    return tr("%1\nMatches cut short at %2 s: %3.")
        .arg(sums)
        .arg(TrialPlan().longest / kTicksPerSecond)
        .arg(m_result.unfinished);
}

void BotTrialModel::start() {
    clear();
    m_tested = m_document.committed();
    m_isRunning = true;
    m_worker.start([this, level = m_tested, plan = TrialPlan{.bot = &botKinds()[m_kind]}](
                       const std::stop_token& token, const Worker::Report& report) {
        try {
            tryWithBots(level, plan, token,
                        [&](const TrialResult& result) { report([this, result] { show(result); }); });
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
    Q_EMIT changed();
}

void BotTrialModel::clear() {
    m_isOutdated = false;
    stop();
    show({});
}

void BotTrialModel::show(TrialResult result) {
    m_result = std::move(result);
    std::vector<WinRate> rates;
    rates.reserve(m_result.wins.size());
    for (const int wins : m_result.wins)
        rates.push_back({1.0 * wins / played()});
    m_rates.setRows(rates);
    m_canvas.setHeat({m_tested.surface, m_result.deaths});
    Q_EMIT changed();
}

} // namespace coil
