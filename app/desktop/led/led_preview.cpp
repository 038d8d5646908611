#include "app/desktop/led/led_preview.h"

namespace coil {

LedPreview::LedPreview(const led::Output& output, FrameClock& clock) : m_output(output), m_clock(clock) {
    connect(&output, &led::Output::rigChanged, this, &LedPreview::followRig);
    connect(&clock, &FrameClock::beat, this, &LedPreview::draw);
    connect(&m_picture, &Picture::frameWanted, &clock, &FrameClock::request);
    followRig();
}

void LedPreview::setShown(bool shown) {
    m_isShown = shown;
    invalidate();
}

void LedPreview::invalidate() {
    if (m_isShown && !std::ranges::equal(m_output.picture(), m_pixels))
        m_clock.request();
}

void LedPreview::followRig() {
    m_isLit = m_output.rig().litCells();
    if (!m_picture.scene() || m_picture.surface() != m_output.surface()) {
        const Change open = change::Open{m_output.surface()};
        m_scene.apply({&open, 1});
        m_picture.draw(m_scene, 0, {}, 0);
    }
    m_clock.request();
}

void LedPreview::draw(float elapsed) {
    if (!m_isShown)
        return;
    m_pixels.assign(m_output.picture().begin(), m_output.picture().end());
    std::vector<Rgb> lit = m_pixels;
    for (std::size_t cell = 0; cell < lit.size(); ++cell)
        if (!m_isLit[cell])
            lit[cell] = {};
    m_picture.drawLeds(lit, elapsed);
}

} // namespace coil
