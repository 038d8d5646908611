#pragma once

#include "app/party/message.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonObject>
#include <QTimer>

class QWebSocket;

namespace coil::party {

/// One phone's WebSocket. It ends, and deletes itself, when the phone sends anything but Messages, sends too
/// many, falls silent or stops reading.
class Connection : public QObject {
    Q_OBJECT

public:
    static constexpr int kLongestMessage = 512;         // bytes
    static constexpr int kMostMessagesASecond = 300;    // A page sends 45, and more at once after a stall.
    static constexpr int kPictureBytesASecond = 12'000; // with the state, under 15 KB
    static constexpr std::chrono::seconds kLongestSilence{5};

    /// Takes the socket over.
    Connection(QWebSocket* socket, QObject* parent);

    /// Sends the members that differ from those sent before. It is heard from twice a second in any case, so
    /// that the page can tell a dead socket.
    void show(const QJsonObject& state);
    /// False while the phone is behind, or has had its share of bytes.
    bool isReadyForPicture() const;
    void showPicture(const QByteArray& picture);
    /// Tells the page why, and ends.
    void refuse(const char* reason);

    std::chrono::milliseconds silence() const { return std::chrono::milliseconds(m_heard.elapsed()); }

Q_SIGNALS:
    void received(const coil::party::Message& message);

private:
    void read(const QString& text);
    void send(const QJsonObject& object);
    void drop();

    QWebSocket* m_socket;
    QTimer m_silenceTimer{this};
    QElapsedTimer m_heard;
    QDeadlineTimer m_secondEnds;
    int m_messagesThisSecond = 0;
    QJsonObject m_state;
    QDeadlineTimer m_nextState;
    QByteArray m_picture;
    QDeadlineTimer m_nextPicture;
};

} // namespace coil::party
