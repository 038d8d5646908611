#pragma once

#include "core/replay/coding/change_predictor.h"
#include "core/replay/coding/columns.h"

namespace coil::replay {

/// Unpacks Changes from columns, and applies them to its Scene. Nonsense throws Refusal.
class ChangeDecoder {
public:
    /// Starts afresh, knowing nothing but this scene.
    void reset(Scene scene) { m_predictor.reset(std::move(scene)); }
    const ChangePredictor& predictor() const { return m_predictor; }

    /// The columns must outlive their use.
    void beginBlock(const Columns& columns);
    /// Appends the tick's Changes to `changes`, unless that is null.
    void readTick(std::vector<Change>* changes);
    void readKeyframe();
    /// Every number must have been used.
    void endBlock() const;

private:
    void readChanges();
    void fetchBreak();
    void readEvents();
    void readEvent(Event event);
    void readStep();
    void readEffect();
    void readSet();
    /// The next mover's Extend, and perhaps its Trim. Without flags the node is plain, and the tail does as
    /// it last did.
    void step(Way way, std::optional<std::uint32_t> flags = {});
    /// Takes the way from the entity's last step, and says where it leads and by what turn.
    std::pair<Place, std::int16_t> follow(Way way, EntityId id);
    EntityId nextMover() const;

    template <class Alternative>
    void emit(const Alternative& change);
    template <class Code>
    Code takeCode() {
        return knownAs<Code>(m_events.take());
    }
    EntityId takeId();
    Place takePlace();
    Instant takeInstant(EntityId id);
    std::int64_t takeDifference();
    /// A difference added to `base`.
    std::int32_t takeInteger(std::int32_t base = 0);

    ChangePredictor m_predictor;
    ColumnReader<std::uint32_t> m_moves;
    ColumnReader<std::uint32_t> m_events;
    ColumnReader<std::uint32_t> m_steps;
    ColumnReader<std::uint32_t> m_ids;
    ColumnReader<std::uint32_t> m_cells;
    ColumnReader<std::int64_t> m_numbers;
    ColumnReader<std::int32_t> m_veers;
    std::int64_t m_predicted = 0; ///< Steps and ticks before the next Break.
    std::optional<Break> m_break; ///< Empty if all the rest of the block is predicted.
    std::vector<Change>* m_changes = nullptr;
};

} // namespace coil::replay
