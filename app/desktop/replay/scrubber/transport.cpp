#include "app/desktop/replay/scrubber/transport.h"

#include "app/base/clock_text.h"

#include <algorithm>
#include <cmath>

namespace coil {

Transport::Transport(Tick first, Tick last)
    : m_first(first), m_last(last), m_from(first), m_to(last), m_time(first) {}

void Transport::advance(double elapsed) {
    if (!isMoving())
        return;
    const double time = m_time + m_direction * m_speed * elapsed * kTicksPerSecond;
    const Tick end = endTowards(m_direction);
    const bool isBeyond = (time - end) * m_direction > 0;
    if (isBeyond && m_loops)
        return seek(endTowards(-m_direction));
    m_time = isBeyond ? end : time;
    Q_EMIT moved();
    if (isBeyond)
        pause();
}

void Transport::endAt(Tick last) {
    if (last >= m_last)
        return;
    m_last = last;
    m_time = std::min<double>(m_time, last);
    clearRange();
    Q_EMIT moved();
}

Tick Transport::tick() const {
    return static_cast<Tick>(std::ceil(m_time));
}

void Transport::setSpeed(double speed) {
    m_speed = std::clamp(speed, speeds().front(), speeds().back());
    Q_EMIT changed();
}

void Transport::setRangeFrom(Tick from) {
    setRange(from, from < m_to ? m_to : m_last);
}

void Transport::setRangeTo(Tick to) {
    setRange(to > m_from ? m_from : m_first, to);
}

void Transport::clearRange() {
    m_from = m_first;
    m_to = m_last;
    Q_EMIT changed();
}

void Transport::play(int direction) {
    const bool isOutside = m_loops && (m_time < m_from || m_time > m_to);
    if (isOutside || m_time == endTowards(direction))
        seek(endTowards(-direction));
    m_direction = direction;
    Q_EMIT changed();
}

void Transport::pause() {
    m_direction = 0;
    m_time = tick();
    Q_EMIT changed();
}

void Transport::shuttle(int direction) {
    if (direction == m_direction)
        return shiftSpeed(1);
    m_speed = 1;
    play(direction);
}

void Transport::shiftSpeed(int stops) {
    const QList<double> all = speeds();
    const qsizetype stop = std::ranges::lower_bound(all, m_speed) - all.begin();
    setSpeed(all[std::clamp<qsizetype>(stop + stops, 0, all.size() - 1)]);
}

void Transport::seek(int tick) {
    m_time = std::clamp(tick, m_first, m_last);
    Q_EMIT jumped();
    Q_EMIT moved();
}

void Transport::step(int ticks) {
    pause();
    seek(tick() + std::min(ticks, m_last - tick()));
}

QString Transport::clock(int tick) {
    return clockText(tick);
}

QString Transport::preciseClock(int tick) {
    return preciseClockText(tick);
}

void Transport::setRange(Tick from, Tick to) {
    from = std::clamp(from, m_first, m_last);
    to = std::clamp(to, m_first, m_last);
    if (from >= to)
        return;
    m_from = from;
    m_to = to;
    Q_EMIT changed();
}

Tick Transport::endTowards(int direction) const {
    return direction > 0 ? (m_loops ? m_to : m_last) : (m_loops ? m_from : m_first);
}

} // namespace coil
