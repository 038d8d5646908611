#include "app/desktop/launch/benchmark.h"

#include <QFile>
#include <QQuickWindow>

#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <numeric>

namespace coil {
namespace {

double millisecondsSinceBoot() {
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/// The kernel rounds it down to 10 ms, so times from it err on the long side.
double processStart() {
    constexpr int kStartTimeAfterName = 19; // proc(5)
    QFile file("/proc/self/stat");
    const QByteArray stat = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(kStartTimeAfterName).toDouble() * 1e3 /
           sysconf(_SC_CLK_TCK);
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024 / 1e6;
}

double rounded(double value) {
    return std::round(value * 100) / 100;
}

} // namespace

Benchmark::Benchmark(QQuickWindow& window, PlayModel& play, double seconds)
    : m_play(play), m_milliseconds(seconds * 1e3) {
    connect(&window, &QQuickWindow::frameSwapped, this, &Benchmark::noteSwap);
    connect(&window, &QQuickWindow::frameSwapped, this, &Benchmark::sample, Qt::QueuedConnection);
}

void Benchmark::noteSwap() {
    static const double start = processStart();
    m_swaps.push_back(millisecondsSinceBoot() - start);
}

void Benchmark::sample() {
    if (m_finished)
        return;
    const Feed& feed = *m_play.match();
    for (const EntityId id : feed.indexedScene().all(Kind::Body)) {
        if (const Entity& body = feed.scene()[id]; body.seat() != kNoSeat && !body.isDying()) {
            m_lengthSum += body.trail.size();
            ++m_lengthCount;
        }
    }

    m_finished = m_swaps.size() > 1 && m_swaps.back() - m_swaps.front() >= m_milliseconds;
    if (m_finished)
        Q_EMIT finished(figures());
    else if (m_play.phase() == PlayModel::Phase::Over)
        m_play.perform(command::Restart);
}

QJsonObject Benchmark::figures() {
    std::vector<double> frames(m_swaps.size());
    std::adjacent_difference(m_swaps.begin(), m_swaps.end(), frames.begin());
    frames.erase(frames.begin());
    std::ranges::sort(frames);
    return {{"first_frame_ms", rounded(m_swaps.front())},
            {"fps", rounded(1e3 * frames.size() / (m_swaps.back() - m_swaps.front()))},
            {"frame_ms_p99", rounded(frames[frames.size() * 99 / 100])},
            {"frame_ms_max", rounded(frames.back())},
            {"mean_length", rounded(m_lengthSum / std::max(m_lengthCount, 1))},
            {"peak_resident_mb", rounded(peakMegabytes())}};
}

} // namespace coil
