#pragma once

#include "app/game/devices/gamepads.h"

class QWindow;

namespace coil {

/// Works menus with a pad, by typing the key that does the same. Whatever keys can reach, a pad can.
void pressMenuKey(QWindow& window, Gamepads::Button button);

} // namespace coil
