// The cells and the masonry, with what bodies run into of both. Masonry goes under the node of its group or its
// entity, and the rest is divided into squares.
#include "assets/models/box_model.h"
#include "exporting/tree_draft.h"

namespace corbel::exporting {
namespace {

/// It becomes one node.
struct Section {
    Mesh lit{.isLit = true};
    Mesh unlit; ///< Glass, and what moves.
    Soup solid;
};

class BuildingNodes {
public:
    BuildingNodes(TreeDraft& draft, int clustersToAMesh)
        : draft_(draft), scene_(draft.scene), world_(draft.world), clustersToAMesh_(clustersToAMesh) {}

    void run() {
        for (const CellPos cluster : world_.clusters()) {
            addCluster(cluster);
            addClipCells(cluster);
        }
        scene_.forEachLooseBody([this](const LooseBody& body) { addLoose(body); });
        for (const std::shared_ptr<const Body>& body : scene_.masonry().bodies()) {
            const BodyKind carrier = draft_.classes->of(world_, body->carrier).body;
            if (!body->isPassable && !body->bounds.empty() &&
                (carrier == BodyKind::Scenery || carrier == BodyKind::None)) {
                for (const Mass* mass : {&body->glass, &body->apart}) {
                    std::ranges::copy(trianglesOf(mass->facets()),
                                      std::back_inserter(sectionAt(body->owner, body->bounds.centre()).solid));
                }
            }
        }
        for (auto& [place, section] : sections_) {
            addNodes(place.first, place.second, section);
        }
    }

private:
    Section& sectionOf(ObjectId owner, CellPos cluster) {
        const int parent = owner == 0 ? -1 : draft_.nodeOver(owner);
        if (parent >= 0 || clustersToAMesh_ == 0) {
            return sections_[{parent, {}}];
        }
        return sections_[{parent, {cluster.x / clustersToAMesh_, cluster.z / clustersToAMesh_}}];
    }

    Section& sectionAt(ObjectId owner, const Vec3& point) { return sectionOf(owner, clusterOf(world_.cellAt(point))); }

    void addCluster(CellPos cluster) {
        const ClusterMesh* mesh = scene_.meshes().mesh(world_.clusterIndex(cluster)).get();
        if (!mesh) {
            return;
        }
        for (const MeshBatch& batch : mesh->batches) {
            std::vector<MeshBatch::Share> shares = batch.shares;
            shares.insert(shares.begin(), {0, batch.firstIndex});
            shares.push_back({0, batch.firstIndex + batch.indexCount});
            for (std::size_t index = 0; index + 1 < shares.size(); ++index) {
                const auto [owner, first] = shares[index];
                const std::span indices = std::span(mesh->indices).subspan(first, shares[index + 1].firstIndex - first);
                Section& section = sectionOf(owner, cluster);
                if (batch.sky) {
                    draft_.tree.skyFaces.pieceOf({.name = skyMaterial}).add(indices, [&](std::uint32_t corner) {
                        return Vertex{.position = mesh->vertices[corner].position};
                    });
                } else {
                    addFaces(section, cluster, draft_.materialOfFaces(batch.material.nameIn(world_)), indices);
                }
                if (const Body* body = scene_.masonry().find(owner); !body || !body->isPassable) {
                    std::ranges::transform(indices, std::back_inserter(section.solid),
                                           [&](std::uint32_t corner) { return mesh->vertices[corner].position; });
                }
            }
        }
        for (const MeshBatch& coat : mesh->coats) {
            Material material = draft_.materialOfFaces(coat.material.nameIn(world_));
            material.blends = true;
            material.vertexColours = true;
            addFaces(sectionOf(0, cluster), cluster, material,
                     std::span(mesh->indices).subspan(coat.firstIndex, coat.indexCount));
        }
    }

