#pragma once

#include <cstdint>
#include <cstdlib>

// Replaces the global operator new with one that counts. Include it in one source file of a program.

namespace coil::testing {

inline std::int64_t allocations = 0;

} // namespace coil::testing

void* operator new(std::size_t size) {
    ++coil::testing::allocations;
    return std::malloc(size);
}
// Were these inlined, GCC would take them for a mismatched pair.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
