#pragma once

#include <sys/types.h>

#include <functional>

namespace coil::led {

/// Does something when this object or its process ends, however that comes about: a panel that is left with
/// one row lit overheats it, and no handler runs after SIGKILL. A child process waits for the end, with a
/// copy of the memory and the open devices as they are now. From then on, the process ignores Ctrl+Z.
class CleanupProcess {
public:
    /// `cleanUp` runs in the child, and must not allocate or lock. Throws if there can be no child.
    explicit CleanupProcess(const std::function<void()>& cleanUp);
    CleanupProcess(const CleanupProcess&) = delete;
    /// Waits until the child has cleaned up.
    ~CleanupProcess();

private:
    int m_pipe = -1; ///< The child waits for this end to close.
    pid_t m_child = -1;
};

} // namespace coil::led
