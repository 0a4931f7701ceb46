#include "formats/lightmap_file.h"

#include "core/text.h"
#include "formats/bake_inputs.h"
#include "formats/files.h"
#include "formats/property_json.h"
#include "formats/sealed_file.h"
#include "lighting/lamps.h"

#include <QDir>
#include <QFile>
#include <future>

namespace corbel {

namespace {

SealedFormat lightmapFormat() {
    return {.magic = "CORBELLM",
            .version = 3,
            .notThis = Text::tr("“%1” is not a Corbel lightmap."),
            .quickFrom = 3,
            .zstdFrom = 3};
}

bool inRange(const BakeSettings& settings) {
    WorldSettings world;
    world.bakeDensity = settings.density;
    world.bakeSamples = settings.samples;
    world.bakeBounces = settings.bounces;
    return checkProperties(world).has_value();
}

void writeSurfaces(BodyStream& stream, const BakedSurfaces& surfaces) {
    stream << static_cast<quint32>(surfaces.size());
    for (const auto& [id, surface] : surfaces) {
        stream << qint64{id} << quint64{surface->shape} << surface->page.width;
        stream.writeArray(surface->page.texels);
        stream.writeArray(surface->page.directions);
    }
}

void writeLayers(BodyStream& stream, const Lightmap& lightmap) {
    stream << static_cast<quint32>(lightmap.layers.size());
    for (const auto& [lamp, layer] : lightmap.layers) {
        stream << qint64{lamp} << static_cast<quint32>(layer->clusters.size());
        for (const auto& [index, cluster] : layer->clusters) {
            stream << static_cast<quint32>(index) << quint64{cluster->layout} << cluster->page.width;
            stream.writeArray(cluster->page.texels);
            stream.writeArray(cluster->page.directions);
            stream.writeArray(cluster->probes);
            stream.writeArray(cluster->fillLight);
        }
        writeSurfaces(stream, layer->surfaces);
    }
}

ObjectId readOwner(BodyStream& stream, int version) {
    if (version < 3) {
        qint32 id = 0;
        stream >> id;
        return id;
    }
    qint64 id = 0;
    stream >> id;
    return id;
}

bool readSurfaces(BodyStream& stream, int version, BakedSurfaces& surfaces) {
    for (quint32 left = stream.readCount(1); left > 0; --left) {
        const ObjectId id = readOwner(stream, version);
        quint64 shape = 0;
        LightPage page;
        stream >> shape >> page.width;
        stream.readArray(page.texels);
        stream.readArray(page.directions);
        if (page.width < 1 || page.height() < 2 || page.directions.size() != page.texels.size()) {
            return false;
        }
        surfaces[id] = std::make_shared<BakedSurface>(BakedSurface{shape, std::move(page)});
    }
    return stream.ok();
}

/// Whether what it may have for each texel and each probe is there for all or for none.
bool isWhole(const BakedCluster& cluster) {
    const LightPage& page = cluster.page;
    return (page.directions.empty() || page.directions.size() == page.texels.size()) &&
           (cluster.fillLight.empty() || cluster.fillLight.size() == cluster.probes.size());
}

bool readLayers(BodyStream& stream, int version, const World& world, Lightmap& lightmap) {
    const std::vector<Lamp> lamps = switchedLampsOf(world);
    for (quint32 left = stream.readCount(1); left > 0; --left) {
        const auto lamp = std::ranges::lower_bound(lamps, readOwner(stream, version), {}, &Lamp::id);
        if (lamp == lamps.end()) {
            return false;
        }
        BakedLayer layer{layerLampOf(*lamp)};
        for (quint32 clusters = stream.readCount(1); clusters > 0; --clusters) {
            quint32 index = 0;
            quint64 layout = 0;
            BakedCluster cluster;
            stream >> index >> layout >> cluster.page.width;
            stream.readArray(cluster.page.texels);
            stream.readArray(cluster.page.directions);
            stream.readArray(cluster.probes);
            stream.readArray(cluster.fillLight);
            cluster.layout = layout;
            if (!stream.ok() || index >= lightmap.clusters.size() || !isWhole(cluster)) {
                return false;
            }
            layer.clusters[static_cast<int>(index)] = std::make_shared<BakedCluster>(std::move(cluster));
        }
        if (!readSurfaces(stream, version, layer.surfaces)) {
            return false;
        }
        lightmap.layers[lamp->id] = std::make_shared<BakedLayer>(std::move(layer));
    }
    return stream.ok();
}

std::optional<Lightmap> readBody(BodyStream& stream, int version, const World& world) {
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
        if (!stream.ok()) {
            return std::nullopt;
        }
        return lightmap;
    }
    for (const auto& cluster : inOrder) {
        LightPage& page = cluster->page;
        stream.readArray(page.directions);
        if (!page.directions.empty()) {
            page.directions.resize(page.texels.size());
        }
        if (version >= 3) {
            stream.readArray(cluster->objectCheckpoint);
            stream.readArray(cluster->fillLight);
        }
        if (!isWhole(*cluster)) {
            return std::nullopt;
        }
    }
    if (!readSurfaces(stream, version, lightmap.surfaces)) {
        return std::nullopt;
    }
    if (version >= 3 && !readLayers(stream, version, world, lightmap)) {
        return std::nullopt;
    }
    return lightmap;
}

Result<Lightmap> readLightmap(const World& world, const QString& path, const QString& folder) {
    const QString name = QDir::toNativeSeparators(path);
    std::future<QByteArray> hashing = std::async(std::launch::async, [&] { return hashOfBakeInputs(world, folder); });
    const Result<QByteArray> bytes = readBytes(path, sealedBodyLimit);
    CORBEL_TRY(bytes);
    const Result<QByteArray> body = unseal(lightmapFormat(), *bytes, name);
    CORBEL_TRY(body);
    const int version = sealedVersionOf(*bytes);
    BodyStream stream(*body);
    QByteArray inputs;
    stream >> inputs;
    std::optional<Lightmap> lightmap = readBody(stream, version, world);
    const QByteArray present = version < 3 ? hashOfVersion2Inputs(world, folder) : hashing.get();
    if (inputs != present) {
        return fail(Text::tr("“%1” is stale: the level has changed since it was baked. Bake it again.").arg(name));
    }

    if (!lightmap) {
        return fail(damagedFile(name));
    }
    return std::move(*lightmap);
}

} // namespace

QString lightmapPath(const QString& worldPath) {
    return (worldPath.endsWith(".corbel", Qt::CaseInsensitive) ? worldPath.chopped(7) : worldPath) + ".lightmap";
}

Result<QByteArray> writeLightmap(const Lightmap& lightmap, const World& world, const QString& folder) {
    QByteArray body;
    BodyStream stream(&body);
    const BakeSettings& settings = lightmap.settings;
    stream << hashOfBakeInputs(world, folder) << static_cast<int>(settings.quality) << settings.density
           << settings.samples << settings.bounces << settings.seed << lightmap.finished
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
            stream.writeArray(cluster->objectCheckpoint);
            stream.writeArray(cluster->fillLight);
        }
    }
    writeSurfaces(stream, lightmap.surfaces);
    writeLayers(stream, lightmap);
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
