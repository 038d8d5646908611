#include "app/party/listener.h"

#include "app/party/page_words.h"
#include "app/party/request.h"
#include "core/base/refusal.h"

#include <QFile>
#include <QSysInfo>
#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocketServer>

namespace coil::party {
namespace {

constexpr int kNotFound = 404;

struct PageFile {
    const char* path;
    const char* resource;
    const char* type;
};
constexpr PageFile kPageFiles[]{{"/", ":/web/index.html", "text/html"},
                                {"/style.css", ":/web/style.css", "text/css"},
                                {"/page.js", ":/web/page.js", "text/javascript"},
                                {"/link.js", ":/web/link.js", "text/javascript"},
                                {"/pad.js", ":/web/pad.js", "text/javascript"},
                                {"/pictures.js", ":/web/pictures.js", "text/javascript"}};

void respond(QTcpSocket* socket, int status, const QByteArray& type = "text/plain",
             const QByteArray& body = {}) {
    socket->write("HTTP/1.1 " + QByteArray::number(status) +
                  (status == Request::Allowed ? " OK" : " Refused") + "\r\nContent-Type: " + type +
                  "; charset=utf-8" + "\r\nContent-Length: " + QByteArray::number(body.size()) +
                  "\r\nContent-Security-Policy: default-src 'self'; connect-src 'self' ws:; img-src data:; "
                  "frame-ancestors 'none'"
                  "\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer"
                  "\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n" +
                  body);
    socket->disconnectFromHost();
}

QUrl urlAt(const QString& host, quint16 port) {
    constexpr int kHttpPort = 80; // which browsers leave out
    QUrl url("http:///");
    url.setHost(host);
    url.setPort(port == kHttpPort ? -1 : port);
    return url;
}

} // namespace

Listener::Listener(Endpoint endpoint)
    : m_server(new QTcpServer(this)),
      m_upgrader(new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this)) {
    if (endpoint.address.isNull()) {
        const std::vector<InterfaceAddress> usable = offeredAddresses();
        if (usable.empty() || usable.front().address.isNull())
            throw Refusal("this computer is on no home network; connect it to the phones' Wi-Fi, or name an "
                          "address with --party");
        endpoint.address = usable.front().address;
    }
    if (!m_server->listen(endpoint.address, endpoint.port.value_or(kUsualPort)) &&
        (endpoint.port || !m_server->listen(endpoint.address)))
        throw Refusal(
            QString("phones cannot be invited at %1: %2")
                .arg(urlAt(endpoint.address.toString(), endpoint.port.value_or(kUsualPort)).authority(),
                     m_server->errorString())
                .toStdString());
    m_url = urlAt(endpoint.address.toString(), m_server->serverPort());
    m_localUrl = urlAt(QSysInfo::machineHostName().section('.', 0, 0) + ".local", m_server->serverPort());

    connect(m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection())
            accept(socket);
    });
    connect(m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_upgrader->nextPendingConnection())
            Q_EMIT connected(new Connection(socket, this));
    });
}

void Listener::accept(QTcpSocket* socket) {
    const QHostAddress peer = socket->peerAddress();
    // No signal can do this, since a QWebSocket that closes undoes every connection from its socket.
    std::erase_if(m_peers, [](const Peer& each) { return !each.socket; });
    if (std::ssize(m_peers) >= kMostSockets ||
        std::ranges::count(m_peers, peer, &Peer::address) >= kMostSocketsOfAnAddress) {
        delete socket;
        return;
    }
    m_peers.push_back({socket, peer});
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    socket->setReadBufferSize(kLongestRequest);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // A small buffer shows at once that a phone is behind, so that it gets no stale pictures.
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 16'384);

    auto* deadline = new QTimer(socket);
    connect(deadline, &QTimer::timeout, socket, &QTcpSocket::abort);
    deadline->start(kRequestTime);
    connect(socket, &QTcpSocket::readyRead, deadline, [=, this] { answer(socket, deadline); });
}

void Listener::answer(QTcpSocket* socket, QTimer* deadline) {
    const QByteArray bytes = socket->peek(kLongestRequest);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0 && bytes.size() < kLongestRequest)
        return;
    socket->disconnect(deadline);
    const Request request =
        end < 0 ? Request{Request::TooLarge}
                : readRequest(bytes.left(end), {m_url.authority().toUtf8(), m_localUrl.authority().toUtf8()});
    if (request.status != Request::Allowed)
        return respond(socket, request.status);
    if (request.path == "/name")
        return respond(socket, request.status, "text/plain", m_localUrl.toEncoded());
    if (request.path == kSocketPath) {
        // Bytes are counted here, since pings and empty frames never reach the Connection.
        connect(socket, &QTcpSocket::readyRead, socket,
                [socket, second = QDeadlineTimer(), count = qint64{0}]() mutable {
                    if (second.hasExpired()) {
                        second.setRemainingTime(std::chrono::seconds(1));
                        count = 0;
                    }
                    count += socket->bytesAvailable();
                    if (count > kMostBytesASecond)
                        socket->abort();
                });
        // The handshake is answered only if it is sound.
        connect(socket, &QTcpSocket::bytesWritten, deadline, &QTimer::stop);
        return m_upgrader->handleConnection(socket);
    }
    for (const PageFile& page : kPageFiles)
        if (QFile file(page.resource); request.path == page.path && file.open(QFile::ReadOnly))
            return respond(socket, request.status, page.type, translatedPage(file.readAll()));
    respond(socket, kNotFound);
}

} // namespace coil::party
