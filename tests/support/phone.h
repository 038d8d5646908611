#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QWebSocket>

namespace coil::testing {

/// Speaks to a party as the page does. `link` is an invitation's.
class Phone : public QObject {
public:
    explicit Phone(const QUrl& link, const QString& secret = {}) : socket("http://" + link.authority()) {
        connect(&socket, &QWebSocket::connected, this, [=, this] {
            send({"hello", link.fragment(), secret});
            beats.start(66);
        });
        connect(&beats, &QTimer::timeout, this, [this] { send({"beat"}); });
        connect(&socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
            bytes += text.toUtf8().size();
            state.insert(QJsonDocument::fromJson(text.toUtf8()).object().toVariantMap());
        });
        connect(&socket, &QWebSocket::binaryMessageReceived, this, [this](const QByteArray& packed) {
            bytes += packed.size();
            picture = qUncompress(QByteArray(4, 0) + packed);
            ++pictures;
        });
        socket.open("ws://" + link.authority() + "/ws");
    }

    void send(const QJsonArray& message) {
        socket.sendTextMessage(QJsonDocument(message).toJson(QJsonDocument::Compact));
        socket.flush();
    }
    bool isCutOff() const { return socket.state() == QAbstractSocket::UnconnectedState; }

    QVariantMap state;
    QByteArray picture;
    int pictures = 0;
    qint64 bytes = 0;
    QTimer beats;
    QWebSocket socket;
};

} // namespace coil::testing
