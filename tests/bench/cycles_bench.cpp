// The same scene, texels and bounces baked by Corbel and by Blender Cycles. The scene is the script that CORBEL_SCENE
// names, or nine-rooms from beside the project, or else the benchmarks' own dungeon of nine rooms.
#include "assets/materials.h"
#include "core/terminal.h"
#include "formats/property_json.h"
#include "support/baked.h"
#include "support/bench.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace corbel;

namespace {

/// The pages are stacked into one image. A chart's edges run between its pixels, so Cycles bakes each square once.
QJsonObject sceneJson(const Scene& scene, int bounces) {
    const World& world = scene.world();
    QJsonArray corners;
    QJsonArray colours;
    QHash<QString, Vec3> albedo;
    for (const QString& name : world.usedMaterials()) {
        const Material* plain = world.findMaterial(name);
        albedo[name] = plain ? plain->colour : meanColour(materialImage(name, {}));
    }
    glm::ivec2 size;
    for (int index = 0; index < world.clusterCount(); ++index) {
        const auto& mesh = scene.meshes().mesh(index);
        if (!mesh) {
            continue;
        }
        for (std::size_t corner = 0; corner < mesh->indices.size(); ++corner) {
            const MeshVertex& vertex = mesh->vertices[mesh->indices[corner]];
            corners.append(QJsonArray{vertex.position.x, vertex.position.y, vertex.position.z, vertex.texel.x - 0.5,
                                      vertex.texel.y - 0.5 + size.y});
            if (corner % 3 == 0) {
                colours.append(
                    toJson(albedo[mesh->atlas->charts[mesh->chartOfTriangle[corner / 3]].material.nameIn(world)]));
            }
        }
        size = glm::ivec2(std::max(size.x, mesh->atlas->page.x), size.y + mesh->atlas->page.y);
    }
    QJsonArray lights;
    std::ranges::transform(world.all<Light>(), std::back_inserter(lights), writeProperties<Light>);
    return {{"corners", corners}, {"colours", colours}, {"lights", lights},
            {"width", size.x},    {"height", size.y},   {"bounces", bounces}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString path = qEnvironmentVariable("CORBEL_SCENE", CORBEL_SOURCE "/../shared/data/lighting/nine-rooms.tcl");
    const QByteArray script = QFileInfo::exists(path) ? contentOf(path) : QByteArray();
    Scripted scripted(script.isEmpty() ? dungeon(96, 30) : World(96, 96));
    scripted.tcl(script.isEmpty() ? "light set [light list] -range 100" : script);
    const World& world = scripted.world();

    std::optional<Scene> first;
    const double seconds = cpuMs([&] { first = bakedScene(world, {.seed = 1}); }) / 1000;
    const std::vector<glm::vec3> texels = texelsOf(*first);
    reportFigure(QString("Corbel, final quality, %1 texels").arg(texels.size()), seconds, "CPU s");
    reportFigure("  RMS difference between two seeds, over the mean",
                 relativeDifference(*first, bakedScene(world, {.seed = 2})) * 100, "%", 1);

    const QTemporaryDir folder;
    const QString file = writeFile(folder.filePath("scene.json"), QJsonDocument(sceneJson(*first, 3)).toJson());
    const QString output = runBlender("cycles_bake.py", file);
    const QStringList result = output.section("RESULT ", 1).section('\n', 0, 0).split(' ');
    if (result.size() != 3) {
        return report({"Blender did not bake: " + output});
    }
    reportFigure(QString("Cycles, 64 samples, %1 texels").arg(result[2]), result[0].toDouble(), "CPU s");
    reportFigure("  Corbel's time over Cycles'", 100 * seconds / result[0].toDouble(), "%", 100.0 / 60, 100.0 / 32);
    const double mean = brightness(std::reduce(texels.begin(), texels.end())) / static_cast<double>(texels.size());
    reportFigure("  Corbel's mean light differs from Cycles' by", 100 * std::abs(mean / result[1].toDouble() - 1), "%",
                 2);
}
