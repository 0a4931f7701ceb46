#include "commands/reference.h"

#include "commands/interpreter.h"
#include "core/text.h"

#include <map>

namespace corbel {

QString commandReference(const Registry& registry, const QString& title) {
    std::vector<Command> commands = languageCommands();
    commands.insert(commands.end(), registry.all().begin(), registry.all().end());
    std::map<QString, QString> groups;
    for (const Command& command : commands) {
        const QString group = QString::fromStdString(command.id).section(' ', 0, 0);
        QStringList notes{std::array{"query", "edit", "game", "ui", "file"}[static_cast<int>(command.capability)]};
        if (!command.key.isEmpty()) {
            notes.append(QString(command.key).replace('`', "\\`"));
        }
        if (group != "script" && group != "level-script") {
            groups[group] +=
                QStringLiteral("- `%1`  \n  %2 (%3)\n").arg(usageOf(command), command.help, notes.join(", "));
        }
    }
    QString page =
        "# " + title + "\n\n" +
        Text::tr("Generated from the command registry. After each command stand the capability that it needs and its "
                 "default key. [Scripting](scripting.md) explains the notation.") +
        '\n';
    for (const auto& [group, text] : groups) {
        page += "\n## " + group + "\n\n" + text;
    }
    return page;
}

} // namespace corbel
