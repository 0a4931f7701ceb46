// Blocks, and how they join each other and the cells in the clusters' meshes.

#include "geometry/level_mesh.h"
#include "operations/building/solid_edits.h"
#include "scene/scene.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/random_objects.h"
#include "support/random_world.h"
#include "world/objects/family.h"

#include <numbers>

using namespace corbel;

class MasonryTest : public QObject {
    Q_OBJECT

    static Vec3 randomPoint(Random& random) { return {random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)}; }

    static ObjectId put(World& world, const Block& block) { return putSolids(world, Solid(), {block}).value().at(0); }

    /// The triangles of all clusters, without those of coats.
    static TriangleMesh trianglesOf(const LevelMesh& meshes, const World& world) {
        TriangleMesh all;
        for (int index = 0; index < world.clusterCount(); ++index) {
            const auto& mesh = meshes.mesh(index);
            for (int at = 0; mesh && at < mesh->batches.back().firstIndex + mesh->batches.back().indexCount; ++at) {
                all.indices.push_back(static_cast<std::uint32_t>(all.positions.size()));
                all.positions.push_back(mesh->vertices[mesh->indices[at]].position);
            }
        }
        return all;
    }

    /// Through a crack a ray from the air would meet the back of a face, or nothing.
    static void verifyIsSealed(const World& world, Random& random, const std::function<Vec3()>& somewhere) {
        const Masonry masonry(world);
        LevelMesh meshes;
        meshes.update(masonry);
        const TriangleMesh mesh = trianglesOf(meshes, world);
        const TriangleTree tree(mesh);
        for (int round = 0; round < 300; ++round) {
            const Vec3 from = somewhere();
            if (masonry.touches(Box{from, from}.grown(0.001))) {
                continue;
            }
            // Half of them aim close by a vertex, where cracks would be.
            const Vec3 vertex = mesh.positions[random.integer(0, static_cast<int>(mesh.positions.size()) - 1)];
            const Ray ray{from, glm::normalize(round % 2 == 0 ? randomPoint(random)
                                                              : vertex + randomPoint(random) * 0.003 - from)};
            const std::optional<TriangleTree::Hit> hit = tree.castRay(ray, infinity);
            QVERIFY2(hit, qPrintable(shown(from) + " along " + shown(ray.direction)));
            const std::span corners = std::span(mesh.positions).subspan(hit->firstIndex, 3);
            const Vec3 area = glm::cross(Vec3(corners[1] - corners[0]), Vec3(corners[2] - corners[0]));
            QVERIFY2(glm::dot(area, ray.direction) < 0, qPrintable(shown(ray.at(hit->distance))));
        }
    }

