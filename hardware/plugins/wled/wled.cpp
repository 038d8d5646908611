#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/ddp_link.h"
#include "hardware/plugins/wled/set_up.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr int kHttpPort = 80;
constexpr auto kAnswerTime = 5s;
constexpr qint64 kLongestAnswer = 1 << 20;

/// The same host, at the port for pixels.
Address pixelAddressOf(Address address) {
    address.port = address.integer("ddp-port", 1, 65535);
    return address;
}

/// Empty if the server refuses, or answers with anything but a JSON object. Throws if it does not answer or
/// is busy. Only the host that was named is ever asked: there is no proxy, and no redirection is followed.
QJsonObject ask(const Endpoint& server, const char* path, const Host& host) {
    constexpr int kBusy = 503;
    QUrl url(QString("http://host") + path);
    url.setHost(QString::fromStdString(server.host));
    url.setPort(server.port);
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);

    QEventLoop loop;
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    reply->setReadBufferSize(kLongestAnswer);
    QTimer glance;
    glance.callOnTimeout([&, deadline = Clock::now() + kAnswerTime] {
        if (host.isStopping() || Clock::now() > deadline)
            loop.quit();
    });
    glance.start(50ms);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (!reply->isFinished() || status == kBusy)
        throw std::runtime_error("WLED does not answer");
    if (status == 0)
        throw std::runtime_error("no connection: " + reply->errorString().toStdString());
    return status == 200 ? QJsonDocument::fromJson(reply->readAll()).object() : QJsonObject();
}

/// Asks WLED how it is set up, changes nothing there, and sends DDP.
class WledLink : public DdpLink {
public:
    explicit WledLink(const Address& address)
        : DdpLink(pixelAddressOf(address)), m_server(address, kHttpPort) {}

private:
    ReceiverFacts learnFacts(Host& host) override {
        const QJsonObject info = ask(m_server, "/json/info", host);
        const QJsonObject config = ask(m_server, "/json/cfg", host);
        m_setUp = wled::readSetUp(info, config, ask(m_server, "/json/state", host));
        m_stream.resize(static_cast<std::size_t>(m_setUp.streamLeds) * kBytesPerLed);
        host.setNote(m_setUp.words);
        return m_setUp.facts;
    }

    /// Payloads for other panels come until Coil has taken in the facts.
    void pack(const Payload& payload) override {
        const auto leds = std::ssize(payload.bytes) / kBytesPerLed;
        if (m_setUp.places.empty() && leds <= m_setUp.facts.leds)
            return DdpLink::pack(payload);
        if (leds != std::ssize(m_setUp.places))
            return;
        for (std::size_t led = 0; const std::size_t place : m_setUp.places)
            std::copy_n(&payload.bytes[kBytesPerLed * led++], kBytesPerLed, &m_stream[kBytesPerLed * place]);
        DdpLink::pack({.bytes = m_stream});
    }

    Endpoint m_server;
    wled::SetUp m_setUp;
    std::vector<std::uint8_t> m_stream;
};

} // namespace

class WledPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "wled",
                .title = "WLED",
                .example = "wled://192.168.1.50",
                .options = {"ddp-port"},
                .announcesScreens = true};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<WledLink>(address);
    }
};

} // namespace coil::led

#include "wled.moc"
