#include "shell/dialogs/model_windows.h"

#include "core/text.h"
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
                      waiting_.append(arguments["path"].text());
                      QTimer::singleShot(0, this, &ModelWindows::importWaiting);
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
        progress_->setLabel(plainLabel(Text::tr("Importing %1…").arg(QFileInfo(source).fileName())));
        progress_->setWindowTitle(Text::tr("Import"));
        progress_->setWindowModality(Qt::ApplicationModal);
        progress_->show();
    }
    QCoreApplication::processEvents();
    return !progress_->wasCanceled();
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
        if (const auto staged = workspace_.shelf.stage(waiting_.takeFirst())) {
            showImportDialog(workspace_, window_, *staged);
            workspace_.shelf.unstage();
        } else if (staged.error().message == cancelledImport().message) {
            waiting_.clear();
        } else {
            showMessage(window_, QMessageBox::Warning, Text::tr("Import"), staged.error().message);
        }
    }
    importing_ = false;
}

} // namespace corbel
