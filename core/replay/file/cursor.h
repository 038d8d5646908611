#pragma once

#include "core/replay/file/chapter_reader.h"

namespace coil::replay {

/// A tick of a replay, and its Scene. Where it meets nonsense, it takes the replay to end just before.
class Cursor {
public:
    /// Starts at the first tick, or throws Refusal. The contents must outlive it.
    explicit Cursor(const Contents& contents);

    const Scene& scene() const { return m_reader.predictor().scene(); }
    Tick tick() const { return scene().tick(); }
    Tick lastTick() const { return m_lastTick; }
    /// Empty while the replay is whole as far as is known.
    const std::string& damage() const { return m_damage; }

    /// To the nearest tick that there is.
    void seek(Tick target);
    /// False, and without effect, at the last tick.
    bool step();
    /// For going through a whole replay: steps become quicker, with the help of another thread.
    void readAhead() { m_readsAhead = true; }
    /// What the last step() did.
    std::span<const Change> changes() const { return m_changes; }
    /// The last step() began a chapter.
    bool passedKeyframe() const { return tick() == m_chapter->firstTick + 1; }
    const ChapterReader& reader() const { return m_reader; }

private:
    void open(const Chapter& chapter);
    void advance(std::vector<Change>* changes);
    void endAtLastSound(const std::string& cause);

    const Contents& m_contents;
    ChapterReader m_reader;
    const Chapter* m_chapter = nullptr; ///< Null while the reader is in no fit state.
    Tick m_lastSound = 0;               ///< The last tick that was reached before what is being decoded.
    Tick m_lastTick;
    std::string m_damage;
    std::vector<Change> m_changes;
    bool m_readsAhead = false;
};

} // namespace coil::replay
