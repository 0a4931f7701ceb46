#include "shell/command_runner.h"

#include "core/text.h"
#include "formats/files.h"
#include "panels/field_editor.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QSettings>

namespace corbel {

namespace {

bool agrees(QWidget& window, const QString& title, const QString& question) {
    return QMessageBox::warning(&window, title, question, QMessageBox::Yes | QMessageBox::Cancel,
                                QMessageBox::Cancel) == QMessageBox::Yes;
}

/// Beside `path` and named like it, with the field's ending. Empty if `path` is.
QString namedAfter(const QString& path, const Field& field) {
    const QFileInfo file(path);
    if (path.isEmpty()) {
        return path;
    }
    return file.dir().filePath(file.completeBaseName() + '.' + field.ending.section(' ', 0, 0));
}

/// The setting that holds where this level was last exported to in this format. Empty for any other command.
QString exportSettingOf(const Command& command, const Document& document) {
    if (command.menu != "file/export" || document.path().isEmpty()) {
        return {};
    }
    return "exports/" + digestOf((QString::fromStdString(command.id) + document.path()).toUtf8()).toHex();
}

QString offeredPath(const Command& command, const Document& document) {
    const QString setting = exportSettingOf(command, document);
    if (QString last = setting.isEmpty() ? QString() : QSettings().value(setting).toString(); QFileInfo::exists(last)) {
        return last;
    }
    return namedAfter(document.path().isEmpty() ? Text::tr("Untitled") : document.path(), command.parameters[0]);
}

/// Until the user names the file to write, it is named after the one to read.
void nameAfter(const FieldEditor& source, FieldEditor& target, const Field& field) {
    QObject::connect(&source, &FieldEditor::edited, &target,
                     [&target, field, offered = target.value()](const Value& path) mutable {
                         if (target.value() == offered) {
                             offered = namedAfter(path.text(), field);
                             target.setValue(offered);
                         }
                     });
}

/// Whether the command writes one file that the user names. They are then asked, and need no option to replace it.
bool writesNamedFile(const Command& command) {
    return std::ranges::count(command.parameters, FieldType::FileToSave, &Field::type) > 0;
}

/// The user has seen what is in the way, and agreed.
void allowReplacing(const Command& command, Arguments& arguments) {
    const std::string name = replaceField().name;
    if (writesNamedFile(command) && std::ranges::count(command.parameters, name, &Field::name) > 0) {
        arguments.set(name, true);
    }
}

bool mayTake(QWidget& dialog, const Field& field, const Value& value) {
    if (value.isNothing()) {
        return !field.required;
    }
    return field.type != FieldType::FileToSave || !QFileInfo::exists(value.text()) ||
           agrees(dialog, field.title, Text::tr("There is a file of that name already. Replace it?"));
}

} // namespace

QString bareTitle(const Command& command) {
    return QString(command.title).remove(u'…');
}

bool CommandRunner::invoke(const std::string& id, Arguments given) {
    const Command* found = workspace_.editor.commands.find(id);
    if (!found) {
        return false;
    }
    const Command command = *found; // A script may replace its own entry.
    if (command.replacesWorld && !mayLeaveLevel()) {
        return false;
    }
    const QString warning = command.warning ? command.warning() : QString();
    if (!warning.isEmpty() && !agrees(window_, bareTitle(command), warning)) {
        return false;
    }
    std::optional<Arguments> arguments = given.entries().empty() ? askFor(command) : std::move(given);
    if (!arguments) {
        return false;
    }
    if (!warning.isEmpty()) {
        allowReplacing(command, *arguments);
    }
    const QScopedValueRollback early(workspace_.editor.jobs.returnsEarly, true);
    const Result<Value> result = workspace_.toolbox.trigger({id, *arguments});
    const bool hasFailed = !result && result.error().message != cancelledWork().message;
    if (hasFailed && command.capability == Capability::File) { // Too important for the status bar.
        showMessage(window_, QMessageBox::Warning, bareTitle(command), result.error().message);
        return false;
    }
    return workspace_.editor.succeeded(result);
}

bool CommandRunner::mayLeaveLevel() {
    workspace_.toolbox.cancel();
    if (!workspace_.editor.jobs.finish()) {
        return false; // So that its message is seen.
    }
    if (!workspace_.editor.document.modified()) {
        return true;
    }
    const auto answer = QMessageBox::warning(
        &window_, Text::tr("Unsaved Changes"), Text::tr("The level has changes that are not saved. Save them first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && invoke("world save") && workspace_.editor.jobs.finish());
}

std::optional<Arguments> CommandRunner::askFor(const Command& command) {
    const Arguments suggested = command.suggest ? command.suggest() : Arguments();
    if (command.parameters.empty()) {
        return suggested;
    }
    const Field& first = command.parameters[0];
    const bool isOnlyAFolder = first.type == FieldType::Folder && command.parameters.size() == 1;
    if (!command.asksInForm &&
        (first.type == FieldType::FileToOpen || first.type == FieldType::FileToSave || isOnlyAFolder)) {
        if (suggested.has(first.name)) {
            return suggested;
        }
        const Document& document = workspace_.editor.document;
        const std::optional<QString> path =
            askForPath(&window_, bareTitle(command), first,
                       first.type == FieldType::FileToSave ? offeredPath(command, document) : document.folder());
        if (!path) {
            return std::nullopt;
        }
        if (const QString setting = exportSettingOf(command, document); !setting.isEmpty()) {
            QSettings().setValue(setting, *path);
        }
        Arguments arguments{{first.name, *path}};
        allowReplacing(command, arguments);
        return arguments;
    }
    return command.suggest || std::ranges::any_of(command.parameters, &Field::required) ? askInForm(command, suggested)
                                                                                        : suggested;
}

std::optional<Arguments> CommandRunner::askInForm(const Command& command, const Arguments& suggested) {
    QDialog dialog(&window_);
    dialog.setWindowTitle(bareTitle(command));
    dialog.setMinimumWidth(360);
    auto* form = new QFormLayout(&dialog);
    QLabel* help = plainLabel(command.help);
    help->setWordWrap(true);
    form->addRow(help);
    std::vector<FieldEditor*> editors;
    for (const Field& field : command.parameters) {
        editors.push_back(new FieldEditor(field, workspace_.editor));
        editors.back()->setValue(suggested.has(field.name) ? suggested[field.name] : field.fallback);
        form->addRow(plainLabel(field.title), editors.back());
        if (field.name == replaceField().name && writesNamedFile(command)) {
            form->setRowVisible(editors.back(), false);
        }
        if (field.type == FieldType::FileToSave && command.parameters[0].type == FieldType::FileToOpen) {
            nameAfter(*editors.front(), *editors.back(), field);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        dialog.setFocus(); // Which finishes the field that was being typed in.
        for (std::size_t index = 0; index < editors.size(); ++index) {
            if (!mayTake(dialog, command.parameters[index], editors[index]->value())) {
                editors[index]->setFocus();
                QString text = command.help;
                if (editors[index]->value().isNothing()) {
                    text += "\n\n" + Text::tr("“%1” is missing.").arg(command.parameters[index].title);
                }
                help->setText(text);
                return;
            }
        }
        dialog.accept();
    });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    Arguments arguments;
    for (std::size_t index = 0; index < editors.size(); ++index) {
        arguments.set(command.parameters[index].name, editors[index]->value());
    }
    allowReplacing(command, arguments);
    return arguments;
}

} // namespace corbel
