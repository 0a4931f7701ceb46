// The terrain plugin in the real window.

#include "support/checks.h"
#include "support/mapper.h"
#include "world/spans.h"

using namespace corbel;

class TerrainTest : public QObject {
    Q_OBJECT

    static double floorAt(const Mapper& mapper, double x, double z) { return gapsAt(mapper.world(), {x, z})[0].floor; }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aHillStopsAtAHouseUnlessItStartsInside() {
        Mapper mapper;
        mapper.tcl("world outdoors 64 64; wall add {8 8 8 14 14 14 14 8} -closed 1 -floor 1\n"
                   "terrain stroke {17 11} -radius 8 -strength 2");
        COMPARE_NEAR(floorAt(mapper, 17, 11), 2, 1e-9);
        for (const double x : {11.0, 13.7, 14.25}) {
            COMPARE_NEAR(floorAt(mapper, x, 11), 0, 1e-9);
        }
        mapper.tcl("terrain stroke {11 11} -radius 2 -strength 1 -brush lower");
        COMPARE_NEAR(floorAt(mapper, 11, 11), -1, 1e-9);
    }

    void brushesFadeFromThePathToTheirRadius() {
        Mapper mapper;
        mapper.tcl("cells open 0 0 40 40 -floor 0 -ceiling 9; terrain stroke {5 5 9 5} -radius 2 -strength 1");
        for (const auto& [z, height] : {std::pair(5.0, 1.0), {6, 0.5}, {7, 0}}) {
            COMPARE_NEAR(floorAt(mapper, 7, z), height, 1e-9);
        }
        mapper.tcl("terrain stroke {5 5 9 5} -radius 2 -strength 1 -brush lower");
        COMPARE_NEAR(floorAt(mapper, 7, 5.5), 0, 1e-9);

        // A lone peak is 4 of the 16 corners around it.
        mapper.tcl("terrain stroke {5 5} -radius 0.4 -strength 1; terrain stroke {5 5} -brush smooth");
        COMPARE_NEAR(floorAt(mapper, 5, 5), 0.25, 1e-9);

        mapper.tcl("terrain stroke {12 12} -radius 4 -strength 0.5 -brush noise");
        std::set<Mm> heights;
        for (const CellPos pos : CellRect{20, 20, 8, 8}) {
            const Mm height = mapper.world().cell(pos).halves[0].floor.at(1);
            QCOMPARE(mapper.world().cell(pos + CellPos{1, 0}).halves[0].floor.at(0), height);
            QVERIFY(std::abs(height) <= 500);
            heights.insert(height);
        }
        QVERIFY(heights.size() > 30);
    }

    void flatteningLevelsTheLandAtTheHeightWhereItStarts() {
        Mapper mapper;
        mapper.tcl("cells open 0 0 40 40 -floor 0 -ceiling 9; shape ramp 0 0 40 40 -along x -from 0 -to 4\n"
                   "terrain stroke {5 10 12 10} -brush flatten -radius 2");
        COMPARE_NEAR(floorAt(mapper, 10, 10.5), 1, 1e-9);
        COMPARE_NEAR(floorAt(mapper, 10, 12), 2, 1e-9);
    }

    void paintFadesOutAndMeetsAtEveryCorner() {
        Mapper mapper;
        mapper.tcl("cells open 0 0 40 40 -floor 0 -ceiling 9; cells paint 0 0 40 40 floor ground/grass\n"
                   "terrain stroke {5 10 15 10} -brush paint -material ground/dirt -radius 3\n"
                   "terrain stroke {10 5 10 15} -brush paint -material ground/sand -radius 2");
        const auto shareAt = [&](CellPos pos, int corner, const QString& name) {
            const Cell& cell = mapper.world().cell(pos);
            double share = mapper.world().materialName(cell.paint.floor[0].material) == name ? 1 : 0;
            for (const auto& [finish, cover] : cell.coats) {
                share = std::lerp(share, mapper.world().materialName(finish.material) == name ? 1 : 0,
                                  cover[corner] / 255.0);
            }
            return share;
        };
        QCOMPARE(shareAt({12, 20}, 0, "ground/dirt"), 1);
        QCOMPARE(shareAt({12, 26}, 0, "ground/grass"), 1);
        QVERIFY(shareAt({12, 24}, 0, "ground/dirt") > 0.1 && shareAt({12, 24}, 0, "ground/dirt") < 0.9);
        for (const CellPos pos : CellRect{1, 1, 38, 38}) {
            for (const char* name : {"ground/dirt", "ground/sand"}) {
                COMPARE_NEAR(shareAt(pos, 0, name), shareAt(pos - CellPos{1, 1}, 2, name), 0.02);
            }
        }
    }

    void aDragIsOneStepToUndo() {
        Mapper mapper;
        const World before = mapper.world();
        const CellPos middle = before.cellAt(atHeight(before.openBounds().centre() * before.cellSize(), 0));
        mapper.hover(mapper.inGrid(middle));
        mapper.key(Qt::Key_G, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid(middle - CellPos{3, 0}), mapper.inGrid(middle + CellPos{3, 0}));
        COMPARE_NEAR(floorAt(mapper, middle.x * 0.5, middle.z * 0.5), 0.24, 0.02);
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world() == before);
    }

    void aHeightmapIsStretchedOverTheSelection() {
        Mapper mapper;
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::black);
        image.setPixelColor(1, 0, Qt::white);
        QVERIFY(image.save(mapper.folder.filePath("hill.png")));
        mapper.tcl("cells open 3 3 2 2 -floor 0; entity add marker 2 0 2; selection set 0 0 8 8; terrain import {" +
                   mapper.folder.filePath("hill.png") + "} -low 1 -high 9");
        COMPARE_NEAR(floorAt(mapper, 2, 0), 5, 1e-9);
        COMPARE_NEAR(floorAt(mapper, 2, 2), 3, 1e-9);
        QVERIFY(mapper.world().cell({7, 0}).sky);
        COMPARE_NEAR(mapper.world().all<Entity>().back().position.y, 3, 1e-9);
    }
};

QTEST_MAIN(TerrainTest)
#include "terrain_test.moc"
