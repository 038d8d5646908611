#include "app/party/message.h"
#include "app/party/request.h"

// Reads the input both as a browser's request and as a phone's message.

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace coil::party;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const Request request = readRequest(bytes, {"cube.local"});
    const char* needed = request.path == kSocketPath ? "http://cube.local" : "cube.local";
    if (request.status == Request::Allowed && !bytes.toLower().contains(needed))
        std::abort();
    if (const std::optional<Message> message = readMessage(QString::fromUtf8(bytes));
        message && message->arguments.size() > 3)
        std::abort();
    return 0;
}
