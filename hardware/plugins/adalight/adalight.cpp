#include "hardware/plugin/plugin.h"

#include <QEventLoop>
#include <QSerialPort>

#include <thread>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr int kUsualBaud = 115'200;
constexpr int kHeaderBytes = 6;
constexpr int kBitsPerByte = 10; ///< With a start bit and a stop bit.
constexpr int kMostLeds = 1 << 16;
/// A small controller hears nothing while it passes a frame on to WS2812 LEDs.
constexpr auto kShowingTimePerLed = 30us;
constexpr auto kLongestFrame = 500ms;

class AdalightLink : public Link {
public:
    AdalightLink(const Address& address, int leds)
        : m_device(QString::fromStdString(address.text("device", ""))),
          m_baud(address.integer("baud", 1200, 12'000'000).value_or(kUsualBaud)),
          m_leds(leds) {
        if (m_device.isEmpty() || !address.host.empty())
            throw Refusal("name the serial port, as in adalight://?device=/dev/ttyUSB0");
        if (leds > kMostLeds || timeOnWire() > kLongestFrame)
            throw Refusal(std::to_string(leds) + " LEDs are too many for " + std::to_string(m_baud) +
                          " baud; choose your rig, or raise the rate on both sides");
    }

    /// Every failure is worth another try: a port that is plugged in again gets its permissions a moment
    /// late.
    void open(Host& host) override {
        const QEventLoop loop; // It gives this thread the dispatcher that the port asks for.
        m_port = std::make_unique<QSerialPort>(m_device);
        m_port->setBaudRate(m_baud);
        if (!m_port->open(QIODevice::WriteOnly))
            throw std::runtime_error(m_port->error() == QSerialPort::PermissionError
                                         ? "the port is in use, or you are not in the group dialout"
                                         : "the port cannot be opened: " +
                                               m_port->errorString().toStdString());
        host.describe({.faintestByte = 2}); // It may be a WLED, which halves each byte.
    }

    /// The system would queue many frames, and the LEDs would lag ever more.
    void awaitReady() override { std::this_thread::sleep_until(m_readyAt); }

    void send(const Payload& payload) override {
        m_readyAt = Clock::now() + timeOnWire() + m_leds * kShowingTimePerLed;
        const auto high = static_cast<char>((m_leds - 1) >> 8);
        const auto low = static_cast<char>(m_leds - 1);
        m_port->write(
            QByteArray("Ada").append(high).append(low).append(static_cast<char>(high ^ low ^ 0x55)));
        m_port->write(reinterpret_cast<const char*>(payload.bytes.data()), std::ssize(payload.bytes));
        while (m_port->bytesToWrite() > 0)
            if (!m_port->waitForBytesWritten(static_cast<int>(2 * kLongestFrame.count())))
                throw std::runtime_error("the port was lost: " + m_port->errorString().toStdString());
    }

    void close() override { awaitReady(); }

private:
    Clock::duration timeOnWire() const {
        return Clock::duration(1s) * (kHeaderBytes + m_leds * kBytesPerLed) * kBitsPerByte / m_baud;
    }

    QString m_device;
    int m_baud;
    int m_leds;
    std::unique_ptr<QSerialPort> m_port;
    Clock::time_point m_readyAt;
};

} // namespace

class AdalightPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "adalight",
                .title = "Adalight (USB serial)",
                .example = "adalight://?device=/dev/ttyUSB0",
                .options = {"device", "baud"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const override {
        return std::make_unique<AdalightLink>(address,
                                              (areas.back().start + areas.back().size()) / kBytesPerLed);
    }
};

} // namespace coil::led

#include "adalight.moc"
