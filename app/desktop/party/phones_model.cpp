#include "app/desktop/party/phones_model.h"

#include "core/base/refusal.h"

namespace coil {

void PhonesModel::listen(const party::Endpoint& endpoint) {
    end();
    m_party = std::make_unique<party::Party>(*this, endpoint);
    connect(m_party.get(), &party::Party::lockChanged, this, &PhonesModel::changed);
    Q_EMIT changed();
}

void PhonesModel::invite(int network) try {
    const std::vector<party::InterfaceAddress> offered = party::offeredAddresses();
    m_networks.clear();
    for (const party::InterfaceAddress& candidate : offered)
        m_networks.append(tr("%1 (%2)").arg(candidate.address.toString(), candidate.interface));
    m_network = network < m_networks.size() ? network : 0;
    listen({offered.empty() ? QHostAddress() : offered[m_network].address});
} catch (const Refusal& refusal) {
    m_problem = PhonesModel::tr("No phone can join: %1").arg(refusal.what());
    Q_EMIT changed();
}

void PhonesModel::end() {
    if (m_party)
        m_party->end();
    m_party.reset();
    m_problem.clear();
    Q_EMIT changed();
}

void PhonesModel::setLocked(bool isLocked) {
    if (m_party)
        m_party->setLocked(isLocked);
}

std::span<const Rgb> PhonesModel::frame() {
    return m_play.phase() == PlayModel::Phase::Idle ? std::span<const Rgb>()
                                                    : m_play.view()->picture()->frame().pixels();
}

void PhonesModel::press(int phone, Gamepads::Button button) {
    if (m_play.isLive())
        m_play.pressPad(phone, button);
}

void PhonesModel::dismiss(int phone) {
    if (const int index = game().lobby().indexOf({.pad = phone}); index >= 0)
        game().lobby().remove(index);
    if (m_play.match())
        m_play.controls().unplug(phone);
}

QStringList PhonesModel::listLevels() {
    QStringList titles;
    m_levels.clear();
    for (const Mode& mode : modes()) {
        for (const LevelCatalog::Entry& entry : m_home.catalog().entriesOf(mode)) {
            m_levels.append(entry.id);
            titles.append(tr("%1: %2").arg(translated(mode.title), entry.title()));
        }
    }
    return titles;
}

void PhonesModel::chooseLevel(int index) {
    if (index >= 0 && index < m_levels.size())
        Q_EMIT levelChosen(m_levels[index]);
}

void PhonesModel::startMatch() {
    if (m_play.phase() == PlayModel::Phase::Idle)
        Q_EMIT startRequested();
    else
        m_play.perform(command::Restart);
}

void PhonesModel::togglePause() {
    if (m_play.phase() != PlayModel::Phase::Over)
        m_play.perform(command::Pause);
}

} // namespace coil
