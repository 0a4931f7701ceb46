#include "assets/model.h"

#include "core/text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

std::vector<Clip> cutClips(const ModelContent& content, const ModelEdits& edits) {
    std::vector<Clip> clips;
    for (const Take& take : content.takes) {
        std::vector<Clip> cuts;
        std::ranges::copy_if(edits.cuts, std::back_inserter(cuts),
                             [&](const Clip& cut) { return cut.take == take.name; });
        if (cuts.empty()) {
            cuts.push_back({take.name, take.name});
        }
        for (Clip& cut : cuts) {
            cut.to = std::clamp<double>(cut.to, 0, take.duration);
            cut.from = std::clamp(cut.from, 0.0, cut.to);
            if (!edits.skippedTakes.contains(take.name)) {
                clips.push_back(cut);
            }
        }
    }
    return clips;
}

glm::mat4 uprightOf(const ModelContent& content, UpAxis up) {
    const std::array<glm::mat3, 3> turns{{{0, 1, 0, -1, 0, 0, 0, 0, 1}, glm::mat3(1), {1, 0, 0, 0, 0, -1, 0, 1, 0}}};
    if (up == UpAxis::File) {
        return content.fromFile;
    }
    return glm::mat4(turns[static_cast<int>(up) - 1] * unitOf(content));
}

Vec3 originIn(const Box& box, Origin origin) {
    switch (origin) {
    case Origin::Feet:
        return atHeight(ground(box.centre()), box.min.y);
    case Origin::Centre:
        return box.centre();
    case Origin::File:
        break;
    }
    return {};
}

} // namespace

const Properties<ModelEdits>& ModelEdits::properties() {
    static const Properties<ModelEdits> all{
        property(numberField("scale", Text::tr("Scale"), 1e-6, 1e6), &ModelEdits::scale),
        property(titledChoiceField("up", Text::tr("Up axis"),
                                   {{"file", Text::tr("As in the file")}, {"x-up", "X"}, {"y-up", "Y"}, {"z-up", "Z"}}),
                 &ModelEdits::up),
        property(angleField("yaw", Text::tr("Turn"), 360), &ModelEdits::yaw),
        property(titledChoiceField("origin", Text::tr("Origin"),
                                   {{"file", Text::tr("As in the file")},
                                    {"feet", Text::tr("Under its middle")},
                                    {"centre", Text::tr("In its middle")}}),
                 &ModelEdits::origin),
        property(
            titledChoiceField("collision", Text::tr("Collision"),
                              {{"none", Text::tr("None")}, {"box", Text::tr("Box")}, {"mesh", Text::tr("The mesh")}}),
            &ModelEdits::collision),
        property(flagField("interpolate", Text::tr("Interpolate keys")), &ModelEdits::interpolates),
    };
    return all;
}

float unitOf(const ModelContent& content) {
    return static_cast<float>(std::cbrt(std::abs(glm::determinant(glm::dmat3(content.fromFile)))));
}

Model::Model(std::shared_ptr<const ModelContent> content, ModelEdits edits, ModelSource source)
    : content_(std::move(content)), edits_(std::move(edits)), source_(std::move(source)),
      clips_(cutClips(*content_, edits_)),
      jointBoxes_(content_->joints.size(), {glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)}) {
    for (const Bone& bone : content_->bones) {
        still_.push_back(edits_.stillBones.contains(bone.name));
    }
    for (const ModelVertex& vertex : content_->vertices) {
        for (int slot = 0; slot < weightsPerVertex && vertex.weights[slot] > 0; ++slot) {
            auto& [low, high] = jointBoxes_[vertex.joints[slot]];
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
    }
    for (const Morph& morph : content_->morphs) {
        for (const MorphTarget& target : morph.targets) {
            float& reach = targetReaches_.emplace_back(0.0F);
            for (const MorphOffset& offset : target.offsets) {
                reach = std::max(reach, glm::length(offset.position));
            }
        }
    }
    root_ = glm::mat4(glm::scale(glm::rotate(glm::dmat4(1), glm::radians(edits_.yaw), {0, 1, 0}), Vec3(edits_.scale))) *
            uprightOf(*content_, edits_.up);
    const Box box = boundsOf(skin(pose(nullptr, 0)));
    const Vec3 origin = originIn(box, edits_.origin);
    root_[3] -= glm::vec4(origin, 0);
    restSkin_ = skin(pose(nullptr, 0));
    restBounds_ = {box.min - origin, box.max - origin};
    restSkin_.bounds = restBounds_;
}

const Clip* Model::findClip(const QString& name) const {
    auto found = std::ranges::find(clips_, name, &Clip::name);
    if (found == clips_.end()) {
        found = std::ranges::find(clips_, name, &Clip::take);
    }
    return found == clips_.end() ? nullptr : &*found;
}

std::vector<glm::vec3> Model::points(const Skin& skin) const {
    std::vector<glm::vec3> moved(content_->vertices.size());
    const std::vector<MorphOffset> offsets = morphOffsetsOf(*content_, skin);
    for (std::size_t index = 0; index < moved.size(); ++index) {
        const glm::vec3 point =
            content_->vertices[index].position + (offsets.empty() ? glm::vec3() : offsets[index].position);
        moved[index] = vertexMatrixOf(*content_, skin, index) * glm::vec4(point, 1);
    }
    return moved;
}

Box Model::boundsOf(const Skin& skin) const {
    Box box;
    for (const glm::vec3& point : points(skin)) {
        box.add(point);
    }
    return box.empty() ? Box{Vec3(), Vec3()} : box;
}

QString materialOf(const Model& model, const QString& name, const ModelPart& part) {
    if (const auto given = model.edits().materials.find(part.name); given != model.edits().materials.end()) {
        return given->second;
    }
    if (part.texture.isEmpty()) {
        return QString();
    }
    return textureFolderOf(name) + '/' + part.texture;
}

} // namespace corbel
