#include "reading.h"

#include "assets/models/mesh_building.h"
#include "node_transform.h"

#include <future>
#include <set>

namespace corbel::fbx {

namespace {

glm::mat4 axesAndUnitOf(const Element& settings) {
    glm::mat3 matrix(0);
    const auto unit = static_cast<float>(settings.number("UnitScaleFactor", 1) / 100);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = static_cast<int>(std::clamp<std::int64_t>(wholeOf(settings.number(name, row)), 0, 2));
        matrix[axis][row++] = settings.number(name + "Sign", 1) < 0 ? -unit : unit;
    }
    return matrix;
}

Inherit inheritOf(const Element& node) {
    const double type = node.number("InheritType", 0);
    if (type == 1) {
        return Inherit::Matrix;
    }
    return type == 2 ? Inherit::NoScale : Inherit::AxisByAxis;
}

/// Null for one at the top.
const Element* parentOf(const Element& node) {
    const auto isParent = [](const Connection& owner) {
        return owner.element->type == "Model" && owner.property.empty();
    };
    const auto found = std::ranges::find_if(node.owners, isParent);
    return found == node.owners.end() ? nullptr : found->element;
}

bool isLensOrLamp(const Element& node) {
    return node.type == "Model" && (node.kind.starts_with("Camera") || node.kind == "Light");
}

void noteWhatIsLeftOut(Reading& reading) {
    const std::vector<Element>& elements = reading.document.elements();
    const auto has = [&](std::string_view type, std::string_view inKind = {}) {
        return std::ranges::any_of(elements, [&](const Element& each) {
            return each.type == type && each.kind.find(inKind) != std::string_view::npos;
        });
    };
    const auto lensesAndLamps = std::ranges::count_if(elements, isLensOrLamp);
    reading.note(lensesAndLamps > 0, Text::tr("Cameras and lights were left out: %1.").arg(lensesAndLamps));
    reading.note(has("Model", "Nurb") || has("Model", "Patch"),
                 Text::tr("NURBS were left out. Convert them to polygons before you export."));
    reading.note(has("Model", "Line"), Text::tr("Points and lines were left out."));
    reading.note(has("Constraint"), Text::tr("Constraints were left out. Bake the animation that they drive."));
    reading.note(has("Deformer", "VertexCache"), Text::tr("Vertex caches were left out."));
    reading.note(has("Audio"), Text::tr("Sounds were left out."));
    reading.note(reading.document.version() > newestVersion,
                 Text::tr("It is FBX version %1, and was read as version %2.")
                     .arg(reading.document.version())
                     .arg(newestVersion));
}

} // namespace

void Reading::note(bool applies, const QString& sentence) {
    if (applies && !model.report.contains(sentence)) {
        model.report.append(sentence);
    }
}

Result<> readSkeleton(Reading& reading) {
    std::map<const Element*, std::vector<const Element*>> children;
    for (const Element& element : reading.document.elements()) {
        if (element.type == "Model") {
            children[parentOf(element)].push_back(&element);
        }
    }
    std::vector<std::pair<const Element*, int>> pending;
    const auto visitChildren = [&](const Element* node, int bone) {
        const std::vector<const Element*>& all = children[node];
        std::for_each(all.rbegin(), all.rend(), [&](const Element* child) { pending.emplace_back(child, bone); });
    };
    visitChildren(nullptr, -1);
    std::set<QString> names;
    std::vector<Bone>& bones = reading.model.content.bones;
    while (!pending.empty()) {
        const auto [node, parent] = pending.back();
        pending.pop_back();
        if (isLensOrLamp(*node) && children[node].empty()) {
            continue;
        }
        if (bones.size() == boneLimit) {
            return fail(Text::tr("It has more than the limit of %1 bones and other nodes. Simplify or split it in the "
                                 "program that made it.")
                            .arg(boneLimit));
        }
        Bone bone{node->name.isEmpty() ? QStringLiteral("bone") : node->name, parent, NodeTransform(*node).folded(),
                  inheritOf(*node)};
        while (!names.insert(bone.name).second) { // Edits go by name.
            bone.name += ' ' + QString::number(bones.size());
        }
        const auto index = static_cast<int>(bones.size());
        const glm::mat4 matrix = (parent < 0 ? glm::mat4(1) : reading.restMatrices[parent]) * matrixOf(bone.rest);
        bones.push_back(bone);
        reading.nodes.push_back(node);
        reading.bones[node] = index;
        reading.restMatrices.push_back(matrix);
        reading.extent.add(Vec3(matrix[3]));
        visitChildren(node, index);
    }
    return {};
}

Result<ImportedModel> readFbx(std::string_view bytes) {
    const Result<std::unique_ptr<Document>> document = Document::read(bytes);
    CORBEL_TRY(document);
    Reading reading{**document};
    reading.model.content.fromFile = axesAndUnitOf(reading.document.settings());
    CORBEL_TRY(readSkeleton(reading));
    CORBEL_TRY(readMeshes(reading));
    // These change only vertices and the offsets of morphs, which takes do not read.
    std::future<void> shading = std::async(std::launch::async, [&content = reading.model.content] {
        addTangents(content);
        addMorphNormals(content);
    });
    CORBEL_TRY(readTakes(reading));
    shading.get();
    noteWhatIsLeftOut(reading);
    return std::move(reading.model);
}

} // namespace corbel::fbx
