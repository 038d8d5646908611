#pragma once

#include "core/replay/coding/limits.h"

#include <vector>

namespace coil::replay {

/// The Changes and Inputs of some ticks, or the Changes that build a keyframe. Like goes with like, so that
/// each column is easy to guess.
struct Columns {
    static constexpr int kCount = 9;

    std::vector<std::uint32_t> moves;
    std::vector<std::uint32_t> events;
    std::vector<std::uint32_t> steps;
    std::vector<std::uint32_t> ids;
    std::vector<std::uint32_t> cells;
    std::vector<std::int64_t> numbers;
    std::vector<std::int32_t> veers;
    std::vector<std::int32_t> submitted;
    std::vector<std::int32_t> answers;

    /// In the order of the file.
    template <class Visit>
    void forEach(Visit visit) {
        [&visit](auto&... column) { (visit(column), ...); }(moves, events, steps, ids, cells, numbers, veers,
                                                            submitted, answers);
    }
};

/// Reads a column's numbers in order.
template <class Number>
class ColumnReader {
public:
    ColumnReader() = default;
    /// The numbers must outlive their use.
    explicit ColumnReader(const std::vector<Number>& numbers)
        : m_next(numbers.data()), m_end(numbers.data() + numbers.size()) {}

    bool empty() const { return m_next == m_end; }
    Number take() {
        require(!empty(), "a column ends too soon");
        return *m_next++;
    }

private:
    const Number* m_next = nullptr;
    const Number* m_end = nullptr;
};

} // namespace coil::replay
