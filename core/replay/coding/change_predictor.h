#pragma once

#include "core/replay/coding/checked_scene.h"
#include "core/replay/coding/codes.h"
#include "core/replay/coding/last_step.h"

namespace coil::replay {

/// A move of a seat's body, from which the Input behind it is predicted.
struct SeatStep {
    int seat;
    Angle heading;     ///< On the face that the step began on.
    std::int16_t turn; ///< To the right.
};

/// The Scene, and what is expected to happen to it next. Encoder and decoder each keep one and feed it alike,
/// so that a file holds only what was not predicted.
class ChangePredictor {
public:
    /// A body that has moved, and is expected to do so again after its Period.
    struct Mover {
        Instant due;
        EntityId id;
    };

    /// Forgets all that it has learnt.
    void reset(Scene scene);
    const Scene& scene() const { return m_checked.scene(); }
    const Entity& entity(EntityId id) const { return m_checked.entity(id); }
    std::int64_t work() const { return m_checked.work(); }
    Instant tickEnd() const { return scene().tick() * kInstantsPerTick; }

    /// Any Change but the Extend of a step.
    template <class Alternative>
    void apply(const Alternative& change) {
        m_checked.apply(change);
        note(change);
    }
    void settle() { m_checked.settle(); }

    /// Soonest first.
    std::span<const Mover> movers() const { return m_movers; }
    bool isMoverDue() const { return !m_movers.empty() && m_movers.front().due <= tickEnd(); }
    /// Makes a body the next mover.
    void start(EntityId id, Instant due);
    void halt();
    /// The next mover's Extend, which turned it by `turn`.
    void step(const change::Extend& extend, std::int16_t turn);
    /// The entity must exist.
    LastStep& lastStepOf(EntityId id) { return m_lastSteps[id]; }
    /// Those of this tick.
    std::span<const SeatStep> seatSteps() const { return m_seatSteps; }

    /// kNoEntity if there is no such entity, and for Who::Listed.
    EntityId idOf(Who who) const;
    /// An event is about this entity.
    void mention(EntityId id) { m_subject = id; }
    /// Only for those that need no numbers.
    Place placeOf(Where where) const;
    /// Where an actor is at the end of this tick.
    Place arrivalOf(EntityId id) const;
    int moversSeat() const { return scene()[m_mover].seat(); }
    /// What a Set's or an Effect's value is written as a difference from.
    std::int32_t likelyValue(EntityId id, Field field) const;
    std::int32_t likelyValue(Cue cue) const { return m_lastOfCue[static_cast<int>(cue)]; }
    /// The cell after the last run that was painted or scorched, and the tick of the last fire.
    Cell runEnd() const { return m_runEnd; }
    Tick lastFire() const { return m_lastFire; }

private:
    void note(const change::Clock& /*clock*/) { m_seatSteps.clear(); }
    void note(const change::Paint& paint) { m_runEnd = paint.first + paint.count; }
    void note(const change::Scorch& scorch);
    void note(const change::Spawn& spawn);
    void note(const change::Set& set);
    void note(const change::Remove& remove);
    void note(const change::Effect& effect) { m_lastOfCue[static_cast<int>(effect.cue)] = effect.value; }
    void note(const auto& /*change*/) {}

    /// Brings a mover to the front of the queue. False if it is none.
    bool bringForward(EntityId id);
    /// Sends the first mover behind all that are due no later than it is now.
    void reschedule();

    CheckedScene m_checked;
    std::vector<LastStep> m_lastSteps; ///< By id.
    std::vector<Mover> m_movers;
    std::vector<SeatStep> m_seatSteps;
    std::vector<EntityId> m_spareIds;
    EntityId m_subject = kStage;
    EntityId m_mover = kStage;
    std::array<std::int32_t, static_cast<int>(Field::Count)> m_lastOfField{};
    std::array<std::int32_t, static_cast<int>(Cue::Count)> m_lastOfCue{};
    Cell m_runEnd = 0;
    Tick m_lastFire = 0;
};

} // namespace coil::replay
