#include "render/gpu_cache.h"

#include "assets/materials.h"

#include <QOpenGLContext>

namespace corbel {

void GpuCache::beginFrame(const Scene& scene, Quality quality) {
    if (std::tie(folder_, assetRevision_, quality_) != std::tie(scene.folder, scene.assetRevision, quality)) {
        std::tie(folder_, assetRevision_, quality_) = std::tie(scene.folder, scene.assetRevision, quality);
        images_.clear();
    }
    clusters_.resize(scene.world().clusterCount());
    std::erase_if(models_, [](const auto& entry) { return entry.first.expired(); });
}

const GlMesh& GpuCache::model(const std::shared_ptr<const ModelContent>& content) {
    struct Vertex {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
        std::array<float, weightsPerVertex> joints;
        std::array<float, weightsPerVertex> weights;
    };
    const auto [mesh, fresh] = models_.try_emplace(content, gl_, std::initializer_list<int>{3, 3, 2, 4, 4, 4, 4});
    if (fresh) {
        std::vector<Vertex> vertices;
        for (const ModelVertex& from : content->vertices) {
            Vertex& to = vertices.emplace_back(Vertex{from.position, from.normal, from.uv});
            std::ranges::copy(from.joints, to.joints.begin());
            std::ranges::transform(from.weights, to.weights.begin(), [](float weight) { return weight / fullWeight; });
        }
        mesh->second.upload(vertices, content->indices);
    }
    return mesh->second;
}

const GpuCluster& GpuCache::cluster(const Scene& scene, int index) {
    if (!clusters_[index]) {
        clusters_[index] = std::make_unique<GpuCluster>(gl_);
    }
    GpuCluster& copy = *clusters_[index];
    if (const auto& mesh = scene.meshes().mesh(index); copy.meshSource.lock() != mesh) {
        copy.meshSource = mesh;
        copy.mesh.upload(mesh->vertices, mesh->indices);
    }
    const auto baked = scene.baked().page(index);
    copy.baked = baked != nullptr;
    if (const auto& page = baked ? baked : scene.light().page(index); copy.lightSource.lock() != page) {
        copy.lightSource = page;
        copy.light.bind();
        gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB9_E5, page->width, page->height(), 0, GL_RGB,
                         GL_UNSIGNED_INT_5_9_9_9_REV, page->texels.data());
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    return copy;
}

void GpuCache::bindImage(const QString& name) {
    const auto [texture, fresh] = images_.try_emplace(name, gl_);
    texture->second.bind();
    if (fresh && name.isEmpty()) {
        QImage white(1, 1, QImage::Format_RGB32);
        white.fill(Qt::white);
        upload(white);
    } else if (fresh) {
        upload(materialImage(name, folder_));
    }
}

void GpuCache::upload(const QImage& image) {
    // The texels stay sRGB-coded and the shader decodes them: on software rasterisers an sRGB format is much slower.
    const QImage texels = image.convertToFormat(QImage::Format_RGBA8888);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texels.width(), texels.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels.constBits());
    gl_.glGenerateMipmap(GL_TEXTURE_2D);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        quality_ == Quality::Low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (quality_ == Quality::High &&
        QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic")) {
        gl_.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

} // namespace corbel
