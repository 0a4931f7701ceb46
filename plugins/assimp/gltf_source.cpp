#include "gltf_source.h"

#include "core/text.h"

namespace corbel::assimp {

namespace {

bool keepImageBytes(tinygltf::Image* image, int /*number*/, std::string* /*error*/, std::string* /*warning*/,
                    int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
    if (image->uri.empty()) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

/// Assimp makes a mesh of each primitive, in their order.
void matchMaterials(GltfFile& gltf, const tinygltf::Node& own, const aiNode& node, const aiScene& scene) {
    const tinygltf::Mesh* mesh = itemOf(gltf.model.meshes, own.mesh);
    for (std::size_t index = 0; mesh && index < std::min<std::size_t>(mesh->primitives.size(), node.mNumMeshes);
         ++index) {
        gltf.materials[scene.mMeshes[node.mMeshes[index]]->mMaterialIndex] = mesh->primitives[index].material;
    }
}

/// Assimp keeps the tree as it is, and puts a root of its own over several.
void matchNodes(GltfFile& gltf, const aiScene& scene, const Skeleton& skeleton) {
    std::vector<std::pair<int, const aiNode*>> pending;
    const auto visit = [&](const std::vector<int>& nodes, const aiNode& parent) {
        for (std::size_t child = 0; child < std::min<std::size_t>(nodes.size(), parent.mNumChildren); ++child) {
            pending.emplace_back(nodes[child], parent.mChildren[child]);
        }
    };
    const tinygltf::Scene* shown = itemOf(gltf.model.scenes, std::max(gltf.model.defaultScene, 0));
    if (shown && shown->nodes.size() == 1) {
        pending.emplace_back(shown->nodes[0], scene.mRootNode);
    } else if (shown) {
        visit(shown->nodes, *scene.mRootNode);
    }
    while (!pending.empty()) {
        const auto [number, node] = pending.back();
        pending.pop_back();
        if (const auto bone = std::ranges::find(skeleton.nodes, node); bone != skeleton.nodes.end()) {
            gltf.bones[number] = static_cast<int>(bone - skeleton.nodes.begin());
        }
        if (const tinygltf::Node* own = itemOf(gltf.model.nodes, number)) {
            matchMaterials(gltf, *own, *node, scene);
            visit(own->children, *node);
        }
    }
}

} // namespace

Result<GltfFile> readGltfFile(const QString& path, const aiScene& scene, const Skeleton& skeleton) {
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keepImageBytes, nullptr);
    GltfFile gltf;
    std::string error;
    std::string warning;
    bool isRead = false;
    if (path.endsWith(".glb", Qt::CaseInsensitive)) {
        isRead = loader.LoadBinaryFromFile(&gltf.model, &error, &warning, path.toStdString());
    } else {
        isRead = loader.LoadASCIIFromFile(&gltf.model, &error, &warning, path.toStdString());
    }
    if (!isRead) {
        return fail(Text::tr("It is not sound glTF 2: %1. Export it again from the program that made it.")
                        .arg(QString::fromStdString(error).trimmed().left(300)));
    }
    matchNodes(gltf, scene, skeleton);
    return gltf;
}

} // namespace corbel::assimp
