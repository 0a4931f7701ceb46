
#include "render/gpu_cache.h"
#include "assets/material_maps.h"
#include "core/parallel.h"
#include "scene/decal_mesh.h"

#include <QOpenGLContext>
#include <QThread>

namespace corbel {

namespace {

Highlights highlightsOf(const Material& source, Quality quality) {
    if (quality != Quality::Low && source.isPhysical()) {
        return Highlights::Physical;
    }
    if (quality == Quality::Low || source.specular == 0) {
        return Highlights::None;
    }
    return source.specularMap.isEmpty() ? Highlights::Even : Highlights::Mapped;
}

Glowing glowOf(const Material& source) {
    if (source.glow == 0) {
        return Glowing::None;
    }
    return source.glowMap.isEmpty() ? Glowing::Even : Glowing::Mapped;
}

ShaderSettings settingsOf(const Material& source, Quality quality) {
    const bool fine = quality != Quality::Low;
    return ShaderSettings()
        .with(Setting::Bump, fine && source.bump > 0 && !source.normalMap.isEmpty())
        .with(Setting::Specular, highlightsOf(source, quality))
        .with(Setting::Detail, fine && source.detailRepeats > 0 && !source.detailMap.isEmpty())
        .with(Setting::Parallax, quality == Quality::High && source.parallax > 0 && !source.heightMap.isEmpty())
        .with(Setting::Glow, glowOf(source))
        .with(Setting::CutOut, source.cutOut ? Alpha::CutOut : Alpha::Ignored)
        .with(Setting::Mirror, source.reflection > 0)
        .with(Setting::Drops, source.rainDrops)
        .with(Setting::Refraction, source.rainRefraction)
        .with(Setting::Blur, source.rainBlur)
        .with(Setting::Halos, source.rainHalos)
        .with(Setting::Shine, source.rainShine);
}

} // namespace

void GpuCache::beginFrame(const Scene& scene, Quality quality) {
    if (folder_ != scene.folder || assetRevision_ != scene.assetRevision || quality_ != quality) {
        folder_ = scene.folder;
        assetRevision_ = scene.assetRevision;
        quality_ = quality;
        images_.clear();
        materials_.clear();
        packedImages_.clear();
        partMaterials_.clear();
    }
    if (stored_ != scene.world().materials()) {
        stored_ = scene.world().materials();
        partMaterials_.clear();
        materials_.clear();
    }
    wavering_ = scene.wavering();
    clusters_.resize(scene.world().clusterCount());
    std::erase_if(props_, [](const auto& entry) { return entry.first.expired(); });
    std::erase_if(decals_, [&](const auto& entry) {
        return entry.second.under.expired() || !scene.world().find<Decal>(entry.first.first);
    });
    std::erase_if(models_, [](const auto& entry) { return entry.first.expired(); });
    std::erase_if(partMaterials_, [](const auto& entry) { return entry.first.expired(); });
    std::erase_if(patches_, [&](const auto& entry) { return scene.surfaces().of(entry.first).empty(); });
}

GpuModel& GpuCache::model(const std::shared_ptr<const ModelContent>& content) {
    const auto [entry, fresh] = models_.try_emplace(content, gl_, *content);
    meshUploads += fresh ? 1 : 0;
    return entry->second;
}

GpuProp& GpuCache::prop(const std::shared_ptr<const ChartedMesh>& charts) {
    const auto [entry, fresh] = props_.try_emplace(charts, gl_, *charts, serial_ + 1);
    serial_ += fresh ? 1 : 0;
    meshUploads += fresh ? 1 : 0;
    return entry->second;
}

const GlMesh& GpuCache::decal(const Scene& scene, const Decal& decal, int cluster) {
    GpuDecal& copy = decals_.try_emplace({decal.id, cluster}, gl_).first->second;
    if (const auto& mesh = scene.meshes().mesh(cluster); copy.under.lock() != mesh || copy.decal != decal) {
        copy.under = mesh;
        copy.decal = decal;
        copy.mesh.upload(decalMeshOn(decal, *mesh));
        ++meshUploads;
    }
    return copy.mesh;
}

LayerPages GpuCache::flickering(LayerPages layers) const {
    std::erase_if(layers, [this](const auto& entry) { return !wavering_.contains(entry.first); });
    return layers;
}

const GpuCluster& GpuCache::cluster(const Scene& scene, int index) {
    if (!clusters_[index]) {
        clusters_[index] = std::make_unique<GpuCluster>(gl_);
    }
    GpuCluster& copy = *clusters_[index];
    copy.index = index;
    if (const auto& mesh = scene.meshes().mesh(index); copy.source.lock() != mesh) {
        copy.source = mesh;
        copy.mesh.upload(mesh->vertices, mesh->indices);
        copy.serial = ++serial_;
        ++meshUploads;
    }
    const auto baked = scene.baked().page(index);
    copy.page.baked = baked != nullptr;
    copy.page.take(baked ? baked : scene.light().page(index), quality_ != Quality::Low,
                   flickering(scene.baked().layersOf(index)));
    return copy;
}

const GpuPatch& GpuCache::patch(const Scene& scene, const ObjectSurface& surface) {
    const std::shared_ptr<const Patch>& patch = surface.form->patch;
    GpuPatch& copy = patches_.try_emplace(surface.owner, gl_).first->second;
    const Net& net = patch->net;
    if (copy.source != patch) {
        const std::shared_ptr<const Patch> old = std::exchange(copy.source, patch);
        std::vector<glm::vec4> table;
        std::ranges::transform(net.points, std::back_inserter(table),
                               [](const Vec3& point) { return glm::vec4(point, 0); });
        for (const Ruler& ruler : patch->rulers) {
            std::ranges::transform(ruler.marks, std::back_inserter(table),
                                   [&](double mark) { return glm::vec4(static_cast<float>(mark / ruler.length())); });
        }
        copy.points.upload(table);
        copy.serial = ++serial_;
        if (!old || old->segments() != patch->segments() || stepsOf(old->net, 0) != stepsOf(net, 0) ||
            stepsOf(old->net, 1) != stepsOf(net, 1)) {
            std::vector<glm::vec2> parameters;
            for (const CellPos at : CellRect{0, 0, patch->segments().x + 1, patch->segments().y + 1}) {
                parameters.emplace_back(at.point() / Vec2(stepsOf(net, 0), stepsOf(net, 1)));
            }
            copy.grid.upload(parameters, patch->indices());
            ++meshUploads;
        }
    }
    const std::shared_ptr<const LightPage> page = scene.pageOf(surface);
    copy.page.baked = page != nullptr;
    if (page) {
        copy.page.take(page, quality_ != Quality::Low, flickering(scene.baked().layersOfSurface(surface.owner)));
    }
    return copy;
}

const GpuMaterial& GpuCache::material(const Scene& scene, const QString& name) {
    const auto [material, fresh] = materials_.try_emplace(name);
    if (fresh) {
        const Material source = resolveMaterial(scene.world(), name, folder_);
        material->second = {source, settingsOf(source, quality_)};
    }
    return material->second;
}

const std::vector<GpuMaterial>& GpuCache::materialsOf(const Scene& scene, const ModelInstance& instance) {
    const Model& model = *instance.model;
    std::vector<GpuMaterial>& materials = partMaterials_[instance.model][instance.name];
    while (materials.size() < model.content().parts.size()) {
        const ModelPart& part = model.content().parts[materials.size()];
        const Material source = resolveMaterial(scene.world(), materialOf(model, instance.name, part), folder_,
                                                ownMaterialOf(model, instance.name, part));
        const bool needsPaint = source.vertexColours || !source.onSecondUv.empty();
        materials.push_back(
            {source, settingsOf(source, quality_).with(Setting::Paint, needsPaint && !model.content().paints.empty())});
    }
    return materials;
}

namespace {

/// The next mip level. In software this is ten times as quick as glGenerateMipmap.
QImage halved(const QImage& image) {
    QImage half(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1), image.format());
    const int next = image.width() > 1 ? 4 : 0;
    for (int y = 0; y < half.height(); ++y) {
        const uchar* upper = image.constScanLine(2 * y);
        const uchar* lower = image.constScanLine(std::min(2 * y + 1, image.height() - 1));
        uchar* line = half.scanLine(y);
        for (int byte = 0, count = half.width() * 4; byte < count; ++byte) {
            const int from = byte / 4 * 8 + byte % 4;
            line[byte] =
                static_cast<uchar>((upper[from] + upper[from + next] + lower[from] + lower[from + next] + 2) / 4);
        }
    }
    return half;
}

std::vector<QImage> mipLevelsOf(const QImage& image) {
    std::vector<QImage> levels{image.convertToFormat(QImage::Format_RGBA8888)};
    while (levels.back().width() > 1 || levels.back().height() > 1) {
        levels.push_back(halved(levels.back()));
    }
    return levels;
}

QImage imageOrWhite(const QString& name, const QString& folder) {
    if (!name.isEmpty()) {
        return materialImage(name, folder);
    }
    // With one texel it would have no mip levels, and llvmpipe would compile each shader again for it.
    QImage white(2, 2, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    return white;
}

} // namespace

void GpuCache::bindImage(const QString& name, Unit unit) {
    const auto [entry, fresh] = images_.try_emplace(name, gl_, unit);
    if (fresh) {
        upload(entry->second, mipLevelsOf(imageOrWhite(name, folder_)));
    }
    entry->second.bind(unit);
}

void GpuCache::loadImages(QStringList names) {
    names.removeDuplicates();
    const int atOnce = QThread::idealThreadCount(); // More would only take memory.
    for (qsizetype first = 0; first < names.size(); first += atOnce) {
        const QStringList some = names.mid(first, atOnce);
        std::vector<std::vector<QImage>> decoded(some.size());
        inParallel(static_cast<int>(some.size()), atOnce,
                   [&](int index) { decoded[index] = mipLevelsOf(imageOrWhite(some[index], folder_)); });
        for (qsizetype index = 0; index < some.size(); ++index) {
            upload(images_.try_emplace(some[index], gl_, Unit::Image).first->second, decoded[index]);
        }
    }
}

void GpuCache::bindPacked(const PackedMaps& maps, Unit unit) {
    const auto [entry, fresh] = packedImages_.try_emplace(maps, gl_, unit);
    if (fresh) {
        upload(entry->second, mipLevelsOf(packedImage(maps, folder_)));
    }
    entry->second.bind(unit);
}

void GpuCache::upload(GlTexture& texture, const std::vector<QImage>& mipLevels) {
    // The texels stay sRGB-coded and the shader decodes them: on software rasterisers an sRGB format is much slower.
    const QImage& whole = mipLevels.front();
    texture.define(GL_RGBA8, {whole.width(), whole.height(), 1}, GL_RGBA, GL_UNSIGNED_BYTE, whole.constBits());
    for (int level = 1; level < std::ssize(mipLevels); ++level) {
        const QImage& texels = mipLevels[level];
        gl_.glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, texels.width(), texels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         texels.constBits());
    }
    texture.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
    texture.set(GL_TEXTURE_WRAP_T, GL_REPEAT);
    // In software, trilinear filtering costs a third of a frame and anisotropy four frames, so each comes a level
    // later.
    const int filtering = static_cast<int>(quality_) - (software_ ? 1 : 0);
    texture.set(GL_TEXTURE_MIN_FILTER, filtering < 1 ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (filtering > 1 && QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic")) {
        texture.set(GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

void GpuCache::bindHiddenCells(const Region& cells, const CellRect& grid) {
    if (hiddenCellsSource_.first == cells && hiddenCellsSource_.second == grid) {
        hiddenCells_.bind();
        return;
    }
    hiddenCellsSource_ = {cells, grid};
    QImage mask(grid.width, grid.depth, QImage::Format_Grayscale8); // Its rows are aligned as OpenGL expects.
    mask.fill(0);
    const Region inside = cells.intersected(grid);
    for (const Region::Run& run : inside.runs()) {
        std::fill(mask.scanLine(run.z) + run.x, mask.scanLine(run.z) + run.endX, UINT8_MAX);
    }
    hiddenCells_.define(GL_R8, {grid.width, grid.depth, 1}, GL_RED, GL_UNSIGNED_BYTE, mask.constBits());
}

} // namespace corbel
