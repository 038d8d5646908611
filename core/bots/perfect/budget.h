#pragma once

namespace coil::perfect {

/// One slice of planning. It counts work, not time, in units of about one cell looked at.
class Budget {
public:
    bool isSpent() const { return m_left <= 0; }
    void spend(int work) { m_left -= work; }

private:
    int m_left = 8000;
};

} // namespace coil::perfect
