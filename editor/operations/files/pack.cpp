#include "operations/files/pack.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/resources.h"
#include "assets/sound_files.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "operations/files/asset_names.h"
#include "operations/files/entity_assets.h"
#include "operations/files/instance_files.h"
#include "operations/files/pack_folder.h"
#include "operations/operations.h"
#include "scene/used_assets.h"
#include "world/objects/layers.h"

#include <QDir>

namespace corbel {
namespace {

/// A name that leads out of its folder gets one that does not. Names of one folder stay together.
QString packedName(const QString& name) {
    QStringList parts = QString(name).replace('\\', '/').replace(':', '_').split('/', Qt::SkipEmptyParts);
    std::ranges::replace(parts, QStringLiteral(".."), QStringLiteral("up"));
    return staysInside(name) ? name : "outside/" + parts.join('/');
}

struct Plan {
    Result<> addLevel(LitLevel level);
    Result<> addAssets(LitLevel& level);
    /// Gives its name in the pack.
    QString addFile(const QString& name, const QString& path, const QString& builtIn, const QString& folder);
    PackContent content;
    QStringList outside;
    QStringList report;
};

QString Plan::addFile(const QString& name, const QString& path, const QString& builtIn, const QString& folder) {
    if (path != builtIn || !staysInside(name)) {
        content.files[packedName(name) + '.' + QFileInfo(path).suffix()] = {path};
        if (!liesInside(path, folder)) {
            outside.append(QDir::toNativeSeparators(QFileInfo(path).canonicalFilePath()));
        }
    }
    return packedName(name);
}

Result<> Plan::addAssets(LitLevel& level) {
    const Models models = level.models();
    const World needs = withScriptedAssets(level.world, models);
    if (const MissingAssets missing = missingAssets(needs, models); !missing.all().empty()) {
        return fail(Text::tr("“%1” needs assets that are missing: %2").arg(level.fileName, missing.all().join(", ")));
    }
    Renaming renaming;
    for (const QString& name : imagesUsedBy(needs, models)) {
        if (const QString path = findMaterialImage(name, level.folder); path.isEmpty()) {
            report.append(Text::tr("The image “%1” is missing. Put its file back, or choose another.").arg(name));
        } else if (const QString packed = addFile(name, path, findMaterialImage(name, {}), level.folder);
                   packed != name) {
            renaming.images[name] = packed;
        }
    }
    for (const QString& name : soundsUsedBy(needs, models)) {
        const QStringList builtIn = findSoundFiles(name, {});
        for (const QString& path : findSoundFiles(name, level.folder)) {
            const QString variation = tailOfSoundFile(name, path).section('.', 0, -2);
            addFile(name + variation, path, builtIn.contains(path) ? path : QString(), level.folder);
        }
        if (packedName(name) != name) {
            renaming.sounds[name] = packedName(name);
        }
    }
    for (const QString& name : modelsUsedBy(needs)) {
        const Result<std::shared_ptr<const Model>> model = models.load(name);
        CORBEL_TRY(model);
        renaming.models[name] = addFile(name, models.pathOf(name), Models().pathOf(name), level.folder);
        const ModelEdits edits = withRenamedMaterials((*model)->edits(), level.world, renaming);
        if (edits != (*model)->edits() || level.unsavedModels.contains(name)) {
            content.files[packedName(name) + modelEnding] = {level.folder + '/' + name + modelEnding,
                                                             writeModel(Model((*model)->sharedContent(), edits))};
        }
    }
    return renameAssets(level.world, renaming);
}

Result<> Plan::addLevel(LitLevel level) {
    // Players get nothing that is only for mappers.
    level.world = withoutOmitted(level.world);
    level.world.setConflicts({});
    dissolveInstances(level.world);
    CORBEL_TRY(addAssets(level));
    if (!level.lightmap) {
        report.append(Text::tr("“%1” has no finished bake, so it plays in the draft light.").arg(level.fileName));
    }
    const QString source = level.folder.isEmpty() ? QString() : level.folder + '/' + level.fileName;
    content.files[level.fileName] = {source, writeWorld(level.world)};
    std::vector<LitLevel>& levels = content.levels;
    levels.push_back(level);
    for (const QString& name : worldsLedTo(level.world, level.folder)) {
        const Result<QString> path = linkedWorldPath(name, level.folder);
        CORBEL_TRY(path);
        if (std::ranges::find(levels, QFileInfo(*path).fileName(), &LitLevel::fileName) == levels.end()) {
            if (QFileInfo(*path).path() != resourcePath("samples") && !liesInside(*path, level.folder)) {
                outside.append(QDir::toNativeSeparators(QFileInfo(*path).canonicalFilePath()));
            }
            Result<LitLevel> next = loadLevel(*path);
            CORBEL_TRY(next);
            next->unsavedModels = level.unsavedModels;
            CORBEL_TRY(addLevel(*next));
        }
    }
    return {};
}

} // namespace

Result<QStringList> pack(const LitLevel& first, const QString& target, const PackOptions& options,
                         WorkProgress& progress) {
    if (target.isEmpty() || (!first.folder.isEmpty() && QFileInfo(target) == QFileInfo(first.folder))) {
        return fail(Text::tr("Pack into another folder than the level's own."));
    }
    Plan plan;
    CORBEL_TRY(plan.addLevel(first));
    plan.outside.removeDuplicates();
    if (!plan.outside.empty() && !options.takesOutside) {
        return fail(
            Text::tr("These files lie outside the level's folder. If they may be passed on, pack again with the "
                     "“outside” option.\n%1")
                .arg(plan.outside.join('\n')));
    }
    const Result<QStringList> written =
        writePack(plan.content, QDir(target).absolutePath(), options.replaces, progress);
    CORBEL_TRY(written);
    const std::size_t levels = plan.content.levels.size();
    plan.report += *written;
    plan.report.prepend(Text::tr("Packed into “%1”. Levels: %2. Asset files: %3.")
                            .arg(QDir::toNativeSeparators(target), QString::number(levels),
                                 QString::number(plan.content.files.size() - levels)));
    plan.report.removeDuplicates();
    return plan.report;
}

void addPackCommands(Editor& editor) {
    editor.commands.add(
        {.id = "world pack",
         .title = Text::tr("Pack…"),
         .help = Text::tr("Gathers the level, its light, the levels that it leads to and their assets into a folder "
                          "that plays from anywhere."),
         .parameters = {typedField("folder", Text::tr("Folder"), FieldType::Folder),
                        flagField("outside", Text::tr("Take outside files")).option().optional(false), replaceField()},
         .capability = Capability::File,
         .menu = "file/assets",
         .suggest =
             [&editor] {
                 const QFileInfo file(editor.document.path());
                 return Arguments{
                     {"folder", file.exists() ? file.path() + '/' + file.completeBaseName() + "-packed" : ""}};
             },
         .run =
             [&editor](const Arguments& arguments) {
                 editor.jobs.finish();
                 const PackOptions options{arguments["outside"].flag(), arguments["replace"].flag()};
                 const auto progress = std::make_shared<WorkProgress>(Text::tr("Pack"), true);
                 const auto work = [=, level = editor.snapshot(), folder = arguments["folder"].text()] {
                     return pack(level, folder, options, *progress);
                 };
                 return editor.jobs.run(progress, work, {}).map(listOf<QStringList>);
             }});
}

} // namespace corbel
