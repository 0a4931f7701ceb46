// The three steps from an Assimp scene to a model: its skeleton, its meshes and its takes.
#pragma once

#include "api/plugin.h"

#include <assimp/scene.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <span>

namespace corbel::assimp {

enum class Format { Fbx, Studio, Other };

/// Assimp spells out an FBX node's pivots and pre-rotation as a chain of helper nodes above it. Here each chain is
/// folded back into one bone.
struct BoneNodes {
    std::vector<const aiNode*> chain; ///< The helpers from the top down, and then the node itself.
    glm::mat4 geometry{1};            ///< What moves the node's meshes but not its children.
};

struct Skeleton {
    std::vector<BoneNodes> bones;
    std::map<std::string, int> byName; ///< The first of each name.
    std::set<std::string> repeated;
};

Result<Skeleton> readSkeleton(const aiScene& scene, Format format, ImportedModel& model);
Result<> readMeshes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model);
void readTakes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model);

inline glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}
inline glm::quat toGlm(const aiQuaternion& turn) {
    return glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z));
}
glm::mat4 toGlm(const aiMatrix4x4& matrix);

Transform transformOf(const aiNode& node);
/// `inner` and then `outer`. Exact as long as `inner` does not turn what `outer` scales unevenly, as no FBX chain does.
Transform combined(const Transform& outer, const Transform& inner);
/// What the offset matrices of a node's skinned meshes must be multiplied by, on the right, to mend a fault of Assimp.
glm::mat4 offsetCorrection(const aiNode& node, Format format);

/// Whatever type it is stored as.
std::optional<double> numberIn(const aiMetadata* metadata, const std::string& key);

} // namespace corbel::assimp
