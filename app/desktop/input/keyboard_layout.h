#pragma once

#include <optional>

class QKeyEvent;

namespace coil {

/// X11 and Wayland number keys as the kernel does, plus eight.
constexpr int kScanCodeOffset = 8;

/// The Qt::Key that a letter, digit or punctuation key gives in the present layout, without modifiers.
std::optional<int> characterAt(int scanCode);

/// The Qt::Key that a US keyboard has in the place of this one, if shortcuts need it there: the layout is not
/// Latin, or has that character only behind a modifier, as AZERTY has its digits.
std::optional<int> usKeyFor(const QKeyEvent& event);

} // namespace coil
