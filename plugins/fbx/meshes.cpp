// Makes the model's vertices and parts from each node's mesh. A mesh that several nodes use is made for each.

#include "deformers.h"
#include "geometry.h"
#include "materials.h"
#include "node_transform.h"
#include "triangulation.h"

#include <glm/gtc/color_space.hpp>

#include <future>

namespace corbel::fbx {

namespace {

/// Null if it has none.
const Element* meshElementOf(const Element& node) {
    const std::vector<const Element*> meshes = node.partsOf("Geometry", "Mesh");
    if (!meshes.empty()) {
        return meshes[0];
    }
    return (*node.record)["PolygonVertexIndex"] ? &node : nullptr;
}

/// The first, unless one has that name.
const Record& uvSetOf(const Record& mesh, std::string_view name) {
    const auto found = std::ranges::find_if(mesh.children, [&](const Record& each) {
        return each.name == "LayerElementUV" && each["Name"].value().text == name;
    });
    return found == mesh.children.end() ? mesh["LayerElementUV"] : *found;
}

/// The polygons of each look.
std::map<Look, std::vector<int>> polygonsByLook(const Element& node, const Record& mesh, const Geometry& geometry) {
    const std::vector<const Element*> materials = node.partsOf("Material");
    const std::vector<const Element*> textures = node.partsOf("Texture");
    const CornerValues materialIds(mesh["LayerElementMaterial"], "Materials", {}, 1);
    const CornerValues textureIds(mesh["LayerElementTexture"], "TextureId", {}, 1);
    std::map<Look, std::vector<int>> polygons;
    for (int polygon = 0; polygon < geometry.polygonCount(); ++polygon) {
        const CornerPlace place{polygon, geometry.starts[polygon], geometry.cornersOf(polygon)[0]};
        const std::int64_t material = wholeOf(materialIds.at(place).x);
        const std::int64_t texture = wholeOf(textureIds.at(place).x);
        Look look;
        if (!materials.empty()) {
            look.material = materials[material >= 0 && material < std::ssize(materials) ? material : 0];
        }
        if (texture >= 0 && texture < std::ssize(textures)) {
            look.texture = textures[texture];
        }
        polygons[look].push_back(polygon);
    }
    return polygons;
}

class MeshMaker {
public:
    explicit MeshMaker(Reading& reading)
        : reading_(reading), content_(reading.model.content), joints_(content_.joints) {}

    Result<> add(const Element& mesh, int bone) {
        const Record& record = *mesh.record;
        const Result<Geometry> geometry = Geometry::of(record);
        CORBEL_TRY(geometry);
        triangles_ += geometry->triangles;
        if (triangles_ > triangleLimit) {
            return fail(
                Text::tr(
                    "It has more than the limit of %1 triangles. Simplify or split it in the program that made it.")
                    .arg(triangleLimit));
        }
        const bool hasLines =
            geometry->triangles + 2 * std::int64_t{geometry->polygonCount()} != std::ssize(geometry->corners);
        reading_.note(hasLines || (geometry->triangles == 0 && !geometry->points.empty()),
                      Text::tr("Points and lines were left out."));
        if (geometry->triangles == 0) {
            return {};
        }
        constexpr int fewestWorthAThread = 10'000;
        std::future<CornerValues> normals =
            std::async(geometry->triangles < fewestWorthAThread ? std::launch::deferred : std::launch::async,
                       [&] { return CornerValues(record["LayerElementNormal"], "Normals", "NormalsIndex", 3); });
        const Placed placed{&mesh, bone, geometry->points.size()};
        Binding binding = bindingOf(reading_, placed, joints_);
        const std::map<Look, std::vector<int>> looks = polygonsByLook(*reading_.nodes[bone], record, *geometry);
        Source source{.geometry = *geometry, .placed = placed, .normals = normals.get(), .binding = std::move(binding)};
        if (source.normals.empty()) {
            source.madeNormals = geometry->madeNormals();
        }
        if (content_.vertices.empty()) {
            content_.vertices.reserve(geometry->points.size() * 5 / 4);
        }
        for (const auto& [look, polygons] : looks) {
            addPolygons(source, look, polygons);
        }
        const glm::mat4 matrix = reading_.restMatrices[bone] * geometryMatrixOf(*reading_.nodes[bone]);
        Box box;
        std::ranges::for_each(geometry->points, [&](const glm::vec3& point) { box.add(Vec3(point)); });
        reading_.extent.add(transformed(box, matrix));
        reading_.note(std::ranges::count(record.children, "LayerElementColor", &Record::name) > 1,
                      Text::tr("Of several sets of vertex colours, the first was kept."));
        reading_.note(std::ranges::count(record.children, "LayerElementUV", &Record::name) > 1,
                      Text::tr("Of several sets of texture coordinates, each part kept those that its maps use."));
        return addMorphs(reading_, source.placed, earlier_);
    }

