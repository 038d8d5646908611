#include "hardware/plugins/hub75/cleanup_process.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace coil::led {
namespace {

constexpr int kDescriptorsChecked = 1024;

/// The other ends of the parent's connections and pipes must see them close when the parent closes them.
void closeConnectionsBut(int kept) {
    for (int descriptor = 0; descriptor < kDescriptorsChecked; ++descriptor)
        if (struct stat file{}; descriptor != kept && fstat(descriptor, &file) == 0 &&
                                (S_ISSOCK(file.st_mode) || S_ISFIFO(file.st_mode)))
            close(descriptor);
}

[[noreturn]] void waitAndCleanUp(int parentPipe, const std::function<void()>& cleanUp) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    setpgid(0, 0); // a shell kills a job by its group
    closeConnectionsBut(parentPipe);
    for (char unused = 0; read(parentPipe, &unused, 1) < 0 && errno == EINTR;) {
    }
    cleanUp();
    _exit(0);
}

} // namespace

CleanupProcess::CleanupProcess(const std::function<void()>& cleanUp) {
    std::signal(SIGTSTP, SIG_IGN); // Ctrl+Z would halt the process without ending it.
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "no pipe could be made");
    m_child = fork();
    const int error = errno;
    if (m_child == 0) {
        close(ends[1]);
        waitAndCleanUp(ends[0], cleanUp);
    }
    close(ends[0]);
    m_pipe = ends[1];
    if (m_child < 0) {
        close(m_pipe);
        throw std::system_error(error, std::generic_category(), "no process could be started");
    }
}

CleanupProcess::~CleanupProcess() {
    close(m_pipe);
    while (waitpid(m_child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace coil::led
