#pragma once

#include "core/bots/roster.h"
#include "core/level/level.h"
#include "core/scene/indexed_scene.h"

#include <QString>

namespace coil {

class Frame;

/// "Bot 3", or a person's own name, or "Player 3" for one who has none.
QString seatName(int seat, Control control, const QString& ownName);
/// The same in English, as scores and replays hold it.
QString storedSeatName(int seat, Control control, const QString& ownName);
/// Translates one of those.
QString shownSeatName(const QString& stored);

/// All that can be seen and heard of a match, whether it is live or a replay. Nothing done through it changes
/// the match.
class Feed {
public:
    enum class Phase : std::uint8_t { Countdown, Running, Paused, Over };

    Feed() = default;
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    virtual ~Feed() = default;

    virtual const IndexedScene& indexedScene() const = 0;
    const Scene& scene() const { return indexedScene().scene(); }
    /// The time to draw, in ticks. It lies within the Scene's tick.
    virtual double time() const = 0;
    virtual Phase phase() const = 0;
    /// 3, 2 or 1 during a countdown.
    virtual int count() const { return 0; }
    /// Someone has yet to set off, and nothing is counted down.
    virtual bool awaitsFirstKey() const { return false; }
    /// Null for a replay whose level today's rules cannot read.
    virtual const Level* level() const = 0;

    virtual const Roster& roster() const = 0;
    int seatCount() const { return static_cast<int>(indexedScene().all(Kind::Player).size()); }
    /// A seat that does not exist is a bot's.
    virtual Control controlOf(int seat) const;
    /// The seats that belong to people, even while a bot steers for them.
    std::vector<int> people() const;
    QString nameOf(int seat) const;

    // These speak of the time since markShown().
    virtual std::span<const change::Effect> effects() const = 0;
    /// The Scene did not come about by playing on, so no effect or animation carries over.
    virtual bool hasJumped() const { return false; }
    /// Forgets the effects, and which cells have changed. Call it once for each frame, after all have read
    /// it.
    virtual void markShown() = 0;
    /// Brings a Frame up to date, calls markShown(), and returns the pixels.
    std::span<const Rgb> drawOn(Frame& frame);
};

} // namespace coil
