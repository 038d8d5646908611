#include "app/led/dimmer.h"

#include "core/base/wording.h"

namespace coil::led {

Night parseNight(std::string_view text) {
    const QStringList ends = QString::fromUtf8(QByteArrayView(text)).split('-');
    const auto timeOf = [&ends](int index) { return QTime::fromString(ends.value(index).trimmed(), "H:mm"); };
    const Night night{timeOf(0), timeOf(1)};
    if (ends.size() != 2 || !night.from.isValid() || !night.until.isValid() || night.from == night.until)
        throw Refusal("give two different times of day, as in 22:00-07:00, not " + inQuotes(text));
    return night;
}

Dimmer::Dimmer(Output& output, std::optional<Night> night, int nightBrightness)
    : m_output(output),
      m_night(night),
      m_nightBrightness(nightBrightness),
      m_mostBrightness(output.rig().budgetAmps > 0 ? 100 : std::max(output.rig().brightness, 1)),
      m_dayBrightness(output.rig().brightness),
      m_percent(100 * m_dayBrightness / m_mostBrightness) {}

void Dimmer::setPercent(int chosen) {
    setBrightness(std::max(1, m_mostBrightness * chosen / 100));
    m_percent = chosen;
    if (!m_isNight)
        m_dayBrightness = m_output.rig().brightness;
}

void Dimmer::follow(QTime time) {
    if (!m_night || m_night->contains(time) == m_isNight)
        return;
    m_isNight = !m_isNight;
    const int atNight = m_nightBrightness > 0 ? m_nightBrightness : kUsualNightBrightness;
    setBrightness(m_isNight ? std::min(atNight, m_dayBrightness) : m_dayBrightness);
}

void Dimmer::setBrightness(int brightness) {
    Rig rig = m_output.rig();
    rig.brightness = brightness;
    m_output.setRig(rig);
    m_percent = 100 * brightness / m_mostBrightness;
}

} // namespace coil::led
