// Two people edit copies of one level, and Corbel merges them.

#include "formats/journal_file.h"
#include "formats/world_file.h"
#include "operations/merging/diff.h"
#include "operations/merging/merge.h"
#include "support/checks.h"
#include "support/random_objects.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/objects/family.h"

using namespace corbel;

class ThreeWayTest : public QObject {
    Q_OBJECT

    static World base() {
        return built("cells open 4 4 10 10 -floor 0 -ceiling 4; cells paint 4 4 10 10 all brick/red\n"
                     "light add point 4 2 4; light add point 5 2 4 -mode dynamic; entity add switch 4 0 4\n"
                     "entity add door 6 0 6; entity link 3 4; material add tint -color {1 0 0}\n"
                     "shape ramp 10 10 3 3 -along x -from 0 -to 1");
    }

    /// As another program would get it from a file, with material ids of its own.
    static World reread(const World& world) { return readWorld(writeWorld(world), "level").value(); }

    static World edited(const World& world, const QString& script) {
        Scripted level(world);
        level.tcl(script);
        return reread(level.world());
    }

    static World merged(const World& from, const World& ours, const World& theirs) {
        return reread(mergeWorlds(reread(from), reread(ours), reread(theirs)).value());
    }

    static QByteArray settled(const World& world, const QString& how) {
        return writeWorld(edited(world, "foreach c [conflict list] { conflict " + how + " [dict get $c number] }"));
    }

    static void addSides() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
    }

    /// Changes one property of one object, unless that would spoil its form.
    static void changeProperty(World& world, ObjectId id, std::size_t pick, const World& start, Random random) {
        world.changeObject(id, [&]<typename T>(T& object) {
            const Property<T>& property = T::properties()[pick % T::properties().size()];
            T changed = object;
            if (!property.isInternal) {
                property.set(changed, randomValue(property.field, property.asset, start, random));
            }
            if (changed.checkForm(world.bounds())) {
                object = changed;
            }
        });
    }

    /// Side 0 has the even columns of cells and every other object, and side 1 the rest.
    static World withRandomEdits(World world, const World& start, int side, int seed) {
        Random random(seed * 2 + side);
        World rebuilt = start;
        for (int edit = 0; edit < 40; ++edit) {
            editAtRandom(rebuilt, random);
        }
        for (const CellPos pos : world.bounds()) {
            if (pos.x % 2 == side) {
                Cell cell = rebuilt.cell(pos);
                forEachFinish(cell, [&](Finish& finish) {
                    finish.material = world.materialId(rebuilt.materialName(finish.material)).value();
                });
                world.setCell(pos, cell);
            }
        }
        const std::vector<ObjectId> ids = allIdsOf(start);
        for (std::size_t index = side; index < ids.size(); index += 2) {
            const int pick = random.integer(0, 1000);
            const auto isRepeat = [&](ObjectId id) { return start.find<Repeat>(id) != nullptr; };
            if (std::ranges::none_of(ancestorsOf(start, ids[index]), isRepeat)) { // Its copies would have to follow.
                changeProperty(world, ids[index], pick, start, Random(pick));
            }
        }
        Light added({.position = {side, 1, 1}});
        added.id = 1000000 * (side + 1);
        world.put(added);
        return world;
    }

