#include "operations/pack.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/resources.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/used_assets.h"
#include "formats/world_file.h"
#include "game/entity_classes.h"
#include "operations/asset_names.h"
#include "operations/operations.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace corbel {
namespace {

/// A name that leads out of its folder gets one that does not. Names of one folder stay together.
QString packedName(const QString& name) {
    QStringList parts = QString(name).replace('\\', '/').replace(':', '_').split('/', Qt::SkipEmptyParts);
    std::ranges::replace(parts, QStringLiteral(".."), QStringLiteral("up"));
    return staysInside(name) ? name : "outside/" + parts.join('/');
}

QStringList worldsLedTo(const LitLevel& level) {
    QStringList names;
    const std::shared_ptr<const Classes> classes = classesOf(level.world);
    for (const Entity& entity : level.world.all<Entity>()) {
        if (const Value name = classes->of(entity).valueOf(entity, "world");
            classes->of(entity).isA("exit") && name.is<QString>()) {
            names.append(name.text());
        }
    }
    static const QRegularExpression finish(R"re(game\s+finish\s+(?|\{([^{}]+)\}|"([^"$\[]+)"|([^\s;{}"$\[\]]+)))re");
    for (const QRegularExpressionMatch& match : finish.globalMatch(level.world.script())) {
        names.append(linkedWorldPath(match.captured(1), level.folder) ? match.captured(1) : QString());
    }
    names.removeAll(QString());
    return names;
}

struct Plan {
    Result<> addLevel(LitLevel level);
    Result<> addAssets(LitLevel& level);
    /// Gives its name in the pack.
    QString addFile(const QString& name, const QString& path, const QString& builtIn, const QString& folder);
    /// Removes what an earlier pack left there, and refuses to replace anything else.
    Result<> clear(const QString& target) const;
    Result<> write(const QString& target) const;

    std::vector<LitLevel> levels;
    std::map<QString, QString> files;         ///< From each path in the pack to its source.
    std::map<QString, Model> rewrittenModels; ///< Those that name an image which gets another name.
    QStringList outside;
    QStringList report;
};

QString Plan::addFile(const QString& name, const QString& path, const QString& builtIn, const QString& folder) {
    if (path != builtIn || !staysInside(name)) {
        files[packedName(name) + '.' + QFileInfo(path).suffix()] = path;
        if (!liesInside(path, folder)) {
            outside.append(QDir::toNativeSeparators(QFileInfo(path).canonicalFilePath()));
        }
    }
    return packedName(name);
}

Result<> Plan::addAssets(LitLevel& level) {
    const Models models(level.folder);
    const World needs = withScriptedAssets(level.world, models);
    if (const MissingAssets missing = missingAssets(needs, models);
        !missing.images.empty() || !missing.models.empty()) {
        return fail(Text::tr("“%1” needs assets that are missing: %2")
                        .arg(level.fileName, (missing.models + missing.images).join(", ")));
    }
    Renaming renaming;
    for (const QString& name : imagesUsedBy(needs, models)) {
        if (const QString path = findMaterialImage(name, level.folder); path.isEmpty()) {
            report.append(Text::tr("The image “%1” is missing.").arg(name));
        } else if (const QString packed = addFile(name, path, findMaterialImage(name, {}), level.folder);
                   packed != name) {
            renaming.images[name] = packed;
        }
    }
    for (const QString& name : modelsUsedBy(needs)) {
        const Result<std::shared_ptr<const Model>> model = models.load(name);
        CORBEL_TRY(model);
        renaming.models[name] = addFile(name, models.pathOf(name), Models().pathOf(name), level.folder);
        ModelEdits edits = (*model)->edits();
        for (auto& [part, material] : edits.materials) {
            material = level.world.findMaterial(material) ? material : renamed(renaming.images, material);
        }
        if (edits != (*model)->edits()) {
            rewrittenModels.emplace(packedName(name) + modelEnding, Model((*model)->sharedContent(), edits));
        }
    }
    return renameAssets(level.world, renaming);
}

Result<> Plan::addLevel(LitLevel level) {
    CORBEL_TRY(addAssets(level));
    if (!level.lightmap) {
        report.append(Text::tr("“%1” has no finished bake, so it plays in the draft light.").arg(level.fileName));
    }
    levels.push_back(level);
    for (const QString& name : worldsLedTo(level)) {
        const Result<QString> path = linkedWorldPath(name, level.folder);
        CORBEL_TRY(path);
        if (std::ranges::find(levels, QFileInfo(*path).fileName(), &LitLevel::fileName) == levels.end()) {
            if (QFileInfo(*path).path() != resourcePath("samples") && !liesInside(*path, level.folder)) {
                outside.append(QDir::toNativeSeparators(QFileInfo(*path).canonicalFilePath()));
            }
            CORBEL_TRY(loadLevel(*path).and_then(std::bind_front(&Plan::addLevel, this)));
        }
    }
    return {};
}

Result<> Plan::clear(const QString& target) const {
    const QStringList earlier = readText(target + '/' + packListName, 16 * megabyte).value_or(QString()).split('\n');
    QStringList names;
    for (const LitLevel& level : levels) {
        names << level.fileName << lightmapPath(level.fileName);
    }
    std::ranges::copy(std::views::keys(files), std::back_inserter(names));
    for (const QString& name : names) {
        if (QDir(target).exists(name) && !earlier.contains(name)) {
            return fail(Text::tr("“%1” is in that folder already, and not from an earlier pack.").arg(name));
        }
    }
    for (const QString& name : earlier) {
        if (liesInside(target + '/' + name, target)) {
            QFile::remove(target + '/' + name);
        }
    }
    return writeInside(target, packListName, names.join('\n').toUtf8());
}

Result<> Plan::write(const QString& target) const {
    CORBEL_TRY(clear(target));
    for (const auto& [name, source] : files) {
        const Result<QByteArray> bytes =
            rewrittenModels.contains(name) ? writeModel(rewrittenModels.at(name)) : readBytes(source, 2048 * megabyte);
        CORBEL_TRY(bytes);
        CORBEL_TRY(writeInside(target, name, *bytes));
    }
    for (const LitLevel& level : levels) {
        const QString path = target + '/' + level.fileName;
        CORBEL_TRY(writeInside(target, level.fileName, writeWorld(level.world)));
        CORBEL_TRY(level.lightmap ? saveLightmap(*level.lightmap, level.world, path, target) : Result<>());
    }
    return {};
}

} // namespace

Result<QStringList> pack(const LitLevel& first, const QString& target, bool takesOutside) {
    if (target.isEmpty() || (!first.folder.isEmpty() && QFileInfo(target) == QFileInfo(first.folder))) {
        return fail(Text::tr("Pack into another folder than the level's own."));
    }
    Plan plan;
    CORBEL_TRY(plan.addLevel(first));
    plan.outside.removeDuplicates();
    if (!plan.outside.empty() && !takesOutside) {
        return fail(
            Text::tr("These files lie outside the level's folder. If they may be passed on, pack again with the "
                     "“outside” option.\n%1")
                .arg(plan.outside.join('\n')));
    }
    CORBEL_TRY(plan.write(QDir(target).absolutePath()));
    plan.report.prepend(Text::tr("Packed into “%1”. Levels: %2. Asset files: %3.")
                            .arg(QDir::toNativeSeparators(target), QString::number(plan.levels.size()),
                                 QString::number(plan.files.size())));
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
                        flagField("outside", Text::tr("Take outside files")).option().optional(false)},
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
                 const QString name = QFileInfo(editor.document.path()).fileName();
                 const LitLevel level{name.isEmpty() ? "level.corbel" : name, editor.document.folder(), editor.world(),
                                      editor.bakedLight()};
                 return editor.jobs
                     .run(Text::tr("Pack"),
                          [=] { return pack(level, arguments["folder"].text(), arguments["outside"].flag()); })
                     .map(listOf<QStringList>);
             }});
}

} // namespace corbel
