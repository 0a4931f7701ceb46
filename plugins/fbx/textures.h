// The texture elements of an FBX file: their files, their embedded bytes and how they lie on a mesh.
#pragma once

#include "assets/models/mesh_building.h"
#include "document.h"

namespace corbel::fbx {

std::string_view fileNameOf(const Element& element);
/// Layered textures and shader nodes lead to one that has a file. Null if none does.
const Element* fileTextureUnder(const Element* texture);
/// Empty unless the document holds the image.
QByteArray embeddedBytesOf(const Document& document, const Element& texture);
bool isFromBlender(const Document& document);
UvLayout layoutOf(const Document& document, const Element& texture);

} // namespace corbel::fbx
