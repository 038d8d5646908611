#pragma once

#include "hardware/plugin/link.h"

#include <memory>

// GPIO lines through libgpiod. lines_v1.cpp is for version 1.6, and lines_v2.cpp for version 2.

namespace coil::led::gpio {

/// One bit for each line, by its number on the chip.
using LineBits = std::uint64_t;
inline constexpr int kLastLine = 63;

constexpr LineBits bitOf(int line) {
    return LineBits{1} << line;
}

/// The labels to look for: the address's `chip`, or else those of a Raspberry Pi's header. A chip's number
/// changes from kernel to kernel.
std::vector<std::string> chipLabels(const Address& address);

class OutputLines {
public:
    virtual ~OutputLines() = default;
    /// Sets every line at once. It allocates nothing. False on failure.
    virtual bool write(LineBits levels) = 0;
};

/// Buttons between a line and ground.
class InputLines {
public:
    virtual ~InputLines() = default;
    /// Those that are pressed. Throws on failure.
    virtual LineBits read() = 0;
};

// These throw Refusal when there is no such chip or line, or no permission, and another exception when the
// lines are in use.
std::unique_ptr<OutputLines> requestOutputs(std::span<const std::string> labels, LineBits lines,
                                            LineBits initial);
std::unique_ptr<InputLines> requestInputs(std::span<const std::string> labels, LineBits lines);

} // namespace coil::led::gpio
