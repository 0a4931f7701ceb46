// Kills the real editor while it edits, saves and bakes.

#include "formats/journal_file.h"
#include "formats/world_file.h"
#include "operations/files/ready_worlds.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"
#include "ui/busy_mapper.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

using namespace corbel;

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noFinishedEditIsLostInAHundredKills() {
        const QTemporaryDir home;
        const QString data = home.filePath("corbel/corbel/");
        const QString path = home.filePath("level.corbel");
        writeFile(data + "plugins/busy.so",
                  contentOf(QCoreApplication::applicationDirPath() + "/busy_mapper_plugin.so"));
        Scripted expected(starterWorld(128, 128));
        int replayed = 0;
        int finished = 0;
        Random random(11);
        for (int kill = 0; kill < 100; ++kill) {
            QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
            variables.insert("XDG_DATA_HOME", home.path());
            variables.insert("XDG_CONFIG_HOME", home.path());
            variables.insert("BUSY_MAPPER_SAVES_TO", kill < 20 ? QString() : path); // It is untitled at first.
            QProcess editor;
            editor.setProcessEnvironment(variables);
            editor.start(QCoreApplication::applicationDirPath() + "/../bin/corbel");
            for (const int edits = random.integer(0, 6); editor.peek(4096).count('\n') <= edits;) {
                QVERIFY2(editor.waitForReadyRead(60000), editor.readAllStandardError());
            }
            QThread::usleep(random.integer(0, 40000));
            editor.kill();
            editor.waitForFinished();
            const QByteArrayList numbers = editor.readAllStandardOutput().trimmed().split('\n');
            QVERIFY2(numbers.first().toInt() >= finished, numbers.first());
            finished = numbers.last().toInt();

            // Whatever is on disk is the level as it was after some edit, and one file has the last.
            std::map<int, World> kept;
            for (const QFileInfo& file : QDir(data + "recovery").entryInfoList({"*.journal"})) {
                const World world = readJournal(contentOf(file.filePath()), {}).value().world;
                kept.emplace(world.settings().title.toInt(), world);
            }
            if (QFileInfo::exists(path)) {
                const World world = loadWorld(path).value();
                kept.emplace(world.settings().title.toInt(), world);
            }
            if (finished > 0) {
                QVERIFY(!kept.empty() && kept.rbegin()->first >= finished);
                while (replayed < kept.rbegin()->first) {
                    VERIFY_OK(expected.editor.runAll({}, numberedEdit(++replayed)));
                }
                QCOMPARE(writeWorld(kept.rbegin()->second).split('\n'), writeWorld(expected.world()).split('\n'));
            }
        }
        QVERIFY(QFileInfo::exists(home.filePath("level.lightmap")));
    }
};

QTEST_GUILESS_MAIN(KillTest)
#include "kill_test.moc"
