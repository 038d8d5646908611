#pragma once

#include "core/replay/coding/limits.h"

namespace coil::replay {

/// Reads a column's numbers in order.
template <class Number>
class Column {
public:
    Column() = default;
    /// The numbers must outlive their use.
    template <class Numbers>
    explicit Column(const Numbers& numbers)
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
