#include "hardware/plugin/plugin.h"

#include <fstream>

using namespace coil::led;

/// Writes each frame's bytes to a file, a pipe or a serial port.
class RawLink : public Link {
public:
    explicit RawLink(const Address& address) : m_path(address.text("file", "")) {
        if (m_path.empty())
            throw coil::Refusal("name a file, as in raw://?file=frames.rgb");
    }

    void open(Host& /*host*/) override {
        m_file.exceptions(std::ios::failbit | std::ios::badbit); // Coil then tries a new link
        m_file.open(m_path, std::ios::binary | std::ios::app);
    }

    void send(const Payload& payload) override {
        m_file.write(reinterpret_cast<const char*>(payload.bytes.data()), std::ssize(payload.bytes)).flush();
    }

private:
    std::string m_path;
    std::ofstream m_file;
};

class RawPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {
            .scheme = "raw", .title = "Raw bytes", .example = "raw://?file=frames.rgb", .options = {"file"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<RawLink>(address);
    }
};

#include "raw.moc"
