#pragma once

#include "hardware/output/output.h"

#include <QTime>

namespace coil::led {

/// The hours in which the LEDs are dimmer.
struct Night {
    QTime from;
    QTime until; ///< On the next day, unless it is later than `from`.

    bool contains(QTime time) const {
        return from <= until ? time >= from && time < until : time >= from || time < until;
    }
};

/// Takes "22:00-07:00". Throws Refusal.
Night parseNight(std::string_view text);

/// The brightness that players choose, within what the owner allows and until the night begins or ends.
class Dimmer {
public:
    static constexpr int kUsualNightBrightness = 5;

    /// The output must outlive it. `nightBrightness` is as in a Rig.
    explicit Dimmer(Output& output, std::optional<Night> night = {},
                    int nightBrightness = kUsualNightBrightness);

    /// Of what the owner allows.
    int percent() const { return m_percent; }
    void setPercent(int chosen);

    void follow(QTime time);
    /// It is night, and the LEDs are to be off unless someone plays.
    bool wantsDark() const { return m_isNight && m_nightBrightness == 0; }

private:
    void setBrightness(int brightness);

    Output& m_output;
    std::optional<Night> m_night;
    int m_nightBrightness;
    /// Without a power budget, nothing says that the supply can bear more than its owner has set.
    int m_mostBrightness;
    int m_dayBrightness;
    int m_percent;
    bool m_isNight = false;
};

} // namespace coil::led
