#include "app/desktop/replay/study/search_rerun.h"

#include "core/base/refusal.h"

namespace coil {
namespace {

/// It is run on between two frames. Bots also start to think this long before they are shown.
constexpr Tick kLongestRunOn = kTicksPerSecond;

} // namespace

SearchRerun::SearchRerun(const Replay& replay) : m_replay(replay) {
    connect(&m_catchingUp, &Job::failed, this, &SearchRerun::failed);
}

const Match* SearchRerun::matchAt(Tick tick) try {
    if (m_run && tick >= m_run->tick() && tick - m_run->tick() <= kLongestRunOn) {
        m_run->runTo(tick);
        return &m_run->match();
    }
    if (m_catchingUp.isRunning())
        return nullptr;
    std::shared_ptr<Rerun> behind = m_run && m_run->tick() < tick ? m_run : nullptr;
    m_run.reset();
    m_catchingUp.start([this, tick, behind](const OnProgress& progress) {
        const std::shared_ptr<Rerun> run = behind ? behind : std::make_shared<Rerun>(m_replay);
        run->setBotsThinking(false);
        run->runTo(tick - kLongestRunOn, progress);
        run->setBotsThinking(true);
        return [this, run] {
            m_run = run;
            Q_EMIT caughtUp();
        };
    });
    return nullptr;
} catch (const Refusal& refusal) {
    m_run.reset();
    Q_EMIT failed(QString::fromUtf8(refusal.what()));
    return nullptr;
}

void SearchRerun::stop() {
    m_catchingUp.cancel();
    m_run.reset();
}

} // namespace coil
