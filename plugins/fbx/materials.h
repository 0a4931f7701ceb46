// What a part takes from an FBX material: Lambert, Phong, Arnold, Stingray, or one of Max's physical ones.
#pragma once

#include "assets/models/mesh_building.h"
#include "reading.h"

namespace corbel::fbx {

/// What some polygons are painted with.
struct Look {
    const Element* material = nullptr;
    const Element* texture = nullptr; ///< In version 6100 a polygon may have one apart from its material.

    auto operator<=>(const Look&) const = default;
};

/// A part that has no triangles yet, and no place among the model's.
struct PartDraft {
    ModelPart part;
    std::vector<ImportedTexture> textures;
    PartLayouts layouts;
};

PartDraft draftOf(Reading& reading, const Look& look);

} // namespace corbel::fbx
