// corbel-script-host: runs Tcl for the editor, which starts it with a job and the file that holds their mailbox.
#include "assets/resources.h"
#include "commands/watchdog.h"
#include "core/terminal.h"
#include "core/text.h"
#include "hosting/editor_link.h"

#include <QFile>

int main(int argc, char** argv) {
    using namespace corbel;
    constexpr qint64 scriptMemoryLimit = qint64{1024} << 20;

    const QCoreApplication application(argc, argv);
    installTranslation();
    const QString job = QCoreApplication::arguments().value(1);
    QFile file(QCoreApplication::arguments().value(2));
    const bool isMailbox = file.exists() && file.size() == Mailbox::size && file.open(QIODevice::ReadWrite);
    uchar* memory = isMailbox ? file.map(0, Mailbox::size) : nullptr;
    if (!memory || (job != "game" && job != "scripts")) {
        return report({Text::tr("The editor starts this program by itself.")}, WrongUsage);
    }
    QFile::remove(file.fileName()); // Both have it open by now, and an editor that is killed would leave it behind.

    const Watchdog watchdog(job == "game" ? gameMemoryLimit : scriptMemoryLimit);
    EditorLink editor(memory);
    if (job == "game") {
        serveGame(editor);
    }
    serveScripts(editor);
}
