#include "importing/model_shelf.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "importing/import.h"
#include "scene/used_assets.h"

namespace corbel {

ModelShelf::ModelShelf(Editor& editor, const QStringList& endings) : editor_(editor) {
    addModelCommands(editor, *this, endings);
    addClipCommands(editor, *this);
}

QString ModelShelf::nameFor(const QString& source) const {
    const QString usual = QString(modelFolder) + '/' + QFileInfo(source).completeBaseName();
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
    auto staged =
        stageModel(source, [&] { return editor_.keepWaiting() && (!whileImporting || whileImporting(source)); });
    if (whileImporting) {
        whileImporting({});
    }
    staged_ = staged.value_or(nullptr);
    return staged;
}

Result<QString> ModelShelf::ownPath(const QString& name) const {
    const QString folder = editor_.document.folder();
    if (folder.isEmpty()) {
        return fail(Text::tr("Save the level first, so that it has a folder to keep models in."));
    }
    if (name.isEmpty() || name.endsWith('/') || name.contains('\\') || QDir::isAbsolutePath(name) ||
        name.split('/').contains("..") || !liesInside(folder + '/' + name + modelEnding, folder) ||
        !liesInside(textureFolderOf(folder + '/' + name), folder)) {
        return fail(Text::tr("“%1” is not a name for a model inside the level's folder.").arg(name));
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
    return editor_.editModel(name, states.emplace_back(std::make_shared<Model>(model)), call);
}

Result<> ModelShelf::import(const QString& source, const QString& name, const Call& call) {
    editor_.jobs.finish();
    const Result<QString> path = ownPath(name);
    CORBEL_TRY(path);
    const bool exists = QFileInfo::exists(*path) || editor_.modelFiles.tracks(name);
    const std::shared_ptr<const Model> old = exists ? loadForEdit(name).value_or(nullptr) : nullptr;
    if (call.arguments["replace"] != Value(true)) {
        CORBEL_TRY(checkSameSource(old.get(), *path, source));
    }

    const auto staged = stage(source);
    CORBEL_TRY(staged);
    const StagedModel& read = **staged;
    if (read.model->triangles() == 0) {
        return fail(Text::tr("“%1” holds only animation. Attach it to a model instead.").arg(source));
    }
    const Result<QStringList> textureReport = copyTextures(read, editor_.document.folder() + '/' + name);
    CORBEL_TRY(textureReport);

    const Model merged = old ? withEditsOf(*read.model, *old) : *read.model;
    ModelSource origin = merged.source();
    origin.path = QFileInfo(*path).absoluteDir().relativeFilePath(read.source);
    origin.report = reportFor(read, name) + *textureReport;
    const Model model(merged.sharedContent(), withArguments(merged.edits(), call.arguments), origin);
    CORBEL_TRY(old ? store(name, model, call) : saveModel(model, *path));

    imported_.append(name);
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
    const Result<Model> more = withClipsOf(**model, *(*staged)->model, QFileInfo(source).completeBaseName());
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
    return store(name, Model(model.sharedContent(), edits, model.source()), call);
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
        return fail(Text::tr("Another program has changed “%1” since it was read.").arg(name + modelEnding));
    }
    return editor_.modelFiles.write(models, folder);
}

bool ModelShelf::isOutdated(const QString& name) const {
    const std::shared_ptr<const Model> model = editor_.models().find(name);
    const QString stamp = model ? stampOf(sourceOf(*model, editor_.models().pathOf(name))) : QString();
    return !stamp.isEmpty() && stamp != model->source().stamp;
}

} // namespace corbel
