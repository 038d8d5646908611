#include "hardware/plugin/plugin.h"
#include "hardware/plugins/support/ddp_link.h"

namespace coil::led {

class DdpPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "ddp",
                .title = "DDP (Falcon Player)",
                .example = "ddp://fpp.local",
                .options = {"start"}};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<DdpLink>(address, address.integer("start", 0, 100'000'000).value_or(0));
    }
};

} // namespace coil::led

#include "ddp.moc"
