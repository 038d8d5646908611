#pragma once

#include "app/led/arcade.h"
#include "app/party/party.h"

namespace coil::led {

/// A party round an Arcade. The LEDs show its invitation while nobody plays, and while a phone has paused.
class ArcadeVenue final : public party::Venue {
public:
    /// Both must outlive it. Throws Refusal.
    ArcadeVenue(Arcade& arcade, Dimmer& dimmer, const party::Endpoint& endpoint);

    const party::Party& party() const { return m_party; }

private:
    Game& game() override { return m_arcade.game(); }
    std::span<const Rgb> frame() override { return m_arcade.frame(); }
    void press(int phone, Gamepads::Button button) override { m_arcade.pressPhone(phone, button); }
    void dismiss(int phone) override { m_arcade.leave(phone); }
    void noteGuest() override { m_arcade.noteUse(); }
    QStringList listLevels() override;
    void chooseLevel(int index) override;
    void startMatch() override { m_arcade.launch(); }
    void startCup() override { m_arcade.startCup(); }
    void togglePause() override { m_arcade.togglePause(); }
    std::optional<int> brightness() const override { return m_dimmer.percent(); }
    void setBrightness(int percent) override { m_dimmer.setPercent(percent); }

    Arcade& m_arcade;
    Dimmer& m_dimmer;
    party::Party m_party;
};

} // namespace coil::led
