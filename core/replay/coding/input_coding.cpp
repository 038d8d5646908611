#include "core/replay/coding/input_coding.h"

#include <utility>

namespace coil::replay {
namespace {

void put(std::vector<std::int32_t>& column, Input input) {
    column.push_back(static_cast<int>(input.action));
    column.push_back(static_cast<std::int16_t>(input.angle));
    column.push_back(input.buttons);
}

Input takeInput(ColumnReader<std::int32_t>& column) {
    return {knownAs<Input::Action>(column.take()), static_cast<Angle>(column.take()),
            static_cast<std::uint8_t>(column.take())};
}

/// A tick or a count, which past the column's end is never reached.
std::int64_t takeCount(ColumnReader<std::int32_t>& column) {
    return column.empty() ? INT64_MAX : column.take();
}

Input turnedBy(Input input, int angle) {
    if (input.action == Input::Action::Aim)
        input.angle += angle;
    return input;
}

} // namespace

void InputPredictor::beginTick(std::span<const SeatStep> steps) {
    m_steps = steps;
    m_used = {};
}

InputPredictor::Prediction InputPredictor::next(int seat) {
    for (std::size_t& index = m_used[seat]; index < m_steps.size();)
        if (const SeatStep& step = m_steps[index++]; step.seat == seat)
            return {m_predictions[seat][step.turn == 0 ? Ahead : step.turn < 0 ? Left : Right], step.heading};
    return {m_predictions[seat][Stands], 0};
}

void InputEncoder::add(int tickInBlock, std::span<const SeatedInput> taken,
                       std::span<const SeatedInput> answers, std::span<const SeatStep> steps) {
    if (tickInBlock == 0)
        m_predicted = 0;
    for (const auto& [seat, input] : taken) {
        m_columns.submitted.push_back(tickInBlock);
        m_columns.submitted.push_back(seat);
        put(m_columns.submitted, input);
    }
    m_predictions.beginTick(steps);
    for (const auto& [seat, answer] : answers) {
        const auto [input, heading] = m_predictions.next(seat);
        if (turnedBy(input, heading) == answer) {
            ++m_predicted;
        } else {
            input = turnedBy(answer, -heading);
            m_columns.answers.push_back(std::exchange(m_predicted, 0));
            put(m_columns.answers, input);
        }
    }
}

void InputDecoder::beginTick(int tickInBlock, const Columns& columns, std::span<const SeatStep> steps) {
    m_tickInBlock = tickInBlock;
    m_predictions.beginTick(steps);
    if (tickInBlock == 0) {
        m_submitted = ColumnReader(columns.submitted);
        m_answers = ColumnReader(columns.answers);
        m_nextSubmittedAt = takeCount(m_submitted);
        m_predicted = takeCount(m_answers);
    }
}

std::optional<SeatedInput> InputDecoder::takeSubmitted() {
    if (m_nextSubmittedAt != m_tickInBlock)
        return std::nullopt;
    const SeatedInput submitted{m_submitted.take(), takeInput(m_submitted)};
    m_nextSubmittedAt = takeCount(m_submitted);
    return submitted;
}

Input InputDecoder::takeAnswer(int seat) {
    const auto [input, heading] = m_predictions.next(seat);
    if (m_predicted-- == 0) {
        input = takeInput(m_answers);
        m_predicted = takeCount(m_answers);
    }
    return turnedBy(input, heading);
}

} // namespace coil::replay
