#include "hardware/plugin/plugin.h"
#include "hardware/plugins/buttons/debouncer.h"
#include "hardware/plugins/gpio/lines.h"

namespace coil::led {
namespace {

constexpr std::array<const char*, PadState::ButtonCount> kButtonNames{
    "up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"};
constexpr std::chrono::milliseconds kReadingPeriod(2);

std::vector<std::string> optionNames() {
    std::vector<std::string> names(kButtonNames.begin(), kButtonNames.end());
    names.insert(names.end(), {"chip", "debounce"});
    return names;
}

/// Buttons are always wired up, so their pad is plugged in only when one is first pressed.
class ButtonsLink : public Link {
public:
    explicit ButtonsLink(const Address& address) : m_labels(gpio::chipLabels(address)) {
        const std::chrono::milliseconds bounce(address.integer("debounce", 0, 200).value_or(20));
        for (int button = 0; button < PadState::ButtonCount; ++button) {
            const std::optional<int> line = address.integer(kButtonNames[button], 0, gpio::kLastLine);
            if (!line)
                continue;
            if (m_lines & gpio::bitOf(*line))
                throw Refusal("two buttons are on line " + std::to_string(*line));
            m_lines |= gpio::bitOf(*line);
            m_contacts.push_back({button, *line, Debouncer(bounce)});
        }
        if (m_contacts.empty())
            throw Refusal("name each button's GPIO line, as in buttons://?left=19&right=25");
    }

    void open(Host& host) override {
        m_host = &host;
        m_inputs = gpio::requestInputs(m_labels, m_lines);
    }

    void send(const Payload& /*payload*/) override {}

    Clock::duration serve() override {
        const gpio::LineBits closed = m_inputs->read();
        std::uint16_t held = 0;
        for (Contact& contact : m_contacts)
            held |= contact.debouncer.read(closed & gpio::bitOf(contact.line), Clock::now())
                    << contact.button;
        if (std::exchange(m_held, held) != held)
            m_host->movePad({.held = held});
        return kReadingPeriod;
    }

private:
    struct Contact {
        int button;
        int line;
        Debouncer debouncer;
    };

    std::vector<std::string> m_labels;
    std::vector<Contact> m_contacts;
    gpio::LineBits m_lines = 0;
    Host* m_host = nullptr;
    std::unique_ptr<gpio::InputLines> m_inputs;
    std::uint16_t m_held = 0;
};

} // namespace

class ButtonsPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "buttons",
                .title = "Arcade buttons on GPIO",
                .example = "buttons://?left=19&right=25",
                .options = optionNames(),
                .showsPictures = false};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<ButtonsLink>(address);
    }
};

} // namespace coil::led

#include "buttons.moc"
