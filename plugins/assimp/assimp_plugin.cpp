// Imports 3DS, glTF, OBJ and Collada through Assimp 5 or 6.
#include "core/git_lfs.h"
#include "core/text.h"
#include "gltf_source.h"
#include "reading.h"

#include <QFile>
#include <QFileInfo>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

namespace corbel::assimp {

namespace {

/// Assimp's steps are slow, so only those that are needed run. Quads are split as the mesh is read.
unsigned stepsFor(const aiScene& scene) {
    unsigned steps = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const bool polygons = std::ranges::any_of(std::span(mesh->mFaces, mesh->mNumFaces),
                                                  [](const aiFace& face) { return face.mNumIndices > 4; });
        steps |= (polygons ? unsigned{aiProcess_Triangulate} : 0) |
                 (mesh->HasNormals() ? 0 : unsigned{aiProcess_GenSmoothNormals});
    }
    return steps;
}

/// A model may keep its buffers or materials in other files, which only Assimp knows of.
class CheckedFiles : public Assimp::DefaultIOSystem {
public:
    explicit CheckedFiles(Result<>& fetched) : fetched_(fetched) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (fetched_) {
            fetched_ = refuseLfsPointer(QString::fromUtf8(path));
        }
        return DefaultIOSystem::Open(path, mode);
    }

private:
    Result<>& fetched_;
};

Format formatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "gltf" || ending == "glb") {
        return Format::Gltf;
    }
    return ending == "3ds" ? Format::Studio : Format::Other;
}

Result<ImportedModel> read(const QString& path) {
    const Format format = formatOf(path);
    Result<> fetched;
    Assimp::Importer importer;
    importer.SetIOHandler(new CheckedFiles(fetched)); // The importer deletes it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    const aiScene* scene = importer.ReadFile(path.toUtf8().constData(), 0);
    CORBEL_TRY(fetched);
    scene = scene ? importer.ApplyPostProcessing(stepsFor(*scene)) : nullptr;
    if (!scene || !scene->mRootNode) { // One that is flagged incomplete is kept: a file of animation alone is.
        return fail(Text::tr("Assimp says: %1").arg(QString::fromUtf8(importer.GetErrorString()).left(300)));
    }
    ImportedModel model;
    Result<Skeleton> skeleton = readSkeleton(*scene, model);
    CORBEL_TRY(skeleton);
    // Assimp also reads glTF 1, and then its own materials have to do.
    const Result<GltfFile> gltf = format == Format::Gltf ? readGltfFile(path, *scene, *skeleton) : fail(QString());
    CORBEL_TRY(readMeshes(*scene, gltf ? &*gltf : nullptr, *skeleton, model));
    if (format == Format::Gltf && scene->HasAnimations()) {
        CORBEL_TRY(gltf);
        CORBEL_TRY(readGltfTakes(*gltf, *skeleton, model));
    } else {
        readTakes(*scene, *skeleton, format, model);
    }
    if (format == Format::Studio) {
        model.report.append(Text::tr("3DS has no dependable unit or frame rate. A unit was taken as a metre, and 30 "
                                     "frames as a second. Each object moves rigidly with its node."));
    }
    if (scene->mNumCameras + scene->mNumLights > 0) {
        model.report.append(
            Text::tr("Cameras and lights were left out: %1.").arg(scene->mNumCameras + scene->mNumLights));
    }
    return model;
}

} // namespace

class AssimpPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addModelImporter({Text::tr("3DS, glTF, OBJ and Collada"), {"3ds", "gltf", "glb", "obj", "dae"}, read});
    }
};

} // namespace corbel::assimp

#include "assimp_plugin.moc"
