#pragma once

#include "app/game/replay_feed.h"
#include "app/led/arcade.h"

namespace coil::led {

/// What the LEDs may show while nobody plays.
enum class Interlude : std::uint8_t { Bots, TimeOfDay, Records, Replays };
inline constexpr std::array<std::string_view, 4> kInterludeNames{"bots", "clock", "records", "replays"};

/// Takes names between commas. Throws Refusal.
std::vector<Interlude> parseInterludes(std::string_view text);

/// An Arcade that is left running: between games it shows interludes, and after a while it goes dark.
class Shelf : public QObject {
public:
    using Duration = Arcade::Duration;

    struct Options {
        std::vector<Interlude> interludes{Interlude::Bots}; ///< They take turns.
        std::optional<Duration> idleTime;                   ///< Without a press for this long, it sleeps.
        QString replayFolder;
    };

    /// All three must outlive it.
    Shelf(Arcade& arcade, Scores& scores, Dimmer& dimmer, Options options);

    /// Throws Refusal if the Arcade does.
    void advance(Duration elapsed, QTime time);
    /// One pixel for each cell of the rig, or none while it sleeps. Valid until the next call of anything.
    std::span<const Rgb> draw();

    bool isAsleep() const { return m_isAsleep; }
    Interlude shown() const { return m_shown; }
    const Caption& caption() const { return m_caption; }

private:
    /// Passes over those that have nothing to show.
    void startNextInterlude();
    /// How long it is to be shown. Zero if it has nothing to show.
    Duration prepare(Interlude interlude);
    void readRecords();

    Arcade& m_arcade;
    Scores& m_scores;
    Dimmer& m_dimmer;
    Options m_options;

    Duration m_unusedFor{};
    bool m_hasBeenUsed = false;
    bool m_isAsleep = false;

    Interlude m_shown = Interlude::Bots;
    std::size_t m_turn = 0;
    Duration m_timeLeft{};
    QList<Score> m_best;
    QStringList m_replays; ///< Those that hold records.
    qsizetype m_replaysShown = 0;

    Caption m_caption;
    Duration m_undrawn{}; ///< How long the caption has not been drawn.
    Surface m_leds;       ///< That the overlay was made for.
    CaptionOverlay m_overlay{m_leds};
    std::vector<Rgb> m_black;
    std::unique_ptr<ReplayFeed> m_replay;
    Frame m_frame;
    Fitting m_fitting;
};

} // namespace coil::led
