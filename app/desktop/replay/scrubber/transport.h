#pragma once

#include "core/scene/time.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// Where a replay stands and how it moves: the playhead, the speed and the range. It knows only ticks.
class Transport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scrubber has one")
    Q_PROPERTY(int first READ first NOTIFY changed)
    Q_PROPERTY(int last READ last NOTIFY changed)
    Q_PROPERTY(int tick READ tick NOTIFY moved)
    Q_PROPERTY(int direction READ direction NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(QList<double> speeds READ speeds CONSTANT)
    Q_PROPERTY(int rangeFrom READ rangeFrom WRITE setRangeFrom NOTIFY changed)
    Q_PROPERTY(int rangeTo READ rangeTo WRITE setRangeTo NOTIFY changed)
    Q_PROPERTY(bool hasRange READ hasRange NOTIFY changed)
    Q_PROPERTY(bool loops MEMBER m_loops NOTIFY changed)
    Q_PROPERTY(bool held MEMBER m_isHeld NOTIFY changed)
    Q_PROPERTY(int second READ second CONSTANT)

public:
    Transport(Tick first, Tick last);

    /// Plays on for `elapsed` real seconds.
    void advance(double elapsed);
    /// The replay has turned out to end sooner.
    void endAt(Tick last);

    static Tick second() { return kTicksPerSecond; }
    Tick first() const { return m_first; }
    Tick last() const { return m_last; }
    /// In ticks. It is whole while the replay is paused.
    double time() const { return m_time; }
    /// The tick whose Scene shows that time.
    Tick tick() const;
    /// 1 forwards, -1 backwards, 0 paused.
    int direction() const { return m_direction; }
    /// It plays, and nobody holds the playhead.
    bool isMoving() const { return m_direction != 0 && !m_isHeld; }
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    static QList<double> speeds() { return {0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64}; }

    // What is looped and exported: all of the replay, until an end is set. An end that is set beyond the
    // other one clears that.
    Tick rangeFrom() const { return m_from; }
    Tick rangeTo() const { return m_to; }
    void setRangeFrom(Tick from);
    void setRangeTo(Tick to);
    bool hasRange() const { return m_from != m_first || m_to != m_last; }
    Q_INVOKABLE void clearRange();

    /// From the end that it would run into, it starts again at the other.
    Q_INVOKABLE void play(int direction);
    Q_INVOKABLE void pause();
    /// As J and L do: plays at normal speed, and twice as fast with each further call.
    Q_INVOKABLE void shuttle(int direction);
    /// Along speeds().
    Q_INVOKABLE void shiftSpeed(int stops);
    Q_INVOKABLE void seek(int tick);
    /// Pauses too.
    Q_INVOKABLE void step(int ticks);

    Q_INVOKABLE static QString clock(int tick);
    Q_INVOKABLE static QString preciseClock(int tick);

Q_SIGNALS:
    void changed();
    void moved();
    /// The playhead has moved, and has not played its way there.
    void jumped();

private:
    void setRange(Tick from, Tick to);
    Tick endTowards(int direction) const;

    Tick m_first;
    Tick m_last;
    Tick m_from;
    Tick m_to;
    double m_time;
    double m_speed = 1;
    int m_direction = 0;
    bool m_loops = false;
    bool m_isHeld = false;
};

} // namespace coil
