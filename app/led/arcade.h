#pragma once

#include "app/game/devices/players.h"
#include "app/led/arcade_menu.h"
#include "app/led/fitting.h"
#include "app/led/level_fit.h"
#include "app/storage/scores/scores.h"
#include "core/frame/frame.h"

namespace coil::led {

/// A whole game on LEDs, worked by pads alone. Bots play until someone presses a button, and one match
/// follows another.
class Arcade final : public Players {
public:
    using Duration = LiveMatch::Duration;
    /// A pad that nobody touches for this long has left. Arcade buttons cannot be unplugged.
    static constexpr std::chrono::seconds kIdleTime{60};

    struct Programme {
        std::vector<std::string> levels; ///< Names or paths. The first is played first.
        MatchOptions options;            ///< For the first level. The others take only its kind of bot.
        Fit fit = Fit::Exact;
        /// Hears of a level that was replaced or refused.
        std::function<void(const std::string&)> tell;
    };

    /// The pads and scores must outlive it. Throws Refusal if the first level cannot be played on the rig.
    Arcade(Rig rig, Programme programme, Gamepads& pads, Scores& scores);
    /// The scores of the match under way count.
    ~Arcade() override;

    /// Starts the level afresh on another rig. Throws Refusal.
    void setRig(const Rig& rig);
    /// Reads the pads and plays on. Throws Refusal if the next match cannot be made.
    void advance(Duration elapsed);
    /// One pixel for each cell of the rig. Valid until the next call of anything.
    std::span<const Rgb> draw();

    using Players::match;
    const Caption& caption() const { return m_signboard.caption(); }

private:
    bool turns(int seat, Device device) const override;

    void onPress(int pad, Gamepads::Button button);
    void onMenuPress(int pad, Gamepads::Button button);
    void join(int pad);
    void leave(int pad);
    void dropIdlePads(Duration elapsed);
    bool isSeated(int pad) const { return seating().seatOfPad(pad) != kNoSeat; }

    void changeLevel(int index);
    void load(int index);
    MatchOptions options() const;
    /// Ends the match, and starts the next with as many of the members as the level has room for.
    void launch();
    void launchWith(int people);
    void finish();
    void followMatch();
    void keepScore(const change::Effect& effect);
    Caption standingCaption() const;

    Rig m_rig;
    Surface m_leds;
    Programme m_programme;
    Gamepads& m_pads;
    Scores& m_scores;

    std::vector<int> m_members; ///< The pads that have joined, in that order.
    std::array<Duration, kMaxPads> m_idleFor{};
    std::optional<ArcadeMenu> m_menu;

    int m_levelIndex = 0;
    Level m_level;
    std::uint64_t m_nextSeed;
    std::unique_ptr<LiveMatch> m_live;
    ScoreTable m_table;
    std::optional<int> m_record;
    std::optional<Duration> m_overFor;

    Frame m_frame;
    Fitting m_fitting;
    Signboard m_signboard;
};

} // namespace coil::led
