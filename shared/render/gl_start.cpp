#include "render/gl_start.h"

#include "core/text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <cstdio>
#include <cstdlib>

namespace corbel {

namespace {

QtMessageHandler usualHandler = nullptr;

QString noOpenGl() {
    return Text::tr("Corbel needs OpenGL 3.3, which this display does not offer. Install or update the graphics "
                    "driver; Mesa's software driver is enough.");
}

void explainFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const bool noDisplay = message.contains("no Qt platform plugin");
    if (type == QtFatalMsg && (noDisplay || message.contains("GLX"))) {
        std::fprintf(
            stderr, "%s\n",
            qUtf8Printable(noDisplay ? Text::tr("Corbel cannot open a window: there is no display.") : noOpenGl()));
        std::_Exit(1);
    }
    usualHandler(type, context, message);
}

} // namespace

void prepareGraphics() {
#ifdef Q_OS_LINUX
    // Under Wayland, Qt can neither move nor hold the pointer, which mouse look needs. XWayland can do both.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "wayland" : "xcb;wayland");
    }
#endif
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // Left to itself, Qt asks NVIDIA's EGL for OpenGL ES.
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts); // Or floating a dock would destroy a view's context.
    usualHandler = qInstallMessageHandler(explainFatal);
}

Result<> startContext(QOpenGLContext& context, QOffscreenSurface& surface) {
    if (!context.create() || context.isOpenGLES() || context.format().version() < std::pair(3, 3)) {
        return fail(noOpenGl());
    }
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return fail(noOpenGl());
    }
    return {};
}

Result<> checkGraphics() {
    QOffscreenSurface surface;
    QOpenGLContext context;
    return startContext(context, surface);
}

} // namespace corbel
