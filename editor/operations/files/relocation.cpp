#include "operations/files/relocation.h"

#include "assets/material_maps.h"
#include "assets/sound_files.h"
#include "core/text.h"
#include "formats/conflict_json.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "operations/files/entity_assets.h"
#include "operations/files/instance_files.h"
#include "prefabs/instance_refresh.h"
#include "scene/used_assets.h"
#include "world/objects/references.h"

#include <QDir>
#include <QRegularExpression>

namespace corbel {
namespace {

/// An image's name, and every name that one of its maps could have. They move together, since they pair by name.
QStringList familyOf(const QString& image) {
    QStringList names{image};
    for (const MapKind& kind : mapKinds()) {
        names += mapNamesOf(image, kind);
    }
    return names;
}

bool haveSameContent(const QString& a, const QString& b) {
    return isSameFile(a, b) || (QFileInfo(a).size() == QFileInfo(b).size() && digestOfFile(a) == digestOfFile(b));
}

/// The images that the level names itself or has given to a part of one of these models, without the models' own.
QStringList imagesNamedBy(const World& world, const Models& models, const QStringList& modelNames) {
    QStringList materials = world.usedMaterials() + assetsNamedIn(world, AssetKind::Material);
    std::ranges::transform(world.materials(), std::back_inserter(materials), &Material::name);
    for (const QString& name : modelNames) {
        if (const std::shared_ptr<const Model> model = models.find(name)) {
            for (const auto& [part, material] : model->edits().materials) {
                materials.append(material);
            }
        }
    }
    materials.removeDuplicates();
    materials.removeAll(QString());
    return imagesNeededFor(world, materials, models.folder());
}

} // namespace

Relocation::Relocation(const World& world, const Models& models, const QString& newPath)
    : world_(world), models_(models), from_(models.folder()), to_(QFileInfo(newPath).absolutePath()) {
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    levelName_ = QFileInfo(newPath).completeBaseName().replace(unsafe, "-");

    const World needs = withScriptedAssets(world, models);
    World theirs = needs; // The other side of each open conflict may yet be taken.
    for (const Conflict& conflict : world.conflicts()) {
        applySide(theirs, conflict.subject, conflict.theirs);
    }
    QStringList needed = modelsUsedBy(needs) + modelsUsedBy(theirs);
    for (const auto& [name, model] : models.edited()) {
        needed.append(name);
    }
    QStringList all = needed;
    for (const QFileInfo& file : models.ownFiles()) {
        all.append(QDir(from_).relativeFilePath(file.path() + '/' + file.completeBaseName()));
    }
    all.removeDuplicates();

    QStringList images = imagesNamedBy(needs, models, all) + imagesNamedBy(theirs, models, {});
    images.removeDuplicates();
    for (const QString& name : images) {
        planImage(name);
    }
    const QStringList neededSounds = soundsUsedBy(needs, models) + soundsUsedBy(theirs, models);
    QStringList sounds = neededSounds + listSounds(from_);
    sounds.removeDuplicates();
    for (const QString& name : sounds) {
        planSound(name, neededSounds.contains(name));
    }
    for (const QString& name : all) {
        planModel(name, needed.contains(name));
    }
    for (const QString& path : prefabPathsOf(world)) {
        planPrefab(path);
    }
    planLevelFiles();
}

bool Relocation::isShared(const QString& path) const {
    return !from_.isEmpty() && path.startsWith(from_ + '/') &&
           (!staysInside(path.mid(from_.size() + 1)) || !liesInside(path, from_));
}

/// Both folders are taken as they really are, since that is how the system follows “..” through a link.
QString Relocation::nameFromNewFolder(const QString& path) const {
    const QFileInfo file(path);
    return QDir(QDir(to_).canonicalPath())
        .relativeFilePath(QFileInfo(file.path()).canonicalFilePath() + '/' + file.completeBaseName());
}

QString Relocation::nameInOwnFolder(const QString& name, const QString& usualFolder, int attempt) const {
    QStringList steps = name.split('/', Qt::SkipEmptyParts);
    steps.removeAll("..");
    if (steps.size() > 1 && steps.first() == usualFolder) {
        steps.removeFirst();
    }
    const QString folder = attempt == 1 ? levelName_ : levelName_ + '-' + QString::number(attempt);
    return usualFolder + '/' + folder + '/' + steps.join('/');
}

void Relocation::noteRenamed(const QString& name, const QString& newName) {
    report_.append(Text::tr("The new folder has another “%1”, so this level's is now “%2”.").arg(name, newName));
}

/// Whether the image would look the same under its new name, without any file being replaced.
bool Relocation::imageFits(const QString& name, const QString& newName) const {
    const QStringList members = familyOf(name);
    const QStringList newMembers = familyOf(newName);
    for (qsizetype index = 0; index < members.size(); ++index) {
        const QString theirs = findImageFile(to_ + '/' + newMembers[index]);
        const QString ours = findMaterialImage(members[index], from_);
        if (!theirs.isEmpty() && (ours.isEmpty() || !haveSameContent(ours, theirs))) {
            return false;
        }
    }
    return true;
}

void Relocation::planImage(const QString& name) {
    const QString path = findMaterialImage(name, from_);
    const bool hasMaps = imagesOf(resolveMaterial(World(1, 1), name, from_)).size() > 1;
    const bool nameHasMeaning = name == defaultMaterial || name == skyMaterial;
    if (path.isEmpty() || (plannedImages_.contains(name) && !hasMaps)) {
        return;
    }
    if (isShared(path)) {
        if (const QString newName = nameFromNewFolder(path); newName != name) {
            renaming_.images[name] = newName;
        }
        return;
    }

    QString newName = name;
    for (int attempt = 1; !nameHasMeaning && !imageFits(name, newName); ++attempt) {
        newName = nameInOwnFolder(name, textureFolder, attempt);
    }
    const QStringList members = familyOf(name);
    const QStringList newMembers = familyOf(newName);
    for (qsizetype index = 0; index < members.size(); ++index) {
        const QString source = findMaterialImage(members[index], from_);
        if (source.isEmpty() || isShared(source)) {
            continue;
        }
        const bool isFoundAnyway = newName == name && source == findMaterialImage(members[index], {});
        if (!isFoundAnyway && findImageFile(to_ + '/' + newMembers[index]).isEmpty()) {
            copies_[newMembers[index] + '.' + QFileInfo(source).suffix()] = source;
        }
        if (newName != name && !plannedImages_.contains(members[index])) {
            renaming_.images[members[index]] = newMembers[index];
        }
        plannedImages_.append(members[index]);
    }
    if (newName != name) {
        noteRenamed(name, newName);
    }
}

void Relocation::planSound(const QString& name, bool isNeeded) {
    const QStringList files = findSoundFiles(name, from_);
    const auto isFoundAs = [&](const QString& newName) {
        return std::ranges::equal(files, findSoundFiles(newName, to_), haveSameContent);
    };
    if (files.empty() || isFoundAs(name)) {
        return;
    }
    if (isShared(files[0])) {
        const QString variation = tailOfSoundFile(name, files[0]).section('.', 0, -2);
        renaming_.sounds[name] = nameFromNewFolder(files[0]).chopped(variation.size());
        return;
    }
    // A built-in sound takes up no name, since the level's own comes first.
    const auto isTaken = [&](const QString& newName) {
        return findSoundFiles(newName, to_) != findSoundFiles(newName, {});
    };
    QString newName = name;
    for (int attempt = 1; isTaken(newName) && !isFoundAs(newName); ++attempt) {
        newName = nameInOwnFolder(name, soundFolder, attempt);
    }
    if (newName != name) {
        if (!isNeeded) {
            return;
        }
        renaming_.sounds[name] = newName;
        noteRenamed(name, newName);
    }
    for (const QString& file : files) {
        copies_[newName + tailOfSoundFile(name, file)] = file;
    }
}

QString Relocation::textureFolderAs(const QString& name, const QString& newName) const {
    const std::shared_ptr<const Model> model = models_.find(name);
    return textureFolderOf(model ? model->edits() : ModelEdits(), newName);
}

QFileInfoList Relocation::texturesOf(const QString& name) const {
    if (from_.isEmpty()) {
        return {};
    }
    QFileInfoList files = QDir(from_ + '/' + textureFolderAs(name, name)).entryInfoList(QDir::Files);
    if (const std::shared_ptr<const Model> model = models_.find(name); model && model->edits().sharesTextures) {
        const QStringList own = ownImagesOf(model->content());
        files.removeIf([&](const QFileInfo& file) { return !own.contains(file.completeBaseName()); });
    }
    return files;
}

Model Relocation::converted(const QString& name, const QString& newName, const Model& model) const {
    ModelSource source = model.source();
    if (!source.path.isEmpty() && !from_.isEmpty()) {
        const QString absolute = QDir::cleanPath(QFileInfo(from_ + '/' + name).dir().filePath(source.path));
        source.path = QFileInfo(to_ + '/' + newName).dir().relativeFilePath(absolute);
    }
    return Model(model.sharedContent(), withRenamedMaterials(model.edits(), world_, renaming_), source);
}

bool Relocation::modelFits(const QString& name, const QString& newName) const {
    const QString theirs = to_ + '/' + newName + modelEnding;
    if (QFileInfo::exists(theirs)) {
        const std::shared_ptr<const Model> model = models_.find(name);
        const bool isSame = model ? digestOfFile(theirs) == digestOf(writeModel(converted(name, newName, *model)))
                                  : haveSameContent(theirs, models_.pathOf(name));
        if (!isSame) {
            return false;
        }
    }
    return std::ranges::all_of(texturesOf(name), [&](const QFileInfo& texture) {
        const QString stem = '/' + texture.completeBaseName();
        return imageFits(textureFolderAs(name, name) + stem, textureFolderAs(name, newName) + stem);
    });
}

void Relocation::planModel(const QString& name, bool isNeeded) {
    const QString path = models_.pathOf(name);
    const std::shared_ptr<const Model> model = models_.find(name);
    if (path.isEmpty() && !model) {
        return;
    }
    const bool namesMovedImages = model && withRenamedMaterials(model->edits(), world_, renaming_) != model->edits();
    if (isShared(path) && !namesMovedImages) {
        if (const QString newName = nameFromNewFolder(path); newName != name) {
            renaming_.models[name] = newName;
        }
        return;
    }
    const bool isBuiltIn = path == Models().pathOf(name) && !models_.edited().contains(name);
    if (isBuiltIn && !QFileInfo::exists(to_ + '/' + name + modelEnding)) {
        return;
    }

    QString newName = name;
    for (int attempt = 1; !staysInside(newName) || !modelFits(name, newName); ++attempt) {
        newName = nameInOwnFolder(name, modelFolder, attempt);
    }
    if (newName != name) {
        if (!isNeeded) {
            return;
        }
        renaming_.models[name] = newName;
    }
    if (newName != name && staysInside(name)) {
        noteRenamed(name, newName);
    }
    if (model) {
        modelsToWrite_.emplace(newName + modelEnding, converted(name, newName, *model));
    } else {
        copies_[newName + modelEnding] = path;
    }
    for (const QFileInfo& texture : texturesOf(name)) {
        if (liesInside(texture.filePath(), texture.path())) {
            copies_[textureFolderAs(name, newName) + '/' + texture.fileName()] = texture.filePath();
        }
    }
}

/// One of the level's own is copied if its name is free. Any other link goes on leading to the same file.
void Relocation::planPrefab(const QString& path) {
    const QString file = prefabFilePath(path, from_);
    if (from_.isEmpty() || !staysInside(path) || !liesInside(file, from_)) {
        return;
    }
    const QString target = to_ + '/' + path;
    if (QFileInfo::exists(target) && !haveSameContent(file, target)) {
        report_.append(
            Text::tr("The new folder has another “%1”, so this level's stays linked to the old folder.").arg(path));
        return;
    }
    copiedPrefabs_.append(path);
    if (QFileInfo::exists(file)) {
        copies_[path] = file;
    }
}

QString Relocation::newPrefabPath(const QString& path) const {
    const QString file = prefabFilePath(path, from_);
    if (copiedPrefabs_.contains(path) || file.isEmpty()) {
        return path;
    }
    return prefabPathFrom(to_, QDir::cleanPath(file));
}

void Relocation::planLevelFiles() {
    if (from_.isEmpty()) {
        return;
    }
    for (const QFileInfo& script : QDir(from_ + "/scripts").entryInfoList({"*.tcl"}, QDir::Files)) {
        if (liesInside(script.filePath(), from_)) {
            copies_["scripts/" + script.fileName()] = script.filePath();
        }
    }
    for (const QString& name : worldsLedTo(world_, from_)) {
        if (linkedWorldPath(name, from_) && !linkedWorldPath(name, to_)) {
            report_.append(
                Text::tr("The level leads to “%1”, which is still in the old folder. Save that here too.").arg(name));
        }
    }
    report_.removeDuplicates();
}

Result<> Relocation::copyAssets(WorkProgress& progress) const {
    std::size_t copied = 0;
    for (const auto& [name, source] : copies_) {
        if (!progress.goesOnAfter(copied++, copies_.size())) {
            return fail(Text::tr("Cancelled. The level has not been saved."));
        }
        const QString target = to_ + '/' + name;
        if (QFileInfo::exists(target)) {
            continue;
        }
        if (!liesInside(target, to_) || !QDir().mkpath(QFileInfo(target).path()) || !QFile::copy(source, target)) {
            return fail(
                Text::tr("“%1” cannot be copied to “%2”. Check that the disk has room, and that you may write there.")
                    .arg(source, target));
        }
    }
    for (const auto& [name, model] : modelsToWrite_) {
        if (!QFileInfo::exists(to_ + '/' + name)) {
            CORBEL_TRY(writeInside(to_, name, writeModel(model)));
        }
    }
    return {};
}

std::shared_ptr<const Model> Relocation::convert(const QString& name, const std::shared_ptr<const Model>& model) {
    std::shared_ptr<const Model>& result = converted_[model];
    if (!result) {
        result = std::make_shared<Model>(converted(name, renamed(renaming_.models, name), *model));
    }
    return result;
}

Result<> Relocation::apply(World& world) {
    ModelTable edited;
    for (const auto& [name, model] : world.editedModels()) {
        edited[renamed(renaming_.models, name)] = convert(name, model);
    }
    world.setEditedModels(std::move(edited));
    renamePrefabs(world, std::bind_front(&Relocation::newPrefabPath, this));
    if (renaming_.images.empty() && renaming_.models.empty() && renaming_.sounds.empty()) {
        return {};
    }
    return renameAssets(world, renaming_, true);
}

} // namespace corbel
