#include "importing/import.h"

#include "core/git_lfs.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/output_file.h"
#include "importing/textures.h"

#include <QDateTime>
#include <QDir>

namespace corbel {

namespace {

template <typename T>
void makeNamesUnique(std::vector<T>& items, const QString& unnamed) {
    QStringList taken;
    for (T& item : items) {
        const QString base = item.name.trimmed().isEmpty() ? unnamed : item.name;
        item.name = base;
        for (int copy = 2; taken.contains(item.name); ++copy) {
            item.name = base + ' ' + QString::number(copy);
        }
        taken.append(item.name);
    }
}

/// For the bones of `to`. Tracks for bones that it lacks are dropped.
Take retargeted(Take take, const ModelContent& from, const ModelContent& to) {
    const auto bare = [](const Bone& bone) { return bone.name.section(':', -1).toLower(); }; // Without its namespace.
    const float stretch = unitOf(from) / unitOf(to);
    for (Track& track : take.tracks) {
        const Bone& bone = from.bones[track.bone];
        auto match = std::ranges::find(to.bones, bone.name, &Bone::name);
        if (match == to.bones.end()) {
            match = std::ranges::find(to.bones, bare(bone), bare);
        }
        track.bone = match == to.bones.end() ? -1 : static_cast<int>(match - to.bones.begin());
        for (glm::vec3& translation : track.translation.values) {
            translation *= stretch;
        }
    }
    std::erase_if(take.tracks, [](const Track& track) { return track.bone < 0; });
    for (MorphTrack& track : take.morphTracks) {
        const auto match = std::ranges::find(to.morphs, from.morphs[track.morph].name, &Morph::name);
        track.morph = match == to.morphs.end() ? -1 : static_cast<int>(match - to.morphs.begin());
    }
    std::erase_if(take.morphTracks, [](const MorphTrack& track) { return track.morph < 0; });
    take.attached = true;
    return take;
}

/// An attached take gives way to the model's own.
QString besideOwnTakes(const ModelContent& content, QString name) {
    while (std::ranges::any_of(content.takes, [&](const Take& take) { return !take.attached && take.name == name; })) {
        name += '+';
    }
    return name;
}

Result<ImportedModel> readSource(const Plugins& plugins, const QString& source) {
    const QFileInfo file(source);
    const ModelImporter* importer = plugins.importerFor(source);
    if (QFile opened(source); !opened.open(QIODevice::ReadOnly)) {
        return fail(opened.errorString() + '.');
    }
    CORBEL_TRY(refuseLfsPointer(source));
    if (!importer) {
        QStringList sentences{Text::tr("No plugin reads files that end so. The known endings are: %1.")
                                  .arg(plugins.modelEndings().join(", "))};
        std::ranges::transform(plugins.entries, std::back_inserter(sentences), &Plugins::Entry::failure);
        return fail(sentences.join(' ').trimmed());
    }
    if (file.size() == 0 || file.size() > sourceSizeLimit) {
        if (file.size() == 0) {
            return fail(Text::tr("It is empty."));
        }
        return fail(Text::tr("It is larger than the limit of %1 MB.").arg(sourceSizeLimit / megabyte));
    }
    Result<ImportedModel> imported = importer->read(file.absoluteFilePath());
    CORBEL_TRY(imported);
    CORBEL_TRY(checkContent(imported->content));
    if (imported->content.indices.empty() && imported->content.takes.empty()) {
        return fail(Text::tr("It has neither triangles nor animation."));
    }
    return imported;
}

} // namespace

Result<Model> importModel(const Plugins& plugins, const QString& source, const QString& target, const QString& assets) {
    Result<ImportedModel> imported = readSource(plugins, source);
    if (!imported) {
        return fail(
            Text::tr("“%1” cannot be imported. %2").arg(QDir::toNativeSeparators(source), imported.error().message));
    }
    const QFileInfo from(source);
    const QFileInfo to(target);
    makeNamesUnique(imported->content.parts, "material");
    makeNamesUnique(imported->content.morphs, "shape");
    makeNamesUnique(imported->content.takes, from.completeBaseName());
    CORBEL_TRY(takeTextures(
        *imported, assets.isEmpty() ? QStringList{from.absolutePath()} : QStringList{assets, from.absolutePath()},
        textureFolderOf(to.absolutePath() + '/' + to.completeBaseName())));
    if (const float unit = unitOf(imported->content); std::abs(unit - 1) > 1e-4) {
        imported->report.prepend(Text::tr("Its unit of %1 m was converted to metres.").arg(unit));
    }
    if (glm::normalize(glm::vec3(imported->content.fromFile[1])).y < 0.999F) {
        imported->report.prepend(Text::tr("It was turned so that Y is up."));
    }
    return Model(std::make_shared<ModelContent>(std::move(imported->content)), {},
                 {to.absoluteDir().relativeFilePath(from.absoluteFilePath()), stampOf(source), imported->report});
}

Model withEditsOf(const Model& fresh, const Model& old) {
    ModelContent content = fresh.content();
    for (const Take& take : old.content().takes) {
        if (take.attached) {
            content.takes.push_back(retargeted(take, old.content(), content));
            content.takes.back().name = besideOwnTakes(content, take.name);
        }
    }
    return Model(std::make_shared<ModelContent>(std::move(content)), old.edits(), fresh.source());
}

Result<Model> withClipsOf(const Model& model, const Model& animation, const QString& stem) {
    ModelContent content = model.content();
    ModelSource source = model.source();
    bool any = false;
    for (const Take& original : animation.content().takes) {
        Take take = retargeted(original, animation.content(), content);
        if (take.tracks.empty() && take.morphTracks.empty()) {
            continue;
        }
        take.name = attachedName(model, animation, take.name, stem);
        if (take.tracks.size() < original.tracks.size()) {
            source.report.append(Text::tr("“%1” also moves bones that the model lacks: %2.")
                                     .arg(take.name, QString::number(original.tracks.size() - take.tracks.size())));
        }
        std::erase_if(content.takes, [&](const Take& old) { return old.attached && old.name == take.name; });
        content.takes.push_back(std::move(take));
        any = true;
    }
    if (!any) {
        return fail(Text::tr("“%1” has no animation for a bone of this model's names.").arg(stem));
    }

    source.report.removeDuplicates();
    return Model(std::make_shared<ModelContent>(std::move(content)), model.edits(), source);
}

QString attachedName(const Model& model, const Model& animation, const QString& take, const QString& stem) {
    // Mixamo calls every clip "mixamo.com" and Maya "Take 001", so the file's name says more.
    return besideOwnTakes(model.content(), animation.content().takes.size() == 1 ? stem : stem + ' ' + take);
}

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    if (file.isFile()) {
        return QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    return QString();
}

QString sourceOf(const Model& model, const QString& path) {
    if (model.source().path.isEmpty()) {
        return QString();
    }
    return QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(model.source().path));
}

Result<> checkSameSource(const Model* old, const QString& path, const QString& source) {
    if (QFileInfo(path).size() == 0) {
        return {};
    }
    const QString oldSource = old ? sourceOf(*old, path) : QString();
    const bool hasMoved =
        !QFileInfo::exists(oldSource) && QFileInfo(oldSource).fileName() == QFileInfo(source).fileName();
    if (isSameFile(oldSource, source) || hasMoved) {
        return {};
    }
    const QString shown = QDir::toNativeSeparators(path);
    if (oldSource.isEmpty()) {
        return fail(notReplaced(Text::tr("“%1” exists already.").arg(shown)));
    }
    return fail(notReplaced(
        Text::tr("“%1” was imported from another file, “%2”.").arg(shown, QDir::toNativeSeparators(oldSource))));
}

} // namespace corbel
