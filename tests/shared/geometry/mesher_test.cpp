#include "geometry/level_mesh.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <span>

using namespace corbel;

class MesherTest : public QObject {
    Q_OBJECT

    using Triangle = std::array<MeshVertex, 3>;

    static std::vector<Triangle> trianglesOf(const World& world, LevelMesh meshes = {}) {
        meshes.update(Masonry(world));
        std::vector<Triangle> triangles;
        for (int index = 0; index < world.clusterCount(); ++index) {
            const auto& mesh = meshes.mesh(index);
            for (std::size_t at = 0; mesh && at < mesh->indices.size(); at += 3) {
                triangles.push_back({mesh->vertices[mesh->indices[at]], mesh->vertices[mesh->indices[at + 1]],
                                     mesh->vertices[mesh->indices[at + 2]]});
            }
        }
        return triangles;
    }

private Q_SLOTS:
    void aVeryLargeGridGetsTheSameMeshesWhicheverIsAskedForFirst() {
        World world = randomWorld(3).regridded(544, 544, {});
        Random random(3);
        LevelMesh followed;
        followed.update(Masonry(world));
        QVERIFY(followed.isPutOff(world.clusterCount() - 1));
        for (int edit = 0; edit < 20; ++edit) {
            followed.mesh(world.clusterIndex({random.integer(0, 2), random.integer(0, 2)}));
            const CellRect cells{random.integer(0, 40), random.integer(0, 40), 5, 3};
            world.changeCells(cells, [&](Cell& cell) { cell = Cell::open(edit * 125, 6000); });
            followed.update(Masonry(world));
        }
        const World small = world.regridded(96, 96, {});
        LevelMesh atOnce;
        atOnce.update(Masonry(small));
        QVERIFY(!atOnce.isPutOff(0));
        for (const CellPos cluster : small.clusters()) {
            const auto& expected = atOnce.mesh(small.clusterIndex(cluster));
            const auto& mesh = followed.mesh(world.clusterIndex(cluster));
            QCOMPARE(!mesh, !expected);
            QVERIFY(!mesh || mesh->indices == expected->indices);
            QVERIFY(!mesh || std::ranges::equal(mesh->vertices, expected->vertices, {}, &MeshVertex::position,
                                                &MeshVertex::position));
        }
    }
    void aBoxIsTwelveTriangles() { QCOMPARE(trianglesOf(built("cells open 2 2 10 8")).size(), 12U); }

    void theMeshEnclosesTheVolumeOfTheAir() {
        const World world =
            built("cells open 10 10 20 20 -floor 0 -ceiling 4; shape ramp 12 12 8 4 -along x -from 0 -to 1\n"
                  "slab add 14 20 4 4 -bottom 2 -top 2.5; cells diagonal 26 26 4 4 se");
        double volume = 0;
        for (const Triangle& each : trianglesOf(world)) {
            volume -= glm::determinant(glm::dmat3(each[0].position, each[1].position, each[2].position)) / 6;
        }
        COMPARE_NEAR(volume, 10 * 10 * 4 - 4 * 2 * 0.5 - 2 * 2 * 0.5 - 2 * 4, 1e-3);
    }

    /// A crack or a T-junction leaves an edge without a twin that runs the other way between the very same points.
    void everyEdgeHasATwin() {
        for (int seed = 0; seed < 60; ++seed) {
            std::map<std::array<float, 6>, int> balance;
            for (const Triangle& each : trianglesOf(randomCells(seed))) {
                for (int edge = 0; edge < 3; ++edge) {
                    const glm::vec3 a = each[edge].position;
                    const glm::vec3 b = each[(edge + 1) % 3].position;
                    ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
                    --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
                }
            }
            for (const auto& [edge, count] : balance) {
                QVERIFY2(count == 0,
                         qPrintable(QString("seed %1: %2 to %3")
                                        .arg(seed)
                                        .arg(shown({edge[0], edge[1], edge[2]}), shown({edge[3], edge[4], edge[5]}))));
            }
        }
    }

    void anEditMeshesOnlyTheClustersThatItTouches() {
        World world = built("cells open 0 0 64 64");
        LevelMesh meshes;
        QCOMPARE(meshes.update(Masonry(world)), 16);
        QCOMPARE(meshes.update(Masonry(world)), 0);
        world.setCell({24, 24}, Cell::open(250, 3000));
        const auto distant = meshes.mesh(world.clusterIndex({3, 3}));
        QVERIFY(meshes.update(Masonry(world)) <= 5); // Its own, and those beside it whose border got new vertices.
        QCOMPARE(meshes.mesh(world.clusterIndex({3, 3})), distant);
        world.put(Light{});
        QCOMPARE(meshes.update(Masonry(world)), 0);
    }

    void followingEditsGivesTheSameMeshAsStartingOver() {
        for (int seed = 0; seed < 6; ++seed) {
            World world = randomWorld(seed);
            Random random(seed);
            LevelMesh meshes;
            for (int edit = 0; edit < 30; ++edit) {
                meshes.update(Masonry(world));
                editAtRandom(world, random);
                const std::vector<Triangle> followed = trianglesOf(world, meshes);
                const std::vector<Triangle> fresh = trianglesOf(world);
                QVERIFY(std::ranges::equal(std::as_bytes(std::span(followed)), std::as_bytes(std::span(fresh))));
            }
        }
    }

    void aRoundArchHasTheNormalsOfACylinderAndSharpEnds() {
        int curved = 0;
        for (const Triangle& each :
             trianglesOf(built("cells open 0 0 16 4 -floor 0 -ceiling 6; shape arch 0 0 16 4 -span x -rise 4"))) {
            for (const MeshVertex& vertex : each) {
                const Vec3 toAxis = Vec3(4, 2, vertex.position.z) - Vec3(vertex.position);
                if (std::abs(vertex.normal.z) > 0.01) {
                    COMPARE_NEAR(std::abs(vertex.normal.z), 1, 1e-6);
                } else if (vertex.position.y > 4.5) {
                    COMPARE_NEAR(Vec3(vertex.normal), glm::normalize(toAxis), 0.03);
                    ++curved;
                }
            }
        }
        QVERIFY(curved > 50);
    }
};

QTEST_GUILESS_MAIN(MesherTest)
#include "mesher_test.moc"
