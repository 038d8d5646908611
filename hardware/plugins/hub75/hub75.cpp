#include "hardware/plugin/plugin.h"
#include "hardware/plugins/hub75/cleanup_process.h"
#include "hardware/plugins/hub75/scanner.h"

#include <sched.h>

#include <thread>

namespace coil::led {
namespace {

using namespace hub75;
using namespace std::chrono_literals;

constexpr int kSteadyHertz = 80;
/// A sleep overshoots by less than this, as a rule.
constexpr auto kSleepMargin = 150us;
constexpr auto kReportingPeriod = 2s;

/// For the calling thread. False if that is not allowed, or would leave the game no core.
bool takeRealTimePriority() {
    const sched_param priority{.sched_priority = 20};
    return std::thread::hardware_concurrency() > 1 &&
           sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK, &priority) == 0;
}

class GpioPort : public Port {
public:
    GpioPort(std::span<const std::string> labels, const Wiring& wiring)
        : m_joinedLine(wiring.joined != 0 ? gpio::requestInputs(labels, wiring.joined) : nullptr),
          m_lines(gpio::requestOutputs(labels, wiring.allLines(), wiring.blank)) {}

    bool write(LineBits levels) override { return m_lines->write(levels); }
    Clock::time_point now() override { return Clock::now(); }
    /// A row is lit during these waits, and a sleep that overshot would show as a bright line.
    void waitUntil(Clock::time_point time) override {
        while (Clock::now() < time) {
        }
    }

private:
    std::unique_ptr<gpio::InputLines> m_joinedLine;
    std::unique_ptr<gpio::OutputLines> m_lines;
};

DriverChip driverChipIn(const Address& address) {
    const std::string name = address.text("driver", "plain");
    if (name != "plain" && name != "fm6126a" && name != "fm6127")
        throw Refusal("driver must be plain, fm6126a or fm6127");
    return name == "plain" ? DriverChip::Plain : name == "fm6126a" ? DriverChip::Fm6126a : DriverChip::Fm6127;
}

std::optional<bool> saturationIn(const Address& address) {
    const std::string name = address.text("palette", "");
    if (!name.empty() && name != "full" && name != "saturated")
        throw Refusal("palette must be full or saturated");
    return name.empty() ? std::nullopt : std::optional(name == "saturated");
}

class Hub75Link : public Link {
public:
    Hub75Link(const Address& address, std::span<const Area> areas)
        : m_wiring(address.host, areas),
          m_labels(gpio::chipLabels(address)),
          m_chip(driverChipIn(address)),
          m_bits(address.integer("bits", 1, kMostBits)),
          m_saturated(saturationIn(address)) {}

    void open(Host& host) override {
        m_host = &host;
        m_scanner.emplace(m_port.emplace(m_labels, m_wiring), m_wiring, m_chip);
        m_cleanup.emplace([this] { m_scanner->darken(); });
        const int bits = m_bits.value_or(bitsFor(m_wiring, m_scanner->writeTime()));
        m_planes.emplace(m_wiring, Depth{bits, m_saturated.value_or(bits == 1)});
        m_isRealTime = takeRealTimePriority();
        m_countedSince = Clock::now();
    }

    void send(const Payload& payload) override {
        m_planes->draw(payload);
        m_brightness = payload.brightness * std::min(payload.headroom / m_planes->gain(), 1.0);
    }

    /// New frames are taken in during the dark end of a refresh.
    Clock::duration serve() override {
        if (const Clock::duration left = m_dueAt - Clock::now(); left > kSleepMargin)
            return left - kSleepMargin;
        m_port->waitUntil(m_dueAt);
        m_dueAt = m_scanner->refresh(*m_planes, m_brightness);
        ++m_refreshes;
        report();
        return {};
    }

private:
    void report() {
        const Clock::time_point now = Clock::now();
        if (now - m_countedSince < kReportingPeriod)
            return;
        const auto hertz = std::exchange(m_refreshes, 0) * 1s / (now - std::exchange(m_countedSince, now));
        const Depth depth = m_planes->depth();
        m_host->setNote(
            std::to_string(hertz) + " Hz, " +
            (depth.saturated ? "saturated colours" : std::to_string(depth.bits) + "-bit colours") +
            (hertz >= kSteadyHertz ? ""
                                   : ". This flickers: libgpiod is too slow for so many LEDs. Run "
                                     "matrixserver or Flaschen-Taschen on the Pi, and send to that.") +
            overrunsText());
    }

    std::string overrunsText() const {
        if (m_scanner->overruns() == 0)
            return {};
        return " (rows that stayed lit too long: " + std::to_string(m_scanner->overruns()) +
               (m_isRealTime ? ")" : "; allow Coil real-time priority)");
    }

    Wiring m_wiring;
    std::vector<std::string> m_labels;
    DriverChip m_chip;
    std::optional<int> m_bits;
    std::optional<bool> m_saturated;

    Host* m_host = nullptr;
    std::optional<GpioPort> m_port;
    std::optional<Scanner> m_scanner;
    std::optional<CleanupProcess> m_cleanup;
    std::optional<BitPlanes> m_planes;
    double m_brightness = 0;
    Clock::time_point m_dueAt;
    Clock::time_point m_countedSince;
    int m_refreshes = 0;
    bool m_isRealTime = false;
};

} // namespace

class Hub75Plugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "hub75",
                .title = "HUB75 panels on this computer's GPIO",
                .example = "hub75://adafruit-hat",
                .options = {"chip", "driver", "bits", "palette"},
                .dimsItself = true};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const override {
        return std::make_unique<Hub75Link>(address, areas);
    }
};

} // namespace coil::led

#include "hub75.moc"
