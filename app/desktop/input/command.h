#pragma once

#include "core/surface/geometry.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace coil::command {
Q_NAMESPACE
QML_NAMED_ELEMENT(Command)

/// What a key or button asks for. The names are those in the settings file.
enum Command {
    // A seat's own, in the order of Heading at first:
    Right,
    Down,
    Left,
    Up,
    Pulse, ///< Also Charge.
    Parry,
    // For the whole match:
    Pause,
    Restart,
    SwitchView,
    SwitchLook,
    HandOver,
    ShowSearch,
    NextSearcher,
    SearchDetails,
};
Q_ENUM_NS(Command)

constexpr std::optional<Heading> directionOf(Command command) {
    return command <= Up ? std::optional(static_cast<Heading>(command)) : std::nullopt;
}

} // namespace coil::command

namespace coil {
using command::Command;
}
