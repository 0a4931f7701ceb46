#include "deformers.h"

#include "geometry.h"
#include "node_transform.h"

#include <glm/gtc/type_ptr.hpp>

namespace corbel::fbx {

namespace {

/// Calls `visit(point, place)` for each of a record's Indexes that is a point, and has one of `values` values.
void forEachIndexed(const Record& record, const Placed& placed, std::size_t values, const auto& visit) {
    const std::vector<int> points = record["Indexes"].numbers<int>();
    for (std::size_t place = 0; place < std::min(points.size(), values); ++place) {
        if (points[place] >= 0 && static_cast<std::size_t>(points[place]) < placed.pointCount) {
            visit(points[place], place);
        }
    }
}

std::vector<float> dualSharesOf(const Record& skin, const Placed& placed) {
    const std::string_view type = skin["SkinningType"].value().text;
    if (type != "DualQuaternion" && type != "Blend") {
        return {};
    }
    std::vector<float> shares(placed.pointCount, type == "Blend" ? 0 : 1);
    const std::vector<float> blends = skin["BlendWeights"].numbers<float>();
    forEachIndexed(skin, placed, type == "Blend" ? blends.size() : 0,
                   [&](int point, std::size_t place) { shares[point] = std::clamp(blends[place], 0.0F, 1.0F); });
    return shares;
}

void addCluster(Reading& reading, const Placed& placed, const Element& cluster, JointList& joints, Binding& binding) {
    const std::vector<const Element*> links = cluster.partsOf("Model");
    const auto bone = reading.bones.find(links.empty() ? nullptr : links[0]);
    const std::vector<float> fromMesh = (*cluster.record)["Transform"].numbers<float>();
    const std::vector<float> weights = (*cluster.record)["Weights"].numbers<float>();
    if (bone == reading.bones.end() || fromMesh.size() != 16) {
        reading.note(!weights.empty(), Text::tr("Weights for the missing bone “%1” were left out.").arg(cluster.name));
        return;
    }
    const int joint =
        joints.indexOf({glm::make_mat4(fromMesh.data()) * geometryMatrixOf(*reading.nodes[placed.bone]), bone->second});
    bool hasDropped = false;
    forEachIndexed(*cluster.record, placed, weights.size(), [&](int point, std::size_t place) {
        hasDropped = binding.influences[point].add(joint, weights[place]) || hasDropped;
    });
    reading.note(hasDropped,
                 Text::tr("Some vertices had more than %1 weights, and lost the lightest.").arg(weightsPerVertex));
}

class MorphReader {
public:
    MorphReader(Reading& reading, const Placed& placed, std::span<const int> earlier)
        : reading_(reading), placed_(placed), earlier_(earlier) {}

    /// `shapes` come with the weights at which each is whole. A mesh that several nodes use has its morphs once.
    Result<> add(const QString& name, const PropertyOf& weight, double percent,
                 const std::map<float, const Record*>& shapes) {
        std::vector<Morph>& morphs = reading_.model.content.morphs;
        const auto index = std::ranges::find(reading_.morphWeights, weight) - reading_.morphWeights.begin();
        if (index == std::ssize(morphs)) {
            reading_.morphWeights.push_back(weight);
            morphs.push_back({name, static_cast<float>(percent / 100)});
        }
        std::vector<MorphTarget>& targets = morphs[index].targets;
        targets.resize(shapes.size());
        auto target = targets.begin();
        for (const auto& [whole, shape] : shapes) {
            target->weight = whole;
            addOffsets(*shape, target->offsets);
            ++target;
        }
        return checkMorphLimits(morphs.size(), reading_.morphOffsets);
    }

private:
    void addOffsets(const Record& shape, std::vector<MorphOffset>& offsets) {
        const std::vector<glm::vec3> moves = triplesOf(shape["Vertices"]);
        std::vector<glm::vec3> turns = triplesOf(shape["Normals"]);
        turns.resize(moves.size());
        forEachIndexed(shape, placed_, moves.size(), [&](int point, std::size_t place) {
            const bool isWanted = moves[place] != glm::vec3() || turns[place] != glm::vec3();
            for (int vertex = placed_.lastVertices[point]; vertex >= 0 && isWanted; vertex = earlier_[vertex]) {
                if (++reading_.morphOffsets <= morphOffsetLimit) {
                    offsets.push_back({static_cast<std::uint32_t>(vertex), moves[place], turns[place]});
                }
            }
        });
    }

    Reading& reading_;
    const Placed& placed_;
    std::span<const int> earlier_;
};

/// Each but the last is an in-between.
std::map<float, const Record*> shapesOf(const Element& channel) {
    const std::vector<const Element*> shapes = channel.partsOf("Geometry", "Shape");
    const std::vector<float> percents = (*channel.record)["FullWeights"].numbers<float>();
    std::map<float, const Record*> byWeight;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        // Blender writes a weight for each point there, and has no in-betweens.
        const bool isListed = percents.size() == shapes.size() && std::isnormal(percents[index] / 100);
        const float even = static_cast<float>(index + 1) / static_cast<float>(shapes.size());
        byWeight[isListed ? percents[index] / 100 : even] = shapes[index]->record;
    }
    return byWeight;
}

} // namespace

Binding bindingOf(Reading& reading, const Placed& placed, JointList& joints) {
    Binding binding{std::vector<Influences>(placed.pointCount)};
    const std::vector<const Element*> skins = placed.mesh->partsOf("Deformer", "Skin");
    reading.note(skins.size() > 1, Text::tr("A mesh has several skins, and only the first was kept."));
    if (!skins.empty()) {
        binding.dualShares = dualSharesOf(*skins[0]->record, placed);
        for (const Element* cluster : skins[0]->partsOf("Deformer", "Cluster")) {
            addCluster(reading, placed, *cluster, joints, binding);
        }
    }
    std::optional<int> ownJoint;
    for (std::size_t point = 0; point < placed.pointCount; ++point) {
        if (!binding.influences[point].empty()) {
            continue;
        }
        if (!ownJoint) {
            ownJoint = joints.indexOf({geometryMatrixOf(*reading.nodes[placed.bone]), placed.bone});
        }
        binding.influences[point].add(*ownJoint, 1);
        if (!binding.dualShares.empty()) {
            binding.dualShares[point] = 0;
        }
    }
    return binding;
}

Result<> addMorphs(Reading& reading, const Placed& placed, std::span<const int> earlier) {
    MorphReader reader(reading, placed, earlier);
    for (const Element* deformer : placed.mesh->partsOf("Deformer", "BlendShape")) {
        for (const Element* channel : deformer->partsOf("Deformer", "BlendShapeChannel")) {
            const double percent = channel->number("DeformPercent", (*channel->record)["DeformPercent"].value().number);
            const QString prefix = deformer->name + '.'; // Maya's.
            const QString name = channel->name.mid(channel->name.startsWith(prefix) ? prefix.size() : 0);
            CORBEL_TRY(reader.add(name, {channel, "DeformPercent"}, percent, shapesOf(*channel)));
        }
    }
    // Before version 7100 a shape lies in its mesh, and its weight is a property of the same name.
    for (const Record& shape : placed.mesh->record->children) {
        if (const std::string_view name = shape.value().text; shape.name == "Shape") {
            CORBEL_TRY(reader.add(textOf(name), {placed.mesh, name}, placed.mesh->number(name, 0), {{1, &shape}}));
        }
    }
    return {};
}

} // namespace corbel::fbx
