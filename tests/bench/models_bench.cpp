// Importing a skinned FBX model of 100,000 triangles, and posing a crowd.
#include "assets/models/posing.h"
#include "formats/model_file.h"
#include "importing/import.h"
#include "support/bench.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>

using namespace corbel;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString source = folder.filePath("worm.fbx");
    const QString target = folder.filePath("worm.cmodel");
    runBlender("worm.py", source);

    const Plugins plugins;
    std::array<std::vector<double>, 3> times;
    for (int run = 0; run < 11; ++run) { // They take turns.
        constexpr unsigned steps = aiProcess_Triangulate | aiProcess_JoinIdenticalVertices | aiProcess_CalcTangentSpace;
        times[2].push_back(wallMs([&] { Assimp::Importer().ReadFile(source.toStdString(), steps); }));
        times[0].push_back(wallMs([&] { Assimp::Importer().ReadFile(source.toStdString(), 0); }));
        times[1].push_back(wallMs([&] { saveModel(importModel(plugins, source, target).value(), target); }));
    }
    std::ranges::for_each(times, std::ranges::sort);
    const Model model = loadModel(target).value();
    reportTimes(QString("Assimp reads %1 triangles, with no processing").arg(model.triangles()), times[0]);
    reportTimes("Corbel imports them and writes the model", times[1]);
    reportFigure("  ratio", times[1][5] / times[0][5], "x", 1);
    reportTimes("Assimp with its own triangles, joined vertices and tangents", times[2]);
    reportFigure("  Corbel's time over that", times[1][5] / times[2][5], "x");

    const QString clip = model.clips().at(0).name;
    std::vector<Skin> crowd(200);
    reportTimes(QString("Posing 200 characters of %1 bones, each in a cross-fade").arg(model.content().bones.size()),
                timesMs(200,
                        [&](int frame) {
                            for (int each = 0; each < std::ssize(crowd); ++each) {
                                const double now = frame / 60.0 + each * 0.137;
                                const Playback fading{
                                    .clip = clip, .start = now - 0.1, .fadesIn = true, .previousClip = clip};
                                crowd[each] = model.skin(fading.poseAt(model, now));
                            }
                        }),
                2);
}
