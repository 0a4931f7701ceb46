#include "assets/material_maps.h"

#include "assets/materials.h"

#include <QRegularExpression>

namespace corbel {

namespace {

Material paired(Material material, const QString& folder) {
    for (const MapKind& kind : mapKinds()) {
        QString& map = material.*kind.member;
        const QStringList candidates = map.isEmpty() ? mapNamesOf(material.image, kind) : QStringList{map};
        const auto found = std::ranges::find_if(
            candidates, [&](const QString& name) { return !findMaterialImage(name, folder).isEmpty(); });
        map = found == candidates.end() ? QString() : *found;
    }
    return material;
}

} // namespace

const std::vector<MapKind>& mapKinds() {
    static const std::vector<MapKind> kinds{
        {&Material::normalMap, {"normal", "normalGL", "nrm", "norm", "n"}},
        {&Material::heightMap, {"height", "displacement", "disp", "h"}},
        {&Material::specularMap, {"specular", "spec", "s"}},
        {&Material::glowMap, {"glow", "emissive", "emission"}},
        {&Material::detailMap, {"detail"}},
        {&Material::blurMap, {"blur"}},
    };
    return kinds;
}

QStringList stemsOf(const QString& image) {
    static const QRegularExpression ending("_(diffuse|diff|albedo|basecolor|colou?r|col|d)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString(image).remove(ending);
    return stem == image ? QStringList{image} : QStringList{image, stem};
}

QStringList mapNamesOf(const QString& image, const MapKind& kind) {
    QStringList names;
    if (image.isEmpty()) {
        return names;
    }
    for (const QString& stem : stemsOf(image)) {
        for (const QString& ending : kind.endings) {
            names << stem + '_' + ending << stem + '_' + ending[0].toUpper() + ending.mid(1);
        }
    }
    return names;
}

Material imageMaterial(const QString& image, const QString& folder) {
    Material material{.name = image, .colour = Vec3(1), .image = image};
    const Material maps = paired(material, folder);
    material.glow = maps.glowMap.isEmpty() ? 0 : 1;
    material.specular = maps.specularMap.isEmpty() ? 0 : 1;
    material.parallax = maps.heightMap.isEmpty() ? 0 : 0.015;
    return material;
}

Material resolveMaterial(const World& world, const QString& name, const QString& folder) {
    const Material* stored = world.findMaterial(name);
    return paired(stored ? *stored : imageMaterial(name, folder), folder);
}

QStringList imagesOf(const Material& material) {
    QStringList images{material.image};
    for (const MapKind& kind : mapKinds()) {
        images.append(material.*kind.member);
    }
    images.removeAll(QString());
    return images;
}

} // namespace corbel
