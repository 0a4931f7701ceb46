// Splines on the CPU: against the basis functions, through edits and files, and in the game.

#include "assets/resources.h"
#include "commands/script_text.h"
#include "core/random.h"
#include "formats/point_file.h"
#include "formats/world_file.h"
#include "geometry/path.h"
#include "operations/spline_edits.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

namespace {

Net randomNet(Basis basis, int columns, int rows, int seed) {
    Random random(seed);
    Net net{.basis = basis, .columns = columns};
    std::generate_n(std::back_inserter(net.points), columns * rows,
                    [&] { return Vec3(random.real(2, 9), random.real(0, 4), random.real(2, 9)); });
    return net;
}

/// Cox and de Boor's recursion, on the knots 0, 1, 2...
double uniformBasis(int index, int degree, double t) {
    if (degree == 0) {
        return t >= index && t < index + 1 ? 1 : 0;
    }
    return ((t - index) * uniformBasis(index, degree - 1, t) +
            (index + degree + 1 - t) * uniformBasis(index + 1, degree - 1, t)) /
           degree;
}

double weightOf(Basis basis, int count, int index, double u) {
    if (basis == Basis::BSpline) {
        return uniformBasis(index, 3, 3 + u * (count - 3));
    }
    const double pieces = (count - 1) / 3.0;
    const int k = index - 3 * static_cast<int>(u * pieces);
    const double t = glm::fract(u * pieces);
    if (k < 0 || k > 3) {
        return 0;
    }
    return (k % 3 == 0 ? 1 : 3) * std::pow(t, k) * std::pow(1 - t, 3 - k); // Bernstein's.
}

const QString yard = "cells open 4 4 40 40 -floor 0 -ceiling 8; entity add player-start 3 0 5 -yaw -90\n";

} // namespace

class SplineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pointsAndDerivativesMatchTheBasisFunctions() {
        Random random(1);
        for (const Net& net : {randomNet(Basis::Bezier, 4, 4, 1), randomNet(Basis::Bezier, 10, 7, 2),
                               randomNet(Basis::BSpline, 5, 9, 3)}) {
            const auto summed = [&](double u, double v) {
                Vec3 sum;
                for (const CellPos at : CellRect{0, 0, net.columns, net.rows()}) {
                    sum += net.points[at.z * net.columns + at.x] * weightOf(net.basis, net.columns, at.x, u) *
                           weightOf(net.basis, net.rows(), at.z, v);
                }
                return sum;
            };
            for (int sample = 0; sample < 50; ++sample) {
                const double u = random.real(0.001, 0.999);
                const double v = random.real(0.001, 0.999);
                COMPARE_NEAR(evaluate(net, u, v).position, summed(u, v), 1e-10);
                COMPARE_NEAR(normalAt(net, u, v),
                             glm::normalize(glm::cross(summed(u, v + 1e-7) - summed(u, v - 1e-7),
                                                       summed(u + 1e-7, v) - summed(u - 1e-7, v))),
                             1e-4);
            }
        }
    }

    void startingShapesAreWhatTheyAreCalled() {
        for (const Basis basis : {Basis::Bezier, Basis::BSpline}) {
            for (const double u : {0.0, 0.13, 0.5, 0.77, 1.0}) {
                const auto at = [&](const char* shape, const Vec3& size, double v) {
                    return evaluate(startingSpline(shape, basis, {}, size), u, v).position;
                };
                COMPARE_NEAR(at("sheet", {4, 1, 2}, 0.25), Vec3(4 * u - 2, 1, -0.5), 1e-5);
                COMPARE_NEAR(glm::length(ground(at("cylinder", {4, 3, 4}, 0.3))), 2, 0.01);
                COMPARE_NEAR(glm::length(Vec2(at("arch", {4, 2, 1}, 0.3))), 2, 0.01);
                COMPARE_NEAR(glm::length(at("dome", {4, 2, 4}, 0.6)), 2, 0.01);
                const Vec3 point = at("torus", {4, 1, 4}, 0.3);
                COMPARE_NEAR(std::hypot(glm::length(ground(point)) - 1.5, point.y - 0.5), 0.5, 0.01);
                COMPARE_NEAR(std::abs(normalAt(startingSpline("dome", basis, {}, {4, 2, 4}), u, 1).y), 1,
                             0.001); // The pole.
            }
        }
    }

    void joinsAndSeamsStaySmoothWhateverIsDragged() {
        Random random(4);
        Net net = startingSpline("torus", Basis::Bezier, {}, {4, 1, 4});
        for (int drag = 0; drag < 40; ++drag) {
            const int index = random.integer(0, 13 * 13 - 1);
            const Vec3 to = net.points[index] + Vec3(0.1, 0.2, -0.1);
            movePoints(net, {index}, {0.1, 0.2, -0.1});
            COMPARE_NEAR(net.points[index], to, 1e-5);
            for (const double join : {0.0, 0.25, 0.5}) {
                const double v = random.unit();
                const SplinePoint before = evaluate(net, glm::fract(join - 1e-9), v);
                COMPARE_NEAR(evaluate(net, join, v).position, before.position, 1e-6);
                COMPARE_NEAR(evaluate(net, join, v).alongU, before.alongU, 1e-4);
            }
        }
    }

    void insertingARowKeepsABezierShapeAndRemovingStopsAtFour() {
        Scripted scripted;
        const Net net = randomNet(Basis::Bezier, 4, 4, 5);
        scripted.tcl("patch add bezier 4 4 {" + toText(numbersOf(net.points)) + "}; patch insert [patch list] row 1");
        QCOMPARE(scripted.world().all<Spline>().at(0).rows(), 7);
        COMPARE_NEAR(evaluate(scripted.world().all<Spline>().at(0), 0.3, 0.8).position,
                     evaluate(net, 0.3, 0.8).position, 1e-9);
        scripted.tcl("patch remove [patch list] row 3");
        VERIFY_CONTAINS(scripted.failure("patch remove [patch list] row 0"), "too few");
        VERIFY_CONTAINS(scripted.failure("patch add bezier 5 4 [lrepeat 60 1]"), "4, 7, 10");
        QVERIFY(readWorld(writeWorld(scripted.world()), "w").value() == scripted.world());
    }

    void aPathGoesAtEvenSpeedAndAPipeKeepsItsRadius() {
        Net curve{.points = {{0, 0, 0}, {0.1, 0, 0}, {0.2, 0, 0}, {9, 0, 0}}};
        COMPARE_NEAR(Path(curve).at(3), Vec3(3, 0, 0), 0.002);
        curve = startingSpline("loop", Basis::Bezier, {}, {6, 0, 6});
        COMPARE_NEAR(Path(curve).length(), 6 * std::numbers::pi, 0.01);
        curve.sweep = Sweep::Pipe;
        for (const Vec3& point : Patch::of(curve)->grid()) {
            COMPARE_NEAR(std::hypot(glm::length(ground(point)) - 3, point.y), 0.1, 0.003);
        }
    }

    void aCopyTurnsWithItsCells() {
        Scripted scripted;
        scripted.tcl(yard +
                     "curve add bezier {3 1 3 4 1 3 5 1 3 6 2 3}; piece put 20 4 [piece get 4 4 10 10] -quarters 1");
        COMPARE_NEAR(scripted.world().all<Spline>().at(1).points[3], Vec3(14, 2, 6), 1e-9);
    }

    void aPointFileReadsHoweverItIsTyped() {
        const Net net = randomNet(Basis::BSpline, 4, 5, 6);
        const QTemporaryDir folder;
        const QByteArray clean = writePoints(net).toUtf8();
        for (const QByteArray& bytes : {clean, "\xEF\xBB\xBF# A net\r\n\r\n" +
                                                   QByteArray(clean).replace(' ', ",\t").replace("\n", " // so\r\n")}) {
            Scripted scripted;
            scripted.tcl("patch read {" + writeFile(folder.filePath("net.txt"), bytes) + '}');
            QVERIFY(scripted.world().all<Spline>().at(0).points == net.points);
            QCOMPARE(scripted.world().all<Spline>().at(0).basis, Basis::BSpline);
        }
        const auto fault = [](const QString& text, bool curve) { return errorOf(readPoints(text, "f", {curve})); };
        VERIFY_CONTAINS(fault("0 0 0\n1 1 1\n", true), "line 2: There are too few");
        VERIFY_CONTAINS(fault(QString("0 0 0\n").repeated(5), true), "line 5: 5 points do not fit");
        VERIFY_CONTAINS(fault("\nbezier 4 5\n", false), "line 2: 5 points do not fit");
        VERIFY_CONTAINS(fault("0 0 0\n\n1 one 1\n", false), "line 3: “one” is not a number");
    }

    void aPatchIsBakedOnBothSidesAndCastsAShadow() {
        const Scene scene = bakedScene(
            greyWorld(yard + "light add point 10 4 10 -size 0; patch make sheet 10 0 10 2 2 2"), {.bounces = 0});
        const LightPage& page = *scene.pageOf(scene.surfaces().of(3).front());
        const auto middleOf = [&](int side) {
            return unpackLight(
                       page.texels[(page.height() / 4 + side * page.height() / 2) * page.width + page.width / 2])
                .x;
        };
        COMPARE_NEAR(middleOf(0), 100 / (16 * std::numbers::pi * std::numbers::pi), 0.015);
        QVERIFY(middleOf(1) < 1e-3);
        QVERIFY(scene.lightOn({11.7, 0, 10}, {0, 1, 0})->x < 1e-3 && scene.lightOn({12.3, 0, 10}, {0, 1, 0})->x > 0.05);
    }

    void aLiftAnActorAndACameraFollowCurves() {
        Played played(
            yard +
            "proc line {a b} {curve add bezier [concat $a $a $b $b]}\n"
            "entity add lift 5 0 5 -targets [line {9 0 9} {9 3 13}] -attributes {speed 1}\n"
            "entity add actor 12 0 15 -name A -targets [line {12 0 15} {20 0 15}] -attributes {hostile 0 speed 2}\n"
            "entity add camera 9 5 9 -name C -targets [line {4 5 20} {20 5 20}] -attributes {starts trigger speed 4}");
        played.play("0.45 forward\n1.55");
        COMPARE_NEAR(played.at("A"), Vec3(16, 0, 15), 0.1);
        played.play("run thing send [game find C] trigger\n2 forward");
        COMPARE_NEAR(played.game().view().eye, Vec3(12, 5, 20), 0.01);
        COMPARE_NEAR(played.game().view().yaw, -90, 0.01);
        played.play("2.2");
        COMPARE_NEAR(played.at(), Vec3(5.025, 3.2, 9), 0.01);
        COMPARE_NEAR(played.at("A").x, 15.6, 0.4); // On its way back.
        QCOMPARE(played.game().view().eye, played.game().camera().eye);
        QCOMPARE(played.errors, "");
    }

    void thePlayerWalksUpTheGallerysRamp() {
        QByteArray input = "from 22.75,1.62,25,180,0\n0.222 forward\n";
        for (int step = 0; step < 36; ++step) { // Half a circle of radius 3.75 m.
            input +=
                QString("%1 forward yaw=%2\n").arg(3.75 * std::numbers::pi / 4.5 / 36).arg(177.5 - 5 * step).toUtf8();
        }
        const QTemporaryDir folder;
        const Outcome outcome =
            runProgram("corbel-player", {resourcePath("samples/gallery.corbel"), "--replay",
                                         writeFile(folder.filePath("up"), input + "0.5 forward yaw=0\n")});
        COMPARE_NEAR(outcome.position(), Vec3(15.25, 2.5, 23.75), 0.15);
    }
};

QTEST_GUILESS_MAIN(SplineTest)
#include "spline_test.moc"
