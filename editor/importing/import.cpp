#include "importing/import.h"

#include "core/git_lfs.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/output_file.h"
#include "formats/sealed_file.h"
#include "importing/first_edits.h"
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
            return fail(Text::tr("It is empty. Check that it is the right file."));
        }
        return fail(Text::tr("It is larger than the limit of %1 MB. Simplify or split it in the program that made it.")
                        .arg(sourceSizeLimit / megabyte));
    }
    Result<ImportedModel> imported = importer->read(file.absoluteFilePath());
    CORBEL_TRY(imported);
    CORBEL_TRY(checkContent(imported->content));
    if (imported->content.indices.empty() && imported->content.takes.empty()) {
        return fail(Text::tr("It has neither triangles nor animation. Export it again from the program that made it."));
    }
    return imported;
}

} // namespace

Result<Model> importModel(const Plugins& plugins, const QString& source, const QString& target, const QString& assets) {
    // These come before it is read, so that no later change goes unseen.
    const QString stamp = stampOf(source);
    const QString digest = contentDigestOf(source);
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
    QStringList folders{assets, from.absolutePath()};
    folders.removeAll(QString());
    const Result<QStringList> textures =
        takeTextures(*imported, folders, textureFolderOf(to.absolutePath() + '/' + to.completeBaseName()));
    CORBEL_TRY(textures);
    if (const float unit = unitOf(imported->content); std::abs(unit - 1) > 1e-4) {
        imported->report.prepend(Text::tr("Its unit of %1 m was converted to metres.").arg(unit));
    }
    if (glm::normalize(glm::vec3(imported->content.fromFile[1])).y < 0.999F) {
        imported->report.prepend(Text::tr("It was turned so that Y is up."));
    }
    ModelSource origin{.path = to.absoluteDir().relativeFilePath(from.absoluteFilePath()),
                       .stamp = stamp,
                       .report = imported->report,
                       .digest = digest};
    for (const QString& path : *textures) {
        origin.textures.push_back({from.absoluteDir().relativeFilePath(path), stampOf(path)});
    }
    const ModelEdits edits = firstEditsOf(imported->content, from.completeBaseName());
    return Model(std::make_shared<ModelContent>(std::move(imported->content)), edits, origin);
}

QString contentDigestOf(const QString& source) {
    const Result<QByteArray> bytes = readBytes(source, sourceSizeLimit);
    return bytes ? quickChecksumOf(*bytes).toHex() : QByteArray();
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
