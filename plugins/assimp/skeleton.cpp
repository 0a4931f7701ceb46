#include "reading.h"

#include "core/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace corbel::assimp {

namespace {

/// Whether a channel or a mesh's weights name this node.
bool isNamed(const aiScene& scene, const aiString& name) {
    bool used = false;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        used = used || std::ranges::count(std::span(animation->mChannels, animation->mNumChannels), name,
                                          &aiNodeAnim::mNodeName) > 0;
    }
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        used = used || std::ranges::count(std::span(mesh->mBones, mesh->mNumBones), name, &aiBone::mName) > 0;
    }
    return used;
}

Transform transformOf(const aiNode& node) {
    const glm::mat4 matrix = toGlm(node.mTransformation);
    Transform result{.translation = matrix[3]};
    glm::mat3 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        result.scale[axis] = glm::length(glm::vec3(matrix[axis]));
        axes[axis] = result.scale[axis] > 0 ? glm::vec3(matrix[axis]) / result.scale[axis] : axes[axis];
    }
    if (glm::determinant(axes) < 0) { // The mirrored axis is the one that leaves the least rotation.
        const int axis = std::ranges::min({0, 1, 2}, {}, [&](int each) { return axes[each][each]; });
        result.scale[axis] = -result.scale[axis];
        axes[axis] = -axes[axis];
    }
    result.rotation = glm::normalize(glm::quat_cast(axes));
    return result;
}

} // namespace

glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

Result<Skeleton> readSkeleton(const aiScene& scene, ImportedModel& model) {
    std::vector<std::pair<const aiNode*, int>> pending;
    const auto visitChildren = [&](const aiNode& node, int parent) {
        for (unsigned child = node.mNumChildren; child-- > 0;) {
            pending.emplace_back(node.mChildren[child], parent);
        }
    };
    if (scene.mRootNode->mNumMeshes > 0 || isNamed(scene, scene.mRootNode->mName)) {
        pending.emplace_back(scene.mRootNode, -1);
    } else {
        model.content.fromFile = toGlm(scene.mRootNode->mTransformation);
        visitChildren(*scene.mRootNode, -1);
    }

    Skeleton skeleton;
    std::set<QString> names;
    while (!pending.empty()) {
        const auto [node, parent] = pending.back();
        pending.pop_back();
        const std::string name = node->mName.C_Str();
        const bool lensOrLamp =
            std::ranges::count(std::span(scene.mCameras, scene.mNumCameras), node->mName, &aiCamera::mName) > 0 ||
            std::ranges::count(std::span(scene.mLights, scene.mNumLights), node->mName, &aiLight::mName) > 0;
        if (lensOrLamp && node->mNumChildren + node->mNumMeshes == 0) {
            continue;
        }
        if (skeleton.nodes.size() == boneLimit) {
            return fail(Text::tr("It has more than the limit of %1 bones and other nodes. Simplify or split it in the "
                                 "program that made it.")
                            .arg(boneLimit));
        }
        Bone bone{.name = name.empty() ? QStringLiteral("bone") : QString::fromStdString(name),
                  .parent = parent,
                  .rest = transformOf(*node)};
        while (!names.insert(bone.name).second) { // Edits go by name.
            bone.name += ' ' + QString::number(skeleton.nodes.size());
        }

        const auto index = static_cast<int>(skeleton.nodes.size());
        model.content.bones.push_back(bone);
        if (!skeleton.byName.emplace(name, index).second) {
            skeleton.repeated.insert(name);
        }
        skeleton.nodes.push_back(node);
        visitChildren(*node, index);
    }
    for (const std::string& name : skeleton.repeated) {
        if (isNamed(scene, aiString(name))) {
            model.report.append(Text::tr("Several nodes are called “%1”, so skins and clips may take one for another. "
                                         "Give each its own name.")
                                    .arg(QString::fromStdString(name)));
        }
    }
    return skeleton;
}

} // namespace corbel::assimp
