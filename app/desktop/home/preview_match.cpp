#include "app/desktop/home/preview_match.h"

#include "app/base/thread_time.h"

#include <QRandomGenerator>

namespace coil {
namespace {

constexpr int kMostPreviewCells = 256 * 256;
constexpr int kHeadStartTicks = 14 * kTicksPerSecond;
constexpr double kShareOfACore = 0.1;
constexpr double kMostCredit = 0.25; // seconds

Setup setupForBots(const MatchRequest& request) {
    MatchOptions options = request.options;
    options.seed = QRandomGenerator::global()->generate();
    if (options.bots)
        *options.bots += request.people;
    Setup setup = makeSetup(request.level, options, 0);
    setup.botRecord = std::numeric_limits<int>::max();
    return setup;
}

} // namespace

bool PreviewMatch::isWithinLimit(const MatchRequest& request) {
    return request.options.surface.value_or(request.level.surface).cellCount() <= kMostPreviewCells;
}

PreviewMatch::PreviewMatch(const MatchRequest& request)
    : m_match(setupForBots(request), withBots({}, request.options, 0)), m_credit(kMostCredit) {
    constexpr int kTicksAtOnce = 4;
    for (Tick tick = 0; tick < kHeadStartTicks && m_match.phase() == Feed::Phase::Running;
         tick += kTicksAtOnce)
        advance(1.0 * kTicksAtOnce / kTicksPerSecond);
}

void PreviewMatch::advance(double seconds) {
    if (m_credit < 0)
        return;
    const double before = threadSeconds();
    m_match.advance(std::chrono::round<LiveMatch::Duration>(std::chrono::duration<double>(seconds)));
    m_credit = std::min(m_credit + kShareOfACore * seconds, kMostCredit) - (threadSeconds() - before);
}

} // namespace coil
