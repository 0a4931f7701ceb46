#include "importing/model_shelf.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "importing/import.h"

namespace corbel {

ModelShelf::ModelShelf(Editor& editor, const QStringList& endings) : editor_(editor) {
    addModelCommands(editor, *this, endings);
    addClipCommands(editor, *this);
}

QString ModelShelf::nameFor(const QString& source) {
    return QString(modelFolder) + '/' + QFileInfo(source).completeBaseName();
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

Result<> ModelShelf::store(const QString& name, const Model& model) {
    const Result<QString> path = ownPath(name);
    CORBEL_TRY(path);
    const std::shared_ptr<const Model> before = editor_.models().find(name);
    CORBEL_TRY(saveModel(model, *path));
    History& history = histories_[*path];
    if (history.states.empty() && before) {
        history.states.push_back(before);
    }
    history.states.resize(std::min<std::size_t>(history.states.size(), history.position + 1));

    history.states.push_back(std::make_shared<Model>(model));
    history.position = static_cast<int>(history.states.size()) - 1;
    editor_.replaceModel(name, history.states.back());
    return {};
}

Result<QString> ModelShelf::import(const QString& source, const QString& name, const Arguments& settings) {
    const Result<QString> path = ownPath(name);
    CORBEL_TRY(path);
    const auto staged = stage(source);
    CORBEL_TRY(staged);
    const std::shared_ptr<const StagedModel>& read = *staged;
    if (read->model->triangles() == 0) {
        return fail(Text::tr("“%1” holds only animation. Attach it to a model instead.").arg(source));
    }
    const std::shared_ptr<const Model> old = QFileInfo::exists(*path) ? editor_.models().find(name) : nullptr;
    const Model merged = old ? withEditsOf(*read->model, *old) : *read->model;
    ModelSource origin = merged.source();
    origin.path = QFileInfo(*path).absoluteDir().relativeFilePath(read->source);
    origin.report = reportFor(*read, name);
    CORBEL_TRY(copyTextures(read->folder.filePath(StagedModel::name), editor_.document.folder() + '/' + name));
    CORBEL_TRY(store(name, Model(merged.sharedContent(), withArguments(merged.edits(), settings), origin)));
    unstage();
    Q_EMIT editor_.assetsChanged();
    return name;
}

Result<> ModelShelf::attach(const QString& name, const QString& source) {
    CORBEL_TRY(ownPath(name));
    const auto model = editor_.models().load(name);
    CORBEL_TRY(model);
    const auto staged = stage(source);
    CORBEL_TRY(staged);
    return withClipsOf(**model, *(*staged)->model, QFileInfo(source).completeBaseName())
        .and_then([&](const Model& more) { return store(name, more); });
}

Result<> ModelShelf::edit(const QString& name, const std::function<Result<>(const Model&, ModelEdits&)>& change) {
    const auto loaded = editor_.models().load(name);
    CORBEL_TRY(loaded);
    const Model& model = **loaded;
    ModelEdits edits = model.edits();
    CORBEL_TRY(change(model, edits));
    return edits == model.edits() ? Result<>() : store(name, Model(model.sharedContent(), edits, model.source()));
}

bool ModelShelf::canStep(const QString& name, int by) const {
    const auto history = histories_.find(ownPath(name).value_or(QString()));
    return history != histories_.end() && history->second.position + by >= 0 &&
           history->second.position + by < std::ssize(history->second.states);
}

Result<> ModelShelf::step(const QString& name, int by) {
    if (!canStep(name, by)) {
        return fail(by < 0 ? Text::tr("There is no edit of this model to undo.")
                           : Text::tr("There is no edit of this model to redo."));
    }
    History& history = histories_[*ownPath(name)];
    CORBEL_TRY(saveModel(*history.states[history.position + by], *ownPath(name)));
    history.position += by;
    editor_.replaceModel(name, history.states[history.position]);
    return {};
}

bool ModelShelf::isOutdated(const QString& name) const {
    const std::shared_ptr<const Model> model = editor_.models().find(name);
    const QString stamp = model ? stampOf(sourceOf(*model, editor_.models().pathOf(name))) : QString();
    return !stamp.isEmpty() && stamp != model->source().stamp;
}

} // namespace corbel