private Q_SLOTS:
    void theHullOfACubeWithPointsInsideIsTheCube() {
        std::vector<Vec3> points{{1, 1, 1}, {1, 0, 1}, {2, 1, 0}, {0, 0, 0}};
        for (int corner = 0; corner < 8; ++corner) {
            points.push_back(Box{Vec3(0), Vec3(2)}.corner(corner));
        }
        const Block cube = hullBlock(points, "m").value();
        QCOMPARE(cube.faces.size(), 6U);
        QCOMPARE(cube.corners().size(), 8U);
        COMPARE_NEAR(cube.volume(), 8, 1e-9);
    }

    void aHullHoldsItsPointsAndReachesNoFarther() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Vec3> points(random.integer(8, 40));
            const double step = round % 2 == 0 ? 0.5 : 0.001; // On a coarse grid, many lie in one plane or line.
            std::ranges::generate(points, [&] { return snapped(Vec3(100, 0, 900) + randomPoint(random) * 1.5, step); });
            const Block block = hullBlock(points, "m").value();
            QVERIFY(std::ranges::all_of(points, [&](const Vec3& point) { return block.contains(point, 1e-4); }));
            for (int tries = 0; tries < 200; ++tries) {
                const Vec3 way = glm::normalize(randomPoint(random));
                const auto reachOf = [&](const Vec3& point) { return glm::dot(point, way); };
                COMPARE_NEAR(reachOf(std::ranges::max(block.corners(), {}, reachOf)),
                             reachOf(std::ranges::max(points, {}, reachOf)), 1e-3);
            }
        }
    }

    void pointsThatEncloseNothingAreRefused() {
        QVERIFY(!hullBlock({{0, 0, 0}, {1, 0, 0}, {1, 1, 1}, {0, 1, 1}, {0.5, 0.5, 0.5}}, "m"));
        QVERIFY(!hullBlock({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {3, 3, 3}}, "m"));
        QVERIFY(!hullBlock(std::vector(5, Vec3(1)), "m"));
        QVERIFY(!hullBlock({}, "m"));
    }

    /// What is left and what was inside the cutter make up the whole, and each point is in exactly one of them.
    void subtractionKeepsVolume() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Block block = randomBlock({}, 1, random);
            const Block cutter = randomBlock(randomPoint(random) * 0.4, 0.8, random);
            std::optional<Block> inside = block;
            for (const Facet& face : cutter.faces) {
                inside = inside ? inside->behind(face) : std::nullopt;
            }
            const std::vector<Block> pieces = block.without(cutter);
            double volume = inside ? inside->volume() : 0;
            for (const Block& piece : pieces) {
                volume += piece.volume();
            }
            COMPARE_NEAR(volume, block.volume(), 1e-5);
            for (int sample = 0; sample < 30; ++sample) {
                const Vec3 point = randomPoint(random);
                const auto holders =
                    std::ranges::count_if(pieces, [&](const Block& piece) { return piece.contains(point); });
                QCOMPARE(holders, block.contains(point) && !cutter.contains(point) ? 1 : 0);
            }
        }
    }

    /// The pieces are saved and turned in between, which rounds them.
    void subtractionLeavesNoCrack() {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            World world = built("cells open 8 8 16 16 -floor 0 -ceiling 8");
            const Vec3 middle(8, 4, 8); // Four clusters meet there.
            const ObjectId block = put(world, *Block::box({middle - 1.5, middle + 1.5}, {"m"}));
            List cutters;
            for (int cutter = 0; cutter < 3; ++cutter) {
                cutters.emplace_back(put(world, randomBlock(middle + randomPoint(random) * 1.2, 1, random)));
            }
            Scripted level(world);
            VERIFY_OK(level.editor.run({"solid subtract", {{"ids", List{block}}, {"cutters", cutters}}}));
            level.tcl(QString("object rotate [solid list] y %1; object rotate [solid list] x %1").arg(round * 7));
            verifyIsSealed(level.world(), random, [&] { return middle + randomPoint(random) * 3.9; });
            double left = 0;
            for (const Solid& solid : level.world().all<Solid>()) {
                left += solid.block()->volume();
            }
            QVERIFY(left > 15 && left < 27);
            COMPARE_NEAR(airVolumeOf(level.world()), 512 - left, 1e-3);
        }
    }

    void masonryOfEveryKindAmongCellsOfEveryKindLeavesNoCrack() {
        for (int seed = 0; seed < 25; ++seed) {
            const World world = randomWorld(seed);
            Random random(seed + 100);
            verifyIsSealed(world, random, [&] { return randomAirPoint(world, random); });
        }
    }

    void whatIsBuriedOrFlushIsMeshedOnceOrNotAtAll() {
        const World world =
            built("cells open 0 0 20 20 -floor 0 -ceiling 4\n"
                  "solid make box 2 -1 2 -size {2 2 2}; solid make box 3 0 2 -size {2 1 2}\n" // 3 x 1 x 2 shows.
                  "solid make box 10 0 6 -size {2 4 2}; solid make box 6 -3 6\n"              // Half in the wall.
                  "solid make box 6 -1 2 -size {1 1 1}");                                     // Flush with the floor.
        COMPARE_NEAR(airVolumeOf(world), 400 - 6 - 8, 1e-4);
        LevelMesh meshes;
        meshes.update(Masonry(world));
        const TriangleMesh mesh = trianglesOf(meshes, world);
        double area = 0;
        for (std::size_t at = 0; at < mesh.positions.size(); at += 3) {
            const std::span corners = std::span(mesh.positions).subspan(at, 3);
            area += glm::length(areaOf({corners[0], corners[1], corners[2]}));
        }
        COMPARE_NEAR(area, (200 + 160) + 10 + (8 - 4), 1e-3);
    }

    void anOpeningInRockTakesOutJustItsOwnVolume() {
        const QString rooms = "cells open 2 2 8 8 -floor 0 -ceiling 4; cells open 13 2 8 8 -floor 0 -ceiling 3; ";
        const double before = airVolumeOf(built(rooms));
        COMPARE_NEAR(airVolumeOf(built(rooms + "opening add 5 0.5 3.1 -width 1.3 -height 2")), before + 1.3 * 2 * 1.5,
                     1e-3);
        COMPARE_NEAR(airVolumeOf(built(rooms + "opening add 6 0 3 -width 1 -height 2.5 -profile round")),
                     before + (2 + std::numbers::pi / 8) * 1.5, 0.004);
    }

    void followingEditsGivesWhatAFreshStartDoes() {
        for (int seed = 0; seed < 6; ++seed) {
            World world = randomWorld(seed);
            Random random(seed + 50);
            Scene followed(world);
            for (int step = 0; step < 12; ++step) {
                const Masonry::Bodies& bodies = followed.masonry().bodies();
                const ObjectId id = bodies[random.integer(0, static_cast<int>(bodies.size()) - 1)]->owner;
                if (step % 4 == 3) {
                    world.remove(id);
                } else if (step % 4 == 2) {
                    editAtRandom(world, random);
                } else {
                    transformObjects(world, {id}, Motion::by(snapped(randomPoint(random), 0.25)));
                }
                followed.show(world);
                const Scene fresh(world);
                QVERIFY(followed.masonry().world() == fresh.masonry().world());
                QVERIFY(trianglesOf(followed.meshes(), world).positions ==
                        trianglesOf(fresh.meshes(), world).positions);
                for (int index = 0; index < world.clusterCount(); ++index) {
                    QVERIFY2(!fresh.light().page(index) ||
                                 followed.light().page(index)->texels == fresh.light().page(index)->texels,
                             qPrintable(QString("seed %1, step %2, cluster %3").arg(seed).arg(step).arg(index)));
                }
            }
        }
    }

    void anEditMeshesOnlyTheClustersThatItTouches() {
        Outdoors level("set ring [wall add {2 2 30 2 30 30 2 30 2 2} -bottom 0 -top 3]; set door [opening add 12 0 2]");
        Masonry masonry(level.world());
        LevelMesh meshes;
        meshes.update(masonry);
        level.tcl("object rename $ring Ring");
        masonry.update(level.world());
        QCOMPARE(meshes.update(masonry), 0);
        level.tcl("object move $door {0.25 0 0}");
        masonry.update(level.world());
        QVERIFY(meshes.update(masonry) <= 8); // Of 16, since it lies along one side.
    }

    void eachKindGoesWhereAMatrixTakesIt() {
        const Vec3 centre(3, 1, 2);
        for (const glm::dmat3& change :
             {rotationAbout({1, 0, 0}, 30), rotationAbout({0, 1, 0}, 75), glm::dmat3(1.01),
              glm::dmat3{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, glm::dmat3{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}) {
            Motion motion = Motion::about(centre, change);
            motion.reshapes = true;
            for (int seed = 0; seed < 4; ++seed) {
                randomWorld(seed).forEachObject([&]<typename T>(const T& object) {
                    if constexpr (Builds<T>) {
                        T moved = object;
                        moved.transform(motion);
                        Fabric expected = object.fabric();
                        expected.transform(motion.matrix);
                        const auto boundsOf = [](const Fabric& fabric) {
                            return boxAround(fabric.cuts.holes.empty() ? fabric.blocks : fabric.cuts.holes);
                        };
                        const double tolerance = change[0].x > 1 ? 0.008 : 0.001; // A larger curve may get more chords.
                        COMPARE_NEAR(boundsOf(moved.fabric()).min, boundsOf(expected).min, tolerance);
                        COMPARE_NEAR(boundsOf(moved.fabric()).max, boundsOf(expected).max, tolerance);
                    }
                });
            }
        }
    }
};

QTEST_GUILESS_MAIN(MasonryTest)
#include "masonry_test.moc"
