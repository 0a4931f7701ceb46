// A node for each object, under that of its parent. Masonry has none, since its faces are among the building's.
#include "exporting/tree_draft.h"
#include "formats/property_json.h"
#include "world/objects/family.h"

namespace corbel::exporting {
namespace {

/// Copies of a model share their mesh, their rig and their collider.
class Looks {
public:
    explicit Looks(TreeDraft& draft) : draft_(draft), scene_(draft.scene), solids_(draft.world, draft.scene.models()) {}

    void give(Node& node) {
        for (const ObjectSurface& surface : scene_.surfaces().of(node.id)) {
            if (surface.shown == Shown::Always && !surface.form->figure) {
                giveLook(node, surface);
            }
        }
        for (const ObjectSurface& surface : solids_.of(node.id)) {
            if (surface.isSolid && node.physics == Physics::None && !scene_.isHeld(node.id) &&
                draft_.classes->of(draft_.world, node.id).body == BodyKind::Scenery) {
                node.collider = colliderOf(node, surface);
                node.physics = node.collider ? Physics::Fixed : Physics::None;
            }
        }
    }

private:
    static QString keyOf(const Node& node, const ObjectSurface& surface) {
        const SurfaceForm& form = *surface.form;
        if (form.patch) {
            return node.key;
        }
        if (surface.isBox()) {
            const Vec3 size = form.bounds().max - form.bounds().min;
            return QStringLiteral("box %1 %2 %3 %4").arg(size.x).arg(size.y).arg(size.z).arg(form.model->triangles());
        }
        return (QStringList{form.modelName} + form.model->edits().hiddenSubmeshes).join('\n');
    }

    static QString nameOf(const Node& node, const ObjectSurface& surface) {
        return surface.form->modelName.isEmpty() ? node.name : surface.form->modelName;
    }

    void giveLook(Node& node, const ObjectSurface& surface) {
        const Sheet& sheet = draft_.tree.sheet;
        const Sheet::Entry* entry = sheet.find(scene_.pageOf(surface).get());
        QString key = keyOf(node, surface) + '\n' + surface.material;
        if (surface.form->model && !entry) {
            const auto [known, isNew] = rigs_.try_emplace(key);
            if (isNew) {
                known->second =
                    rigOf(draft_.world, scene_.folder, surface.form->model, surface.form->modelName, surface.material);
            }
            node.rig = known->second;
            node.clip = surface.form->clip;
        }
        if (node.rig) {
            return;
        }
        if (entry) {
            const glm::vec2 size(sheet.size());
            node.lightArea = {glm::vec2(entry->corner) / size, glm::vec2(entry->spread->size()) / size};
            key += QStringLiteral("\nlit %1").arg(numberOf(key, entry->spread.get()));
        }
        std::shared_ptr<const Mesh>& mesh = meshes_[key];
        if (!mesh) {
            Mesh made = meshOf(surface, entry);
            made.key = key;
            made.name = nameOf(node, surface);
            mesh = std::make_shared<Mesh>(std::move(made));
        }
        node.mesh = mesh->empty() ? nullptr : mesh;
    }

    /// Copies of one model at other sizes have other charts.
    qsizetype numberOf(const QString& key, const SpreadPage* spread) {
        QList<const SpreadPage*>& known = spreads_[key];
        if (!known.contains(spread)) {
            known.append(spread);
        }
        return known.indexOf(spread);
    }

    Mesh meshOf(const ObjectSurface& surface, const Sheet::Entry* entry) const {
        const TriangleMesh source = litMeshOf(scene_, surface, entry ? entry->page.get() : nullptr);
        std::vector<TriangleMesh::Part> parts = surface.parts();
        if (surface.form->patch) {
            parts[0].indexCount = static_cast<int>(source.indices.size());
        }
        Mesh mesh = plainMeshOf(draft_.world, scene_.folder, source, parts, [&](std::uint32_t index) {
            Vertex vertex = vertexOf(source, index);
            if (entry) {
                const glm::vec2& texel = source.lightPoints[index];
                vertex.secondUv = (texel + entry->spread->shiftAt(texel)) / glm::vec2(entry->spread->size());
            }
            return vertex;
        });
        mesh.isLit = entry != nullptr;
        for (Piece& piece : mesh.pieces) {
            piece.material.twoSided = piece.material.twoSided && !surface.form->patch && !surface.isBox();
            if (entry && !piece.material.onSecondUv.empty()) {
                draft_.tree.report.append(
                    Text::tr("The lightmap takes the second UV set of “%1”, so its maps lie by the first.")
                        .arg(surface.form->modelName));
                piece.material.onSecondUv.clear();
            }
        }
        return mesh;
    }

    std::shared_ptr<const Collider> colliderOf(const Node& node, const ObjectSurface& surface) {
        const QString key = keyOf(node, surface) +
                            QStringLiteral("\n%1 %2 %3\n").arg(node.scale.x).arg(node.scale.y).arg(node.scale.z) +
                            surface.form->clip;
        const auto [known, isNew] = colliders_.try_emplace(key);
        if (isNew) {
            Soup triangles = surface.form->collisionMesh().corners(Placement{.stretch = node.scale}.matrix());
            if (surface.isThin()) {
                const Soup front = triangles;
                triangles.insert(triangles.end(), front.rbegin(), front.rend());
            }
            known->second =
                triangles.empty() ? nullptr : std::make_shared<Collider>(Collider{key, std::move(triangles)});
        }
        return known->second;
    }

