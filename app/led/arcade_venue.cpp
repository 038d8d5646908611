#include "app/led/arcade_venue.h"

#include <QFileInfo>

namespace coil::led {

ArcadeVenue::ArcadeVenue(Arcade& arcade, Output& output, const party::Endpoint& endpoint)
    : m_arcade(arcade),
      m_output(output),
      m_mostBrightness(output.rig().budgetAmps > 0 ? 100 : std::max(output.rig().brightness, 1)),
      m_percent(100 * output.rig().brightness / m_mostBrightness),
      m_party(*this, endpoint) {
    const party::Invitation& invitation = m_party.invitation();
    arcade.invite(
        {invitation.qrCode(), {{{invitation.address().toStdString()}, {invitation.code().toStdString()}}}});
}

QStringList ArcadeVenue::listLevels() {
    QStringList names;
    for (const std::string& level : m_arcade.levels())
        names.append(QFileInfo(QString::fromStdString(level)).completeBaseName());
    return names;
}

void ArcadeVenue::chooseLevel(int index) {
    if (index >= 0 && index < std::ssize(m_arcade.levels()))
        m_arcade.changeLevel(index);
}

void ArcadeVenue::setBrightness(int percent) {
    m_percent = percent;
    Rig rig = m_output.rig();
    rig.brightness = std::max(1, m_mostBrightness * percent / 100);
    m_output.setRig(rig);
}

} // namespace coil::led
