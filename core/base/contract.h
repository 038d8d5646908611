#pragma once

namespace coil {

#ifdef COIL_CONTRACTS
inline constexpr bool kChecksContracts = true;
#else
inline constexpr bool kChecksContracts = false;
#endif

/// Prints the condition and its place, and aborts.
[[noreturn]] void failContract(const char* condition, const char* file, int line);

} // namespace coil

/// States what a caller must ensure. It is checked in builds with tests, and costs nothing in others. Input
/// from outside the program gets a Refusal instead.
#define COIL_ASSERT(condition)                                                                               \
    (!::coil::kChecksContracts || (condition) ? void() : ::coil::failContract(#condition, __FILE__, __LINE__))
