#include "core/random.h"
#include "core/region.h"
#include "support/checks.h"

#include <set>

using namespace corbel;

class RegionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithASetOfCells() {
        Random random(1);
        Region region;
        std::set<CellPos> cells;
        for (int step = 0; step < 300; ++step) {
            const CellRect rect{random.integer(0, 20), random.integer(0, 20), random.integer(1, 8),
                                random.integer(1, 8)};
            const bool adds = random.chance(0.55);
            region = adds ? region.united(rect) : region.without(rect);
            for (const CellPos pos : rect) {
                cells.erase(pos);
                if (adds) {
                    cells.insert(pos);
                }
            }
            QCOMPARE(region.count(), std::ssize(cells));
            for (const CellPos pos : CellRect{-1, -1, 31, 31}) {
                QCOMPARE(region.contains(pos), cells.contains(pos));
            }
            QVERIFY(Region(region.rects()) == region);
            QVERIFY(Region(std::vector(cells.begin(), cells.end())) == region);
        }
    }

    void aLineNeverSlipsBetweenTouchingCorners() {
        std::vector<CellPos> walked;
        walkCells({0.5, 0.5}, {1, 1}, 3, [&](CellPos pos, double, double) {
            walked.push_back(pos);
            return true;
        });
        QCOMPARE(walked.size(), 7U);
        QVERIFY(walked.back() == CellPos(3, 3));
    }
};

QTEST_GUILESS_MAIN(RegionTest)
#include "region_test.moc"
