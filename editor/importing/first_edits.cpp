#include "importing/first_edits.h"

#include "assets/models/bone_frames.h"
#include "core/placement.h"
#include "importing/bind_pose.h"
#include "importing/humanoid.h"

#include <QRegularExpression>

namespace corbel {

namespace {

Front frontAlong(const glm::vec3& axis) {
    if (axis.x != 0) {
        return axis.x > 0 ? Front::PlusX : Front::MinusX;
    }
    return axis.z < 0 ? Front::MinusZ : Front::PlusZ;
}

/// In the bind pose a fist closes around a line that runs forward, whether the arms hang or are spread.
void addHandSockets(ModelEdits& edits, const ModelContent& content, const BoneMap& map,
                    const std::vector<glm::mat4>& bound) {
    const std::vector<glm::mat4> rest = restMatricesOf(content);
    for (const QString side : {"right", "left"}) {
        const bool hasHand = map[side + "-hand"] >= 0;
        const int bone = hasHand ? map[side + "-hand"] : map[side + "-forearm"];
        if (bone < 0 || content.bones[bone].parent < 0) {
            continue;
        }
        constexpr double wristToPalm = 0.3; // Of the forearm.
        const int before = map[side + (hasHand ? "-forearm" : "-upper-arm")];
        const Vec3 limb(bound[bone][3] - bound[before < 0 ? content.bones[bone].parent : before][3]);
        const Placement grip{
            .position = limb * (hasHand ? wristToPalm : 1 + wristToPalm), .yaw = -turnOf(edits.front), .pitch = -90};
        const glm::dmat3 sinceBound(unscaledAxesOf(rest[bone]) * glm::transpose(unscaledAxesOf(bound[bone])));
        const Placement atRest = Placement::of(glm::dmat4(sinceBound) * grip.matrix());
        edits.sockets.push_back({.name = side + " hand",
                                 .bone = content.bones[bone].name,
                                 .offset = snapped(atRest.position),
                                 .yaw = atRest.yaw,
                                 .pitch = atRest.pitch,
                                 .roll = atRest.roll});
    }
}

bool isSkinned(const ModelContent& content) {
    return std::ranges::any_of(content.vertices, [](const ModelVertex& vertex) { return vertex.weights[1] > 0; });
}

void nameTakes(ModelEdits& edits, const ModelContent& content, const QString& stem) {
    for (const Take& take : content.takes) {
        const bool isMixamos = take.name.contains("mixamo.com");
        if (isMixamos && !movesAnything(take)) {
            edits.skippedTakes.append(take.name);
        } else if (isMixamos && std::ranges::count(edits.cuts, stem, &Clip::name) == 0) {
            edits.cuts.push_back({.name = stem, .take = take.name, .loops = !namesAction(stem, "fallen")});
        } else {
            holdIfFinal(edits, take.name, take.name);
        }
    }
}

} // namespace

ModelEdits firstEditsOf(const ModelContent& content, const QString& stem) {
    ModelEdits edits;
    if (const BoneMap map(content); map.isHumanoid()) {
        const std::vector<glm::mat4> bound = boneMatricesOf(content, bindPoseOf(content), content.fromFile);
        edits.front = frontAlong(map.bodyAxesIn(bound)[2]);
        addHandSockets(edits, content, map, bound);
    } else if (isSkinned(content)) {
        edits.front = Front::PlusZ; // glTF's rule, and the habit of Maya, Max and Blender.
    }

    static const QRegularExpression coarseCopy("_LOD0*[1-9]\\d*$", QRegularExpression::CaseInsensitiveOption);
    for (const Submesh& submesh : content.submeshes) {
        if (SubmeshRole(submesh.name).collides) {
            edits.collision = Collision::Nodes;
        } else if (coarseCopy.match(submesh.name).hasMatch()) {
            edits.hiddenSubmeshes.append(submesh.name);
        }
    }
    if (edits.hiddenSubmeshes.size() == std::ssize(content.submeshes)) { // That copy is all that the file has.
        edits.hiddenSubmeshes.clear();
    }
    edits.hiddenSubmeshes.removeDuplicates();
    nameTakes(edits, content, stem);
    return edits;
}

void holdIfFinal(ModelEdits& edits, const QString& take, const QString& clip) {
    if (namesAction(clip, "fallen") && std::ranges::count(edits.cuts, take, &Clip::take) == 0) {
        edits.cuts.push_back({.name = clip, .take = take, .loops = false});
    }
}

bool movesAnything(const Take& take) {
    const auto changes = [](const auto& keys) {
        return std::ranges::any_of(keys.values,
                                   [&](const auto& value) { return glm::length(value - keys.values[0]) > 1e-3F; });
    };
    const auto moves = [&](const Track& track) {
        return changes(track.translation) || changes(track.rotation) || changes(track.scale);
    };
    return std::ranges::any_of(take.tracks, moves) ||
           std::ranges::any_of(take.morphTracks, [&](const MorphTrack& track) { return changes(track.weight); });
}

ModelEdits withSettings(ModelEdits edits, const Arguments& arguments) {
    if (arguments.has("yaw")) {
        edits.front = Front::None;
    }
    return withArguments(std::move(edits), arguments);
}

} // namespace corbel
