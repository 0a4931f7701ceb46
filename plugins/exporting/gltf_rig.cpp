// The skeleton and the meshes of a GltfRig.
#include "exporting/gltf_rig.h"

#include <QJsonArray>
#include <glm/gtc/matrix_transform.hpp>
#include <numeric>
#include <set>
#include <unordered_map>

namespace corbel::exporting {
namespace {

/// For each joint, the first of all that it shares vertices with, directly or through others.
std::vector<int> leadersOf(const ModelContent& content) {
    std::vector<int> leaders(content.joints.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int joint) {
        while (leaders[joint] != joint) {
            leaders[joint] = leaders[leaders[joint]];
            joint = leaders[joint];
        }
        return joint;
    };
    for (const ModelVertex& vertex : content.vertices) {
        for (int slot = 1; slot < weightsPerVertex && vertex.weights[slot] > 0; ++slot) {
            const std::array pair{leaderOf(vertex.joints[0]), leaderOf(vertex.joints[slot])};
            leaders[std::ranges::max(pair)] = std::ranges::min(pair);
        }
    }
    for (int joint = 0; joint < std::ssize(leaders); ++joint) {
        leaders[joint] = leaderOf(joint);
    }
    return leaders;
}

/// The identity for one that flattens space.
glm::dmat4 inverseOrNone(const glm::dmat4& matrix) {
    return std::abs(glm::determinant(matrix)) > 1e-24 ? glm::inverse(matrix) : glm::dmat4(1);
}

glm::mat4 affine(glm::mat4 matrix) {
    for (int column = 0; column < 4; ++column) {
        matrix[column].w = column == 3 ? 1 : 0;
    }
    return matrix;
}

std::vector<int> bonesToUnscale(const ModelContent& content) {
    const auto isUneven = [](const glm::vec3& scale) { return glm::distance(scale, glm::vec3(scale.x)) > 1e-4F; };
    std::vector<bool> areUneven;
    std::ranges::transform(content.bones, std::back_inserter(areUneven),
                           [&](const Bone& bone) { return isUneven(bone.rest.scale); });
    for (const Take& take : content.takes) {
        for (const Track& track : take.tracks) {
            areUneven[track.bone] = areUneven[track.bone] || std::ranges::any_of(track.scale.values, isUneven);
        }
    }
    std::vector<int> bones;
    for (int index = 0; index < std::ssize(content.bones); ++index) {
        if (const Bone& bone = content.bones[index];
            bone.inherit != Inherit::Matrix && bone.parent >= 0 && areUneven[bone.parent]) {
            bones.push_back(index);
            areUneven[index] = areUneven[index] || bone.inherit == Inherit::AxisByAxis;
        }
    }
    return bones;
}

bool areAlike(const glm::mat4& a, const glm::mat4& b) {
    const auto isNear = [&](int column) {
        return glm::distance(a[column], b[column]) <= 2e-5F * glm::length(a[column]);
    };
    return isNear(0) && isNear(1) && isNear(2) && isNear(3);
}

} // namespace

GltfRig::GltfRig(GltfFile& file, const Rig& rig)
    : file_(file), rig_(rig), model_(*rig.model), content_(model_.content()),
      unit_(static_cast<float>(metresToAUnitOf(model_))), top_(glm::scale(model_.root(), glm::vec3(1 / unit_))),
      unscaled_(bonesToUnscale(content_)) {
    bind();
    for (const Morph& morph : content_.morphs) {
        for (const MorphTarget& target : morph.targets) {
            targets_.push_back(&target);
            targetNames_.append(&target == &morph.targets.back() ? morph.name
                                                                 : morph.name + '_' + QString::number(target.weight));
        }
    }
    for (const QString& name : model_.submeshNames()) {
        addMesh(name);
    }
    for (const Clip& clip : model_.clips()) {
        channels_.push_back(channelsOf(clip));
    }
    if (!content_.dualShares.empty()) {
        file.report.append(
            Text::tr("“%1” is skinned with dual quaternions, which glTF lacks. Its joints will pinch a little.")
                .arg(rig.name));
    }
}

void GltfRig::bind() {
    const Skin& rest = model_.restSkin();
    const glm::dmat4 unit(glm::dmat3{unit_});
    for (int bone = 0; bone < std::ssize(content_.bones); ++bone) {
        skinJoints_.push_back({bone, affine(unit * inverseOrNone(rest.bones[bone]))});
    }
    std::vector<bool> isBound(content_.bones.size());
    const std::vector<int> leaders = leadersOf(content_);
    for (std::size_t index = 0; index < content_.joints.size(); ++index) {
        const Joint& joint = content_.joints[index];
        const glm::dmat4 back = inverseOrNone(rest.joints[leaders[index]]);
        intoRest_.emplace_back(glm::inverse(back));
        const SkinJoint wanted{joint.bone, affine(unit * glm::dmat4(joint.offset) * back)};
        if (!isBound[joint.bone]) {
            skinJoints_[joint.bone] = wanted;
            isBound[joint.bone] = true;
        }
        const bool isSame = areAlike(skinJoints_[joint.bone].inverseBind, wanted.inverseBind);
        skinJointOf_.push_back(isSame ? joint.bone : static_cast<int>(skinJoints_.size()));
        if (!isSame) {
            skinJoints_.push_back(wanted);
        }
    }
    std::vector<glm::mat4> matrices;
    std::ranges::transform(skinJoints_, std::back_inserter(matrices), &SkinJoint::inverseBind);
    inverseBinds_ = file_.addAccessor(matrices, TINYGLTF_TYPE_MAT4, GltfFile::Use::Other);
}

void GltfRig::addMesh(const QString& name) {
    std::vector<const Submesh*> submeshes;
    std::vector<bool> isUsed(content_.vertices.size());
    for (std::size_t index = 0; index < model_.submeshes().size(); ++index) {
        const Submesh& submesh = model_.submeshes()[index];
        if (submesh.name == name && model_.shows(index) && submesh.indexCount > 0) {
            submeshes.push_back(&submesh);
            for (const std::uint32_t vertex :
                 std::span(content_.indices).subspan(submesh.firstIndex, submesh.indexCount)) {
                isUsed[vertex] = true;
            }
        }
    }
    if (submeshes.empty()) {
        return;
    }
    SkinnedMesh skinned{name, static_cast<int>(file_.model.meshes.size())};
    tinygltf::Mesh mesh;
    mesh.name = name.toStdString();
    QJsonArray names;
    for (int target = 0; target < std::ssize(targets_); ++target) {
        if (std::ranges::any_of(targets_[target]->offsets,
                                [&](const MorphOffset& offset) { return isUsed[offset.vertex]; })) {
            skinned.targets.push_back(target);
            mesh.weights.push_back(model_.restSkin().targets[target]);
            names.append(targetNames_[target]);
        }
    }
    if (!names.empty()) {
        mesh.extras = gltfValueOf(QJsonObject{{"targetNames", names}});
    }
    for (const Submesh* submesh : submeshes) {
        mesh.primitives.push_back(primitiveOf(*submesh, skinned.targets));
    }
    file_.model.meshes.push_back(std::move(mesh));
    meshes_.push_back(std::move(skinned));
}

tinygltf::Primitive GltfRig::primitiveOf(const Submesh& submesh, const std::vector<int>& targets) {
    const auto axesOf = [&](std::uint32_t vertex) { return glm::mat3(intoRest_[content_.vertices[vertex].joints[0]]); };
    const auto turnedNormal = [&](std::uint32_t vertex, const glm::vec3& normal) {
        return glm::transpose(glm::inverse(axesOf(vertex))) * normal;
    };
    std::vector<std::uint32_t> indices;
    addOutwardIndices(content_, model_.restSkin(), submesh, indices);
    std::vector<std::uint32_t> sources;
    std::unordered_map<std::uint32_t, std::size_t> places;
    Piece piece{rig_.materials[submesh.part]};
    piece.add(indices, [&](std::uint32_t index) {
        places[index] = sources.size();
        sources.push_back(index);
        const ModelVertex& own = content_.vertices[index];
        const VertexPaint paint = content_.paints.empty() ? VertexPaint() : content_.paints[index];
        return Vertex{.position = intoRest_[own.joints[0]] * glm::vec4(own.position, 1),
                      .normal = turnedNormal(index, own.normal),
                      .tangent = {axesOf(index) * glm::vec3(own.tangent),
                                  own.tangent.w * glm::sign(glm::determinant(axesOf(index)))},
                      .uv = own.uv,
                      .secondUv = paint.secondUv,
                      .colour = paint.colour};
    });
    tinygltf::Primitive primitive = file_.primitive(piece);
    addWeights(primitive, sources);
    for (const int target : targets) {
        std::vector<glm::vec3> moves(sources.size());
        std::vector<glm::vec3> turns(sources.size());
        for (const MorphOffset& offset : targets_[target]->offsets) {
            if (const auto place = places.find(offset.vertex); place != places.end()) {
                const float length = glm::length(turnedNormal(offset.vertex, content_.vertices[offset.vertex].normal));
                moves[place->second] += axesOf(offset.vertex) * offset.position;
                turns[place->second] += turnedNormal(offset.vertex, offset.normal) / std::max(length, 1e-12F);
            }
        }
        primitive.targets.push_back(
            {{"POSITION", file_.addPoints(moves)},
             {"NORMAL", file_.addAccessor(turns, TINYGLTF_TYPE_VEC3, GltfFile::Use::Vertices)}});
    }
    return primitive;
}

void GltfRig::addWeights(tinygltf::Primitive& primitive, const std::vector<std::uint32_t>& vertices) {
    using Four = std::array<std::uint16_t, 4>;
    std::array<std::vector<Four>, 2> joints;
    std::array<std::vector<Four>, 2> weights;
    int sets = 1;
    for (const std::uint32_t index : vertices) {
        const ModelVertex& vertex = content_.vertices[index];
        std::array<std::uint16_t, weightsPerVertex> own{};
        std::array<std::uint16_t, weightsPerVertex> shares{};
        int count = 0;
        for (int slot = 0; slot < weightsPerVertex && vertex.weights[slot] > 0; ++slot) {
            // Two joints may have become one, which a vertex must name only once.
            const auto joint = static_cast<std::uint16_t>(skinJointOf_[vertex.joints[slot]]);
            const auto place = static_cast<int>(std::find(own.begin(), own.begin() + count, joint) - own.begin());
            count = std::max(count, place + 1);
            own[place] = joint;
            shares[place] += vertex.weights[slot];
        }
        sets = std::max(sets, count > 4 ? 2 : 1);
        for (const std::size_t set : {0, 1}) {
            std::copy_n(&own[4 * set], 4, joints[set].emplace_back().begin());
            std::copy_n(&shares[4 * set], 4, weights[set].emplace_back().begin());
        }
    }
    const auto add = [&](const std::vector<Four>& items) {
        return file_.addAccessor(items, TINYGLTF_TYPE_VEC4, GltfFile::Use::Vertices,
                                 TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    };
    for (int set = 0; set < sets; ++set) {
        primitive.attributes["JOINTS_" + std::to_string(set)] = add(joints[set]);
        primitive.attributes["WEIGHTS_" + std::to_string(set)] = add(weights[set]);
        file_.model.accessors.back().normalized = true;
    }
}

QStringList GltfRig::boneNamesOf(const Model& model) {
    std::set<QString> taken{skeletonName};
    QStringList names;
    for (const Bone& bone : model.content().bones) {
        QString name = bone.name.isEmpty() ? "bone" : bone.name;
        for (int number = 2; !taken.insert(name).second; ++number) {
            name = bone.name + '_' + QString::number(number);
        }
        names.append(name);
    }
    return names;
}

std::vector<int> GltfRig::addCopy(int parent, const QString& clip,
                                  const std::function<QString(const Clip&)>& nameOfClip) {
    tinygltf::Model& gltf = file_.model;
    const Pose pose = model_.pose(model_.findClip(clip), 0);
    const std::vector<Transform> transforms = transformsOf(pose);
    const QStringList names = boneNamesOf(model_);
    const int top = file_.addNode(skeletonName, parent, top_);
    std::vector<int> unscalers;
    tinygltf::Skin skin;
    skin.inverseBindMatrices = inverseBinds_;
    for (std::size_t index = 0; index < skinJoints_.size(); ++index) {
        const int bone = skinJoints_[index].bone;
        if (index < content_.bones.size()) {
            int above = content_.bones[index].parent < 0 ? top : skin.joints[content_.bones[index].parent];
            if (std::ranges::binary_search(unscaled_, bone)) {
                above = file_.addNode(names[bone] + "_unscale", above);
                setTransform(gltf.nodes.back(), transforms[content_.bones.size() + unscalers.size()]);
                unscalers.push_back(above);
            }
            skin.joints.push_back(file_.addNode(names[bone], above));
            setTransform(gltf.nodes.back(), transforms[index]);
        } else {
            skin.joints.push_back(file_.addNode(names[bone] + "_bind" + QString::number(index), skin.joints[bone]));
        }
    }
    // A skinned mesh goes where its joints are, and glTF wants it to have no parent.
    std::vector<int> meshNodes;
    for (const SkinnedMesh& mesh : meshes_) {
        meshNodes.push_back(file_.addNode(names.contains(mesh.name) ? mesh.name + " mesh" : mesh.name));
        gltf.nodes.back().mesh = mesh.mesh;
        gltf.nodes.back().skin = static_cast<int>(gltf.skins.size());
    }
    gltf.skins.push_back(skin);
    std::vector<int> moved(skin.joints.begin(), skin.joints.begin() + std::ssize(content_.bones));
    moved.insert(moved.end(), unscalers.begin(), unscalers.end());

    for (std::size_t index = 0; index < channels_.size(); ++index) {
        tinygltf::Animation animation;
        animation.name = nameOfClip(model_.clips()[index]).toStdString();
        for (const Channel& channel : channels_[index]) {
            tinygltf::AnimationChannel& link = animation.channels.emplace_back();
            link.sampler = static_cast<int>(animation.samplers.size());
            link.target_path = channel.path;
            link.target_node = link.target_path == "weights" ? meshNodes[channel.subject] : moved[channel.subject];
            tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
            sampler.input = channel.times;
            sampler.output = channel.values;
            sampler.interpolation = model_.edits().interpolates ? "LINEAR" : "STEP";
        }
        gltf.animations.push_back(std::move(animation));
    }
    return skin.joints;
}

} // namespace corbel::exporting
