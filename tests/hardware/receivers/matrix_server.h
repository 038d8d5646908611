#pragma once

#include "tests/hardware/receivers/receiver.h"

#include <atomic>
#include <thread>

namespace receivers {

/// Stands in for matrixserver, with its traps, for one app at a time.
class MatrixServer final : public Receiver {
public:
    struct Manner {
        int side = 64;
        int acknowledgements = 1; ///< For each frame. A server has one for each renderer.
        bool splitsReplies = false;
        bool sendsGarbage = false; ///< Before each reply.
        Bytes serverInfo;          ///< As on the wire, in place of one that is made from `side`.
        bool usesNagle = false;    ///< As bjoernh's does.
        Time renderTime{};         ///< Before the first acknowledgement.
    };

    explicit MatrixServer(Manner manner, int port = 0);

    int port() const override { return m_socket.port(); }

    /// Sends bytes unasked, as on the wire.
    void interject(const Bytes& bytes);
    void withholdAcknowledgements(bool withholds) { m_withholds = withholds; }

private:
    void converse(const std::stop_token& stop);
    void answer(View wire);
    void draw(View screen);
    void reply(const Bytes& wire);
    Bytes serverInfo() const;

    const Manner m_manner;
    Bytes m_pixels;
    Loopback m_socket;
    std::atomic<int> m_app = -1;
    std::atomic<bool> m_withholds = false;
    bool m_owesReply = false;
    std::jthread m_thread;
};

} // namespace receivers
