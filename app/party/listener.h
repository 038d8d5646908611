#pragma once

#include "app/party/address.h"
#include "app/party/connection.h"

#include <QPointer>
#include <QUrl>

class QTcpServer;
class QTcpSocket;
class QWebSocketServer;

namespace coil::party {

/// Serves the built-in page on one address, and accepts its WebSockets on the same port.
class Listener : public QObject {
    Q_OBJECT

public:
    static constexpr int kLongestRequest = 8192; // bytes
    static constexpr int kMostSockets = 192;
    static constexpr int kMostSocketsOfAnAddress = 24;
    static constexpr int kMostBytesASecond = 32'000; // from one socket
    static constexpr std::chrono::seconds kRequestTime{5};

    /// Throws Refusal.
    explicit Listener(Endpoint endpoint);

    QUrl url() const { return m_url; }

Q_SIGNALS:
    /// The connection lives no longer than the listener.
    void connected(coil::party::Connection* connection);

private:
    struct Peer {
        QPointer<QTcpSocket> socket;
        QHostAddress address;
    };

    void accept(QTcpSocket* socket);
    void answer(QTcpSocket* socket, QTimer* deadline);

    QUrl m_url;
    QUrl m_localUrl; ///< By the computer's `.local` name, for browsers that will not use a bare address.
    std::vector<Peer> m_peers;
    QTcpServer* m_server;
    QWebSocketServer* m_upgrader;
};

} // namespace coil::party
