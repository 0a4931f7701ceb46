// The three steps from an Assimp scene to a model: its skeleton, its meshes and its takes.
#pragma once

#include "api/plugin.h"
#include "assets/models/mesh_building.h"

#include <assimp/scene.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <span>

namespace corbel::assimp {

enum class Format { Studio, Gltf, Other };

struct Skeleton {
    std::vector<const aiNode*> nodes;  ///< For each bone.
    std::map<std::string, int> byName; ///< The first of each name.
    std::set<std::string> repeated;
    std::map<int, std::vector<int>> morphs; ///< Those of each bone's meshes. readMeshes() fills it in.
};

struct GltfFile;

Result<Skeleton> readSkeleton(const aiScene& scene, ImportedModel& model);
/// Fills in the material of the model's newest part, and adds its textures.
PartLayouts readMaterial(const aiScene& scene, const aiMaterial& source, ImportedModel& model);
/// The same for a glTF file's material of that number.
PartLayouts readGltfMaterial(const GltfFile& gltf, int number, ImportedModel& model);
/// `gltf` is null for any other format.
Result<> readMeshes(const aiScene& scene, const GltfFile* gltf, Skeleton& skeleton, ImportedModel& model);
void readTakes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model);
/// In place of readTakes(), for a glTF file that has animations.
Result<> readGltfTakes(const GltfFile& gltf, const Skeleton& skeleton, ImportedModel& model);
/// Adds it to the model, or to the report if it moves nothing.
void keepTake(ImportedModel& model, Take take);

inline glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}
inline glm::quat toGlm(const aiQuaternion& turn) {
    return glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z));
}
glm::mat4 toGlm(const aiMatrix4x4& matrix);

} // namespace corbel::assimp
