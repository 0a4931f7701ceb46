// A model with its skeleton, its morph targets and its clips, in a glTF file.
//
// Its bones measure in metres, whatever unit its file had, and its meshes stand as in the rest pose. Both are done by
// moving a matrix from one side of a product to the other, so every pose stays exactly what it is in Corbel.
#pragma once

#include "exporting/gltf_file.h"
#include "exporting/level_tree.h"

namespace corbel::exporting {

class GltfRig {
public:
    /// Adds what all copies share. Both must outlast it.
    GltfRig(GltfFile& file, const Rig& rig);

    /// That of the node which holds the bones.
    static constexpr const char* skeletonName = "Rig";

    /// Adds a skeleton under a node, which may be -1. It stands as at the start of `clip`, or else at rest.
    /// Gives the node of each bone.
    std::vector<int> addCopy(int parent, const QString& clip, const std::function<QString(const Clip&)>& nameOfClip);

    /// Each bone's name in the file, where no two are alike.
    static QStringList boneNamesOf(const Model& model);

private:
    /// What a skin lists: a bone, or a node on one for vertices that are bound to it in a second way.
    struct SkinJoint {
        int bone = 0;
        glm::mat4 inverseBind;
    };
    struct SkinnedMesh {
        QString name;
        int mesh = 0;
        std::vector<int> targets; ///< Among all of the model's.
    };
    struct Channel {
        int subject = 0; ///< As transformsOf() counts them, or for weights one of the meshes.
        const char* path;
        int times = 0;
        int values = 0;
    };

    void bind();
    void addMesh(const QString& name);
    tinygltf::Primitive primitiveOf(const Submesh& submesh, const std::vector<int>& targets);
    void addWeights(tinygltf::Primitive& primitive, const std::vector<std::uint32_t>& vertices);
    /// Each bone's own transform as glTF composes them, and then that of each unscaler.
    std::vector<Transform> transformsOf(const Pose& pose) const;
    std::vector<Channel> channelsOf(const Clip& clip);
    void addMorphChannels(const Clip& clip, const Take& take, std::vector<Channel>& channels);
    int addTimes(const std::vector<float>& times);

    GltfFile& file_;
    const Rig& rig_;
    const Model& model_;
    const ModelContent& content_;
    float unit_;
    glm::mat4 top_;                   ///< The model's root, without the unit.
    std::vector<glm::mat4> intoRest_; ///< For each joint, what takes its vertices to where the meshes have them.
    std::vector<SkinJoint> skinJoints_;
    std::vector<int> skinJointOf_; ///< For each joint.
    int inverseBinds_ = 0;
    /// The bones that have a node above them which undoes their parent's scale. Only that keeps an uneven one from
    /// shearing them.
    std::vector<int> unscaled_;
    std::vector<const MorphTarget*> targets_;
    QStringList targetNames_;
    std::vector<SkinnedMesh> meshes_;
    std::vector<std::vector<Channel>> channels_; ///< For each clip.
};

} // namespace corbel::exporting
