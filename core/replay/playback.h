#pragma once

#include "core/replay/replay.h"
#include "core/scene/indexed_scene.h"

namespace coil {

namespace replay {
class Cursor;
}

/// A place in a replay, and the Scene there. It applies recorded Changes and runs no rules.
/// Moving never throws: contents that make no sense end the replay early, and damage() says so.
class Playback {
public:
    /// Starts at the first tick.
    explicit Playback(Replay replay);
    Playback(Playback&&) noexcept;
    Playback& operator=(Playback&&) noexcept;
    ~Playback();

    const Replay& replay() const { return m_replay; }
    /// Pictures follow it as they follow a live match. It is new only at the start, never after a seek.
    IndexedScene& scene() { return m_scene; }
    const IndexedScene& scene() const { return m_scene; }
    Tick tick() const { return m_scene.scene().tick(); }
    Tick firstTick() const { return m_replay.summary().firstTick; }
    Tick lastTick() const;
    /// Empty while the replay is whole as far as is known.
    const std::string& damage() const;

    /// Goes to any tick, or the nearest that there is, and adds no effects.
    void seek(Tick target);
    /// Goes forwards tick by tick, and gathers what is seen and heard on the way. Backwards it seeks.
    void playTo(Tick target);

    /// Seeks the tick of the seat's next (1) or previous (-1) move. Without one nearby, it goes a second.
    void seekMove(int seat, int direction);

    /// What playTo() has passed since they were last cleared.
    std::span<const change::Effect> effects() const { return m_effects; }
    void clearEffects() { m_effects.clear(); }

private:
    void stepTo(Tick target, bool gathersEffects);

    Replay m_replay;
    std::unique_ptr<replay::Cursor> m_cursor;
    IndexedScene m_scene;
    std::vector<change::Effect> m_effects;
};

} // namespace coil
