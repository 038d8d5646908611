#pragma once

#include "core/replay/coding/change_predictor.h"
#include "core/replay/coding/columns.h"

namespace coil::replay {

/// Packs Changes into columns. What a reader would refuse, it refuses too.
class ChangeEncoder {
public:
    /// The columns must outlive it.
    explicit ChangeEncoder(Columns& columns) : m_columns(columns) {}

    /// Starts afresh, knowing nothing but this scene.
    void reset(Scene scene) { m_predictor.reset(std::move(scene)); }
    const ChangePredictor& predictor() const { return m_predictor; }

    /// The Changes of one tick from its Clock on, or those of a keyframe.
    void add(std::span<const Change> changes);
    /// Completes the columns. They must be emptied before more is added.
    void endBlock();

private:
    void write(const change::Open& /*open*/) {}
    void write(const change::Clock& clock);
    void write(const change::Paint& paint);
    void write(const change::Scorch& scorch);
    void write(const change::Spawn& spawn);
    void write(const change::Move& move);
    void write(const change::Set& set);
    void write(const change::Remove& remove);
    void write(const change::Extend& /*extend*/) {}
    void write(const change::Trim& trim);
    void write(const change::Split& split);
    void write(const change::Join& join);
    void write(const change::Effect& effect);
    void write(const change::Resume& resume);

    void makeNextMover(EntityId id, Instant at);
    void halt();
    void addStep(const change::Extend& extend, bool trims);
    /// Finds the way to a place, writes any numbers that it needs but a Jump's, and takes it.
    std::pair<Way, std::int16_t> findWay(EntityId id, Place to);

    void putPredicted();
    void put(Break next);
    void put(Event event);
    void endEvents();
    template <class Code>
    void putCode(Code code) {
        m_columns.events.push_back(static_cast<std::uint32_t>(code));
    }
    void putId(EntityId id);
    void putPlace(Place place);
    void putInstant(EntityId id, Instant at);
    void putDifference(std::int64_t difference);

    Columns& m_columns;
    ChangePredictor m_predictor;
    std::uint32_t m_predicted = 0; ///< Steps and ticks since the last Break.
    bool m_listsEvents = false;
};

} // namespace coil::replay