    void finish() {
        for (auto& [look, gathered] : parts_) {
            for (ImportedTexture& texture : gathered.draft.textures) {
                texture.part = static_cast<int>(content_.parts.size());
                reading_.model.textures.push_back(std::move(texture));
            }
            ModelPart& part = content_.parts.emplace_back(std::move(gathered.draft.part));
            part.firstIndex = static_cast<int>(content_.indices.size());
            reading_.note(gathered.hasColours && !part.material.vertexColours,
                          Text::tr("Vertex colours are not shown on the parts that have a colour map."));
            part.material.vertexColours = part.material.vertexColours && gathered.hasColours;
            for (const auto& [bone, indices] : gathered.indices) {
                content_.indices.insert(content_.indices.end(), indices.begin(), indices.end());
                endSubmesh(content_, content_.bones[bone].name);
            }
        }
        finishPaints(content_);
        if (!content_.dualShares.empty()) {
            content_.dualShares.resize(content_.vertices.size());
        }
    }

private:
    struct Source {
        const Geometry& geometry;
        Placed placed;
        CornerValues normals;
        std::vector<glm::vec3> madeNormals; ///< If the file has none.
        Binding binding;
    };

    struct Gathered {
        PartDraft draft;
        std::map<int, std::vector<std::uint32_t>> indices; ///< By the bone of each node.
        bool hasColours = false;
    };

    void addPolygons(Source& source, const Look& look, const std::vector<int>& polygons) {
        const Geometry& geometry = source.geometry;
        if (!parts_.contains(look)) {
            parts_[look] = {draftOf(reading_, look)};
        }
        Gathered& part = parts_[look];
        const Record& record = *source.placed.mesh->record;
        const UvLayout layout = part.draft.layouts.first();
        const UvLayout* secondLayout = part.draft.layouts.second();
        const CornerValues uvs(uvSetOf(record, layout.set), "UV", "UVIndex", 2);
        const CornerValues secondUvs(secondLayout ? uvSetOf(record, secondLayout->set) : Record(), "UV", "UVIndex", 2);
        const CornerValues colours(record["LayerElementColor"], "Colors", "ColorIndex", 4);
        part.hasColours = part.hasColours || !colours.empty();
        std::vector<std::uint32_t>& indices = part.indices[source.placed.bone];
        std::vector<int> triangles;
        std::vector<std::uint32_t> vertices;
        for (const int polygon : polygons) {
            splitPolygon(geometry.points, geometry.cornersOf(polygon), triangles);
            vertices.clear();
            for (int corner = geometry.starts[polygon]; corner < geometry.starts[polygon + 1] && !triangles.empty();
                 ++corner) {
                const CornerPlace place{polygon, corner, geometry.corners[corner]};
                const glm::vec3 normal = source.normals.empty() ? source.madeNormals[corner] : source.normals.at(place);
                VertexPaint paint;
                if (!colours.empty()) {
                    paint.colour = glm::convertSRGBToLinear(glm::clamp(colours.allAt(place), 0.0F, 1.0F));
                }
                if (secondLayout) {
                    paint.secondUv = secondLayout->placeOf(secondUvs.at(place));
                }
                vertices.push_back(vertexAt(source, place.point, normal == glm::vec3() ? glm::vec3(0, 1, 0) : normal,
                                            layout.placeOf(uvs.at(place)), paint));
            }
            for (const int corner : triangles) {
                indices.push_back(vertices[corner]);
            }
        }
    }

    /// Corners at one point share a vertex if they are alike.
    std::uint32_t vertexAt(Source& source, int point, const glm::vec3& normal, const glm::vec2& uv,
                           const VertexPaint& paint) {
        constexpr int mostCompared = 32;
        int& last = source.placed.lastVertices[point];
        for (int vertex = last, tries = 0; vertex >= 0 && tries < mostCompared; vertex = earlier_[vertex], ++tries) {
            if (content_.vertices[vertex].normal == normal && content_.vertices[vertex].uv == uv &&
                paint == (vertex < std::ssize(content_.paints) ? content_.paints[vertex] : VertexPaint())) {
                return vertex;
            }
        }
        earlier_.push_back(std::exchange(last, static_cast<int>(content_.vertices.size())));
        ModelVertex& made = content_.vertices.emplace_back(ModelVertex{source.geometry.points[point], normal, {}, uv});
        source.binding.influences[point].writeTo(made);
        paintLastVertex(content_, paint);
        if (!source.binding.dualShares.empty()) {
            content_.dualShares.resize(content_.vertices.size());
            content_.dualShares.back() = source.binding.dualShares[point];
        }
        return last;
    }

    Reading& reading_;
    ModelContent& content_;
    JointList joints_;
    std::map<Look, Gathered> parts_; ///< Elements lie in the file's order, so these do too.
    std::vector<int> earlier_;       ///< See addMorphs().
    std::int64_t triangles_ = 0;
};

} // namespace

Result<> readMeshes(Reading& reading) {
    MeshMaker maker(reading);
    for (int bone = 0; bone < std::ssize(reading.nodes); ++bone) {
        if (const Element* mesh = meshElementOf(*reading.nodes[bone])) {
            CORBEL_TRY(maker.add(*mesh, bone));
        }
    }
    maker.finish();
    return {};
}

} // namespace corbel::fbx
