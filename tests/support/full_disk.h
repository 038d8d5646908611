#pragma once

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

namespace coil::testing {

/// Until the guard goes, no file can grow beyond this size, here or in a program started meanwhile.
inline auto fillDiskAt(rlim_t bytes) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

} // namespace coil::testing
