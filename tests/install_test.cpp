// Installs the build, moves the tree, and does the main job with it.

#include "support/checks.h"
#include "support/programs.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace corbel;

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// What it printed, with "failed" before that if it did.
    QString run(const QString& program, const QStringList& arguments, const QString& language = "en") {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("LANGUAGE", language);
        variables.insert("XDG_DATA_HOME", folder_.filePath("home"));
        QProcess process;
        process.setProcessEnvironment(variables);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(folder_.path());
        process.start(program.startsWith("corbel") ? folder_.filePath("moved/bin/" + program) : program, arguments);
        const bool done =
            process.waitForFinished(400000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return (done ? "" : "failed ") + QString::fromUtf8(process.readAll());
    }
    void verifyRuns(const QString& program, const QStringList& arguments) {
        const QString output = run(program, arguments);
        QVERIFY2(!output.startsWith("failed"), qPrintable(output));
    }

private Q_SLOTS:
    void initTestCase() {
        verifyRuns("cmake", {"--install", QCoreApplication::applicationDirPath() + "/..", "--prefix",
                             folder_.filePath("first")});
        QVERIFY(QDir().rename(folder_.filePath("first"), folder_.filePath("moved")));
    }

    void aMovedTreeFindsItsResourcesPluginsAndTranslations() {
        verifyRuns("corbel", {"new", "a.corbel"});
        verifyRuns("corbel", {"check", "a.corbel"});
        verifyRuns("corbel", {"export", "a.corbel", "-o", "a.glb"});
        verifyRuns("corbel-player", {"a.corbel", "--screenshot", "a.png", "--size", "64x64"});
        VERIFY_CONTAINS(run("corbel", {"info", "moved/share/corbel/samples/keep.corbel"}), "Lightmap: fresh");
        VERIFY_CONTAINS(run("corbel", {"info", "a.corbel"}, "de"), "Offene Zellen");
        VERIFY_CONTAINS(run("corbel-player", {"none.corbel"}, "el"), "δεν");
    }

    void theTerrainPluginBuildsFromTheInstalledHeadersAlone() {
        QVERIFY(QFile::remove(folder_.filePath("moved/lib/corbel/plugins/corbel-terrain.so")));
        verifyRuns("cmake", {"-S", "moved/share/corbel/examples/terrain", "-B", "terrain", "-G", "Ninja",
                             "-DCMAKE_PREFIX_PATH=" + folder_.filePath("moved"),
                             "-DCMAKE_LIBRARY_OUTPUT_DIRECTORY=" + folder_.filePath("home/corbel/corbel/plugins")});
        verifyRuns("cmake", {"--build", "terrain"});
        verifyRuns("corbel", {"new", "b.corbel", "--solid"});
        QCOMPARE(run("corbel", {"run", "b.corbel", "-e",
                                "terrain heights 0 0 1 1 {1 2 3 4}; puts [lmap h [dict get [cell get 0 0] "
                                "floor-corners] {expr {int($h)}}]"}),
                 "1 2 4 3\n");
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
