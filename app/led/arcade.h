#pragma once

#include "app/game/devices/device_router.h"
#include "app/game/game.h"
#include "app/game/level_fit.h"
#include "app/led/arcade_menu.h"
#include "app/led/dimmer.h"
#include "app/led/fitting.h"
#include "app/storage/level_catalog.h"
#include "core/frame/frame.h"
#include "core/rules/terrain/signs.h"

namespace coil::led {

/// The Game on LEDs, worked by pads and phones. Bots play until someone presses a button, and one match
/// follows another.
class Arcade final : public DeviceRouter {
public:
    using Duration = LiveMatch::Duration;
    /// A pad that nobody touches for this long has left. Arcade buttons cannot be unplugged.
    static constexpr std::chrono::seconds kIdleTime{60};

    /// The most that its replays take on disk, apart from those that hold a record or have notes.
    static constexpr qint64 kMostReplayBytes = 200'000'000;
    static constexpr const char* kReplayTag = "_led";

    using Steps = std::vector<LevelCatalog::Entry>;

    struct Options {
        std::vector<std::string> levels; ///< Names or paths. The first is played first.
        MatchOptions match;              ///< For the first level. The others take only its kind of bot.
        Fit fit = Fit::Exact;
        /// Hears of a level that was replaced or refused.
        std::function<void(const std::string&)> tell;
        QString replayFolder;
        std::vector<Steps> campaigns;
        Dimmer* dimmer = nullptr; ///< For the menu. It must outlive the Arcade.
    };

    /// What the LEDs show to get phones to join.
    struct Invitation {
        QStringList qrCode;
        Caption words;
    };

    /// The pads and scores must outlive it. Throws Refusal if the first level cannot be played on the rig.
    Arcade(Rig rig, Options options, Gamepads& pads, Scores& scores);

    /// Starts the level afresh if the rig has other panels. Throws Refusal.
    void setRig(const Rig& rig);
    /// Reads the pads and plays on. Throws Refusal if the next match cannot be made.
    void advance(Duration elapsed);
    /// One pixel for each cell of the rig. Valid until the next call of anything.
    std::span<const Rgb> draw();

    using DeviceRouter::match;
    Game& game() { return m_game; }
    /// Of the match, as it was last drawn.
    std::span<const Rgb> frame() const { return m_frame.pixels(); }
    const std::vector<std::string>& levels() const { return m_options.levels; }
    const Surface& leds() const { return m_leds; }
    const Caption& caption() const { return m_captions.caption(); }

    /// The key of the scores that one person makes on the present level.
    QString soloTable() const;

    /// Whether anyone has pressed or steered anything since the last call.
    bool takeUse() { return std::exchange(m_isUsed, false); }
    void noteUse() { m_isUsed = true; }
    /// Someone has joined, or the LEDs ask phones to.
    bool isAttended() const { return joinedCount() > 0 || m_invitation; }
    /// The players on pads leave, so that their scores are kept. Phones leave by themselves.
    void dismissPads();

    void invite(Invitation invitation) { m_invitation = std::move(invitation); }
    /// A phone in the lobby gets a seat with its first press, so that its snake does not set off unwatched.
    void pressPhone(int phone, Gamepads::Button button);
    void leave(int pad);
    void togglePause();
    void changeLevel(int index);
    /// Ends the match, and starts the next with as many of the lobby as the level has room for. In a
    /// campaign, a level that was cleared is followed by the next.
    void launch();
    void startCup();

private:
    /// A level, and how it is to be played.
    struct Selection {
        std::string source;
        MatchOptions options;
        const LevelCatalog::Entry* step = nullptr; ///< Among the options' campaigns.
    };

    bool turns(int seat, Device device) const override;

    void onPress(int pad, Gamepads::Button button);
    void onMenuPress(int pad, Gamepads::Button button);
    void join(int pad);
    void giveSeat(int pad);
    void dropIdlePads(Duration elapsed);
    bool isSeated(int pad) const { return seatOfPad(pad) != kNoSeat; }
    bool hasJoined(int pad) const { return m_game.lobby().indexOf({.pad = pad}) >= 0; }
    int joinedCount() const { return m_game.lobby().people(); }

    // In arcade_entries.cpp:
    ArcadeMenu::Ring firstRing();
    ArcadeMenu::Ring levelRing();
    ArcadeMenu::Ring campaignRing();
    ArcadeMenu::Ring stepRing(const Steps& steps);
    ArcadeMenu::Ring twistRing();
    static ArcadeMenu::Ring lightRing(Dimmer& dimmer);

    // In arcade_levels.cpp:
    static bool allowsDropIn(const Level& level);
    Selection selectionOf(std::string source, const LevelCatalog::Entry* step = nullptr) const;
    /// If it is refused, the LEDs say so and the old match goes on.
    void play(const Selection& selection);
    void load(Selection selection);
    /// A campaign's levels and the daily one are resampled, where others would get a generated map.
    bool keepsMap() const { return m_selection.step || m_selection.options.date; }
    MatchRequest requestFor(int people) const;
    void keepProgress();

    void startMatch();
    void followMatch();
    void limitReplays();
    Caption standingCaption() const;
    /// Null while people play.
    const Invitation* shownInvitation() const;

    Rig m_rig;
    Surface m_leds;
    Options m_options;
    Gamepads& m_pads;
    Scores& m_scores;

    std::array<Duration, kMaxPads> m_idleFor{};
    std::optional<ArcadeMenu> m_menu;

    bool m_isUsed = false;

    Selection m_selection;
    QStringList m_cleared;
    Terms m_terms; ///< Of the present match.
    rules::SignReader m_signs;
    std::string m_lastSign; ///< The words that were announced, while that sign speaks.
    Level m_level;
    std::uint64_t m_nextSeed;
    std::optional<Duration> m_overFor;
    bool m_playsCup = false;       ///< The next match is a cup's.
    std::size_t m_effectsRead = 0; ///< The match may advance several times between frames.

    Frame m_frame;
    Fitting m_fitting;
    CaptionOverlay m_captions;
    std::optional<Invitation> m_invitation;
    std::vector<Rgb> m_invitingPixels;
    Game m_game;
    Worker m_worker;
};

} // namespace coil::led
