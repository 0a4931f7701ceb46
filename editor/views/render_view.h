// A QOpenGLWidget that draws with the render core, and says why if it cannot.
#pragma once

#include "render/frame.h"

#include <QOpenGLWidget>

namespace corbel {

class Renderer;

class RenderView : public QOpenGLWidget {
public:
    RenderView();
    ~RenderView() override;

protected:
    virtual void paintWith(Renderer& renderer, const Target& target) = 0;

private:
    void initializeGL() final;
    void paintGL() final;
    void dropRenderer();

    std::unique_ptr<Renderer> renderer_;
    QString failure_;
};

} // namespace corbel
