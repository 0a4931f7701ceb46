// The lightmap charts of props.
#include "core/grid.h"
#include "geometry/prop_charts.h"
#include "scene/models.h"
#include "support/checks.h"

using namespace corbel;

namespace {

/// A ramp that winds twice round, and so lies over itself.
TriangleMesh spiralRamp() {
    TriangleMesh mesh;
    for (std::uint32_t step = 0; step <= 48; ++step) {
        for (const double radius : {1.0, 2.0}) {
            mesh.positions.emplace_back(heading(step * 15.0) * radius + Vec3(0, step * 0.05, 0));
            mesh.normals.emplace_back(0, 1, 0);
            mesh.texturePoints.emplace_back();
        }
        if (step > 0) {
            const std::uint32_t first = 2 * step - 2;
            mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 3, first, first + 3, first + 2});
        }
    }
    return mesh;
}

TriangleMesh meshNamed(const QString& name) {
    if (name == "spiral") {
        return spiralRamp();
    }
    const std::shared_ptr<const Model> model = Models().find(name);
    return meshOf(*model, name, model->restSkin());
}

} // namespace

class PropChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noTexelLiesOnTwoPlacesAndEachTriangleGetsItsShare_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"models/crate", "models/barrel", "models/urn", "models/torus", "models/queen", "spiral"}) {
            QTest::newRow(name) << name;
        }
    }

    void noTexelLiesOnTwoPlacesAndEachTriangleGetsItsShare() {
        QFETCH(QString, name);
        constexpr double density = 32;
        const TriangleMesh source = meshNamed(name);
        const ChartedMesh charts = chartsOf(source, Vec3(density)).value();
        const TriangleMesh& mesh = charts.mesh;
        QVERIFY(mesh.corners(glm::dmat4(1)) == source.corners(glm::dmat4(1)));

        std::map<CellPos, Vec3> places;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto point = [&](int corner) { return Vec3(mesh.positions[mesh.indices[first + corner]]); };
            const auto texel = [&](int corner) {
                return Vec2(mesh.lightPoints[mesh.indices[first + corner % 3]]) * Vec2(charts.page);
            };
            const double onPage = cross(texel(1) - texel(0), texel(2) - texel(0));
            const double area = glm::length(glm::cross(point(1) - point(0), point(2) - point(0)));
            QVERIFY(onPage >= 0.5 * area * density * density - 1e-3);

            for (const CellPos at : CellRect{0, 0, charts.page.x, charts.page.y}) {
                const auto weightOf = [&](int corner) {
                    return cross(texel(corner + 1) - (at.point() + 0.5), texel(corner + 2) - (at.point() + 0.5)) /
                           onPage;
                };
                if (onPage > 1e-3 && weightOf(0) > 0 && weightOf(1) > 0 && weightOf(2) > 0) {
                    const Vec3 place = point(0) * weightOf(0) + point(1) * weightOf(1) + point(2) * weightOf(2);
                    COMPARE_NEAR(places.try_emplace(at, place).first->second, place, 2 / density);
                }
            }
        }
        QVERIFY(std::ssize(places) > charts.page.x * charts.page.y / 8);
    }

    void aHugeMeshStillFitsAPage() {
        const ChartedMesh charts = chartsOf(meshNamed("models/orb"), Vec3(1e6)).value();
        QVERIFY(std::max(charts.page.x, charts.page.y) <= 1024);
        QVERIFY(!chartsOf(spiralRamp(), Vec3(8))->isClosed);
    }
};

QTEST_GUILESS_MAIN(PropChartsTest)
#include "prop_charts_test.moc"
