#include "formats/lightmap_file.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "core/text.h"
#include "formats/cell_json.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/property_json.h"
#include "formats/sealed_file.h"
#include "geometry/patch.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QJsonDocument>

#include <set>

namespace corbel {

namespace {

SealedFormat lightmapFormat() {
    return {"CORBELLM", 2, Text::tr("“%1” is not a Corbel lightmap.")};
}

QDataStream& operator<<(QDataStream& stream, const Vec3& point) {
    return stream << point.x << point.y << point.z;
}

/// A missing file counts as an empty one.
QByteArray digestOfAsset(const QString& path) {
    const QByteArray digest = digestOfFile(path);
    return digest.isEmpty() ? digestOf({}) : digest;
}

/// Names each input rather than hashing the world's file, so that a new kind of property does not make old bakes
/// stale.
QByteArray hashOfInputs(const World& world, const QString& folder) {
    QByteArray bytes;
    BodyStream stream(&bytes);
    CellWriter cells(world);
    for (int z = 0; z < world.bounds().depth; ++z) {
        stream << QJsonDocument(cells.row(z)).toJson(QJsonDocument::Compact); // A paint's key is a hash of it.
    }
    const WorldSettings& settings = world.settings();
    stream << settings.cellSize << settings.sky << settings.sunColour << settings.sunStrength << settings.sunYaw
           << settings.sunPitch << settings.bakeDensity << settings.bakeSamples << settings.bakeBounces;
    for (const QString& name : world.usedMaterials()) {
        const Material* stored = world.findMaterial(name);
        if (stored) {
            stream << stored->colour << stored->glow;
        }
        if (stored && (!stored->image.isEmpty() || stored->seeThrough())) {
            stream << stored->image + '\n' + stored->glowMap << stored->seeThrough();
        }
        const Material material = resolveMaterial(world, name, folder);
        const bool glowMapIsOwn =
            findMaterialImage(material.glowMap, folder) != findMaterialImage(material.glowMap, {});
        if (stored && stored->image.isEmpty() && !stored->glowMap.isEmpty() && !glowMapIsOwn) {
            stream << stored->glowMap; // Neither the line above nor a digest below names it.
        }
        for (const QString& own : {material.image, material.glowMap}) {
            if (const QString image = findMaterialImage(own, folder); image != findMaterialImage(own, {})) {
                stream << digestOfAsset(image);
            }
        }
    }
    for (const auto& [id, patch] : patchesOf(world)) {
        stream << id << quint64{patch->shape()} << world.seesThrough(patch->source.material);
    }
    for (const Light& light : world.all<Light>()) {
        if (!light.isBaked()) {
            continue;
        }
        stream << static_cast<int>(light.kind) << light.position << light.colour << light.power << light.range
               << light.size << static_cast<int>(light.mode) << light.shadows << light.yaw << light.pitch << light.cone;
    }
    std::set<QString> models;
    for (const Entity& entity : world.all<Entity>()) {
        if (entity.castsBakedShadow() && !world.seesThrough(entity.material)) {
            stream << entity.position << entity.yaw << entity.scale << entity.model + '\n'
                   << entity.clip + '\n'; // A null string would be written otherwise than an empty one.
            models.insert(entity.model);
            if (entity.isBox()) {
                stream << entity.size;
            }
        }
    }
    for (const QString& name : models) {
        if (const QString path = findModelFile(name, folder); path != findModelFile(name, {})) {
            stream << digestOfAsset(path);
        }
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

bool inRange(const BakeSettings& settings) {
    WorldSettings world;
    world.bakeDensity = settings.density;
    world.bakeSamples = settings.samples;
    world.bakeBounces = settings.bounces;
    return checkProperties(world).has_value();
}

void writePatches(BodyStream& stream, const Lightmap& lightmap) {
    stream << static_cast<quint32>(lightmap.patches.size());
    for (const auto& [id, patch] : lightmap.patches) {
        stream << id << quint64{patch->shape} << patch->page.width;
        stream.writeArray(patch->page.texels);
        stream.writeArray(patch->page.directions);
    }
}

bool readPatches(BodyStream& stream, Lightmap& lightmap) {
    for (quint32 left = stream.readCount(1); left > 0; --left) {
        int id = 0;
        quint64 shape = 0;
        LightPage page;
        stream >> id >> shape >> page.width;
        stream.readArray(page.texels);
        stream.readArray(page.directions);
        if (page.width < 1 || page.height() < 2 || page.directions.size() != page.texels.size()) {
            return false;
        }
        lightmap.patches[id] = std::make_shared<BakedPatch>(BakedPatch{shape, std::move(page)});
    }
    return stream.ok();
}

std::optional<Lightmap> readBody(BodyStream& stream, const World& world) {
    Lightmap lightmap{.grid = world.bounds()};
    BakeSettings& settings = lightmap.settings;
    int quality = 0;
    stream >> quality >> settings.density >> settings.samples >> settings.bounces >> settings.seed >> lightmap.finished;
    if (quality < 0 || quality >= bakeQualityWords().size() || !inRange(settings)) {
        return std::nullopt;
    }
    settings.quality = static_cast<BakeQuality>(quality);
    lightmap.clusters.resize(settings.quality == BakeQuality::Draft ? 0 : world.clusterCount());
    std::vector<std::shared_ptr<BakedCluster>> inOrder;
    for (quint32 left = stream.readCount(1); left > 0; --left) {
        quint32 index = 0;
        quint64 layout = 0;
        BakedCluster cluster;
        stream >> index >> layout >> cluster.page.width;
        stream.readArray(cluster.page.texels);
        stream.readArray(cluster.probes);
        stream.readArray(cluster.checkpoint);
        cluster.layout = layout;
        const auto finite = [](const Probe& probe) { return std::isfinite(glm::dot(probe.position, probe.position)); };
        if (!stream.ok() || index >= lightmap.clusters.size() || !std::ranges::all_of(cluster.probes, finite)) {
            return std::nullopt;
        }
        lightmap.clusters[index] = inOrder.emplace_back(std::make_shared<BakedCluster>(std::move(cluster)));
    }
    if (stream.atEnd()) { // Version 1 has no more.
        return stream.ok() ? std::optional(lightmap) : std::nullopt;
    }
    for (const auto& cluster : inOrder) {
        LightPage& page = cluster->page;
        stream.readArray(page.directions);
        if (!page.directions.empty()) {
            page.directions.resize(page.texels.size());
        }
    }
    return readPatches(stream, lightmap) ? std::optional(lightmap) : std::nullopt;
}

Result<Lightmap> readLightmap(const World& world, const QString& path, const QString& folder) {
    const QString name = QDir::toNativeSeparators(path);
    const Result<QByteArray> body = readBytes(path, sealedBodyLimit).and_then([&](const QByteArray& bytes) {
        return unseal(lightmapFormat(), bytes, name);
    });
    CORBEL_TRY(body);
    BodyStream stream(*body);
    QByteArray inputs;
    stream >> inputs;
    if (inputs != hashOfInputs(world, folder)) {
        return fail(Text::tr("“%1” is stale: the level has changed since it was baked.").arg(name));
    }
    const std::optional<Lightmap> lightmap = readBody(stream, world);
    return lightmap ? Result<Lightmap>(*lightmap) : fail(damagedFile(name));
}

} // namespace

QString lightmapPath(const QString& worldPath) {
    return (worldPath.endsWith(".corbel", Qt::CaseInsensitive) ? worldPath.chopped(7) : worldPath) + ".lightmap";
}

Result<QByteArray> writeLightmap(const Lightmap& lightmap, const World& world, const QString& folder) {
    QByteArray body;
    BodyStream stream(&body);
    const BakeSettings& settings = lightmap.settings;
    stream << hashOfInputs(world, folder) << static_cast<int>(settings.quality) << settings.density << settings.samples
           << settings.bounces << settings.seed << lightmap.finished
           << static_cast<quint32>(std::ssize(lightmap.clusters) - std::ranges::count(lightmap.clusters, nullptr));
    for (quint32 index = 0; index < lightmap.clusters.size(); ++index) {
        if (const auto& cluster = lightmap.clusters[index]) {
            stream << index << quint64{cluster->layout} << cluster->page.width;
            stream.writeArray(cluster->page.texels);
            stream.writeArray(cluster->probes);
            stream.writeArray(cluster->checkpoint);
        }
    }
    for (const auto& cluster : lightmap.clusters) {
        if (cluster) {
            stream.writeArray(cluster->page.directions);
        }
    }
    writePatches(stream, lightmap);
    if (body.size() > sealedBodyLimit) {
        return fail(Text::tr("The baked light takes more than the %1 MB that its file can hold. Lower the density.")
                        .arg(sealedBodyLimit / megabyte));
    }
    return seal(lightmapFormat(), body);
}

Result<> saveLightmap(const Lightmap& lightmap, const World& world, const QString& worldPath, const QString& folder) {
    const Result<QByteArray> bytes = writeLightmap(lightmap, world, folder);
    CORBEL_TRY(bytes);
    if (QFileInfo(lightmapPath(worldPath)).isSymLink()) { // Nobody asked for its target to be written.
        QFile::remove(lightmapPath(worldPath));
    }
    return writeBytes(lightmapPath(worldPath), *bytes);
}

StoredLight loadLightmap(const World& world, const QString& worldPath, const QString& folder) {
    const QString path = lightmapPath(worldPath);
    if (worldPath.isEmpty() || !QFileInfo::exists(path)) {
        return {};
    }
    const Result<Lightmap> lightmap = readLightmap(world, path, folder);
    if (!lightmap) {
        return {LightmapState::Stale, nullptr, Text::tr("%1 The draft light stands in.").arg(lightmap.error().message)};
    }
    const auto light = std::make_shared<Lightmap>(*lightmap);
    if (!light->finished) {
        return {LightmapState::Stale, light, Text::tr("The level's light is not fully baked.")};
    }
    return {LightmapState::Fresh, light, {}};
}

} // namespace corbel
