// A glTF file with one triangle, and a material that a test writes out.
#pragma once

#include <QByteArray>

namespace corbel {

/// Its first vertex is red, and has the texture coordinates (1, 0) and (0.25, 0.5). `material` is the JSON inside its
/// one material. Its textures 0, 1 and 2 are the files a.png, b.png and c.png.
QByteArray triangleGltf(const QByteArray& material);

} // namespace corbel