private Q_SLOTS:
    void editsToDifferentThingsGiveTheLevelThatHasBoth() {
        for (int seed = 0; seed < 20; ++seed) {
            const World start = randomWorld(seed);
            const World ours = withRandomEdits(start, start, 0, seed);
            const World theirs = withRandomEdits(start, start, 1, seed);
            const QByteArray both = writeWorld(withRandomEdits(ours, start, 1, seed));
            QVERIFY(both != writeWorld(ours) && both != writeWorld(theirs));
            QCOMPARE(writeWorld(merged(start, ours, theirs)), both);
            QCOMPARE(writeWorld(merged(start, theirs, ours)), both);
        }
    }

    void takingEveryConflictFavoursTheOtherSide() {
        for (int seed = 0; seed < 10; ++seed) {
            const World start = randomWorld(seed);
            const World ours = withRandomEdits(start, start, 0, seed);
            const World theirs = withRandomEdits(start, start, 0, seed + 100);
            QCOMPARE(settled(merged(start, ours, theirs), "take"), settled(merged(start, theirs, ours), "keep"));
        }
    }

    void partsOfOneThingMerge_data() {
        addSides();
        QTest::newRow("a floor and its paint") << "cells raise 4 4 4 4 floor 0.5"
                                               << "cells paint 4 4 4 4 floor stone/ashlar";
        QTest::newRow("a floor and its ceiling") << "cells raise 4 4 4 4 floor 0.5"
                                                 << "cells raise 4 4 4 4 ceiling 1";
        QTest::newRow("two properties") << "light set 1 -power 7"
                                        << "object move 1 0 1 0";
        QTest::newRow("two links") << "entity link 3 1"
                                   << "entity link 3 2; entity unlink 3 4";
        QTest::newRow("two attributes") << "entity set 4 -attributes [concat [dict get [entity get 4] attributes] a 1]"
                                        << "entity set 4 -attributes [concat [dict get [entity get 4] attributes] b 2]";
        QTest::newRow("two settings") << "world set exposure 1"
                                      << "world set title Keep";
        QTest::newRow("the same edit") << "light set 1 -power 7; object delete 2"
                                       << "light set 1 -power 7";
        QTest::newRow("a link to what was deleted") << "entity link 3 1"
                                                    << "object delete 1";
        QTest::newRow("a shifted grid") << "cells open 20 20 3 3; light set 1 -power 7; object move 2 1 0 0"
                                        << "world resize 100 80 -shift-x 30 -shift-z 1";
        QTest::newRow("a smaller grid") << "cells raise 4 4 2 2 floor 1"
                                        << "world resize 20 20 -shift-x -2 -shift-z -3";
        QTest::newRow("another cell size") << "object move 1 1 0 0"
                                           << "world set cell-size 1";
    }
    void partsOfOneThingMerge() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        const QByteArray both = writeWorld(edited(base(), ours + '\n' + theirs));
        QCOMPARE(writeWorld(merged(base(), edited(base(), ours), edited(base(), theirs))), both);
        QCOMPARE(writeWorld(merged(base(), edited(base(), theirs), edited(base(), ours))), both);
    }

    void aConflictHoldsBothSides_data() {
        addSides();
        QTest::addColumn<QString>("message");
        QTest::newRow("cells")
            << "cells raise 4 4 2 2 floor 0.5"
            << "cells raise 4 4 2 2 floor 1"
            << "4 cells from 4, 4 to 5, 5: both sides built here. With theirs: floor raised by 0.5 m.";
        QTest::newRow("a floor through a ceiling")
            << "cells raise 4 4 1 1 floor 3"
            << "cells raise 4 4 1 1 ceiling -3"
            << "Cell 4, 4: both sides built here. With theirs: floor lowered by 3 m; ceiling lowered by 3 m.";
        QTest::newRow("filled and painted") << "cells solid 4 4 1 1"
                                            << "cells paint 4 4 1 1 floor wood/planks"
                                            << "Cell 4, 4: both sides built here. With theirs: opened.";
        QTest::newRow("a property") << "light set 1 -power 7"
                                    << "light set 1 -power 9"
                                    << "Light 1: Power is 7 W in mine and 9 W in theirs.";
        QTest::newRow("we deleted") << "object delete 4"
                                    << "object move 4 1 0 0"
                                    << "Door 4: I deleted it, and they changed it.";
        QTest::newRow("they deleted") << "object move 4 1 0 0"
                                      << "object delete 4"
                                      << "Door 4: I changed it, and they deleted it.";
        QTest::newRow("a material") << "material remove tint"
                                    << "material add tint -color {0 1 0}"
                                    << "Material “tint”: I deleted it, and they changed it.";
        QTest::newRow("a setting") << "world set title A"
                                   << "world set title B"
                                   << "World: Title is A in mine and B in theirs.";
        QTest::newRow("the cell size") << "world set cell-size 1"
                                       << "world set cell-size 2"
                                       << "World: Cell size is 1 m in mine and 2 m in theirs.";
    }
    void aConflictHoldsBothSides() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, message);
        const World result = merged(base(), edited(base(), ours), edited(base(), theirs));
        QCOMPARE(result.conflicts().size(), 1U);
        QCOMPARE(Scripted(result).tcl("dict get [lindex [conflict list] 0] message"), message);
        QCOMPARE(settled(result, "keep"), writeWorld(edited(base(), ours)));
        QCOMPARE(settled(result, "take"), writeWorld(edited(base(), theirs)));
    }

    void settlingTouchesNothingElseAndIsUndoneAndJournalled() {
        const World result = merged(base(), edited(base(), "light set 1 -power 7 -range 3"),
                                    edited(base(), "light set 1 -power 9 -size 0.5"));
        Scripted level(result);
        VERIFY_CONTAINS(level.failure("world resize 70 70"), "conflicts");
        VERIFY_CONTAINS(level.failure("conflict take 2"), "no conflict 2");
        level.tcl("light set 1 -range 5");
        level.tcl("conflict take 1");
        QCOMPARE(writeWorld(level.world()), writeWorld(edited(base(), "light set 1 -power 9 -range 5 -size 0.5")));

        const World done = level.world();
        const QByteArray journal = journalStart("level", writeWorld(result)) + journalChange(result, done);
        QCOMPARE(writeWorld(readJournal(journal, "journal")->world), writeWorld(done));
        level.tcl("edit undo; edit undo");
        QCOMPARE(writeWorld(level.world()), writeWorld(result));
    }

    void anOpenConflictOutlastsTheNextMergeUnlessASideSettlesIt() {
        const World open = merged(base(), edited(base(), "world set title A"), edited(base(), "world set title B"));
        const World moved = edited(open, "object move 1 1 0 0");
        QCOMPARE(merged(open, moved, edited(open, "object move 2 1 0 0")).conflicts().size(), 1U);
        const World done = merged(open, moved, edited(open, "conflict take 1"));
        QVERIFY(done.conflicts().empty());
        QCOMPARE(done.settings().title, "B");
    }

    void scriptsMergeByLine() {
        const auto withScript = [](const QString& script) {
            World world = base();
            world.setScript(script);
            return world;
        };
        const World start = withScript("a\nb\nc\nd\nε");
        const World ours = withScript("A\nb\nc\nd\nΕ");
        QCOMPARE(writeWorld(merged(start, ours, withScript("a\nb\nC\nd\nε"))), writeWorld(withScript("A\nb\nC\nd\nΕ")));
        const World clash = merged(start, ours, withScript("1\nb\nc\nd\nε"));
        QCOMPARE(settled(clash, "keep"), writeWorld(ours));
        QCOMPARE(settled(clash, "take"), writeWorld(withScript("1\nb\nc\nd\nΕ")));
    }

    void twoObjectsThatGotOneIdBothStay() {
        const World ours = edited(base(), "object next-id 6; light add point 1 1 1");
        const World theirs = edited(base(), "object next-id 6; entity link 3 [light add point 2 2 2]");
        const World result = merged(base(), ours, theirs);
        QVERIFY(result.conflicts().empty());
        QCOMPARE(result.find<Light>(6)->position, Vec3(1));
        QCOMPARE(result.find<Light>(result.find<Entity>(3)->targets.back())->position, Vec3(2));
    }

    void aRoomBuiltWhereTheOtherCroppedIsKept() {
        const World result =
            merged(base(), edited(base(), "world resize 20 20"), edited(base(), "cells open 30 4 2 2"));
        QVERIFY(result.bounds() == (CellRect{0, 0, 32, 20}));
        QVERIFY(!result.cell({31, 5}).solid());
    }

    void aDiffSpeaksAsAMapperDoes_data() {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("sentences");
        QTest::newRow("nothing") << ""
                                 << "";
        QTest::newRow("two rooms") << "cells open 20 4 3 2; cells solid 4 4 1 1"
                                   << "Cell 4, 4: filled. 6 cells from 20, 4 to 22, 5: opened.";
        QTest::newRow("a ring is one place") << "cells open 20 4 3 3; cells solid 21 4 1 2"
                                             << "7 cells from 20, 4 to 22, 6: opened.";
        QTest::newRow("a floor") << "cells raise 4 4 2 1 floor 0.25; cells paint 4 4 2 1 floor wood/planks"
                                 << "2 cells from 4, 4 to 5, 4: floor raised by 0.25 m; painted with wood/planks.";
        QTest::newRow("objects") << "light set 1 -power 7; object delete 2"
                                 << "Light 1: Power from 100 W to 7 W. Light 2: removed.";
        QTest::newRow("a link") << "entity unlink 3 4"
                                << "Switch 3: Links to from Door 4 to none.";
        QTest::newRow("a shift") << "world resize 70 64 -shift-x 6"
                                 << "World: grid from 64 × 64 to 70 × 64. The level is shifted by 6, 0.";
    }
    void aDiffSpeaksAsAMapperDoes() {
        QFETCH(QString, edit);
        QFETCH(QString, sentences);
        const Diff diff = diffWorlds(base(), edited(base(), edit)).value();
        QStringList said;
        std::ranges::transform(diff.differences, std::back_inserter(said), &Difference::sentence);
        QCOMPARE(said.join(' '), sentences);
    }
};

QTEST_GUILESS_MAIN(ThreeWayTest)
#include "three_way_test.moc"
