// One model in a studio. Dragging orbits, the wheel zooms, and a click picks a bone.
#pragma once

#include "geometry/triangle_mesh.h"
#include "views/render_view.h"
#include "views/studio.h"

namespace corbel {

class ModelView : public RenderView {
    Q_OBJECT

public:
    /// `folder` is where its images are, and `level` has the plain materials that it may use.
    void setModel(std::shared_ptr<const Model> model, const QString& name, const World& level, const QString& folder);
    void setPose(const Pose& pose);
    const Skin& skin() const { return skin_; }

    bool showsPerson = false;
    bool showsBones = false;
    bool showsWeights = false;
    bool showsCollision = false;
    int chosenBone = -1;

    QSize sizeHint() const override { return {520, 420}; }

Q_SIGNALS:
    void bonePicked(int bone);

protected:
    void paintWith(Renderer& renderer, const Target& target) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Camera camera() const;
    Figure person() const;
    Vec3 placeOf(int bone) const;
    void markSockets(Overlay& overlay) const;
    void markCollision(Overlay& overlay);

    std::shared_ptr<const Model> model_;
    QString name_;
    std::optional<Studio> studio_;
    Skin skin_;
    Box framed_;                            ///< Around the rest pose and the clips, in the model's space.
    std::optional<TriangleMesh> collision_; ///< Once it has been shown.
    int revision_ = 0;
    Camera orbit_{.yaw = 30, .pitch = -15};
    double zoom_ = 1;
    Vec3 pan_;
    QPointF lastPosition_;
    bool dragged_ = false;
};

/// The yaw that looks at a model's front, slightly from the side. One that has no front is taken to have it at +Z.
double frontYaw(const Model& model);

} // namespace corbel
