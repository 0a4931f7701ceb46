// The live bake in the real window.
#include "formats/lightmap_file.h"
#include "render/offscreen.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QProgressBar>
#include <QPushButton>

using namespace corbel;

class LightingTest : public QObject {
    Q_OBJECT

    using State = BakeStatus::State;

    std::unique_ptr<Mapper> mapper_;

    State state() const { return mapper_->workspace.bake.status().state; }
    double shownOnFloor(const Vec3& point) { return mapper_->workspace.scene().lightOn(point, {0, 1, 0})->x; }
    QString progress() { return mapper_->inPanel<QProgressBar>("lighting")->text(); }
    void press(const char* button) { mapper_->click(mapper_->on(mapper_->inPanel<QPushButton>("lighting", button))); }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void init() {
        mapper_ = std::make_unique<Mapper>();
        mapper_->tcl("bake wait");
    }
    void cleanup() { mapper_.reset(); }

    void theBakedLightFollowsALampWhileItIsDragged() {
        const Vec3 spot(29.5, 0, 29.5);
        const double before = shownOnFloor(spot);
        mapper_->drag(mapper_->inGrid({64, 64}), mapper_->inGrid({59, 59}), [&] {
            QTRY_VERIFY_WITH_TIMEOUT(state() == State::Fresh, 30000);
            QVERIFY(shownOnFloor(spot) > 2 * before);
        });
        mapper_->key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(state() == State::Fresh, 30000);
        COMPARE_NEAR(shownOnFloor(spot) / before, 1, 0.01);
    }

    void cancelKeepsTheLightAndTheNextEditGoesOn() {
        const double before = shownOnFloor({30, 0, 30});
        mapper_->tcl("world set bake-samples 16384; bake final; world set bake-density 32");
        QTRY_VERIFY(progress().startsWith("Baking"));
        press("bake cancel");
        QTRY_VERIFY(progress().startsWith("Stale"));
        COMPARE_NEAR(shownOnFloor({30, 0, 30}) / before, 1, 0.02);
        mapper_->key(Qt::Key_L, Qt::ControlModifier);
        QTRY_VERIFY(progress().startsWith("Baking"));
        press("bake cancel");
        QTRY_VERIFY(progress().startsWith("Stale"));
        mapper_->key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(progress().startsWith("Fresh"), 30000);
    }

    void aDensityThatCannotFitIsRefusedAndTheDraftStandsIn() {
        mapper_->tcl("world set bake-density 1024");
        QTRY_VERIFY(state() == State::Refused);
        VERIFY_CONTAINS(mapper_->workspace.bake.status().refusal, "GB");
        QVERIFY(shownOnFloor({32, 0, 32}) > 1);
        mapper_->tcl("edit undo");
        QTRY_VERIFY_WITH_TIMEOUT(state() == State::Fresh, 30000);
    }

    void aSaveDuringABakeIsCompletedAndThePlayerShowsTheSamePicture() {
        mapper_->tcl("world set bake-samples 4096");
        mapper_->key(Qt::Key_L, Qt::ControlModifier);
        const QString path = mapper_->save("lit.corbel");
        QTRY_VERIFY_WITH_TIMEOUT(loadLightmap(mapper_->world(), path, {}).state == LightmapState::Fresh, 60000);

        const QString picture = mapper_->folder.filePath("player.png");
        const Outcome played = runProgram(
            "corbel-player", {path, "--camera", "32,1.5,35,20,5", "--size", "200x150", "--screenshot", picture}, {});
        QCOMPARE(played.status, 0);
        const auto offscreen = Offscreen::create({200, 150}).value();
        offscreen->draw(mapper_->workspace.scene(), {{32, 1.5, 35}, 20, 5});
        QCOMPARE(QImage(picture).convertToFormat(QImage::Format_RGB32), offscreen->image());
        offscreen->draw(Scene(mapper_->world()), {{32, 1.5, 35}, 20, 5});
        QVERIFY(QImage(picture).convertToFormat(QImage::Format_RGB32) != offscreen->image());

        mapper_->tcl("world new; world open {" + path + '}');
        const auto stored = mapper_->workspace.bake.status().lightmap;
        QCOMPARE(mapper_->tcl("bake wait; dict get [bake status] quality"), "final");
        QVERIFY(mapper_->workspace.bake.status().lightmap->clusters == stored->clusters); // Nothing was baked again.
    }

    void savingAtDraftQualityKeepsAFinishedBake() {
        const QString path = mapper_->save("lit.corbel");
        const QByteArray baked = contentOf(lightmapPath(path));
        QVERIFY(baked.size() > 1000);
        mapper_->tcl("bake draft; world save");
        QVERIFY(!mapper_->workspace.scene().baked().page(mapper_->world().clusterIndex({4, 4})));
        QVERIFY(contentOf(lightmapPath(path)) == baked);
    }
};

QTEST_MAIN(LightingTest)
#include "lighting_test.moc"
