#pragma once

#include "core/match/input.h"
#include "core/replay/coding/change_predictor.h"
#include "core/replay/coding/columns.h"

namespace coil::replay {

/// Predicts a pilot's answer from the step that its snake then took: it will have asked as it did the last
/// time that it went straight on, turned that way, or stood.
class InputPredictor {
public:
    /// The steps must outlive the tick.
    void beginTick(std::span<const SeatStep> steps);

    struct Prediction {
        Input& input;  ///< In which an Aim's angle counts from `heading`.
        Angle heading; ///< Of the step.
    };
    /// For the seat's next answer in this tick.
    Prediction next(int seat);

private:
    enum Motion : std::uint8_t { Stands, Ahead, Left, Right, Count };

    std::span<const SeatStep> m_steps;
    std::array<std::size_t, kMaxSeats> m_used{}; ///< By seat, how far the steps have been searched.
    std::array<std::array<Input, Motion::Count>, kMaxSeats> m_predictions{};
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
    InputPredictor m_predictions;
    int m_predicted = 0; ///< Answers since the last that was written.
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
    InputPredictor m_predictions;
    ColumnReader<std::int32_t> m_submitted;
    ColumnReader<std::int32_t> m_answers;
    int m_tickInBlock = 0;
    std::int64_t m_nextSubmittedAt = 0;
    std::int64_t m_predicted = 0;
};

} // namespace coil::replay
