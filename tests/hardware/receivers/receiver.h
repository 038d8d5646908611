#pragma once

#include "tests/hardware/receivers/loopback.h"

#include <array>
#include <memory>
#include <mutex>
#include <string>

namespace receivers {

/// What has reached a receiver.
struct Log {
    Bytes picture;                   ///< The last whole one: face after face and row by row.
    bool isLit = false;              ///< Of Flaschen-Taschen, which shows each tile as it comes.
    std::vector<Time> frameTimes;    ///< When each was complete.
    std::vector<Bytes> firstPackets; ///< As on the wire, up to kPacketsKept.
    std::string faults;              ///< What the sender should have sent, and did not.
    int terminations = 0;            ///< sACN's packets that end a stream.
    int registrations = 0;           ///< Of apps at a matrixserver.
    int brightness = -1;             ///< If a matrixserver was told one.
};

inline constexpr std::size_t kPacketsKept = 160;

/// Six square faces that listen on loopback, on a thread of their own.
class Receiver {
public:
    virtual ~Receiver() = default;

    virtual int port() const = 0;
    std::string url() const { return m_scheme + "://127.0.0.1:" + std::to_string(port()); }
    Log log() const {
        const std::lock_guard lock(m_mutex);
        return m_log;
    }

protected:
    explicit Receiver(std::string scheme) : m_scheme(std::move(scheme)) {}

    /// Calls `change(Log&)`.
    void note(auto change) {
        const std::lock_guard lock(m_mutex);
        change(m_log);
    }
    void keep(View packet) {
        note([packet](Log& log) {
            if (log.firstPackets.size() < kPacketsKept)
                log.firstPackets.emplace_back(packet.begin(), packet.end());
        });
    }
    void complete(const Bytes& picture, Time time) {
        note([&](Log& log) {
            log.picture = picture;
            log.frameTimes.push_back(time);
        });
    }
    /// Notes a fault unless `holds`, and returns that.
    bool expect(bool holds, const char* what) {
        if (!holds)
            note([what](Log& log) { log.faults.append(what).append("; "); });
        return holds;
    }

private:
    std::string m_scheme;
    mutable std::mutex m_mutex;
    Log m_log;
};

inline constexpr std::array kSchemes{"matrixserver", "ft", "ddp", "sacn", "artnet"};

/// Port 0 is any that is free. With a time for each datagram, those that find its small queue full are lost.
std::unique_ptr<Receiver> makeReceiver(const std::string& scheme, int side = 64, int port = 0,
                                       Time timePerDatagram = {});

} // namespace receivers
