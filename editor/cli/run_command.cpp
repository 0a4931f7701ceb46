// corbel run
#include "bake/live_bake.h"
#include "cli/subcommands.h"
#include "commands/watchdog.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/world_file.h"
#include "importing/model_shelf.h"
#include "importing/plugins.h"
#include "operations/files/instance_files.h"
#include "operations/operations.h"
#include "operations/scripts.h"

#include <QDir>
#include <QFileInfo>

namespace corbel {

namespace {

Result<> runOn(const QString& path, const QCommandLineParser& parser, double timeLimit) {
    const Result<QByteArray> bytes = readBytes(path, worldSizeLimit);
    CORBEL_TRY(bytes);
    Result<World> world = readWorld(*bytes, QDir::toNativeSeparators(path));
    CORBEL_TRY(world);
    Editor editor;
    addOperations(editor);
    const Plugins plugins;
    addPluginCommands(editor, plugins);
    ModelShelf shelf(editor, plugins.modelEndings());
    LiveBake bake(editor, LiveBake::Mode::OnRequest);
    QObject::connect(&bake, &LiveBake::warned, [](const QString& text) { report({text}); });
    const bool wasRefreshed = refreshOnOpening(*world, QFileInfo(path).absolutePath());
    editor.document.reset(*world, QFileInfo(path).absoluteFilePath(), *bytes);
    if (wasRefreshed) {
        editor.document.markUnsaved(*bytes);
    }
    std::set<Capability> allowed{Capability::Query, Capability::Edit, Capability::Ui};
    if (parser.isSet("allow-files")) {
        allowed.insert(Capability::File);
    }
    const Watchdog watchdog(physicalMemory() / 2);
    Scripts scripts(editor, ScriptProcess::Same, allowed);
    QObject::connect(&scripts, &Scripts::printed, print);
    if (parser.isSet("e")) {
        CORBEL_TRY(scripts.run({parser.values("e").join('\n'), "-e", timeLimit}));
    } else {
        CORBEL_TRY(scripts.runFile(parser.positionalArguments()[1], Trust::User, timeLimit));
    }
    if (parser.isSet("save")) {
        return editor.run({"world save", {{"replace", parser.isSet("force")}}}).map([](const Value&) {});
    }
    CORBEL_TRY(shelf.writeImported());
    for (const auto& [name, model] : editor.modelFiles.unsaved(editor.world())) {
        report({Text::tr("The edits of the model “%1” were not saved. Add --save to keep them.").arg(name)});
    }
    return {};
}

} // namespace

ExitStatus runCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addPositionalArgument("SCRIPT", Text::tr("The .tcl file."), "(SCRIPT | -e CODE)");
    parser.addOptions(
        {{"e", Text::tr("Run this text instead of a file."), "CODE"},
         {"save", Text::tr("Save the world and the models that it edits, if the script succeeds.")},
         forceOption(),
         {"timeout", Text::tr("Stop the script after this many seconds."), "S"},
         {"allow-files", Text::tr("Let the script use Corbel's own commands that open and save files.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 2)) {
        return *status;
    }
    if (parser.isSet("e") == (parser.positionalArguments().size() == 2)) {
        return report({Text::tr("Give either a script file or -e CODE. Try --help.")}, WrongUsage);
    }
    const double timeLimit = parser.isSet("timeout") ? parser.value("timeout").toDouble() : infinity;
    if (!(timeLimit > 0)) {
        return report({Text::tr("“%1” is not a number of seconds.").arg(parser.value("timeout"))}, WrongUsage);
    }
    const Result<> result = runOn(parser.positionalArguments().first(), parser, timeLimit);
    return result ? Done : report(result.error());
}

} // namespace corbel
