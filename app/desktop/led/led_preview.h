#pragma once

#include "app/desktop/frame_clock.h"
#include "app/desktop/render/picture.h"
#include "hardware/output/output.h"

namespace coil {

/// A picture of the rig with the very pixels that its output has. Where there is no LED, it is dark.
class LedPreview : public QObject {
    Q_OBJECT

public:
    LedPreview(const led::Output& output, FrameClock& clock);

    Picture& picture() { return m_picture; }
    void setShown(bool shown);
    /// The next frame of the window shows the output's picture.
    void invalidate();

private:
    void followRig();
    void draw(float elapsed);

    const led::Output& m_output;
    FrameClock& m_clock;
    IndexedScene m_scene; ///< Empty. It gives the picture its surface.
    Picture m_picture;
    std::vector<bool> m_isLit;
    std::vector<Rgb> m_pixels;
    bool m_isShown = false;
};

} // namespace coil
