#include "app/party/connection.h"

#include <QJsonDocument>
#include <QWebSocket>

namespace coil::party {
namespace {

using namespace std::chrono_literals;

/// More than the list of ten thousand levels.
constexpr qint64 kMostUnsentBytes = 1'000'000;

} // namespace

Connection::Connection(QWebSocket* socket, QObject* parent) : QObject(parent), m_socket(socket) {
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(kLongestMessage);
    socket->setMaxAllowedIncomingMessageSize(kLongestMessage);
    connect(socket, &QWebSocket::textMessageReceived, this, &Connection::read);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Connection::drop);
    connect(socket, &QWebSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_silenceTimer, &QTimer::timeout, this, &Connection::drop);
    m_silenceTimer.start(kLongestSilence);
    m_heard.start();
}

void Connection::show(const QJsonObject& state) {
    QJsonObject news;
    for (auto member = state.begin(); member != state.end(); ++member)
        if (m_state.value(member.key()) != member.value())
            news.insert(member.key(), m_state[member.key()] = member.value());
    if (!news.isEmpty() || m_nextState.hasExpired())
        send(news);
}

bool Connection::isReadyForPicture() const {
    return m_socket->bytesToWrite() == 0 && m_nextPicture.hasExpired();
}

void Connection::showPicture(const QByteArray& picture) {
    if (std::exchange(m_picture, picture) == picture)
        return;
    constexpr int kLengthBytes = 4; // that qCompress puts before its zlib stream
    const qint64 bytes = m_socket->sendBinaryMessage(qCompress(picture, 3).sliced(kLengthBytes));
    m_nextPicture.setRemainingTime(1000 * bytes / kPictureBytesASecond);
}

void Connection::refuse(const char* reason) {
    send({{"refused", reason}});
    m_socket->flush();
    drop();
}

void Connection::read(const QString& text) {
    if (m_secondEnds.hasExpired()) {
        m_secondEnds.setRemainingTime(1s);
        m_messagesThisSecond = 0;
    }
    const std::optional<Message> message = readMessage(text);
    if (!message || ++m_messagesThisSecond > kMostMessagesASecond)
        return drop();
    m_silenceTimer.start();
    m_heard.start();
    Q_EMIT received(*message);
}

void Connection::send(const QJsonObject& object) {
    if (m_socket->bytesToWrite() > kMostUnsentBytes)
        return drop();
    m_socket->sendTextMessage(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
    m_nextState.setRemainingTime(500ms);
}

/// The socket may be in the middle of reading, so it closes only when it is deleted.
void Connection::drop() {
    m_socket->disconnect(this);
    deleteLater();
}

} // namespace coil::party
