// Getting an OpenGL 3.3 core context, or a sentence on why there is none.
#pragma once

#include "core/result.h"

class QOffscreenSurface;
class QOpenGLContext;

namespace corbel {

/// Call before the application object is made. It chooses the window system unless the user has, asks for OpenGL 3.3,
/// and turns Qt's abort on a missing display into a sentence and exit status 1.
void prepareGraphics();

/// Creates both and makes the context current.
Result<> startContext(QOpenGLContext& context, QOffscreenSurface& surface);
/// Tries a context, so that a program can explain itself before it opens a window.
Result<> checkGraphics();

} // namespace corbel
