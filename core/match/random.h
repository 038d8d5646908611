#pragma once

#include "core/scene/hash.h"

#include <pcg_random.hpp>

#include <iterator>

namespace coil {

/// One stream of random numbers. Each rule and bot has its own, so that none disturbs another.
class Random {
public:
    Random(std::uint64_t seed, std::string_view name, int seat = 0)
        : m_engine((Hasher() << static_cast<std::int64_t>(seed) << name << seat).value()) {}

    /// Uniform from 0 to bound - 1. The bound must be positive.
    int below(int bound) { return static_cast<int>(m_engine(static_cast<std::uint32_t>(bound))); }

    /// Any one of a range that is not empty. It takes one number from the stream.
    template <class Range>
    auto& pick(Range&& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

private:
    pcg32 m_engine;
};

} // namespace coil
