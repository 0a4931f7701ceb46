// How lightmaps of versions 1 and 2 were hashed. Not a byte of it may change, or those files would count as stale.

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "formats/bake_inputs.h"
#include "formats/cell_json.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/sealed_file.h"
#include "geometry/patch.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <set>

namespace corbel {

namespace {

QDataStream& operator<<(QDataStream& stream, const Vec3& point) {
    return stream << point.x << point.y << point.z;
}

/// A missing file counts as an empty one.
QByteArray digestOfAsset(const QString& path) {
    const QByteArray digest = digestOfFile(path);
    return digest.isEmpty() ? digestOf({}) : digest;
}

void addVersion2Material(BodyStream& stream, const World& world, const QString& name, const QString& folder) {
    const Material* stored = world.findMaterial(name);
    if (stored) {
        stream << stored->colour << stored->glow;
    }
    if (stored && (!stored->image.isEmpty() || stored->seeThrough())) {
        stream << stored->image + '\n' + stored->glowMap << stored->seeThrough();
    }
    const Material material = resolveMaterial(world, name, folder);
    const bool glowMapIsOwn = findMaterialImage(material.glowMap, folder) != findMaterialImage(material.glowMap, {});
    if (stored && stored->image.isEmpty() && !stored->glowMap.isEmpty() && !glowMapIsOwn) {
        stream << stored->glowMap; // Neither the line above nor a digest below names it.
    }
    for (const QString& own : {material.image, material.glowMap}) {
        if (const QString image = findMaterialImage(own, folder); image != findMaterialImage(own, {})) {
            stream << digestOfAsset(image);
        }
    }
}

} // namespace

QByteArray hashOfVersion2Inputs(const World& world, const QString& folder) {
    QByteArray bytes;
    BodyStream stream(&bytes);
    CellWriter cells(world);
    for (int z = 0; z < world.bounds().depth; ++z) {
        stream << QJsonDocument(cells.row(z)).toJson(QJsonDocument::Compact);
    }
    const WorldSettings& settings = world.settings();
    if (settings.skyKind != SkyKind::Plain) {
        return {};
    }
    stream << settings.cellSize << settings.sky << settings.sunColour << settings.sunStrength << settings.sunYaw
           << settings.sunPitch << settings.bakeDensity << settings.bakeSamples << settings.bakeBounces;
    for (const QString& name : world.usedMaterials()) {
        addVersion2Material(stream, world, name, folder);
    }
    for (const Spline& spline : world.all<Spline>()) {
        if (spline.hasSurface()) {
            stream << static_cast<qint32>(spline.id) << quint64{Patch::of(spline)->shape()}
                   << world.seesThrough(spline.material);
        }
    }
    for (const Light& light : world.all<Light>()) {
        if (light.isSwitched()) {
            return {};
        }
        if (light.isBaked()) {
            stream << static_cast<int>(light.kind) << light.position << light.colour << light.power << light.range
                   << light.size << static_cast<int>(light.mode) << light.shadows << light.yaw << light.pitch
                   << light.cone;
        }
    }
    std::set<QString> models;
    for (const Entity& entity : world.all<Entity>()) {
        if (!entity.isStatic || !entity.showsInPlay() || world.seesThrough(entity.material)) {
            continue;
        }
        if (entity.isSkewed()) {
            return {};
        }
        // The line ends are there because a null string would be written otherwise than an empty one.
        stream << entity.position << entity.yaw << entity.scale << entity.model + '\n' << entity.clip + '\n';
        models.insert(entity.model);
        if (entity.isBox()) {
            stream << entity.size;
        }
    }
    for (const QString& name : models) {
        if (const QString path = findModelFile(name, folder); path != findModelFile(name, {})) {
            stream << digestOfAsset(path);
        }
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

} // namespace corbel
