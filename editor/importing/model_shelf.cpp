#include "importing/model_shelf.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "importing/attaching.h"
#include "importing/first_edits.h"
#include "importing/import.h"
#include "importing/kit_textures.h"
#include "importing/textures.h"
#include "objects/entity_holds.h"
#include "scene/holds.h"
#include "scene/used_assets.h"

namespace corbel {

ModelShelf::ModelShelf(Editor& editor, const QStringList& endings) : editor_(editor) {
    addModelCommands(editor, *this, endings);
    addClipCommands(editor, *this);
    addRigCommands(editor, *this);
    addBatchCommand(editor, *this, endings);
    addPlacingCommand(editor);
}

QString ModelShelf::nameFor(const QString& source, const QString& kit) const {
    const QString usual =
        QDir::cleanPath(QString(modelFolder) + '/' + kit) + '/' + QFileInfo(source).completeBaseName();
    const Models& models = editor_.models();
    for (int copy = 1;; ++copy) {
        QString name = copy == 1 ? usual : usual + '-' + QString::number(copy);
        const QString path = models.pathOf(name);
        // A built-in model's name is free, unless the level shows that model.
        const bool isUnusedBuiltIn = path == Models().pathOf(name) && !modelsUsedBy(editor_.world()).contains(name);
        if (path.isEmpty() || isUnusedBuiltIn) {
            return name;
        }
        const std::shared_ptr<const Model> model = models.find(name);
        if (model && isSameFile(sourceOf(*model, path), source)) {
            return name;
        }
    }
}

Result<std::shared_ptr<const StagedModel>> ModelShelf::stage(const QString& source) {
    if (staged_ && staged_->source == QFileInfo(source).absoluteFilePath() &&
        staged_->model->source().stamp == stampOf(source)) {
        return staged_;
    }
    auto staged = read(source);
    endReading();
    staged_ = staged.value_or(nullptr);
    return staged;
}

Result<std::shared_ptr<const StagedModel>> ModelShelf::read(const QString& source) const {
    return stageModel(source, [&] { return editor_.keepWaiting() && (!whileImporting || whileImporting(source)); });
}

void ModelShelf::endReading() const {
    if (whileImporting) {
        whileImporting({});
    }
}

Result<QString> ModelShelf::ownPath(const QString& name) const {
    const QString folder = editor_.document.folder();
    if (folder.isEmpty()) {
        return fail(Text::tr("Save the level first, so that it has a folder to keep models in."));
    }
    if (name.isEmpty() || name.endsWith('/') || name.contains('\\') || QDir::isAbsolutePath(name) ||
        name.split('/').contains("..") || !liesInside(folder + '/' + name + modelEnding, folder) ||
        !liesInside(textureFolderOf(folder + '/' + name), folder)) {
        return fail(
            Text::tr("“%1” is not a name for a model inside the level's folder. Choose another name.").arg(name));
    }
    return folder + '/' + name + modelEnding;
}

Result<std::shared_ptr<const Model>> ModelShelf::loadForEdit(const QString& name) {
    editor_.jobs.finish(); // A Save As that is under way may give the models other files.
    CORBEL_TRY(ownPath(name));
    CORBEL_TRY(editor_.modelFiles.track(name, editor_.document.folder()));
    return editor_.models().load(name);
}

Result<> ModelShelf::store(const QString& name, const Model& model, const Call& call) {
    const std::shared_ptr<const Model> before = editor_.models().find(name);
    std::vector<std::shared_ptr<const Model>>& states = states_[name];
    const auto present = std::ranges::find(states, before);
    if (present == states.end()) {
        states = {before};
    } else {
        states.erase(present + 1, states.end());
    }
    states.push_back(std::make_shared<Model>(model));
    if (holdsOf(editor_.world()).empty()) {
        return editor_.editModel(name, states.back(), call);
    }
    Transaction transaction(editor_.document, Text::tr("Change %1").arg(name.section('/', -1)));
    CORBEL_TRY(editor_.editModel(name, states.back(), call));
    followSockets(transaction.world(), editor_.models());
    return transaction.commit();
}

Result<Model> ModelShelf::withTexturesPut(const StagedModel& staged, const QString& name, const Model* old,
                                          bool isOfAKit) const {
    Result<std::map<QString, QByteArray>> files = texturesOf(staged);
    CORBEL_TRY(files);
    ModelEdits edits = staged.model->edits();
    edits.sharesTextures = old ? old->edits().sharesTextures : isOfAKit;
    const QString path = editor_.document.folder() + '/' + name;
    const QString folder = textureFolderOf(edits, path);
    if (!liesInside(folder, editor_.document.folder())) {
        return fail(
            Text::tr("“%1” is not a name for a model inside the level's folder. Choose another name.").arg(name));
    }
    std::shared_ptr<const ModelContent> content = staged.model->sharedContent();
    ModelSource source = staged.model->source();
    if (edits.sharesTextures) {
        ModelContent fitted = *content;
        const QStringList replaceable = old ? replaceableImagesOf(editor_.models(), name) : QStringList();
        for (const auto& [before, after] : fitIntoKit(*files, fitted, folder, name.section('/', -1), replaceable)) {
            source.report.replaceInStrings(placeholderNoteFor(before), placeholderNoteFor(after));
        }
        content = std::make_shared<ModelContent>(std::move(fitted));
    }
    const Result<QStringList> report = putTextures(*files, folder);
    CORBEL_TRY(report);
    source.path = QFileInfo(path).absoluteDir().relativeFilePath(staged.source);
    source.report =
        source.report.replaceInStrings(textureFolderOf(StagedModel::name), textureFolderOf(edits, name)) + *report;
    return Model(content, edits, source);
}

Result<Model> ModelShelf::withClipFile(const Model& model, const QString& name, const StagedModel& clips,
                                       bool keepsNamesake) const {
    const QString ownSource = sourceOf(model, editor_.document.folder() + '/' + name);
    const QString path = QFileInfo(ownSource).dir().relativeFilePath(clips.source);
    const QString stem = QFileInfo(path).completeBaseName();
    const auto isNamesake = [&](const SourceFile& file) {
        return file.path != path && QFileInfo(file.path).completeBaseName() == stem;
    };
    std::vector<SourceFile> files = model.source().clipFiles;
    if (!keepsNamesake && std::ranges::count(files, path, &SourceFile::path) == 0) {
        std::erase_if(files, isNamesake);
    }
    auto own = std::ranges::find(files, path, &SourceFile::path);
    if (own == files.end()) {
        own = files.insert(own, {path});
    }
    own->stamp = clips.model->source().stamp;
    const auto earlier = std::count_if(files.begin(), own, isNamesake);
    Result<Model> more =
        withClipsOf(model, *clips.model, earlier == 0 ? stem : stem + ' ' + QString::number(earlier + 1));
    if (!more || ownSource.isEmpty()) {
        return more;
    }
    ModelSource source = more->source();
    source.clipFiles = files;
    return Model(more->sharedContent(), more->edits(), source);
}

/// The clips of a file that is gone stay as they are.
Result<Model> ModelShelf::withChangedClipFiles(Model model, const QString& name) const {
    const QDir folder = QFileInfo(sourceOf(model, editor_.document.folder() + '/' + name)).dir();
    for (const SourceFile& file : std::vector(model.source().clipFiles)) {
        const QString path = QDir::cleanPath(folder.filePath(file.path));
        if (stampOf(path).isEmpty() || stampOf(path) == file.stamp) {
            continue;
        }
        const auto clips = read(path);
        endReading();
        CORBEL_TRY(clips);
        Result<Model> updated = withClipFile(model, name, **clips);
        CORBEL_TRY(updated);
        model = std::move(*updated);
    }
    return model;
}

Result<QStringList> ModelShelf::take(const StagedModel& staged, const std::vector<const StagedModel*>& clips,
                                     const QString& name, bool isOfAKit, const Call& call) {
    const Result<QString> path = ownPath(name);
    CORBEL_TRY(path);
    const bool exists = QFileInfo::exists(*path) || editor_.modelFiles.tracks(name);
    const std::shared_ptr<const Model> old = exists ? loadForEdit(name).value_or(nullptr) : nullptr;
    if (call.arguments["replace"] != Value(true)) {
        CORBEL_TRY(checkSameSource(old.get(), *path, staged.source));
    }
    if (staged.model->triangles() == 0) {
        return fail(Text::tr("“%1” holds only animation. Attach it to a model instead.").arg(staged.source));
    }
    Result<Model> model = withTexturesPut(staged, name, old.get(), isOfAKit);
    if (model && old) {
        model = withChangedClipFiles(withEditsOf(*model, *old), name);
    }
    for (const StagedModel* each : clips) {
        model = model.and_then([&](const Model& sofar) { return withClipFile(sofar, name, *each); });
    }
    CORBEL_TRY(model);
    const Model edited = withEdits(*model, withSettings(model->edits(), call.arguments));
    CORBEL_TRY(old ? store(name, edited, call) : saveModel(edited, *path));
    imported_.append(name);
    return edited.source().report;
}

Result<> ModelShelf::import(const QString& source, const QString& name, const Call& call) {
    editor_.jobs.finish();
    CORBEL_TRY(ownPath(name));
    const auto staged = stage(source);
    CORBEL_TRY(staged);
    CORBEL_TRY(take(**staged, {}, name, false, call));
    unstage();
    Q_EMIT editor_.assetsChanged();
    Q_EMIT editor_.modelChanged(name);
    return {};
}

Result<> ModelShelf::attach(const QString& name, const QString& source, const Call& call) {
    const auto model = loadForEdit(name);
    CORBEL_TRY(model);
    const auto staged = stage(source);
    CORBEL_TRY(staged);
    const Result<Model> more = withClipFile(**model, name, **staged, false);
    CORBEL_TRY(more);
    imported_.append(name);
    return store(name, *more, call);
}

Result<> ModelShelf::edit(const QString& name, const std::function<Result<>(const Model&, ModelEdits&)>& change,
                          const Call& call) {
    const auto loaded = loadForEdit(name);
    CORBEL_TRY(loaded);
    const Model& model = **loaded;
    ModelEdits edits = model.edits();
    CORBEL_TRY(change(model, edits));
    if (edits == model.edits()) {
        return {};
    }
    return store(name, withEdits(model, edits), call);
}

Result<> ModelShelf::step(const QString& name, int by, const Call& call) {
    const std::vector<std::shared_ptr<const Model>>& states = states_[name];
    const auto present = std::ranges::find(states, editor_.models().find(name));
    const std::ptrdiff_t wanted = present - states.begin() + by;
    if (present == states.end() || wanted < 0 || wanted >= std::ssize(states)) {
        if (by < 0) {
            return fail(Text::tr("There is no edit of this model to undo."));
        }
        return fail(Text::tr("There is no edit of this model to redo."));
    }
    return editor_.editModel(name, states[wanted], call);
}

Result<> ModelShelf::writeImported() {
    const QString folder = editor_.document.folder();
    ModelTable models = editor_.modelFiles.unsaved(editor_.world());
    std::erase_if(models, [this](const auto& entry) { return !imported_.contains(entry.first); });
    if (const QString name = editor_.modelFiles.changedOutside(models, folder); !name.isEmpty()) {
        return fail(
            Text::tr("Another program has changed “%1” since it was read. Open the level again to take its changes.")
                .arg(name + modelEnding));
    }
    return editor_.modelFiles.write(models, folder);
}

bool ModelShelf::isOutdated(const QString& name) const {
    const std::shared_ptr<const Model> model = editor_.models().find(name);
    const QString source = model ? sourceOf(*model, editor_.models().pathOf(name)) : QString();
    const QString stamp = stampOf(source);
    if (stamp.isEmpty() || stamp == model->source().stamp) {
        return false;
    }
    // A checkout gives every file a new time.
    return contentDigestOf(source) != model->source().digest;
}

} // namespace corbel
