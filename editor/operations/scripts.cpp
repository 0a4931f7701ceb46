#include "operations/scripts.h"

#include "assets/resources.h"
#include "commands/script_text.h"
#include "core/text.h"
#include "formats/files.h"
#include "hosting/remote_interpreter.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace corbel {

namespace {

/// The second word of the command that a menu entry becomes.
std::string wordFor(const QString& title) {
    static const QRegularExpression spaces("\\s+");
    return title.trimmed().toLower().replace(spaces, "-").toStdString();
}

/// A parameter's type is that of its default.
Field askedField(const QString& name, const QString& standIn) {
    QString title = QString(name).replace('_', ' ');
    title.replace(0, 1, title.left(1).toUpper());
    for (const Field& field : {integerField(name.toStdString(), title, -1000000, 1000000),
                               numberField(name.toStdString(), title, -1e6, 1e6)}) {
        if (const Result<Value> value = fromText(field, standIn)) {
            return field.option().optional(*value);
        }
    }
    return typedField(name.toStdString(), title, name.endsWith("material") ? FieldType::Material : FieldType::Text)
        .option()
        .optional(standIn);
}

QFileInfoList scriptsIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.tcl"}, QDir::Files, QDir::Name);
}

} // namespace

std::unique_ptr<ScriptEngine> Scripts::newEngine(std::set<Capability> allowed) {
    const Print print = std::bind_front(&Scripts::printed, this);
    if (process_ == ScriptProcess::Separate) {
        return std::make_unique<RemoteInterpreter>(editor_.commands, std::move(allowed), print);
    }
    return std::make_unique<Interpreter>(editor_.commands, std::move(allowed), print);
}

Scripts::Scripts(Editor& editor, ScriptProcess process, std::set<Capability> userMay)
    : editor_(editor), process_(process), user_(newEngine(std::move(userMay))) {
    connect(&editor, &Editor::waiting, this, [this](bool* givesUp) { *givesUp = *givesUp || !user_->keepsGoing(); });
    editor.commands.add(
        {.id = "menu add",
         .help = Text::tr("Puts a script in the Scripts menu and the palette. -ask is a dict of variables and their "
                          "defaults, which a form asks for first."),
         .parameters = {textField("title"), textField("script"), textField("key").option().optional(""),
                        textField("help").option().optional(),
                        typedField("ask", {}, FieldType::Pairs).option().optional(List())},
         .run = std::bind_front(&Scripts::addMenuEntry, this)});
    editor.commands.add({.id = "menu save",
                         .help = Text::tr("Adds a menu entry and keeps it, as a new file in your scripts folder."),
                         .parameters = {textField("title"), textField("script")},
                         .capability = Capability::File,
                         .run = std::bind_front(&Scripts::saveMenuEntry, this)});
}

Result<Value> Scripts::saveMenuEntry(const Arguments& arguments) {
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const Call call{"menu add", {{"title", arguments["title"]}, {"script", '\n' + arguments["script"].text()}}};
    CORBEL_TRY(editor_.run(call));
    QDir().mkpath(userFolder());
    const QString stem = userFolder() + '/' + arguments["title"].text().toLower().replace(unsafe, "-").left(60);
    QString path = stem + ".tcl";
    for (int copy = 2; QFileInfo::exists(path); ++copy) { // It sorts after the older one, and so replaces its entry.
        path = stem + '_' + QString::number(copy) + ".tcl";
    }
    CORBEL_TRY(writeBytes(path, toScript(editor_.commands, call).toUtf8() + '\n'));
    Q_EMIT editor_.viewChanged();
    Q_EMIT editor_.notice(Text::tr("Saved %1").arg(path));
    return path;
}

