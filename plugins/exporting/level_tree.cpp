#include "assets/material_maps.h"
#include "exporting/tree_draft.h"
#include "scene/used_assets.h"
#include "world/objects/family.h"

namespace corbel::exporting {
namespace {

Sheet sheetOf(const Scene& scene, QStringList& report) {
    std::map<const LightPage*, Sheet::Entry> entries;
    std::vector<const LightPage*> order;
    const auto add = [&](const std::shared_ptr<const LightPage>& page, std::shared_ptr<const SpreadPage> spread) {
        entries[page.get()] = {page, std::move(spread)};
        order.push_back(page.get());
    };
    for (int cluster = 0; cluster < scene.world().clusterCount(); ++cluster) {
        const std::shared_ptr<const LightPage> page = scene.baked().page(cluster);
        const ClusterMesh* mesh = scene.meshes().mesh(cluster).get();
        if (!mesh || !page || page->texels.empty()) {
            continue;
        }
        std::vector<glm::vec2> points;
        std::ranges::transform(mesh->vertices, std::back_inserter(points), &MeshVertex::texel);
        const MeshBatch& last = mesh->batches.back();
        const std::span lit = std::span(mesh->indices).first(last.firstIndex + (last.sky ? 0 : last.indexCount));
        add(page, std::make_shared<SpreadPage>(glm::ivec2(page->width, page->height()), points, lit));
    }
    std::map<const void*, std::shared_ptr<const SpreadPage>> spreads; // Copies that share their charts share one.
    for (const ObjectSurface& surface : scene.surfaces()) {
        const std::shared_ptr<const LightPage> page = surface.form->body ? nullptr : scene.pageOf(surface);
        if (!page || page->texels.empty()) {
            continue;
        }
        const void* layout = surface.form->patch ? static_cast<const void*>(page.get()) : scene.chartsOf(surface).get();
        std::shared_ptr<const SpreadPage>& spread = spreads[layout];
        if (!spread) {
            const TriangleMesh mesh = litMeshOf(scene, surface, page.get());
            spread =
                std::make_shared<SpreadPage>(glm::ivec2(page->width, page->height()), mesh.lightPoints, mesh.indices);
        }
        add(page, spread);
    }
    Sheet sheet(std::move(entries), order);
    if (order.empty()) {
        report.append(Text::tr("The level has no baked light, so there is no lightmap."));
    } else if (sheet.empty()) {
        report.append(
            Text::tr("The lightmap is left out: it would be more than %1 pixels wide.").arg(Sheet::sideLimit));
    }
    return sheet;
}

Material materialOfPart(const World& world, const QString& folder, const QString& name,
                        const std::optional<Material>& own) {
    Material material = resolveMaterial(world, name, folder, own);
    material.name = name;
    return material;
}

bool bends(const ModelContent& content) {
    return std::ranges::any_of(content.vertices, [](const ModelVertex& vertex) { return vertex.weights[1] > 0; });
}

} // namespace

int TreeDraft::nodeOver(ObjectId id) const {
    for (const ObjectId ancestor : ancestorsOf(world, id)) {
        if (const auto found = nodeOfObject.find(ancestor); found != nodeOfObject.end()) {
            return found->second;
        }
    }
    return -1;
}

const Material& TreeDraft::materialOfFaces(const QString& name) {
    const auto [entry, isNew] = faceMaterials.try_emplace(name);
    if (isNew) {
        entry->second = materialOfPart(world, scene.folder, name, {});
        entry->second.twoSided = false;
        entry->second.vertexColours = false;
        entry->second.blends = false;
        entry->second.onSecondUv.clear();
    }
    return entry->second;
}

glm::vec2 TreeDraft::pointOnSheet(const Sheet::Entry& entry, const glm::vec2& texel) const {
    return (glm::vec2(entry.corner) + texel + entry.spread->shiftAt(texel)) / glm::vec2(tree.sheet.size());
}

glm::dmat4 LevelTree::localFrameOf(const Node& node) const {
    if (node.parent < 0) {
        return node.frame;
    }
    return glm::inverse(node.bone.isEmpty() ? nodes[node.parent].frame : node.boneFrame) * node.frame;
}

Soup LevelTree::fixedTriangles() const {
    Soup all;
    for (const Node& node : nodes) {
        if (node.collider) {
            std::ranges::transform(node.collider->triangles, std::back_inserter(all), [&](const glm::vec3& point) {
                return glm::vec3(node.frame * glm::dvec4(point, 1));
            });
        }
    }
    return all;
}

std::shared_ptr<const Rig> rigOf(const World& world, const QString& folder, std::shared_ptr<const Model> model,
                                 const QString& name, const QString& material) {
    if (model->clips().empty() && model->content().morphs.empty() && !bends(model->content())) {
        return nullptr;
    }
    Rig rig{.key = (QStringList{name, material} + model->edits().hiddenSubmeshes).join('\n'), .name = name};
    for (const ModelPart& part : model->content().parts) {
        if (material.isEmpty()) {
            rig.materials.push_back(
                materialOfPart(world, folder, materialOf(*model, name, part), ownMaterialOf(*model, name, part)));
        } else {
            rig.materials.push_back(materialOfPart(world, folder, material, {}));
        }
        if (rig.materials.back().name.isEmpty()) {
            rig.materials.back().name = part.name;
        }
    }
    rig.model = std::move(model);
    return std::make_shared<Rig>(std::move(rig));
}

Mesh plainMeshOf(const World& world, const QString& folder, const TriangleMesh& source,
                 const std::vector<TriangleMesh::Part>& parts, const std::function<Vertex(std::uint32_t)>& vertexAt) {
    Mesh mesh;
    for (const TriangleMesh::Part& part : parts) {
        if (part.indexCount > 0) {
            mesh.pieceOf(materialOfPart(world, folder, part.material, part.own))
                .add(std::span(source.indices).subspan(part.firstIndex, part.indexCount), vertexAt);
        }
    }
    if (source.tangents.empty()) {
        std::ranges::for_each(mesh.pieces, findTangents);
    }
    return mesh;
}

LevelTree levelTreeOf(const Scene& scene, int clustersToAMesh) {
    TreeDraft draft{scene, scene.world(), classesOf(scene.world())};
    LevelTree& tree = draft.tree;
    tree.sheet = sheetOf(scene, tree.report);
    addObjectNodes(draft);
    addBuildingNodes(draft, clustersToAMesh);
    if (const std::optional<Node> sun = sunOf(draft)) {
        tree.nodes.push_back(*sun);
    }
    for (const QString& name : modelsUsedBy(scene.world())) {
        if (const auto model = scene.models().load(name); !model) {
            tree.report.append(model.error().message);
        }
    }
    if (!scene.world().script().isEmpty()) {
        tree.report.append(Text::tr("The level's script is left out."));
    }
    return std::move(tree);
}

} // namespace corbel::exporting
