// The showcase, the templates and the kit of prefabs that they are made from.
#include "assets/resources.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace corbel;

class StarterKitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShowcaseCanBeFinishedAndHasNoProblems() {
        const Outcome outcome =
            runProgram("corbel", {"check", resourcePath("samples/hill-town.corbel"), "--play", "--json"});
        QVERIFY2(outcome.status == 0 && outcome.json()["play"].toObject()["finished"].toBool(),
                 qPrintable(outcome.out));
        QVERIFY2(outcome.json()["problems"].toArray().empty(), qPrintable(outcome.out));
    }

    void theTemplatesHaveNoProblems() {
        for (const char* name : {"templates/indoors.corbel", "templates/outdoors.corbel"}) {
            QCOMPARE(Scripted(loadWorld(resourcePath(name)).value()).tcl("world check"), "");
        }
    }

    void everyPartGoesIntoALevelThatHasNoFolder() {
        const QStringList parts = QDir(resourcePath("kit")).entryList({"*.cprefab"});
        QVERIFY(parts.size() >= 10);
        for (const QString& part : parts) {
            Scripted level;
            level.tcl("world outdoors 96 96");
            QVERIFY(level.number("llength [object children [instance add kit/" + part + " 8 8]]") > 0);
            QVERIFY2(!level.tcl("world check").contains("missing"), qPrintable(part));
        }
    }

    void anEditedPartIsSavedBesideTheLevelAndTheKitStaysAsItWas() {
        const QTemporaryDir folder;
        const QByteArray shipped = contentOf(resourcePath("kit/well.cprefab"));
        Scripted level;
        level.tcl("world outdoors 64 64");
        level.tcl("set a [instance add kit/well.cprefab 8 8]; set b [instance add kit/well.cprefab 30 8]");
        const double before = level.number("llength [light list]");
        level.tcl("instance open $a; light add point 5 2 5; instance close");
        QCOMPARE(level.number("llength [light list]"), before + 2);
        level.tcl("world save {" + folder.filePath("a.corbel") + '}');
        QVERIFY(contentOf(folder.filePath("kit/well.cprefab")).size() > shipped.size());
        QCOMPARE(contentOf(resourcePath("kit/well.cprefab")), shipped);
        level.tcl("world open {" + folder.filePath("a.corbel") + '}');
        QCOMPARE(level.number("llength [light list]"), before + 2);
    }

    void aLevelKeepsAPartAsItTookItWhenTheKitChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.corbel");
        Scripted level;
        level.tcl("world outdoors 64 64");
        level.tcl("set a [instance add kit/well.cprefab 8 8]; instance open $a; light add point 5 2 5; instance close");
        level.tcl("world save {" + path + '}');
        const World saved = level.world();
        QVERIFY(QFile::remove(folder.filePath("kit/well.cprefab"))); // Its copy now differs from all that ships.
        level.tcl("world open {" + path + '}');
        QCOMPARE(level.world().all<Light>().size(), saved.all<Light>().size());
        QVERIFY(!level.editor.document.modified());
    }
};

QTEST_GUILESS_MAIN(StarterKitTest)
#include "starter_kit_test.moc"
