#pragma once

#include "app/base/worker.h"

class QQuickWindow;

namespace coil {

/// Sets up how Qt draws. Call it before the QGuiApplication is made.
void configureGraphics(bool pacedByDisplay);
/// Call it before the window is shown.
void configureWindow(QQuickWindow& window);
/// Whether the processor stands in for a graphics card. Call it as a frame ends.
bool drawsInSoftware();

/// Loads the graphics driver, the shader compiler and the fonts on another core, while the program gets its
/// match and its interface ready. It needs a QGuiApplication.
class WarmUp {
public:
    WarmUp();

    /// Call it before any window is made, since Qt does not guard its choice of driver against other threads.
    /// Returns whether the driver can draw the game.
    bool finish();

private:
    bool m_hasOpenGl = false;
    Worker m_driver;
    Worker m_rest;
};

} // namespace coil
