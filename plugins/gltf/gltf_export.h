// A level or a model as a binary glTF 2.0 file.
#pragma once

#include "scene/scene.h"

namespace corbel::gltf {

/// A finished bake also goes into an EXR file beside it.
Result<QStringList> exportScene(const Scene& scene, const QString& path);

/// `world` has the materials that its parts may have been given.
Result<QStringList> exportModel(const World& world, const Models& models, const QString& name, const QString& path);

} // namespace corbel::gltf
