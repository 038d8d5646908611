#pragma once

#include "app/led/arcade.h"
#include "app/party/party.h"
#include "hardware/output/output.h"

namespace coil::led {

/// A party round an Arcade. The LEDs show its invitation while nobody plays, and while a phone has paused.
class ArcadeVenue final : public party::Venue {
public:
    /// Both must outlive it. Throws Refusal.
    ArcadeVenue(Arcade& arcade, Output& output, const party::Endpoint& endpoint);

    const party::Party& party() const { return m_party; }

private:
    Game& game() override { return m_arcade.game(); }
    std::span<const Rgb> frame() override { return m_arcade.frame(); }
    void press(int phone, Gamepads::Button button) override { m_arcade.pressPhone(phone, button); }
    void dismiss(int phone) override { m_arcade.leave(phone); }
    QStringList listLevels() override;
    void chooseLevel(int index) override;
    void startMatch() override { m_arcade.launch(); }
    void togglePause() override { m_arcade.togglePause(); }
    std::optional<int> brightness() const override { return m_percent; }
    void setBrightness(int percent) override;

    Arcade& m_arcade;
    Output& m_output;
    /// Without a power budget, nothing says that the supply can bear more than its owner has set.
    int m_mostBrightness;
    int m_percent;
    party::Party m_party;
};

} // namespace coil::led
