// Finding assets that have moved.
#include "assets/materials.h"
#include "assets/sound_files.h"
#include "core/text.h"
#include "formats/model_file.h"
#include "operations/files/asset_names.h"
#include "operations/files/entity_assets.h"
#include "operations/operations.h"
#include "scene/used_assets.h"

#include <QDir>

namespace corbel {
namespace {

/// For a name that is now `found`: each folder that may have moved, with where it went. The innermost comes first.
std::vector<std::pair<QString, QString>> movesOf(const QString& name, const QString& found) {
    std::vector<std::pair<QString, QString>> moves;
    QStringList from = name.split('/');
    QStringList to = found.split('/');
    const auto prefix = [](const QStringList& parts) { return parts.empty() ? QString() : parts.join('/') + '/'; };
    while (!from.empty() && !to.empty() && from.takeLast() == to.takeLast()) {
        moves.emplace_back(prefix(from), prefix(to));
    }
    return moves;
}

List pairsOf(const QStringList& missing, const std::vector<std::pair<QString, QString>>& moves,
             const std::function<bool(const QString&)>& exists) {
    List pairs;
    for (const QString& name : missing) {
        for (const auto& [from, to] : moves) {
            if (const QString moved = to + name.mid(from.size()); name.startsWith(from) && exists(moved)) {
                pairs.insert(pairs.end(), {name, moved});
                break;
            }
        }
    }
    return pairs;
}

std::map<QString, QString> namesOf(const Value& pairs) {
    std::map<QString, QString> names;
    for (std::size_t index = 0; index < pairs.list().size(); index += 2) {
        names[pairs.list()[index].text()] = pairs.list()[index + 1].text();
    }
    std::erase_if(names, [](const auto& entry) { return entry.first.isEmpty() || entry.second.isEmpty(); });
    return names;
}

/// With the models' own images too, which can be mended by giving their parts others.
MissingAssets allMissingAssets(const Editor& editor) {
    MissingAssets missing = missingAssets(withScriptedAssets(editor.world(), editor.models()), editor.models());
    missing.images = imagesUsedBy(editor.world(), editor.models());
    missing.images.removeIf(
        [&](const QString& name) { return !findMaterialImage(name, editor.document.folder()).isEmpty(); });
    return missing;
}

void relinkModelParts(Editor& editor, const std::map<QString, QString>& images) {
    for (const QString& name : modelsUsedBy(editor.world())) {
        const std::shared_ptr<const Model> model = editor.models().find(name);
        if (!model) {
            continue;
        }
        for (const ModelPart& part : model->content().parts) {
            const QString material = materialOf(*model, name, part);
            if (images.contains(material) && !editor.world().findMaterial(material)) {
                // A model outside the level's folder cannot be edited. Its image then still counts as missing.
                editor.run(
                    {"model material", {{"model", name}, {"part", part.name}, {"material", images.at(material)}}});
            }
        }
    }
}

Result<Value> relink(Editor& editor, const Arguments& arguments) {
    const Models& models = editor.models();
    if (models.folder().isEmpty()) {
        return fail(Text::tr("Save the level first, since assets are named from its folder."));
    }
    const QFileInfo file(arguments["path"].text());
    const QString found = QDir(models.folder()).relativeFilePath(file.absolutePath() + '/' + file.completeBaseName());
    const MissingAssets missing = allMissingAssets(editor);
    std::vector<std::pair<QString, QString>> moves;
    const bool isSound = soundEndings().contains(file.suffix().toLower());
    const QStringList& others = isSound ? missing.sounds : missing.images;
    const QStringList& candidates = file.fileName().endsWith(modelEnding) ? missing.models : others;
    for (const QString& name : candidates) {
        const bool isVariation = isSound && file.completeBaseName().section('-', 0, -2) == name.section('/', -1);
        moves = std::max(moves, movesOf(name, isVariation ? found.section('-', 0, -2) : found),
                         [](const auto& a, const auto& b) { return a.size() < b.size(); });
    }
    if (moves.empty() || !file.isFile()) {
        return fail(Text::tr("“%1” is none of the missing assets: %2")
                        .arg(file.fileName(), missing.all().mid(0, 20).join(", ")));
    }
    const List images = pairsOf(missing.images, moves, [&](const QString& name) {
        return !findMaterialImage(name, models.folder()).isEmpty();
    });
    const List moved =
        pairsOf(missing.models, moves, [&](const QString& name) { return !models.pathOf(name).isEmpty(); });
    const List sounds = pairsOf(missing.sounds, moves,
                                [&](const QString& name) { return !findSoundFiles(name, models.folder()).empty(); });
    Transaction transaction(editor.document, Text::tr("Relink"));
    CORBEL_TRY(editor.run({"asset rename", {{"images", images}, {"models", moved}, {"sounds", sounds}}}));
    Q_EMIT editor.assetsChanged();
    relinkModelParts(editor, namesOf(images));
    CORBEL_TRY(transaction.commit());

    const MissingAssets left = allMissingAssets(editor);
    const auto count = static_cast<int>(missing.all().size() - left.all().size());
    Q_EMIT editor.notice(Text::tr("Assets found again: %1").arg(count));
    return count;
}

} // namespace

void addRelinkCommands(Editor& editor) {
    const auto names = [](const char* name) {
        return typedField(name, {}, FieldType::Pairs).option().optional(List());
    };
    editor.addEdit(
        {.id = "asset rename",
         .title = Text::tr("Relink"),
         .help =
             Text::tr("Has the level use other images, models and sounds. Each option is a dict of old and new names."),
         .parameters = {names("images"), names("models"), names("sounds")}},
        [](World& world, const Arguments& arguments) {
            return renameAssets(world, {namesOf(arguments["images"]), namesOf(arguments["models"]),
                                        namesOf(arguments["sounds"])})
                .map([] { return Value(); });
        });
    editor.addQuery(
        "asset missing", Text::tr("The names of the images, models and sounds that the level needs and lacks."), {},
        [&editor](const World& world, const Arguments&) {
            return Value(listOf(missingAssets(withScriptedAssets(world, editor.models()), editor.models()).all()));
        });
    editor.commands.add(
        {.id = "asset relink",
         .title = Text::tr("Relink Assets…"),
         .help = Text::tr("Takes one missing image, model or sound in its new place. The rest of its folder follows."),
         .parameters = {fileField(Text::tr("Images, models and sounds"), FieldType::FileToOpen,
                                  (imageEndings() + soundEndings()).join(' ') + " cmodel")},
         .capability = Capability::File,
         .menu = "file/assets",
         .run = std::bind_front(relink, std::ref(editor))});
}

} // namespace corbel
