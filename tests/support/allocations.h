#pragma once

#include <cstdint>
#include <cstdlib>

// Counts each thread's allocations. Include it in one source file of a program.

namespace coil::testing {

inline thread_local std::int64_t allocations = 0;

} // namespace coil::testing

#ifdef COIL_SANITIZED // A sanitizer has an operator new of its own.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
    ++coil::testing::allocations;
}
#else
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
#endif
