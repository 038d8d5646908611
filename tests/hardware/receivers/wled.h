#pragma once

#include "tests/hardware/receivers/receiver.h"

#include <thread>

namespace receivers {

/// Stands in for WLED: it answers questions over HTTP, and maps and dims what it gets over DDP. Its Log's
/// picture is what the LEDs show, in the order of their wire.
class Wled final : public Receiver {
public:
    struct Panel {
        int x = 0, y = 0, width = 16, height = 16;
        bool bottom = false, right = false, vertical = false, serpentine = true;
    };
    struct Manner {
        std::vector<Panel> panels;
        bool isMatrix = true;    ///< Otherwise it knows only how many LEDs there are.
        bool mapsStreams = true; ///< Its switch `rlm`.
        bool hasPin = false;     ///< It then refuses to tell its configuration.
        int brightness = 255;
        int milliamps = 0;
    };

    explicit Wled(Manner manner);

    int port() const override { return m_http.port(); }
    std::string destination() const { return url() + "?ddp-port=" + std::to_string(m_ddp.port()); }
    /// For each LED along the wire, its index in the picture that the panels make up, row by row.
    const std::vector<int>& wire() const { return m_wire; }

private:
    void answer();
    std::string bodyFor(const std::string& request) const;
    void receive();

    const Manner m_manner;
    int m_width = 0;
    int m_height = 0;
    std::vector<int> m_wire;
    Bytes m_stream;
    Loopback m_http{SOCK_STREAM, 0};
    Loopback m_ddp{SOCK_DGRAM, 0};
    std::jthread m_thread;
};

} // namespace receivers
