#pragma once

#include <sys/types.h>

#include <functional>

namespace coil::led {

/// Does something when this object or its process ends, however that comes about: a panel that is left with
/// one row lit overheats it, and no handler runs after SIGKILL. A child process waits for the end, with a
/// copy of the memory and the open devices as they are now.
class LastWill {
public:
    /// `deed` runs in the child, and must not allocate or lock. Throws if there can be no child.
    explicit LastWill(const std::function<void()>& deed);
    LastWill(const LastWill&) = delete;
    /// Waits until the deed is done.
    ~LastWill();

private:
    int m_lifeline = -1;
    pid_t m_child = -1;
};

} // namespace coil::led
