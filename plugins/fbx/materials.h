// What a part takes from an FBX material: Lambert, Phong, Arnold, Stingray, or one of Max's physical ones.
#pragma once

#include "reading.h"

namespace corbel::fbx {

/// What some polygons are painted with.
struct Look {
    const Element* material = nullptr;
    const Element* texture = nullptr; ///< In version 6100 a polygon may have one apart from its material.

    auto operator<=>(const Look&) const = default;
};

/// Adds a part with no triangles, and its textures.
void addPart(Reading& reading, const Look& look);

/// Which of a mesh's texture coordinates its colour map is laid by, and how they are shifted, scaled and turned.
struct TextureLayout {
    std::string_view setName;
    glm::mat3 matrix{1};
};

TextureLayout textureLayoutOf(const Look& look);

} // namespace corbel::fbx
