// Importing the Quake maps that lie beside the project, from launch to exit.
#include "core/terminal.h"
#include "support/bench.h"
#include "support/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

using namespace corbel;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString maps = qEnvironmentVariable("CORBEL_MAPS", CORBEL_SOURCE "/../shared/data/maps");
    const QFileInfoList files = QDir(maps).entryInfoList({"*.map"});
    for (const QFileInfo& file : files) {
        int failures = 0;
        const auto import = [&](int /*run*/) {
            const QTemporaryDir folder;
            failures +=
                runProgram("corbel", {"import", file.filePath(), "-o", folder.filePath("a.corbel"), "--assets", maps})
                    .status;
        };
        reportTimes("Importing " + file.fileName(), timesMs(7, import), 2000);
        if (failures != 0) {
            return Failed;
        }
    }
    print(files.empty() ? "Set CORBEL_MAPS to a folder of .map files.\n" : "");
}
