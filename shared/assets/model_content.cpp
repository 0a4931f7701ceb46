#include "assets/model_content.h"

#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace corbel {

namespace {

template <typename Vector>
bool isFinite(const Vector& value) {
    return std::isfinite(glm::dot(value, value));
}

bool isFinite(const glm::mat4& matrix) {
    return isFinite(glm::abs(matrix[0]) + glm::abs(matrix[1]) + glm::abs(matrix[2]) + glm::abs(matrix[3]));
}

template <typename T>
bool isSound(const Keys<T>& keys) {
    return keys.times.size() == keys.values.size() && std::ranges::is_sorted(keys.times) &&
           std::ranges::all_of(keys.times, [](float time) { return std::isfinite(time); }) &&
           std::ranges::all_of(keys.values, [](const T& value) { return isFinite(value); });
}

} // namespace

Result<> checkContent(const ModelContent& content) {
    if (content.indices.size() / 3 > triangleLimit) {
        return fail(
            Text::tr("It has %1 triangles, and the limit is %2.").arg(content.indices.size() / 3).arg(triangleLimit));
    }
    if (content.bones.size() > boneLimit || content.joints.size() > jointLimit) {
        return fail(Text::tr("It has %1 bones in %2 bindings, and the limits are %3 and %4.")
                        .arg(content.bones.size())
                        .arg(content.joints.size())
                        .arg(boneLimit)
                        .arg(jointLimit));
    }
    const auto isBone = [&](int index) { return index >= 0 && index < std::ssize(content.bones); };
    const auto soundBone = [&](const Bone& bone) {
        return bone.parent >= -1 && bone.parent < &bone - content.bones.data() && bone.inherit <= Inherit::NoScale &&
               isFinite(bone.rest.translation) && isFinite(bone.rest.rotation) && isFinite(bone.rest.scale);
    };
    const auto soundVertex = [&](const ModelVertex& vertex) {
        return isFinite(vertex.position) && std::ranges::max(vertex.joints) < content.joints.size() &&
               std::reduce(vertex.weights.begin(), vertex.weights.end(), 0) == fullWeight;
    };
    const auto soundPart = [&](const ModelPart& part) {
        return part.firstIndex >= 0 && part.indexCount >= 0 &&
               part.indexCount <= std::ssize(content.indices) - part.firstIndex && !part.texture.contains('/') &&
               !part.texture.contains('\\');
    };
    const auto soundTake = [&](const Take& take) {
        return std::isfinite(take.duration) && take.duration >= 0 &&
               std::ranges::all_of(take.tracks, [&](const Track& track) {
                   return isBone(track.bone) && isSound(track.translation) && isSound(track.rotation) &&
                          isSound(track.scale);
               });
    };
    if (!isFinite(content.fromFile) || glm::determinant(glm::dmat3(content.fromFile)) == 0 ||
        !std::ranges::all_of(content.bones, soundBone) || !std::ranges::all_of(content.joints, [&](const Joint& joint) {
            return isBone(joint.bone) && isFinite(joint.offset);
        })) {
        return fail(Text::tr("Its skeleton is damaged."));
    }
    if (content.indices.size() % 3 != 0 || !std::ranges::all_of(content.vertices, soundVertex) ||
        !std::ranges::all_of(content.parts, soundPart) ||
        !std::ranges::all_of(content.indices, [&](std::uint32_t index) { return index < content.vertices.size(); })) {
        return fail(Text::tr("Its mesh is damaged."));
    }
    if (!std::ranges::all_of(content.takes, soundTake)) {
        return fail(Text::tr("Its animation is damaged."));
    }
    return {};
}

} // namespace corbel
