#pragma once

#include "core/match/input.h"
#include "core/replay/coding/columns.h"
#include "core/replay/coding/forecast.h"

namespace coil::replay {

/// Foresees a pilot's answer from the step that its snake then took: it will have asked as it did the last
/// time that it went straight on, turned that way, or stood.
class Habits {
public:
    /// The steps must outlive the tick.
    void beginTick(std::span<const SeatStep> steps);

    struct Occasion {
        Input& habit;  ///< In which an Aim's angle counts from `heading`.
        Angle heading; ///< Of the step.
    };
    /// For the seat's next answer in this tick.
    Occasion next(int seat);

private:
    enum Motion : std::uint8_t { Stands, Ahead, Left, Right, Count };

    std::span<const SeatStep> m_steps;
    std::array<std::size_t, kMaxSeats> m_used{}; ///< By seat, how far the steps have been searched.
    std::array<std::array<Input, Motion::Count>, kMaxSeats> m_habits{};
};

class InputEncoder {
public:
    /// The columns must outlive it.
    explicit InputEncoder(Columns& columns) : m_columns(columns) {}

    /// `tickInBlock` counts from 0.
    void add(int tickInBlock, std::span<const SeatedInput> taken, std::span<const SeatedInput> answers,
             std::span<const SeatStep> steps);

private:
    Columns& m_columns;
    Habits m_habits;
    int m_foreseen = 0; ///< Answers since the last that was written.
};

/// Must see every tick of a replay, in order. Nonsense throws Refusal.
class InputDecoder {
public:
    /// The columns and steps must outlive the tick.
    void beginTick(int tickInBlock, const Columns& columns, std::span<const SeatStep> steps);

    /// The next Input that was submitted for this tick, while there is one.
    std::optional<SeatedInput> takeSubmitted();
    /// Answers must be taken in the order in which the match asked for them.
    Input takeAnswer(int seat);

private:
    Habits m_habits;
    ColumnReader<std::int32_t> m_submitted;
    ColumnReader<std::int32_t> m_answers;
    int m_tickInBlock = 0;
    std::int64_t m_nextSubmittedAt = 0;
    std::int64_t m_foreseen = 0;
};

} // namespace coil::replay
