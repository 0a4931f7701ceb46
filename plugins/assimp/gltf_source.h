// A glTF file as tinygltf reads it, beside the scene that Assimp has made of it. Assimp straightens curves, tells nodes
// apart only by name, and differs from version to version in what it keeps of a material.
#pragma once

#include "reading.h"

#include <tiny_gltf.h>

namespace corbel::assimp {

struct GltfFile {

    tinygltf::Model model;             ///< Each image that the file holds is left as the bytes of a file.
    std::map<int, int> bones;          ///< By the number of the file's node.
    std::map<unsigned, int> materials; ///< The file's number for each of Assimp's.
};

Result<GltfFile> readGltfFile(const QString& path, const aiScene& scene, const Skeleton& skeleton);

/// Null if there is none of that number.
template <typename T>
const T* itemOf(const std::vector<T>& items, int index) {
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

} // namespace corbel::assimp
