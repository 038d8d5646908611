#include "app/desktop/graphics.h"

#include <QFontDatabase>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickGraphicsConfiguration>
#include <QQuickWindow>
#include <QSurfaceFormat>

// Public since Qt 6.6.
#if __has_include(<rhi/qshaderbaker.h>)
#include <rhi/qshaderbaker.h>
#else
#include <private/qshaderbaker_p.h>
#endif

#include <malloc.h>

namespace coil {
namespace {

/// The first shader of a process costs four times as much as all of ours, since the compiler builds its
/// tables.
void primeShaderCompiler() {
    QShaderBaker baker;
    baker.setGeneratedShaderVariants({QShader::StandardShader});
    baker.setSourceString("#version 440\nvoid main() {}", QShader::VertexStage);
    baker.bake();
}

bool hasOpenGl() {
    QOpenGLContext context;
    return context.create() && context.format().version() >= QSurfaceFormat::defaultFormat().version();
}

} // namespace

void configureGraphics(bool pacedByDisplay) {
    // With a render thread, Qt 6.4 frees a destroyed View3D's nodes while that thread may be drawing them.
    qputenv("QSG_RENDER_LOOP", "basic");
    // FrameClock paces frames, so Qt need not idle for 5 ms before each.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");
    // Qt's own choice for its atlas of icons takes 8 MB or more.
    qputenv("QSG_ATLAS_WIDTH", "1024");
    qputenv("QSG_ATLAS_HEIGHT", "512");
#ifdef M_ARENA_MAX
    // Otherwise each thread that has compiled a shader keeps that memory: up to 15 MB in all.
    mallopt(M_ARENA_MAX, 1);
    // Qt makes a texture anew for each change, and glibc before 2.38 cannot reuse the aligned blocks that
    // Mesa frees. So large ones stay out of the heap, which they would swell by 40 MB or more.
    mallopt(M_MMAP_THRESHOLD, 1'100'000);
    mallopt(M_TRIM_THRESHOLD, 4'000'000);
#endif

    QSurfaceFormat format;
    format.setVersion(3, 1);
    format.setSwapInterval(pacedByDisplay ? 1 : 0);
    QSurfaceFormat::setDefaultFormat(format);
}

void configureWindow(QQuickWindow& window) {
    // Only solid views test depth. Without a GPU, that costs much of a frame.
    QQuickGraphicsConfiguration configuration;
    configuration.setDepthBufferFor2D(false);
    window.setGraphicsConfiguration(configuration);
}

bool drawsInSoftware() {
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    const QByteArray renderer(
        context ? reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER)) : "");
    return !context || renderer.contains("llvmpipe") || renderer.contains("softpipe");
}

WarmUp::WarmUp() {
    m_driver.post([this] { m_hasOpenGl = hasOpenGl(); });
    m_rest.post([] {
        primeShaderCompiler();
        QFontDatabase::families();
    });
}

bool WarmUp::finish() {
    m_driver.wait();
    return m_hasOpenGl;
}

} // namespace coil
