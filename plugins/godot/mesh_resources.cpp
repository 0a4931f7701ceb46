// Meshes, in the form in which Godot's renderer keeps them, with their shapes and occluders; and models.
#include "exporting/gltf_rig.h"
#include "godot/resources.h"

#include <QRegularExpression>
#include <glm/gtc/packing.hpp>

namespace corbel::godot {
namespace {

using namespace exporting;

// The bits of RenderingServer.ArrayFormat.
constexpr qint64 hasPositionsNormalsAndTangents = 0b111;
constexpr qint64 hasColours = 1 << 3;
constexpr qint64 hasUvs = 1 << 4;
constexpr qint64 hasSecondUvs = 1 << 5;
constexpr qint64 hasIndices = 1 << 12;
constexpr qint64 isOfVersion2 = qint64{1} << 35;
constexpr int triangleList = 3;

template <typename T>
void appendBytes(QByteArray& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

/// A direction's place on an octahedron that is unfolded into the unit square.
glm::vec2 octahedralOf(const glm::vec3& way) {
    const glm::vec3 point = way / (std::abs(way.x) + std::abs(way.y) + std::abs(way.z));
    glm::vec2 flat(point);
    if (point.z < 0) {
        flat = {std::copysign(1 - std::abs(point.y), point.x), std::copysign(1 - std::abs(point.x), point.y)};
    }
    return flat * 0.5F + 0.5F;
}

/// The half of the square that it is in tells whether it is mirrored.
glm::vec2 packedTangentOf(const glm::vec4& tangent) {
    glm::vec2 place = octahedralOf(tangent);
    place.y = std::max(place.y, 1.0F / INT16_MAX) * 0.5F + 0.5F;
    return {place.x, tangent.w < 0 ? 1 - place.y : place.y};
}

Fields surfaceOf(const Piece& piece, bool isLit) {
    const bool usesSecondUv = isLit || !piece.material.onSecondUv.empty();
    Box bounds;
    QByteArray positions;
    QByteArray directions;
    QByteArray attributes;
    for (const Vertex& vertex : piece.vertices) {
        bounds.add(vertex.position);
        appendBytes(positions, vertex.position);
        appendBytes(directions, glm::packUnorm2x16(octahedralOf(vertex.normal)));
        appendBytes(directions, glm::packUnorm2x16(packedTangentOf(vertex.tangent)));
        if (piece.material.vertexColours) {
            appendBytes(attributes, glm::packUnorm4x8(vertex.colour));
        }
        appendBytes(attributes, vertex.uv);
        if (usesSecondUv) {
            appendBytes(attributes, vertex.secondUv);
        }
    }
    QByteArray indices;
    for (const std::uint32_t index : rewound(piece.indices)) {
        if (piece.vertices.size() <= 1 << 16) {
            appendBytes(indices, static_cast<std::uint16_t>(index));
        } else {
            appendBytes(indices, index);
        }
    }
    qint64 format = hasPositionsNormalsAndTangents | hasUvs | hasIndices | isOfVersion2;
    format |= piece.material.vertexColours ? hasColours : 0;
    format |= usesSecondUv ? hasSecondUvs : 0;
    return {{"aabb", bounds},
            {"attribute_data", Variant::bytes(attributes)},
            {"format", format},
            {"index_count", qint64{std::ssize(piece.indices)}},
            {"index_data", Variant::bytes(indices)},
            {"name", piece.material.name},
            {"primitive", triangleList},
            {"vertex_count", qint64{std::ssize(piece.vertices)}},
            {"vertex_data", Variant::bytes(positions + directions)}};
}

} // namespace

QString Resources::once(const QString& key, const std::function<QString()>& make) {
    const auto known = made_.find(key);
    return known != made_.end() ? known->second : made_.emplace(key, make()).first->second;
}

QString Resources::mesh(const Mesh& mesh) {
    return once("mesh " + mesh.key, [&] {
        ResourceText text;
        std::vector<Variant> surfaces;
        for (const Piece& piece : mesh.pieces) {
            if (!piece.indices.empty()) {
                Fields surface = surfaceOf(piece, mesh.isLit);
                surface.emplace_back("material", text.external("Material", material(piece.material)));
                surfaces.push_back(Variant::dictionary(surface));
            }
        }
        return folder_.add("mesh", mesh.key, mesh.name, "tres",
                           text.resource("ArrayMesh", {{"_surfaces", Variant::list(surfaces)}}));
    });
}

QString Resources::shape(const Collider& collider, const QString& name) {
    return once("shape " + collider.key, [&] {
        const Fields fields{{"data", Variant::points(rewound(collider.triangles))}};
        return folder_.add("shape", collider.key, name, "tres",
                           ResourceText().resource("ConcavePolygonShape3D", fields));
    });
}

QString Resources::occluder(const Mesh& mesh) {
    constexpr float smallestArea = 0.1F;
    Piece large;
    for (const Piece& piece : mesh.pieces) {
        const bool isOpaque = !piece.material.cutOut && !piece.material.blends && !piece.material.seeThrough();
        std::vector<std::uint32_t> kept;
        for (std::size_t first = 0; isOpaque && first < piece.indices.size(); first += 3) {
            const auto at = [&](int corner) { return piece.vertices[piece.indices[first + corner]].position; };
            if (glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) >= 2 * smallestArea) {
                std::copy_n(&piece.indices[first], 3, std::back_inserter(kept));
            }
        }
        large.add(kept, [&](std::uint32_t index) { return piece.vertices[index]; });
    }
    if (large.indices.empty()) {
        return {};
    }
    std::vector<glm::vec3> points;
    std::ranges::transform(large.vertices, std::back_inserter(points), &Vertex::position);
    const std::vector<int> indices(large.indices.begin(), large.indices.end());
    const Fields fields{{"vertices", Variant::points(points)}, {"indices", Variant::wholes(rewound(indices))}};
    return folder_.add("occluder", mesh.key, mesh.name, "tres", ResourceText().resource("ArrayOccluder3D", fields));
}

QString animationNameOf(const Model& model, const Clip& clip) {
    // Godot takes none of these marks, and reads the words as orders to loop.
    static const QRegularExpression marks(R"([.:@/"%,\[\x00-\x1F])");
    static const QRegularExpression orders("(loop|cycle)([\\d\\s_]*)$|^(loop|cycle)|\\$",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto plainNameOf = [](const Clip& each) {
        const QString name = QString(each.name).replace(marks, "_");
        return name.contains(orders) || name.isEmpty() ? "clip " + QString(name).remove('$') + " clip" : name;
    };
    const auto isNamesake = [&](const Clip& other) {
        return &other < &clip && plainNameOf(other) == plainNameOf(clip);
    };
    const auto earlier = std::ranges::count_if(model.clips(), isNamesake);
    return plainNameOf(clip) + (earlier > 0 ? '_' + QString::number(earlier + 1) : QString());
}

QString Resources::model(const Rig& rig) {
    return once("model " + rig.key, [&] {
        GltfFile file(assets_);
        GltfRig(file, rig).addCopy(
            -1, {}, [&](const Clip& clip) { return animationNameOf(*rig.model, clip) + (clip.loops ? "-loop" : ""); });
        folder_.report += file.report;
        hasShine_ = hasShine_ || std::ranges::any_of(rig.materials, &Material::isPhysical);
        QString name = folder_.add("model", rig.key, rig.name, "glb", file.bytes());
        // Its images stay inside it, and a moving thing takes its light from the probes.
        folder_.addImportSettings(name, "importer=\"scene\"\nimporter_version=1\ntype=\"PackedScene\"\n",
                                  "meshes/light_baking=3\nanimation/fps=60\ngltf/naming_version=1\n"
                                  "gltf/embedded_image_handling=3\n");
        return name;
    });
}

} // namespace corbel::godot
