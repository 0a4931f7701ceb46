#include "reading.h"

#include "core/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <assimp/version.h>
#include <set>

namespace corbel::assimp {

namespace {

constexpr std::string_view helperMark = "_$AssimpFbx$_";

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

Inherit inheritOf(const BoneNodes& nodes, Format format) {
    if (format != Format::Fbx) {
        return Inherit::Matrix;
    }
    const double type = numberIn(nodes.chain.back()->mMetaData, "InheritType").value_or(0);
    if (type == 1) {
        return Inherit::Matrix;
    }
    return type == 2 ? Inherit::NoScale : Inherit::AxisByAxis;
}

} // namespace

glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

std::optional<double> numberIn(const aiMetadata* metadata, const std::string& key) {
    std::optional<double> found;
    const auto take = [&]<typename T>(T value) {
        if (metadata && metadata->Get(key, value)) {
            found = static_cast<double>(value);
        }
    };
    take(std::int32_t{});
    take(std::uint64_t{});
    take(float{});
    take(double{});
    return found;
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

Transform combined(const Transform& outer, const Transform& inner) {
    return {outer.translation + outer.rotation * (outer.scale * inner.translation), outer.rotation * inner.rotation,
            outer.scale * inner.scale};
}

glm::mat4 offsetCorrection(const aiNode& node, Format format) {
    // Where an offset needs the mesh's matrix in the world, Assimp 5.4 takes the local matrix of the node above the
    // mesh's own helpers (assimp/assimp#5642).
    if (format != Format::Fbx || aiGetVersionMajor() != 5 || aiGetVersionMinor() != 4) {
        return glm::mat4(1);
    }
    glm::mat4 inWorld(1);
    for (const aiNode* each = &node; each->mParent; each = each->mParent) {
        inWorld = toGlm(each->mTransformation) * inWorld;
    }
    const std::string ownHelper = node.mName.C_Str() + std::string(helperMark);
    const aiNode* above = node.mParent;
    while (std::string_view(above->mName.C_Str()).starts_with(ownHelper)) {
        above = above->mParent;
    }
    const bool isRoot = above->mParent == nullptr; // It had no transform yet when the offsets were made.
    if (isRoot) {
        return inWorld;
    }
    return glm::inverse(toGlm(above->mTransformation)) * inWorld;
}

Result<Skeleton> readSkeleton(const aiScene& scene, Format format, ImportedModel& model) {
    struct Visit {
        const aiNode* node;
        int parent;
        BoneNodes above;
    };
    std::vector<Visit> pending;
    const auto visitChildren = [&](const aiNode& node, int parent, const BoneNodes& above) {
        for (unsigned child = node.mNumChildren; child-- > 0;) {
            pending.push_back({node.mChildren[child], parent, above});
        }
    };
    if (format != Format::Fbx && (scene.mRootNode->mNumMeshes > 0 || isNamed(scene, scene.mRootNode->mName))) {
        pending.push_back({scene.mRootNode, -1, {}});
    } else {
        model.content.fromFile = toGlm(scene.mRootNode->mTransformation);
        visitChildren(*scene.mRootNode, -1, {});
    }
    Skeleton skeleton;
    std::set<QString> names;
    while (!pending.empty()) {
        auto [node, parent, nodes] = std::move(pending.back());
        pending.pop_back();
        const std::string name = node->mName.C_Str();
        const std::size_t mark = name.find(helperMark);
        const std::string role = mark == std::string::npos ? "" : name.substr(mark + helperMark.size());
        if (!role.starts_with("Geometric")) {
            nodes.chain.push_back(node);
        } else if (!role.ends_with("Inverse")) { // The inverses only shield the node's children from the others.
            nodes.geometry *= toGlm(node->mTransformation);
        }
        if (!role.empty()) {
            visitChildren(*node, parent, nodes);
            continue;
        }
        const bool lensOrLamp =
            std::ranges::count(std::span(scene.mCameras, scene.mNumCameras), node->mName, &aiCamera::mName) > 0 ||
            std::ranges::count(std::span(scene.mLights, scene.mNumLights), node->mName, &aiLight::mName) > 0;
        if (lensOrLamp && node->mNumChildren + node->mNumMeshes == 0) {
            continue;
        }
        if (skeleton.bones.size() == boneLimit) {
            return fail(Text::tr("It has more than the limit of %1 bones and other nodes.").arg(boneLimit));
        }
        Bone bone{.name = name.empty() ? QStringLiteral("bone") : QString::fromStdString(name),
                  .parent = parent,
                  .inherit = inheritOf(nodes, format)};
        while (!names.insert(bone.name).second) { // Edits go by name.
            bone.name += ' ' + QString::number(skeleton.bones.size());
        }
        for (const aiNode* part : nodes.chain) {
            bone.rest = combined(bone.rest, transformOf(*part));
        }
        const auto index = static_cast<int>(skeleton.bones.size());
        model.content.bones.push_back(bone);
        if (!skeleton.byName.emplace(name, index).second) {
            skeleton.repeated.insert(name);
        }
        skeleton.bones.push_back(nodes);
        visitChildren(*node, index, {});
    }
    for (const std::string& name : skeleton.repeated) {
        if (isNamed(scene, aiString(name))) {
            model.report.append(
                Text::tr("Several nodes are called “%1”, and only the first is animated. Give each its own name.")
                    .arg(QString::fromStdString(name)));
        }
    }
    return skeleton;
}

} // namespace corbel::assimp
