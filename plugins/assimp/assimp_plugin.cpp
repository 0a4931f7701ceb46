// Imports FBX, 3DS, glTF, OBJ and Collada through Assimp 5 or 6.
#include "core/git_lfs.h"
#include "core/text.h"
#include "reading.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

namespace corbel::assimp {

namespace {

Result<> checkFbxVersion(const QString& path) {
    static const QRegularExpression ascii(R"(FBXVersion:\s*(\d+))");
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    constexpr int versionOffset = 23;
    int version = ascii.match(head).captured(1).toInt();
    if (head.startsWith("Kaydara FBX Binary") && head.size() >= versionOffset + 4) {
        version = qFromLittleEndian<int>(head.data() + versionOffset);
    }
    if (version > 0 && version < 7100) {
        return fail(Text::tr("It is FBX version %1, from before 2011. Export it again as FBX 2011 or later, with the "
                             "animation baked at every frame.")
                        .arg(version));
    }
    return {};
}

glm::mat4 fbxAxesAndUnit(const aiScene& scene) {
    glm::mat3 matrix(0);
    const auto unit = static_cast<float>(numberIn(scene.mMetaData, "UnitScaleFactor").value_or(1) / 100);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int axis = std::clamp(static_cast<int>(numberIn(scene.mMetaData, name).value_or(row)), 0, 2);
        matrix[axis][row++] = numberIn(scene.mMetaData, name + "Sign").value_or(1) < 0 ? -unit : unit;
    }
    return matrix;
}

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
    if (ending == "fbx") {
        return Format::Fbx;
    }
    return ending == "3ds" ? Format::Studio : Format::Other;
}

Result<ImportedModel> read(const QString& path) {
    const Format format = formatOf(path);
    if (format == Format::Fbx) {
        CORBEL_TRY(checkFbxVersion(path));
    }
    Result<> fetched;
    Assimp::Importer importer;
    importer.SetIOHandler(new CheckedFiles(fetched)); // The importer deletes it.
    // Without its pivots as nodes, an FBX file's channels address nodes that are gone.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool("AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION", true); // Assimp 5 lacks it, and ignores it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    const aiScene* scene = importer.ReadFile(path.toUtf8().constData(), 0);
    CORBEL_TRY(fetched);
    scene = scene ? importer.ApplyPostProcessing(stepsFor(*scene)) : nullptr;
    if (!scene || !scene->mRootNode) { // One that is flagged incomplete is kept: a file of animation alone is.
        return fail(Text::tr("Assimp says: %1").arg(QString::fromUtf8(importer.GetErrorString()).left(300)));
    }
    ImportedModel model;
    const Result<Skeleton> skeleton = readSkeleton(*scene, format, model);
    CORBEL_TRY(skeleton);
    CORBEL_TRY(readMeshes(*scene, *skeleton, format, model));
    readTakes(*scene, *skeleton, format, model);
    if (format == Format::Fbx) {
        model.content.fromFile = fbxAxesAndUnit(*scene);
    } else if (format == Format::Studio) {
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
        host.addModelImporter(
            {Text::tr("FBX, 3DS, glTF, OBJ and Collada"), {"fbx", "3ds", "gltf", "glb", "obj", "dae"}, read});
    }
};

} // namespace corbel::assimp

#include "assimp_plugin.moc"
