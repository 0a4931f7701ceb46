#include "assets/models/model_content.h"

#include "assets/material_maps.h"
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

Result<> checkDeformers(const ModelContent& content) {
    std::size_t offsets = 0;
    const auto soundOffset = [&](const MorphOffset& offset) {
        return offset.vertex < content.vertices.size() && isFinite(offset.position) && isFinite(offset.normal);
    };
    const auto soundTarget = [&](const MorphTarget& target) {
        offsets += target.offsets.size();
        return std::isnormal(target.weight) && std::ranges::all_of(target.offsets, soundOffset);
    };
    const auto soundMorph = [&](const Morph& morph) {
        return std::isfinite(morph.rest) && std::ranges::all_of(morph.targets, soundTarget) &&
               std::ranges::adjacent_find(morph.targets, std::greater_equal(), &MorphTarget::weight) ==
                   morph.targets.end();
    };
    const std::vector<float>& shares = content.dualShares;
    if (!std::ranges::all_of(content.morphs, soundMorph) ||
        (!shares.empty() && shares.size() != content.vertices.size()) ||
        !std::ranges::all_of(shares, [](float share) { return share >= 0 && share <= 1; })) {
        return fail(Text::tr("Its mesh is damaged. Export it again from the program that made it."));
    }
    const auto soundTrack = [&](const MorphTrack& track) {
        return track.morph >= 0 && track.morph < std::ssize(content.morphs) && isSound(track.weight);
    };
    if (!std::ranges::all_of(content.takes,
                             [&](const Take& take) { return std::ranges::all_of(take.morphTracks, soundTrack); })) {
        return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
    }
    return checkMorphLimits(content.morphs.size(), offsets);
}

bool isSound(const Material& material) {
    const auto isInRange = [&](const Property<Material>& each) {
        return each.field.name == "name" || check(each.field, each.get(material)).has_value();
    };
    const auto leadsOut = [](const QString& image) { return image.contains('/') || image.contains('\\'); };
    return std::ranges::all_of(Material::properties(), isInRange) && std::ranges::none_of(imagesOf(material), leadsOut);
}

bool areSubmeshesSound(const ModelContent& content) {
    const auto isSoundSubmesh = [&](const Submesh& submesh) {
        return submesh.part >= 0 && submesh.part < std::ssize(content.parts) && submesh.firstIndex >= 0 &&
               submesh.indexCount >= 0 && submesh.firstIndex % 3 == 0 && submesh.indexCount % 3 == 0 &&
               submesh.indexCount <= std::ssize(content.indices) - submesh.firstIndex;
    };
    const auto overlap = [](const Submesh& a, const Submesh& b) { return a.firstIndex + a.indexCount > b.firstIndex; };
    return std::ranges::all_of(content.submeshes, isSoundSubmesh) &&
           std::ranges::adjacent_find(content.submeshes, overlap) == content.submeshes.end();
}

} // namespace

Result<> checkMorphLimits(std::size_t morphs, std::size_t offsets) {
    if (morphs > morphLimit || offsets > morphOffsetLimit) {
        return fail(Text::tr("It is past the limit of %1 blend shapes, which together may move %2 vertices. Simplify "
                             "or split it in the program that made it.")
                        .arg(morphLimit)
                        .arg(morphOffsetLimit));
    }
    return {};
}

Result<> checkContent(const ModelContent& content) {
    if (content.indices.size() / 3 > triangleLimit) {
        return fail(
            Text::tr("It has %1 triangles, and the limit is %2. Simplify or split it in the program that made it.")
                .arg(content.indices.size() / 3)
                .arg(triangleLimit));
    }
    if (content.bones.size() > boneLimit || content.joints.size() > jointLimit) {
        return fail(Text::tr("It has %1 bones in %2 bindings, and the limits are %3 and %4. Simplify or split it in "
                             "the program that made it.")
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
               part.indexCount <= std::ssize(content.indices) - part.firstIndex && part.firstIndex % 3 == 0 &&
               part.indexCount % 3 == 0 && isSound(part.material);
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
        return fail(Text::tr("Its skeleton is damaged. Export it again from the program that made it."));
    }
    if (content.indices.size() % 3 != 0 || !std::ranges::all_of(content.vertices, soundVertex) ||
        !std::ranges::all_of(content.parts, soundPart) ||
        !std::ranges::all_of(content.indices, [&](std::uint32_t index) { return index < content.vertices.size(); })) {
        return fail(Text::tr("Its mesh is damaged. Export it again from the program that made it."));
    }
    if (!std::ranges::all_of(content.takes, soundTake)) {
        return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
    }
    if (!areSubmeshesSound(content) || (!content.paints.empty() && content.paints.size() != content.vertices.size())) {
        return fail(Text::tr("Its mesh is damaged. Export it again from the program that made it."));
    }
    for (const ModelContent& donor : content.donors) {
        CORBEL_TRY(checkContent(donor));
    }
    return checkDeformers(content);
}

} // namespace corbel
