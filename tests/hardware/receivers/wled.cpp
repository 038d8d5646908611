#include "tests/hardware/receivers/wled.h"

#include <algorithm>
#include <sstream>

namespace receivers {

Wled::Wled(Manner manner) : Receiver("wled"), m_manner(std::move(manner)) {
    for (const Panel& panel : m_manner.panels) {
        m_width = std::max(m_width, panel.x + panel.width);
        m_height = std::max(m_height, panel.y + panel.height);
    }
    for (const Panel& panel : m_manner.panels) { // Walks along the wire.
        std::array at{panel.right ? panel.width - 1 : 0, panel.bottom ? panel.height - 1 : 0};
        std::array step{panel.right ? -1 : 1, panel.bottom ? -1 : 1};
        const int axis = panel.vertical ? 1 : 0;
        const int length = panel.vertical ? panel.height : panel.width;
        for (int led = 1; led <= panel.width * panel.height; ++led) {
            m_wire.push_back((panel.y + at[1]) * m_width + panel.x + at[0]);
            if (led % length != 0) {
                at[axis] += step[axis];
                continue;
            }
            at[1 - axis] += step[1 - axis];
            if (panel.serpentine)
                step[axis] = -step[axis];
            else
                at[axis] -= step[axis] * (length - 1);
        }
    }
    m_stream.resize(3 * m_width * m_height);
    listen(m_http.descriptor(), 4);
    m_thread = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (awaitInput(m_http.descriptor(), 0))
                answer();
            if (awaitInput(m_ddp.descriptor(), 5))
                receive();
        }
    });
}

void Wled::answer() {
    const int client = accept4(m_http.descriptor(), nullptr, nullptr, SOCK_CLOEXEC);
    std::string request;
    for (char letter = 0; !request.ends_with("\r\n\r\n") && read(client, &letter, 1) == 1;)
        request += letter;
    expect(request.starts_with("GET /json/"), "only questions");
    const std::string body = bodyFor(request);
    const std::string reply = std::string(body.empty() ? "HTTP/1.1 401 Unauthorized" : "HTTP/1.1 200 OK") +
                              "\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) +
                              "\r\n\r\n" + body;
    send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
    close(client);
}

std::string Wled::bodyFor(const std::string& request) const {
    std::ostringstream json;
    json << std::boolalpha;
    if (request.starts_with("GET /json/state ")) {
        json << R"({"bri":)" << m_manner.brightness << '}';
    } else if (request.starts_with("GET /json/info ")) {
        json << R"({"leds":{"count":)" << m_wire.size() << R"(,"maxpwr":)" << m_manner.milliamps;
        if (m_manner.isMatrix)
            json << R"(,"matrix":{"w":)" << m_width << R"(,"h":)" << m_height << '}';
        json << "}}";
    } else if (!m_manner.hasPin) {
        json << R"({"if":{"live":{"no-gc":true,"maxbri":false,"rlm":)" << m_manner.mapsStreams
             << R"(}},"hw":{"led":{"maxpwr":)" << m_manner.milliamps
             << R"(,"ins":[{"ledma":55}],"matrix":{"panels":[)";
        for (const Panel& panel : m_manner.panels)
            json << (&panel == m_manner.panels.data() ? "" : ",") << R"({"x":)" << panel.x << R"(,"y":)"
                 << panel.y << R"(,"w":)" << panel.width << R"(,"h":)" << panel.height << R"(,"b":)"
                 << panel.bottom << R"(,"r":)" << panel.right << R"(,"v":)" << panel.vertical << R"(,"s":)"
                 << panel.serpentine << '}';
        json << "]}}}}";
    }
    return json.str();
}

void Wled::receive() {
    std::array<std::uint8_t, 2048> packet;
    const ssize_t size = read(m_ddp.descriptor(), packet.data(), packet.size()) - 10;
    const ssize_t offset = packet[5] << 16 | packet[6] << 8 | packet[7];
    if (!expect(size > 0 && offset + size <= std::ssize(m_stream), "pixels that exist"))
        return;
    std::copy_n(&packet[10], size, &m_stream[offset]);
    if ((packet[0] & 1) == 0)
        return;
    Bytes shown;
    for (int led = 0; led < std::ssize(m_wire); ++led)
        for (const int colour : {0, 1, 2})
            shown.push_back(
                m_stream[3 * (m_manner.isMatrix && m_manner.mapsStreams ? m_wire[led] : led) + colour] *
                (m_manner.brightness + 1) / 256);
    complete(shown, std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace receivers
