#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

namespace coil {

/// Draws an item into pictures of any size, whatever becomes of the program's own window.
class OffscreenWindow {
public:
    /// The item gets the whole size. Throws Refusal.
    OffscreenWindow(std::unique_ptr<QQuickItem> item, QSize size);
    ~OffscreenWindow();

    QImage draw();

private:
    QOpenGLContext m_context;
    QOffscreenSurface m_surface;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    QQuickRenderControl m_control;
    QQuickWindow m_window{&m_control};
    std::unique_ptr<QQuickItem> m_item;
};

} // namespace coil
