// Finds the picture behind a material's name. A name is an image's path without its ending, looked up beside the
// world first and then among the built-in materials. Any thread may call these.
#pragma once

#include "assets/image_file.h"
#include "core/result.h"
#include "world/world.h"

#include <QFileInfo>
#include <QFileInfoList>
#include <QImage>

namespace corbel {

/// Where a level keeps the images that are added to it.
inline constexpr const char* textureFolder = "textures";
/// And the models that are imported into it, each with a folder of its own images.
inline constexpr const char* modelFolder = "models";

/// Empty if there is no such image. `folder` is the world's, and empty for one that was never saved.
QString findMaterialImage(const QString& name, const QString& folder);
/// Whether the name stands for a material stored in the world or for an image.
bool materialExists(const World& world, const QString& name, const QString& folder);

/// The images in `folder` and anywhere under its texture and model folders.
QFileInfoList listImageFiles(const QString& folder);
/// The names of those and of the built-in materials, sorted. Another image's maps are left out.
QStringList listImageMaterials(const QString& folder);

/// A checkerboard that nobody could take for a real material.
QImage placeholderImage();
/// The material's image, or the placeholder if that is missing or cannot be read.
QImage materialImage(const QString& name, const QString& folder);

/// The mean linear colour of an image: the share of light that it sends back.
Vec3 meanColour(const QImage& image);

/// Between linear light and what a screen shows. A colour brighter than 1 is cut off.
QColor displayColour(const Vec3& linear);
Vec3 linearColour(const QColor& colour);

} // namespace corbel
