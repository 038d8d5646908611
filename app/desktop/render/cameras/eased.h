#pragma once

#include <cmath>

namespace coil {

/// How much of the way to its target a smoothed value goes in one frame. Both are in seconds.
inline float approach(float elapsed, float lag) {
    return 1 - std::exp(-elapsed / lag);
}

/// A value that follows a target by way of a second one, so that it starts as gently as it stops.
template <class Value>
class Eased {
public:
    const Value& value() const { return m_value; }
    void jumpTo(const Value& target) { m_value = m_lead = target; }

    /// `mix(from, to, share)` gives the value at a share of the way from one to another.
    template <class Mix>
    void follow(const Value& target, float share, Mix mix) {
        m_lead = mix(m_lead, target, share);
        m_value = mix(m_value, m_lead, share);
    }
    void follow(const Value& target, float share) {
        follow(target, share,
               [](const Value& from, const Value& to, float by) { return from + (to - from) * by; });
    }

private:
    Value m_lead{};
    Value m_value{};
};

} // namespace coil
