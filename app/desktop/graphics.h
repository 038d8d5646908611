#pragma once

namespace coil {

/// Sets up how Qt draws. Call it before the QGuiApplication is made.
void configureGraphics(bool pacedByDisplay);

} // namespace coil
