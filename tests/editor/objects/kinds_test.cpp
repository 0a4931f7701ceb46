// What must hold for every kind of object. The worlds come from the list of kinds, so a new kind is covered at once.

#include "document/kind_editing.h"
#include "formats/world_file.h"
#include "operations/objects.h"
#include "scene/used_assets.h"
#include "support/checks.h"
#include "support/random_objects.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/objects/references.h"

using namespace corbel;

class KindsTest : public QObject {
    Q_OBJECT

    static QString listed(const std::vector<ObjectId>& ids) {
        QStringList words;
        std::ranges::transform(ids, std::back_inserter(words), [](ObjectId id) { return QString::number(id); });
        return '{' + words.join(' ') + '}';
    }

    /// Its objects with ids counted from 1 in the order of the kinds, so that two worlds can be compared without
    /// theirs.
    static QByteArray renumbered(const World& world) {
        std::map<ObjectId, ObjectId> numbers;
        World copy(world.bounds().width, world.bounds().depth);
        world.forEachObject([&]<typename T>(T object) {
            if (T::anchor == Anchor::Nowhere) { // Those stay with their level.
                return;
            }

            const ObjectId id = std::exchange(object.id, 0);
            numbers[id] = copy.put(object);
        });
        relinkCopies(copy, numbers, false);
        return writeWorld(copy);
    }

private Q_SLOTS:
    void aRandomWorldHasEveryKind() {
        const World world = randomWorld(0);
        Kinds::forEach([&]<typename T>() { QVERIFY2(!world.all<T>().empty(), T::word); });
    }

    void eachPropertyCanBeSetAndUndone() {
        Scripted level(randomWorld(1));
        const World before = level.world();
        Random random(2); // With the world's own seed, it could draw the very values that an object has.
        Kinds::forEach([&]<typename T>() {
            const ObjectId id = before.all<T>().front().id;
            int changed = 0;
            for (const Property<T>& property : T::properties()) {
                const Value value = randomValue(property.field, property.asset, before, random);
                const Call call{editingOf<T>().setCommand,
                                {{"ids", listOf(std::array{id})}, {property.field.name, value}}};
                if (!level.editor.run(call) || level.world() == before) {
                    continue;
                }
                ++changed;
                const bool isAdjusted = property.field.type == FieldType::Numbers; // Joins are kept smooth.
                if (const T* object = level.world().find<T>(id); object && !isAdjusted) {
                    QVERIFY2(property.get(*object) == value, property.field.name.c_str());
                }
                level.tcl("edit undo");
                QVERIFY(level.world() == before);
            }
            QVERIFY2(changed > 0, T::word);
        });
    }

    void aCopyOfEverythingIsTheSameButForItsIds() {
        for (int seed = 0; seed < 10; ++seed) {
            Scripted from(randomWorld(seed));
            from.tcl("world resize 64 64");
            Scripted to;
            VERIFY_OK(to.editor.run({"piece put", {{"x", 0}, {"z", 0}, {"piece", from.tcl("piece get 0 0 64 64")}}}));
            QCOMPARE(renumbered(to.world()), renumbered(from.world()));
            QVERIFY(std::ranges::none_of(allIdsOf(to.world()), std::bind_front(&World::contains, from.world())));
            QCOMPARE(materialsUsedBy(to.world(), {}), materialsUsedBy(from.world(), {}));
        }
    }

    void deletingAnObjectLeavesNoLinkToIt() {
        const World world = randomWorld(2);
        QVERIFY(linksIn(world).size() > 8);
        for (const ObjectId id : allIdsOf(world)) {
            Scripted level(world);
            level.tcl(QString("object delete %1").arg(id));
            QVERIFY(!level.world().contains(id));
            for (const ObjectLink& link : linksIn(level.world())) {
                QVERIFY(level.world().contains(link.to));
            }
        }
    }

    void renamingAssetsReachesEveryUse() {
        Scripted level(randomWorld(3));
        level.tcl(
            "asset rename -images {light/rose new/a brick/red new/b} -models {models/crate new/c models/barrel new/d}");
        const QByteArray file = writeWorld(level.world());
        for (const char* old : {"light/rose", "brick/red", "models/crate", "models/barrel"}) {
            QVERIFY2(!file.contains(old), old);
        }
        QVERIFY(file.contains("new/a"));
    }

    /// Every corner of every triangle must go where the matrix takes it.
    void rotatingAndScalingMoveWhatIsDrawn() {
        const Vec3 centre(3, 1, 2);
        const glm::dmat3 aboutX{{1, 0, 0}, {0, std::sqrt(0.75), 0.5}, {0, -0.5, std::sqrt(0.75)}};
        for (const auto& [command, change] : {std::pair("rotate %1 x 30", aboutX),
                                              {"scale %1 {2 2 2}", glm::dmat3(2)},
                                              {"rotate %1 y 90", {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}}},
                                              {"scale %1 {1 -1 1}", {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}}) {
            for (int seed = 0; seed < 5; ++seed) {
                Scripted level(randomWorld(seed));
                const Surfaces before(level.world(), {});
                level.tcl("object " + QString(command).arg(listed(allIdsOf(level.world()))) + " -about {3 1 2}");
                const Surfaces after(level.world(), {});
                for (const ObjectSurface& surface : before) {
                    if (surface.form->figure) {
                        continue;
                    }
                    Box moved;
                    for (const glm::vec3& corner : surface.corners()) {
                        moved.add(centre + change * (Vec3(corner) - centre));
                    }
                    // A pipe's rings start level, so they do not turn with it.
                    const bool isSwept = surface.form->patch && surface.form->patch->source.isCurve();
                    const double tolerance =
                        isSwept ? 2 * after.of(surface.owner).back().form->patch->source.radius : 0.01;
                    COMPARE_NEAR(after.of(surface.owner).back().exactBounds().min, moved.min, tolerance);
                    COMPARE_NEAR(after.of(surface.owner).back().exactBounds().max, moved.max, tolerance);
                }
            }
        }
    }

    void eachHasATitleAndBounds() {
        Scripted level(randomWorld(4));
        for (const ObjectId id : allIdsOf(level.world())) {
            QVERIFY(!titleOf(level.world(), id).isEmpty());
            const bool hasPlace = anchorOf(level.world(), id) != Anchor::Nowhere;
            QCOMPARE(level.tcl(QString("llength [object bounds %1]").arg(id)), hasPlace ? "6" : "0");
        }
    }
};

QTEST_GUILESS_MAIN(KindsTest)
#include "kinds_test.moc"
