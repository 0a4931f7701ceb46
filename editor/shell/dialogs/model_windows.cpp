#include "shell/dialogs/model_windows.h"

#include "core/text.h"
#include "importing/batch_import.h"
#include "operations/objects.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

namespace corbel {

ModelWindows::ModelWindows(Workspace& workspace, CommandRunner& runner, QWidget& window)
    : workspace_(workspace), runner_(runner), window_(window) {
    Registry& commands = workspace.editor.commands;
    workspace.shelf.whileImporting = std::bind_front(&ModelWindows::showProgress, this);
    commands.add({.id = "model add",
                  .title = Text::tr("Import Model…"),
                  .help = Text::tr("Shows a model file beside a person, to set its size and clips and import it."),
                  .parameters = {commands.find("model import")->parameters[0]},
                  .capability = Capability::File,
                  .menu = "file/exchange",
                  .key = "Ctrl+I",
                  .run = [this](const Arguments& arguments) {
                      importSoon({{arguments["path"].text()}});
                      return Value();
                  }});
    commands.add({.id = "model add-folder",
                  .title = Text::tr("Import Folder of Models…"),
                  .help = Text::tr("Imports a kit of props, or a character with its animations."),
                  .parameters = {typedField("folder", Text::tr("Folder"), FieldType::Folder)},
                  .capability = Capability::File,
                  .menu = "file/exchange",
                  .run = [this](const Arguments& arguments) {
                      importSoon({{arguments["folder"].text()}});
                      return Value();
                  }});
    commands.add(
        {.id = "model add-all",
         .help = Text::tr("Imports files and folders as dropping them does."),
         .parameters = {typedField("paths", {}, FieldType::Texts), flagField("place", {}).option().optional(false)},
         .capability = Capability::File,
         .run = [this](const Arguments& arguments) {
             importSoon({memberFromValue<QStringList>(arguments["paths"], {}),
                         arguments["place"].flag() ? std::optional(workspace_.editor.aim) : std::nullopt});
             return Value();
         }});
    commands.add({.id = "model edit",
                  .help = Text::tr("Opens a model in the model editor."),
                  .parameters = commands.find("model get")->parameters,
                  .run = [this](const Arguments& arguments) {
                      const QString name = arguments["model"].text();
                      return workspace_.editor.models().load(name).map([&](const auto&) {
                          QTimer::singleShot(0, this, [this, name] { showModelEditor(workspace_, window_, name); });
                          return Value();
                      });
                  }});
}

ModelWindows::~ModelWindows() {
    workspace_.shelf.whileImporting = {};
}

bool ModelWindows::showProgress(const QString& source) {
    if (source.isEmpty() || workspace_.scripts.running()) { // A script has its own Stop.
        progress_.reset();
        return true;
    }
    if (!progress_) {
        progress_ =
            std::make_unique<QProgressDialog>(QString(), Text::tr("Cancel"), 0, 0,
                                              QApplication::activeWindow() ? QApplication::activeWindow() : &window_);
        progress_->setLabel(plainLabel());
        progress_->setWindowTitle(Text::tr("Import"));
        progress_->setWindowModality(Qt::ApplicationModal);
        progress_->show();
    }
    progress_->setLabelText(Text::tr("Importing %1…").arg(QFileInfo(source).fileName()));
    QCoreApplication::processEvents();
    return !progress_->wasCanceled();
}

void ModelWindows::importSoon(Drop drop) {
    waiting_.append(std::move(drop));
    QTimer::singleShot(0, this, &ModelWindows::importWaiting);
}

QString ModelWindows::importOne(const QString& path) {
    const auto staged = workspace_.shelf.stage(path);
    if (!staged) {
        if (staged.error().message != cancelledImport().message) {
            showMessage(window_, QMessageBox::Warning, Text::tr("Import"), staged.error().message);
        }
        return {};
    }
    QString name = showImportDialog(workspace_, window_, *staged);
    workspace_.shelf.unstage();
    return name;
}

QString ModelWindows::importMany(const QStringList& files) {
    Editor& editor = workspace_.editor;
    Arguments arguments{{"paths", listOf(files)}};

    // Animations that come alone are for the character that is selected or pointed at, or else for the newest.
    const std::vector<ObjectId> selected = selectedOfKind<Entity>(editor);
    if (const Entity* entity = editor.world().find<Entity>(selected.empty() ? editor.aim.object : selected[0])) {
        arguments.set("model", entity->model);
    } else if (!workspace_.shelf.imported().empty()) {
        arguments.set("model", workspace_.shelf.imported().last());
    }
    const qsizetype known = editor.models().names().size();
    const Result<Value> result = editor.run({"model import-all", arguments});
    if (!result) {
        if (result.error().message != cancelledImport().message) {
            showMessage(window_, QMessageBox::Warning, Text::tr("Import"), result.error().message);
        }
        return {};
    }
    workspace_.trigger({"panel assets"});
    showImportReport(window_, *result, editor.models());
    const List& models = result->list()[1].list();
    return models.size() == 1 && editor.models().names().size() > known ? models[0].text() : QString();
}

void ModelWindows::importWaiting() {
    if (importing_) {
        return;
    }
    importing_ = true;
    if (!waiting_.empty() && workspace_.editor.document.folder().isEmpty()) {
        const auto answer = QMessageBox::information(
            &window_, Text::tr("Import"), Text::tr("Save the level first, so that it has a folder to keep models in."),
            QMessageBox::Save | QMessageBox::Cancel);
        if (answer != QMessageBox::Save || !runner_.invoke("world save") || !workspace_.editor.jobs.finish()) {
            waiting_.clear();
        }
    }
    while (!waiting_.empty()) {
        const Drop drop = waiting_.takeFirst();
        const QStringList files = modelFilesAmong(drop.paths, workspace_.plugins.modelEndings());
        QString name;
        if (files.size() == 1 || (files.empty() && !QFileInfo(drop.paths.value(0)).isDir())) {
            name = importOne(files.value(0, drop.paths.value(0)));
        } else {
            name = importMany(drop.paths);
        }
        if (drop.aim && !name.isEmpty()) {
            workspace_.editor.aim = *drop.aim;
            workspace_.trigger({"place model", {{"model", name}}});
        }
    }
    importing_ = false;
}

} // namespace corbel
