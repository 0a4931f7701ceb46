// Importing the Cube maps that lie beside the project, from launch to exit.

#include "core/terminal.h"
#include "support/bench.h"
#include "support/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

using namespace corbel;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString maps = qEnvironmentVariable("CORBEL_MAPS", CORBEL_SOURCE "/../shared/data/cgz");
    const QFileInfoList files = QDir(maps).entryInfoList({"*.cgz"});
    for (const QFileInfo& file : files) {
        int failures = 0;
        reportTimes("Importing " + file.fileName(),
                    timesMs(7,
                            [&](int) {
                                failures += runProgram("corbel", {"import", file.filePath(), "-o",
                                                                  folder.filePath("a.corbel"), "--force"})
                                                .status;
                            }),
                    500);
        if (failures != 0) {
            return Failed;
        }
    }
    print(files.empty() ? "Set CORBEL_MAPS to a folder of .cgz files.\n" : "");
}