    void addFaces(Section& section, CellPos cluster, const Material& material, std::span<const std::uint32_t> indices) {
        if (indices.empty()) {
            return;
        }
        const float lift = material.blends ? 0.002F : 0; // Engines have no depth offset for a coat.
        const ClusterMesh& source = *scene_.meshes().mesh(world_.clusterIndex(cluster));
        const Sheet::Entry* entry = draft_.tree.sheet.find(scene_.baked().page(world_.clusterIndex(cluster)).get());
        Mesh& mesh = entry ? section.lit : section.unlit;
        mesh.pieceOf(material).add(indices, [&](std::uint32_t index) {
            const MeshVertex& vertex = source.vertices[index];
            return Vertex{.position = vertex.position + vertex.normal * lift,
                          .normal = vertex.normal,
                          .tangent = vertex.tangent,
                          .uv = vertex.texture,
                          .secondUv = entry ? draft_.pointOnSheet(*entry, vertex.texel) : glm::vec2(),
                          .colour = {1, 1, 1, vertex.cover}};
        });
    }

    /// A box for each row of them.
    void addClipCells(CellPos cluster) {
        bool hasAny = false;
        world_.chunk(cluster).forEachKind([&](const Cell& cell, int) { hasAny = hasAny || cell.clip; });
        const CellRect cells = hasAny ? cellsOf(cluster) : CellRect();
        Box row;
        for (const CellPos pos : cells) {
            const Cell& cell = world_.cell(pos);
            const bool isClip = cell.clip && !cell.solid();
            if (isClip) {
                const Half& air = cell.halves[cell.openHalf()];
                row.add(world_.toWorld({pos.x, air.floor.lowest(), pos.z}));
                row.add(world_.toWorld({pos.x + 1, air.ceiling.highest(), pos.z + 1}));
            }
            if (!row.empty() && (!isClip || pos.x + 1 == cells.endX())) {
                std::ranges::copy(boxTriangles(std::exchange(row, {}), glm::dmat4(1)),
                                  std::back_inserter(sectionOf(0, cluster).solid));
            }
        }
    }

    void addLoose(const LooseBody& body) {
        const TriangleMesh source = meshOf(*body.instance.model, {}, body.instance.skin);
        Section& section = sectionAt(body.owner, body.instance.bounds().centre());
        section.unlit.pieceOf(draft_.materialOfFaces(body.instance.material))
            .add(source.indices, [&](std::uint32_t index) { return vertexOf(source, index); });
        if (body.owner == 0) {
            std::ranges::copy(source.corners(glm::dmat4(1)), std::back_inserter(section.solid));
        }
    }

    void addNodes(int parent, CellPos square, Section& section) {
        std::vector<Node>& nodes = draft_.tree.nodes;
        Node node{.name = "Level", .parent = parent};
        if (parent >= 0) {
            node.name = nodes[parent].name + " masonry";
        } else if (clustersToAMesh_ > 0) {
            node.name = QStringLiteral("Level %1 %2").arg(square.x).arg(square.z);
        }
        node.key = parent >= 0 ? nodes[parent].key + " masonry" : node.name;
        const auto take = [](Node& to, Mesh& mesh) {
            mesh.key = to.key;
            mesh.name = to.name;
            to.mesh = mesh.empty() ? nullptr : std::make_shared<Mesh>(std::move(mesh));
        };
        Node loose{.key = node.key + " loose", .name = node.name + " loose", .parent = parent};
        if (section.lit.empty()) {
            take(node, section.unlit);
        } else {
            take(node, section.lit);
            take(loose, section.unlit);
            node.occludes = true;
        }
        if (!section.solid.empty()) {
            node.physics = Physics::Fixed;
            node.collider = std::make_shared<Collider>(Collider{node.key, std::move(section.solid)});
        }
        for (const Node* each : {&node, &loose}) {
            if (each->mesh || each->collider) {
                nodes.push_back(*each);
            }
        }
    }

    TreeDraft& draft_;
    const Scene& scene_;
    const World& world_;
    int clustersToAMesh_;
    std::map<std::pair<int, CellPos>, Section> sections_; ///< By the node over them, or else by their square.
};

} // namespace

void addBuildingNodes(TreeDraft& draft, int clustersToAMesh) {
    BuildingNodes(draft, clustersToAMesh).run();
}

} // namespace corbel::exporting
