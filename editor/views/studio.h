// A bare, evenly lit floor to show one model on, for thumbnails, the import preview and the model editor.
#pragma once

#include "core/camera.h"
#include "scene/scene.h"

namespace corbel {

struct Studio {
    /// Sized for a model within `bounds`, whose origin goes to `middle`. It has the level's plain materials.
    Studio(const Box& bounds, const World& level, const QString& folder);

    Vec3 middle;
    Scene scene;

    ModelInstance stand(std::shared_ptr<const Model> model, const QString& name, Skin skin) const;
};

/// Looks at all of a box, from a direction.
Camera cameraOn(const Box& box, double yaw, double pitch, double aspect);

} // namespace corbel
