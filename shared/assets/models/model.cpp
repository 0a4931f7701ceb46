#include "assets/models/model.h"

#include "assets/material_maps.h"
#include "assets/models/bone_frames.h"
#include "core/placement.h"
#include "core/text.h"

#include <QRegularExpression>
#include <glm/gtc/matrix_transform.hpp>

#include <span>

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
        for (const Clip& cut : cuts) {
            if (!edits.skippedTakes.contains(take.name)) {
                clips.push_back(cut.within(take.duration));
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

Box boxAroundPoints(const std::vector<glm::vec3>& points) {
    Box box;
    for (const glm::vec3& point : points) {
        box.add(point);
    }
    return box.empty() ? Box{Vec3(), Vec3()} : box;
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

SubmeshRole::SubmeshRole(const QString& name) {
    static const QRegularExpression unreal("^(UCX|UBX|USP|UCP)_");
    static const QRegularExpression godot(R"([-$](conv)?col(only)?([._ ]\d+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (unreal.match(name).hasMatch()) {
        collides = true;
        isConvex = true;
        isSeen = false;
    } else if (const QRegularExpressionMatch match = godot.match(name); match.hasMatch()) {
        collides = true;
        isConvex = !match.captured(1).isEmpty();
        isSeen = match.captured(2).isEmpty();
    }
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
    findSubmeshes();
    measureDeformers();
    root_ =
        glm::mat4(Placement{.yaw = edits_.turn(), .scale = edits_.scale}.matrix()) * uprightOf(*content_, edits_.up);

    // The origin goes by all submeshes, so that hiding one does not shift the others.
    const std::vector<glm::vec3> rest = points(skin(pose(nullptr, 0)));
    const Box whole = boxAroundPoints(rest);
    Box seen;
    const bool showsAll = std::ranges::count(shown_, false) == 0;
    for (std::size_t submesh = 0; submesh < submeshes_.size() && !showsAll; ++submesh) {
        const int count = shown_[submesh] ? submeshes_[submesh].indexCount : 0;
        for (const std::uint32_t index : std::span(content_->indices).subspan(submeshes_[submesh].firstIndex, count)) {
            seen.add(rest[index]);
        }
    }
    if (seen.empty()) {
        seen = whole;
    }
    const Vec3 origin = originIn(whole, edits_.origin);
    root_[3] -= glm::vec4(origin, 0);
    restSkin_ = skin(pose(nullptr, 0));
    restBounds_ = {seen.min - origin, seen.max - origin};
    restSkin_.bounds = restBounds_;
    extent_ = glm::distance(whole.min, whole.max);
    findJourneys();
}

void Model::findSubmeshes() {
    submeshes_ = content_->submeshes;
    for (int index = 0; index < std::ssize(content_->parts) && content_->submeshes.empty(); ++index) {
        const ModelPart& part = content_->parts[index];
        submeshes_.push_back(
            {.name = part.name, .part = index, .firstIndex = part.firstIndex, .indexCount = part.indexCount});
    }
    for (const Submesh& submesh : submeshes_) {
        const bool isSeen = content_->submeshes.empty() || SubmeshRole(submesh.name).isSeen;
        shown_.push_back(isSeen && !edits_.hiddenSubmeshes.contains(submesh.name));
    }
}

void Model::measureDeformers() {
    for (const ModelVertex& vertex : content_->vertices) {
        for (int slot = 0; slot < weightsPerVertex && vertex.weights[slot] > 0; ++slot) {
            auto& [low, high] = jointBoxes_[vertex.joints[slot]];
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
    }
    for (const Morph& morph : content_->morphs) {
        const auto given = edits_.morphs.find(morph.name);
        restMorphs_.push_back(given == edits_.morphs.end() ? morph.rest : static_cast<float>(given->second));
        for (const MorphTarget& target : morph.targets) {
            float& reach = targetReaches_.emplace_back(0.0F);
            for (const MorphOffset& offset : target.offsets) {
                reach = std::max(reach, glm::length(offset.position));
            }
        }
    }
}

QStringList Model::submeshNames() const {
    QStringList names;
    for (const Submesh& submesh : submeshes_) {
        if (content_->submeshes.empty() || SubmeshRole(submesh.name).isSeen) {
            names.append(submesh.name);
        }
    }
    names.removeDuplicates();
    return names;
}

std::optional<glm::dmat4> Model::socketIn(const Skin& skin, const QString& name) const {
    const auto named = std::ranges::find(edits_.sockets, name, &Socket::name);
    const Socket socket = named == edits_.sockets.end() ? Socket{.bone = name} : *named;
    const auto bone = std::ranges::find(content_->bones, socket.bone, &Bone::name);
    if (bone == content_->bones.end()) {
        return std::nullopt;
    }
    const glm::mat4& now = skin.bones[bone - content_->bones.begin()];
    const glm::mat4& rest = restSkin_.bones[bone - content_->bones.begin()];
    glm::dmat4 frame(glm::dmat3(unscaledAxesOf(now) * glm::transpose(unscaledAxesOf(rest))));
    frame[3] = now[3];
    const Placement onBone{
        .position = socket.offset * edits_.scale, .yaw = socket.yaw, .pitch = socket.pitch, .roll = socket.roll};
    return frame * Placement{.yaw = edits_.turn()}.matrix() * onBone.matrix();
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
    return boxAroundPoints(points(skin));
}

QString textureFolderOf(const ModelEdits& edits, const QString& model) {
    return textureFolderOf(edits.sharesTextures ? model.left(model.lastIndexOf('/') + 1) + "shared" : model);
}

QString materialOf(const Model& model, const QString& name, const ModelPart& part) {
    if (const auto given = model.edits().materials.find(part.name); given != model.edits().materials.end()) {
        return given->second;
    }
    if (part.material.image.isEmpty()) {
        return QString();
    }
    return textureFolderOf(model.edits(), name) + '/' + part.material.image;
}

QStringList ownImagesOf(const ModelContent& content) {
    QStringList images;
    for (const ModelPart& part : content.parts) {
        images += imagesOf(part.material);
    }
    images.removeDuplicates();
    return images;
}

std::optional<Material> ownMaterialOf(const Model& model, const QString& name, const ModelPart& part) {
    if (model.edits().materials.contains(part.name)) {
        return std::nullopt;
    }
    Material own = part.material;
    const QString folder = textureFolderOf(model.edits(), name) + '/';
    renameImages(own, [&](const QString& image) { return folder + image; });
    own.name = own.image;
    return own;
}

} // namespace corbel
