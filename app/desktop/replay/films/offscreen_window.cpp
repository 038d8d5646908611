#include "app/desktop/replay/films/offscreen_window.h"

#include "core/base/refusal.h"

#include <QQuickGraphicsDevice>
#include <QQuickRenderTarget>

namespace coil {

OffscreenWindow::OffscreenWindow(std::unique_ptr<QQuickItem> item, QSize size) : m_item(std::move(item)) {
    m_context.create();
    m_surface.setFormat(m_context.format());
    m_surface.create();
    m_window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
    if (!m_context.makeCurrent(&m_surface) || !m_control.initialize())
        throw Refusal("the graphics driver cannot draw off screen");
    m_target = std::make_unique<QOpenGLFramebufferObject>(size);
    m_window.setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), size));
    m_window.resize(size);
    m_window.contentItem()->setSize(size);
    m_item->setSize(size);
    m_item->setParentItem(m_window.contentItem());
}

OffscreenWindow::~OffscreenWindow() {
    m_context.makeCurrent(&m_surface);
    m_item.reset();
    draw(); // Qt frees the nodes of a view in the frame after it has gone.
    m_control.invalidate();
    m_context.makeCurrent(&m_surface);
}

QImage OffscreenWindow::draw() {
    m_context.makeCurrent(&m_surface);
    m_control.polishItems();
    m_control.beginFrame();
    m_control.sync();
    m_control.render();
    m_control.endFrame();
    m_context.makeCurrent(&m_surface);
    return m_target->toImage();
}

} // namespace coil
