#include "core/base/contract.h"

#include <cstdio>
#include <cstdlib>

namespace coil {

void failContract(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace coil
