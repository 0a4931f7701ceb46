// The grid's faces, and all baked light on one image.
#include "assets/materials.h"
#include "core/text.h"
#include "gltf/gltf_file.h"

#include <span>
#include <unordered_map>

namespace corbel::gltf {
namespace {

constexpr int sheetSideLimit = 16384;

/// In rows, the tallest first.
Sheet arranged(std::vector<const LightPage*> pages) {
    std::erase(pages, nullptr);
    std::ranges::stable_sort(pages, std::greater(), &LightPage::height);
    Sheet sheet;
    double area = 0;
    for (const LightPage* page : pages) {
        area += static_cast<double>(page->texels.size());
        sheet.size.x = std::max({sheet.size.x, page->width, static_cast<int>(std::sqrt(area * 1.2))});
    }
    glm::ivec2 next;
    for (const LightPage* page : pages) {
        if (next.x + page->width > sheet.size.x) {
            next = {0, sheet.size.y};
        }
        sheet.corners[page] = next;
        sheet.size.y = std::max(sheet.size.y, next.y + page->height());
        next.x += page->width;
    }
    return sheet;
}

QImage pictureOf(const Sheet& sheet, const glm::vec3& ambient) {
    QImage image(sheet.size.x, sheet.size.y, QImage::Format_RGB32);
    image.fill(Qt::black);
    for (const auto& [page, corner] : sheet.corners) {
        for (const CellPos texel : CellRect{0, 0, page->width, page->height()}) {
            const glm::vec3 light = unpackLight(page->texels[texel.z * page->width + texel.x]) + ambient;
            image.setPixel(corner.x + texel.x, corner.y + texel.z, displayColour(light / lightmapRange).rgb());
        }
    }
    return image;
}

} // namespace

void addCells(File& file, const Scene& scene, const Sheet& sheet) {
    // By whether they are coats, their material, and whether they have baked light.
    std::map<std::tuple<bool, QString, bool>, Triangles> byMaterial;
    for (int cluster = 0; cluster < scene.world().clusterCount(); ++cluster) {
        const ClusterMesh* mesh = scene.meshes().mesh(cluster).get();
        const LightPage* page = scene.baked().page(cluster).get();
        const bool lit = sheet.corners.contains(page);
        if (!mesh) {
            continue;
        }
        const auto addBatch = [&](const MeshBatch& batch, bool isCoat) {
            Triangles& triangles = byMaterial[{isCoat, batch.material.nameIn(scene.world()), lit}];
            std::unordered_map<std::uint32_t, std::uint32_t> numbers;
            for (const std::uint32_t index : std::span(mesh->indices).subspan(batch.firstIndex, batch.indexCount)) {
                const auto [number, isNew] =
                    numbers.try_emplace(index, static_cast<std::uint32_t>(triangles.positions.size()));
                triangles.indices.push_back(number->second);
                if (const MeshVertex& vertex = mesh->vertices[index]; isNew) {
                    // glTF has no depth offset, so a coat floats a little.
                    constexpr float coatLift = 0.002F;
                    triangles.positions.push_back(vertex.position + vertex.normal * (isCoat ? coatLift : 0));
                    if (isCoat) {
                        triangles.colours.emplace_back(1, 1, 1, std::clamp(vertex.cover, 0.0F, 1.0F));
                    }
                    triangles.normals.push_back(vertex.normal);
                    triangles.texturePoints.push_back(vertex.texture);
                    if (lit) {
                        triangles.lightPoints.push_back(sheet.pointOf(page, vertex.texel));
                    }
                }
            }
        };
        for (const MeshBatch& batch : mesh->batches) {
            if (!batch.sky) {
                addBatch(batch, false);
            }
        }
        for (const MeshBatch& batch : mesh->coats) {
            addBatch(batch, true);
        }
    }
    std::vector<tinygltf::Primitive> primitives;
    primitives.reserve(byMaterial.size());
    for (const auto& [look, triangles] : byMaterial) {
        const auto& [isCoat, material, lit] = look;
        primitives.push_back(
            file.primitive(triangles, isCoat ? file.blendedMaterial(material, lit) : file.material(material, lit)));
    }
    file.addNode(Text::tr("Level")).mesh = file.addMesh(Text::tr("Level"), primitives);

    scene.forEachLooseBody([&](const LooseBody& body) {
        const ModelInstance& glass = body.instance;
        TriangleMesh mesh = meshOf(*glass.model, {}, glass.skin);
        mesh.parts[0].material = glass.material;
        mesh.parts[0].own.reset();
        file.addNode(glass.material).mesh = addMesh(file, {}, mesh, mesh.parts);
    });
}

Sheet addLightmap(File& file, const Scene& scene) {
    std::vector<const LightPage*> pages;
    pages.reserve(scene.world().clusterCount());
    for (int cluster = 0; cluster < scene.world().clusterCount(); ++cluster) {
        pages.push_back(scene.baked().page(cluster).get());
    }
    for (const ObjectSurface& surface : scene.surfaces()) {
        pages.push_back(scene.pageOf(surface).get());
    }
    std::erase_if(pages, [](const LightPage* page) { return page && page->texels.empty(); });
    Sheet sheet = arranged(pages);
    if (sheet.corners.empty()) {
        file.report.append(Text::tr("The level has no baked light, so there is no lightmap."));
    } else if (std::max(sheet.size.x, sheet.size.y) > sheetSideLimit) {
        file.report.append(
            Text::tr("The lightmap is left out: it would be more than %1 pixels wide.").arg(sheetSideLimit));
        sheet = {};
    } else {
        file.lightmap = file.addTexture(pictureOf(sheet, scene.world().settings().ambient), "lightmap");
    }
    return sheet;
}

} // namespace corbel::gltf
