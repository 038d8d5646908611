#include "app/party/message.h"

#include <QJsonDocument>

namespace coil::party {
namespace {

/// In the order of Message::Type. Each argument is text, a number or a boolean.
constexpr std::array<std::pair<const char*, std::string_view>, 14> kSignatures{{
    {"hello", "tt"},
    {"beat", ""},
    {"join", "tnn"},
    {"leave", ""},
    {"press", "t"},
    {"tilt", "nn"},
    {"layout", "bb"},
    {"level", "n"},
    {"start", ""},
    {"cup", ""},
    {"pause", ""},
    {"lock", "b"},
    {"remove", "n"},
    {"brightness", "n"},
}};

} // namespace

std::optional<Message> readMessage(const QString& text) {
    QJsonArray arguments = QJsonDocument::fromJson(text.toUtf8()).array();
    const QString word = arguments.takeAt(0).toString();
    std::string kinds;
    for (const QJsonValueConstRef argument : std::as_const(arguments))
        kinds += argument.isString() ? 't' : argument.isDouble() ? 'n' : argument.isBool() ? 'b' : '?';
    for (std::size_t type = 0; type < kSignatures.size(); ++type)
        if (word == QLatin1String(kSignatures[type].first) && kinds == kSignatures[type].second)
            return Message{static_cast<Message::Type>(type), arguments};
    return std::nullopt;
}

} // namespace coil::party
