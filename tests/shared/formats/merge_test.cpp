// Two people edit copies of one level, and git merges the files line by line.

#include "formats/world_file.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/objects/family.h"

#include <QProcess>

using namespace corbel;

class MergeTest : public QObject {
    Q_OBJECT

    const QTemporaryDir folder_;

    /// Nothing if git finds a conflict.
    std::optional<QByteArray> merged(const World& base, const World& ours, const World& theirs) const {
        const auto saved = [&](const char* name, const World& world) {
            return writeFile(folder_.filePath(name), writeWorld(world));
        };
        const QString path = saved("ours", ours);
        const int conflicts =
            QProcess::execute("git", {"merge-file", "-q", path, saved("base", base), saved("theirs", theirs)});
        return conflicts == 0 ? std::optional(contentOf(path)) : std::nullopt;
    }

    static World edited(const World& world, const QString& script) {
        Scripted level(world);
        level.tcl(script);
        return level.world();
    }

    static World twoRooms() {
        return built("cells open 4 4 10 10; cells paint 4 4 10 10 all brick/red; cells open 4 40 10 10\n"
                     "light add point 4 2 4; light add point 5 2 4; light add point 4 2 22; entity add switch 4 0 4\n"
                     "group add 1; group add 2");
    }

private Q_SLOTS:
    void twoCopiesNeverGiveOutTheSameId() {
        const World base = twoRooms();
        std::set<ObjectId> ids;
        for (int copy = 0; copy < 50; ++copy) {
            const Light added = edited(base, "light add point 1 1 1").all<Light>().back();
            QVERIFY(added.id > base.highestId() && added.id < idLimit && ids.insert(added.id).second);
            QCOMPARE(shortIdOf(added.id), 7);
        }
    }

    void norDoesUndoOrAScriptThatChoseItsIds() {
        Scripted level;
        const QString first = level.tcl("light add point 1 1 1");
        level.tcl("edit undo");
        QVERIFY(level.tcl("light add point 1 1 1") != first);
        QCOMPARE(level.tcl("object next-id 40; list [light add point 1 1 1] [light add point 1 1 1]"), "40 41");
        QVERIFY(level.tcl("light add point 1 1 1").toLongLong() > first.toLongLong() + shortIdSpan);
    }

    void historyRepeatsTheIdsButAMenuToolNeedNot() {
        Scripted level(twoRooms());
        const QString id = level.tcl("light add point 1 1 1");
        QVERIFY(edited(twoRooms(), level.tcl("history script -exact 0")).highestId() != id.toLongLong());
        level.tcl("light add point 2 2 2");
        level.tcl("edit undo");
        level.tcl("object clone " + id);
        for (const char* command : {"history script", "history script -exact 0"}) {
            QCOMPARE(writeWorld(edited(twoRooms(), level.tcl(command))), writeWorld(level.world()));
        }
    }

    void unrelatedEditsMergeIntoTheLevelThatHasBoth_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::newRow("two new lights") << "object next-id 70007; light add point 1 1 1"
                                        << "object next-id 90007; light add point 2 2 2";
        QTest::newRow("lights that follow each other") << "light set 1 -power 5"
                                                       << "light set 2 -power 6";
        QTest::newRow("one deleted, the next changed") << "object delete 3"
                                                       << "entity set 4 -name Lever";
        QTest::newRow("one changed, the next deleted") << "light set 2 -power 6"
                                                       << "object delete 3";
        QTest::newRow("two new materials") << "material add moss"
                                           << "material add rust";
        QTest::newRow("two settings") << "world set title A"
                                      << "world set exposure 1";
        QTest::newRow("two new rooms") << "cells open 4 20 5 5"
                                       << "cells open 4 30 5 5";
        QTest::newRow("a paint that one drops and the other uses") << "cells paint 4 4 10 10 all stone/marble"
                                                                   << "cells paint 4 40 10 10 all brick/red";
    }

    void unrelatedEditsMergeIntoTheLevelThatHasBoth() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        const World base = twoRooms();
        const QByteArray both = writeWorld(edited(edited(base, ours), theirs));
        QCOMPARE(merged(base, edited(base, ours), edited(base, theirs)).value_or("a conflict"), both);
        QCOMPARE(merged(base, edited(base, theirs), edited(base, ours)).value_or("a conflict"), both);
    }

    void whateverGitMergesHasTheCellsOfBoth() {
        int clean = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const World base = randomCells(seed % 6);
            Random random(seed);
            std::array sides{base, base};
            for (World& side : sides) {
                editAtRandom(side, random);
                editAtRandom(side, random);
            }
            const std::optional<QByteArray> file = merged(base, sides[0], sides[1]);
            if (!file) {
                continue;
            }
            ++clean;
            World both = sides[0];
            for (const CellPos pos : base.bounds()) {
                if (sides[1].cell(pos) != base.cell(pos)) {
                    both.setCell(pos, sides[1].cell(pos));
                }
            }
            QCOMPARE(readWorld(*file, {}).map(writeWorld).value_or("unreadable"), writeWorld(both));
        }
        QVERIFY(clean > 20);
    }

    void groupsThatAMergeHasPutInsideEachOtherStillOpen() {
        const World base = twoRooms();
        const QByteArray file = merged(base, edited(base, "group put 5 6"), edited(base, "group put 6 5")).value();
        const World world = readWorld(file, {}).value();
        VERIFY_OK(checkFamilies(world));
        QCOMPARE(ancestorsOf(world, 2), (std::vector<ObjectId>{6, 5}));
    }

    void soDoesAnObjectWhoseGroupTheOtherSideDeleted() {
        const World base = twoRooms();
        const QByteArray file = merged(base, edited(base, "group put 5 3"), edited(base, "object delete 5")).value();
        QCOMPARE(readWorld(file, {}).value().header(3)->parent, 0);
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
