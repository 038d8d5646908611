#pragma once

#include <future>

namespace coil {

/// Sets up how Qt draws. Call it before the QGuiApplication is made.
void configureGraphics(bool pacedByDisplay);

/// Loads the graphics driver, the shader compiler and the fonts on another core, while the program gets its
/// match and its interface ready. It needs a QGuiApplication.
class WarmUp {
public:
    WarmUp();

    /// Call it before any window is made, since Qt does not guard its choice of driver against other threads.
    void finish() { m_driver.wait(); }

private:
    std::future<void> m_driver;
    std::future<void> m_rest;
};

} // namespace coil
