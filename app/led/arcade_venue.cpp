#include "app/led/arcade_venue.h"

#include <QFileInfo>

namespace coil::led {

ArcadeVenue::ArcadeVenue(Arcade& arcade, Dimmer& dimmer, const party::Endpoint& endpoint)
    : m_arcade(arcade), m_dimmer(dimmer), m_party(*this, endpoint) {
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

} // namespace coil::led
