#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil {

class Scene;

/// Hashes numbers and texts in one byte order, so that the result is the same on every machine.
class Hasher {
public:
    Hasher& operator<<(std::int64_t number);
    Hasher& operator<<(std::string_view text);

    std::uint64_t value() const;
    /// Sixteen hexadecimal digits.
    std::string hex() const;

private:
    std::string m_bytes;
};

/// Covers only what differs from its default, so that a new field leaves old hashes as they are. It leaves
/// out annotations and signs.
std::string hashOf(const Scene& scene);

} // namespace coil
