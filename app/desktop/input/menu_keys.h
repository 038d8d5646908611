#pragma once

#include "app/common/pads/gamepads.h"

class QWindow;

namespace coil {

/// Works menus with a pad, by typing the key that does the same. Whatever keys can reach, a pad can.
void pressMenuKey(QWindow& window, Gamepads::Button button);

} // namespace coil
