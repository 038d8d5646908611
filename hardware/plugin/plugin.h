#pragma once

#include "hardware/plugin/link.h"

#include <QtPlugin>

#include <memory>

namespace coil::led {

/// What Coil must know of a kind of receiver.
struct Traits {
    std::string scheme;               ///< What its destinations start with, before `://`.
    std::string title;                ///< For lists: "DDP (Falcon Player)".
    std::string example;              ///< A destination to start from.
    std::vector<std::string> options; ///< Those that may follow `?`. Any other is refused.
    double gamma = 2.2;               ///< 1 if the receiver applies a luminance curve itself.
    bool showsPictures = true;        ///< False for one that only brings pads.
    bool byColumns = false;           ///< Wants each area column by column.
    bool dimsItself = false;          ///< Wants the brightness beside the bytes, not in them.
    bool announcesScreens = false;    ///< Tells the Host its panels, and copes with Payloads of any areas.
};

/// The root object of a plugin.
class Plugin {
public:
    virtual ~Plugin() = default;

    virtual Traits traits() const = 0;
    /// Checks the address and the areas, and throws Refusal if they cannot work. It must not connect or
    /// wait, and may be called on any thread.
    virtual std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> areas) const = 0;
};

} // namespace coil::led

/// The number changes with anything in this folder that would break a plugin built before.
#define COIL_LED_PLUGIN_IID "coil.led.Plugin/1"
Q_DECLARE_INTERFACE(coil::led::Plugin, COIL_LED_PLUGIN_IID)