    TreeDraft& draft_;
    const Scene& scene_;
    Surfaces solids_; ///< With those that are never shown.
    std::map<QString, std::shared_ptr<const Mesh>> meshes_;
    std::map<QString, std::shared_ptr<const Rig>> rigs_;
    std::map<QString, std::shared_ptr<const Collider>> colliders_;
    std::map<QString, QList<const SpreadPage*>> spreads_;
};

template <typename T>
Node nodeOf(const TreeDraft& draft, const T& object) {
    Node node{.key = QString::number(object.id),
              .name = object.name.isEmpty() ? T::word : object.name,
              .kind = T::word,
              .id = object.id,
              .parent = draft.nodeOver(object.id)};
    Placement placement = draft.scene.placementOf(object);
    if constexpr (T::anchor == Anchor::Members) {
        placement = {.position = pivotOf(draft.world, object.id)};
    } else if constexpr (std::derived_from<T, Net>) {
        node.curve = object.isCurve() ? &object : nullptr;
    } else {
        node.properties = writeProperties(object);
    }
    node.scale = placement.stretch * placement.scale;
    placement.stretch = Vec3(1);
    placement.scale = 1;
    node.frame = placement.matrix();
    return node;
}

void holdByBone(const TreeDraft& draft, Node& node) {
    const Holdable* held = findHoldable(draft.world, node.id);
    if (!held || !draft.scene.isHeld(node.id) || node.parent < 0 || !draft.tree.nodes[node.parent].rig) {
        return;
    }
    const Node& carrier = draft.tree.nodes[node.parent];
    const Model& model = *carrier.rig->model;
    const std::vector<Socket>& sockets = model.edits().sockets;
    const auto socket = std::ranges::find(sockets, held->socket, &Socket::name);
    const std::vector<Bone>& bones = model.content().bones;
    const auto bone = std::ranges::find(bones, socket == sockets.end() ? held->socket : socket->bone, &Bone::name);
    if (bone != bones.end()) {
        const glm::dmat4 posed = draft.scene.surfaces().of(carrier.id)[0].form->skin.bones[bone - bones.begin()];
        node.bone = bone->name;
        node.boneFrame = carrier.frame * Placement{.stretch = carrier.scale}.matrix() * posed *
                         Placement{.scale = 1 / metresToAUnitOf(model)}.matrix();
    }
}

} // namespace

TriangleMesh litMeshOf(const Scene& scene, const ObjectSurface& surface, const LightPage* page) {
    const glm::vec2 size = page ? glm::vec2(page->width, page->height()) : glm::vec2(1);
    if (!surface.form->patch) {
        TriangleMesh mesh = page ? scene.chartsOf(surface)->mesh : surface.form->mesh();
        std::ranges::for_each(mesh.lightPoints, [&](glm::vec2& point) { point *= size; });
        return mesh;
    }
    // The front of a patch is its page's upper half, with a texel on each edge.
    const TriangleMesh& front = surface.form->mesh();
    const glm::vec2 half = size * glm::vec2(1, 0.5F);
    TriangleMesh mesh{.indices = front.indices};
    for (const float side : {1.0F, -1.0F}) {
        for (std::size_t index = 0; index < front.positions.size(); ++index) {
            mesh.positions.push_back(front.positions[index]);
            mesh.normals.push_back(front.normals[index] * side);
            mesh.texturePoints.push_back(front.texturePoints[index]);
            mesh.lightPoints.push_back(front.lightPoints[index] * (half - 1.0F) + 0.5F +
                                       glm::vec2(0, side > 0 ? 0 : half.y));
        }
    }
    std::transform(front.indices.rbegin(), front.indices.rend(), std::back_inserter(mesh.indices),
                   [&](std::uint32_t index) { return index + static_cast<std::uint32_t>(front.positions.size()); });
    return mesh;
}

void addObjectNodes(TreeDraft& draft) {
    const World& world = draft.world;
    std::vector<std::pair<std::size_t, ObjectId>> parentsFirst;
    world.forEachObject([&]<typename T>(const T& object) {
        if (!Builds<T> && (T::anchor == Anchor::Point || T::anchor == Anchor::Members)) {
            parentsFirst.emplace_back(ancestorsOf(world, object.id).size(), object.id);
        }
    });
    std::ranges::sort(parentsFirst);

    Looks looks(draft);
    std::vector<Node>& nodes = draft.tree.nodes;
    for (const auto& [depth, id] : parentsFirst) {
        Node node;
        world.visitObject(id, [&](const auto& object) { node = nodeOf(draft, object); });
        for (const auto addOwn : {describeEntity, describeLight, describeWater, describeDecal}) {
            addOwn(draft, node);
        }
        looks.give(node);
        holdByBone(draft, node);
        draft.nodeOfObject[id] = static_cast<int>(nodes.size());
        nodes.push_back(std::move(node));
    }
}

} // namespace corbel::exporting