Result<Value> Scripts::addMenuEntry(const Arguments& arguments) {
    const QString title = arguments["title"].text();
    if (title.trimmed().isEmpty()) {
        return fail(Text::tr("A menu entry needs a title."));
    }
    Command command{.id = "script " + wordFor(title),
                    .title = title,
                    .help =
                        arguments.has("help") ? arguments["help"].text() : Text::tr("Runs the script “%1”.").arg(title),
                    .menu = "scripts/entries",
                    .key = arguments["key"].text()};
    const List& asked = arguments["ask"].list();
    for (std::size_t index = 0; index < asked.size(); index += 2) {
        command.parameters.push_back(askedField(asked[index].text(), asked[index + 1].text()));
    }
    if (!asked.empty()) {
        command.suggest = [] { return Arguments(); };
    }
    command.run = [this, title, text = arguments["script"].text()](const Arguments& variables) {
        return run({.text = text, .source = title, .variables = variables});
    };
    editor_.commands.add(command);
    return QString::fromStdString(command.id);
}

Result<Value> Scripts::run(ScriptRun script, Trust trust) {
    const QScopedValueRollback waits(editor_.jobs.returnsEarly, false);
    if (depth_++ == 0) {
        stopping_ = false;
        Q_EMIT runningChanged(true);
    }
    script.keepGoing = [this] {
        Q_EMIT ticked();
        return !stopping_;
    };
    const auto result = [&] {
        Transaction transaction(editor_.document, script.source);
        // A level's script gets an interpreter of its own, so it can leave nothing behind for a trusted one to run.
        auto outcome =
            trust == Trust::User ? user_->run(script) : newEngine({Capability::Query, Capability::Edit})->run(script);
        if (const Result<> committed = outcome ? transaction.commit() : Result<>(); !committed) {
            outcome = tl::unexpected(ScriptError{committed.error().message, {script.source}});
        }
        return outcome;
    }();
    if (--depth_ == 0) {
        Q_EMIT runningChanged(false);
    }
    if (!result) {
        lastFailure_ = result.error().place;
        if (depth_ == 0) {
            Q_EMIT failed(result.error().message());
        }
        return fail(result.error().message());
    }
    return *result;
}

Result<Value> Scripts::runFile(const QString& path, Trust trust, double timeLimit) {
    return readText(path, 16 * megabyte).and_then([&](const QString& text) {
        return run({text, QFileInfo(path).fileName(), timeLimit}, trust);
    });
}

QString Scripts::userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/scripts";
}

void Scripts::loadStartScripts() {
    constexpr double timeLimit = 5; // One that hangs must not keep the editor from starting.
    for (const QFileInfo& file : scriptsIn(resourcePath("scripts")) + scriptsIn(userFolder())) {
        const Result<Value> result = readText(file.filePath(), 16 * megabyte).and_then([&](const QString& text) {
            const ScriptRun script{text, file.fileName(), timeLimit};
            return run(script).map([&](const Value& value) {
                user_->keepDefinitionsOf(script);
                return value;
            });
        });
        editor_.succeeded(result);
    }
}

void Scripts::listLevelScripts() {
    for (const std::string& id : std::exchange(levelEntries_, {})) {
        editor_.commands.remove(id);
    }
    const QString folder = editor_.document.folder();
    if (folder.isEmpty()) {
        return;
    }
    for (const QFileInfo& file : scriptsIn(folder + "/scripts")) {
        editor_.commands.add(
            {.id = levelEntries_.emplace_back("level-script " + wordFor(file.completeBaseName())),
             .title = Text::tr("%1 (this level's)").arg(file.completeBaseName()),
             .help = Text::tr("Runs a script that came with the level. It can only read and edit the level."),
             .menu = "scripts/level",
             .run = [this, path = file.filePath()](const Arguments&) { return runFile(path, Trust::Level); }});
    }
}

Trust Scripts::trustOf(const QString& path) const {
    const auto inside = [&](const QString& folder) {
        return !folder.isEmpty() && QFileInfo(path).canonicalFilePath().startsWith(QDir(folder).canonicalPath() + '/');
    };
    return inside(editor_.document.folder()) && !(QFileInfo::exists(userFolder()) && inside(userFolder()))
               ? Trust::Level
               : Trust::User;
}

} // namespace corbel

#include "moc_scripts.cpp"
