// corbel bake
#include "bake/baker.h"
#include "cli/subcommands.h"

#include "core/text.h"
#include "formats/lightmap_file.h"
#include "geometry/glass_slabs.h"
#include "prefabs/instance_refresh.h"
#include "world/objects/layers.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonObject>

namespace corbel {

namespace {

std::vector<Field> bakeOptions() {
    std::vector<Field> fields{choiceField("quality", {}, bakeQualityWords()), integerField("seed"),
                              integerField("threads", {}, 1, 1024)};
    for (const Property<WorldSettings>& each : WorldSettings::properties()) {
        if (each.field.name.starts_with("bake-")) {
            fields.push_back(each.field);
            fields.back().name.erase(0, 5);
        }
    }
    return fields;
}

std::int64_t texelsOf(const Lightmap& lightmap, const World& world) {
    if (lightmap.settings.quality == BakeQuality::Draft) {
        return world.openCells();
    }
    LevelMesh meshes;
    meshes.update(Masonry(withoutGlassSlabs(withoutOmitted(world))), lightmap.settings.density);
    return measureBake(world, meshes, lightmap.settings).value_or(BakeSize()).texels;
}

Result<> bake(const QString& path, const Arguments& options, bool json) {
    const Result<World> world = openWorld(path);
    CORBEL_TRY(world);
    const auto whole = [&](const char* name, int otherwise) {
        return options.has(name) ? options[name].integer() : otherwise;
    };
    const WorldSettings& own = world->settings();
    const QString quality = options.has("quality") ? options["quality"].text() : "final";
    const BakeInput input{*world,
                          {static_cast<BakeQuality>(bakeQualityWords().indexOf(quality)),
                           options.has("density") ? options["density"].number() : own.bakeDensity,
                           whole("samples", own.bakeSamples), whole("bounces", own.bakeBounces), whole("seed", 0)},
                          QFileInfo(path).absolutePath()};
    QElapsedTimer clock;
    clock.start();
    const Result<Lightmap> lightmap = bakeWorld(input, whole("threads", 0), [](double done) {
        showProgress(Text::tr("Baking: %1%").arg(static_cast<int>(done * 100)));
        return true;
    });
    showProgress({});
    if (!lightmap) {
        return fail(Text::tr("“%1” cannot be baked. %2").arg(path, lightmap.error().message));
    }
    CORBEL_TRY(saveLightmap(*lightmap, *world, path, input.folder));
    const qint64 texels = texelsOf(*lightmap, *world);
    const double seconds = static_cast<double>(clock.elapsed()) / 1000;
    if (json) {
        printJson({{"texels", texels}, {"seconds", seconds}, {"quality", quality}, {"lightmap", lightmapPath(path)}});
    } else {
        print(Text::tr("%1: %2 texels in %3 s")
                  .arg(lightmapPath(path), QString::number(texels), QString::number(seconds, 'f', 1)) +
              '\n');
    }
    return {};
}

} // namespace

ExitStatus bakeCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({
        {"quality", Text::tr("draft, preview or final. The default is final."), "QUALITY"},
        {"bounces", Text::tr("How often light bounces. The default is the world's setting, at first 3."), "N"},
        {"density", Text::tr("The default is the world's setting, at first 8."), "TEXELS_PER_M"},
        {"samples", Text::tr("Rays that gather bounced light. The default is the world's setting, at first 256."), "N"},
        {"seed", Text::tr("The same seed gives the same bytes."), "N"},
        {"threads", Text::tr("The default is one for each core."), "N"},
        {"json", Text::tr("Print one JSON object.")},
    });
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const Result<Arguments> options = readOptions(parser, bakeOptions());
    if (!options) {
        return report(options.error(), WrongUsage);
    }
    const Result<> baked = bake(parser.positionalArguments().first(), *options, parser.isSet("json"));
    return baked ? Done : report(baked.error());
}

} // namespace corbel
