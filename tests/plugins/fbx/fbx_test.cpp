// The FBX reader, on files whose poses follow from geometry and from the formulas of their curves.

#include "core/random.h"
#include "fbx/node_transform.h"
#include "fbx/reading.h"
#include "formats/model_file.h"
#include "geometry/triangle_mesh.h"
#include "support/checks.h"
#include "support/fbx_fixtures.h"

using namespace corbel;

class FbxTest : public QObject {
    Q_OBJECT

    using Keys = std::vector<FbxScene::Key>;

    static constexpr int holds = 0x2;
    static constexpr int jumps = 0x102;
    static constexpr int automatic = 0x2108;
    static constexpr int tensed = 0x208;
    static constexpr int user = 0x408;

    static Result<ImportedModel> read(const QByteArray& bytes) { return fbx::readFbx({bytes.begin(), bytes.end()}); }

    /// It has been through a model file.
    static Model modelOf(const QByteArray& bytes) {
        return readModel(writeModel(Model(std::make_shared<ModelContent>(read(bytes).value().content))), {}).value();
    }

    static Vec3 pointAt(const Model& model, double time, int vertex = 0) {
        return model.points(model.skin(model.pose(model.findClip("Move"), time)))[vertex];
    }

    /// X has these values at these times, in text and in both kinds of binary file.
    static void verifyCurve(const Keys& keys, const std::vector<Vec2>& expected, const QByteArray& more = {}) {
        FbxScene scene;
        scene.animate(1, "Lcl Translation", keys, more);
        for (const QByteArray& bytes : {scene.text(), scene.binary(7400), scene.binary(7700)}) {
            const Model model = modelOf(bytes);
            for (const Vec2& point : expected) {
                COMPARE_NEAR(pointAt(model, point.x).x, point.y, 2e-4);
            }
        }
    }

private Q_SLOTS:
    void stepsHoldTheirOwnValueOrTheNext() {
        verifyCurve({{0, 1, holds}, {1, 2, jumps}, {2, 5}}, {{0.999, 1}, {1, 2}, {1.001, 5}, {4, 5}});
    }

    void givenSlopesMakeAHermiteCurveToWithinTheStatedError() {
        std::vector<Vec2> cube;
        for (int step = 0; step <= 200; ++step) {
            cube.emplace_back(step / 100.0, std::pow(step / 100.0, 3));
        }
        verifyCurve({{0, 0, user, {0, 12}}, {2, 8, user}}, cube);
    }

    void weightsMoveTheHandlesAlongInTime() {
        // The control points are at the times 0, 0.8, 0.9 and 1, and have the values 0, 0, 1 and 1.
        const auto weights = std::bit_cast<float>(std::array<std::uint16_t, 2>{8000, 1000});
        verifyCurve({{0, 0, user | 0x3000000, {0, 0, weights}}, {1, 1, user}}, {{(3 * 0.8 + 3 * 0.9 + 1) / 8, 0.5}});
    }

    void automaticSlopesRunFromNeighbourToNeighbour() {
        // The slopes at 1 and 2 are those of a parabola, which a cubic then follows exactly.
        verifyCurve({{0, 0, automatic}, {1, 1, automatic}, {2, 4, automatic}, {3, 9, automatic}}, {{1.5, 2.25}});
        verifyCurve({{0, 0, tensed}, {1, 1, tensed}, {2, 4, tensed}, {3, 9, tensed}}, {{1.5, 2.25}});
        verifyCurve({{0, 0, tensed, {1}}, {1, 1, tensed, {1}}}, {{0.25, 3.0 / 16 - 2.0 / 64}});
        constexpr int clamped = automatic | 0x4000;
        verifyCurve({{0, 0, clamped}, {1, 3, clamped}, {2, 3, clamped}, {3, 9, clamped}}, {{1.3, 3}, {1.8, 3}});
    }

    void aCurveGoesOnBeyondItsKeys() {
        const Keys keys{{2, 1}, {3, 3}};
        const auto beyond = [](const QByteArray& records) {
            return "Pre-Extrapolation: {\n" + records + "\n}\nPost-Extrapolation: {\n" + records + "\n}\n";
        };
        verifyCurve(keys, {{0.25, 1.5}, {3.99, 2.98}, {4.01, 1.02}}, beyond("Type: R"));
        verifyCurve(keys, {{1.75, 1.5}, {3.25, 2.5}, {4.25, 1.5}}, beyond("Type: M"));
        verifyCurve(keys, {{1.5, 0}, {0.5, -1}, {3.5, 4}, {5.5, 5}}, beyond("Type: A\nRepetition: 1"));
        verifyCurve(keys, {{0, -3}, {5.5, 8}}, beyond("Type: K"));
    }

    void version6100HasListsOfKeysAndShapesInItsMeshes() {
        const Model model = modelOf(oldFbx("0,0,U,s,0,12,n,92372316000,8,C,s\n,138558474000,1,L,184744632000,3,L"));
        COMPARE_NEAR(pointAt(model, 1.5), Vec3(3.375, 0, 1), 2e-4);
        COMPARE_NEAR(pointAt(model, 2.9).x, 8, 1e-4);
        COMPARE_NEAR(pointAt(model, 3.5).x, 2, 1e-4);
    }

    void layersAddReplaceOrMixByTheirWeight() {
        for (const auto& [mode, expected] : {std::pair("0", 3.5), {"1", 10.0}, {"2", 3.25}}) {
            FbxScene scene;
            scene.animate(1, "Lcl Translation", {{0, 1}});
            const int layer = scene.add("AnimationLayer", "Over", {}, FbxScene::property("BlendMode", mode));
            scene.connect(layer, 3);
            scene.animate(1, "Lcl Translation", {{0, 10}}, {}, layer);
            scene.animate(layer, "Weight", {{0, 0}, {4, 100}}, {}, layer);
            COMPARE_NEAR(pointAt(modelOf(scene.text()), 1).x, expected, 1e-4);
        }
    }

    void aNodeIsTheProductOfItsPivotsOffsetsAndRotations() {
        Random random(1);
        const QByteArrayList orders{"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
        for (int order = 0; order < 6; ++order) {
            QByteArray properties = FbxScene::property("RotationOrder", QByteArray::number(order));
            const auto any = [&](const char* name, int largest) {
                const Vec3 value{random.integer(1, largest), random.integer(1, largest), -random.integer(1, largest)};
                properties +=
                    FbxScene::property(name, QString("%1,%2,%3").arg(value.x).arg(value.y).arg(value.z).toUtf8());
                return value;
            };
            const auto turn = [&](const char* name, const QByteArray& axes) {
                const Vec3 degrees = any(name, 170);
                glm::dmat4 matrix(1);
                for (const char axis : axes) {
                    matrix = glm::rotate(glm::dmat4(1), glm::radians(degrees[axis - 'X']), glm::dmat3(1)[axis - 'X']) *
                             matrix;
                }
                return matrix;
            };
            const auto shift = [&](const char* name) { return glm::translate(glm::dmat4(1), any(name, 3)); };
            const glm::dmat4 pivot = shift("RotationPivot");
            const glm::dmat4 centre = shift("ScalingPivot");
            const glm::dmat4 rotation = turn("Lcl Rotation", orders[order]);
            const glm::dmat4 whole =
                shift("Lcl Translation") * shift("RotationOffset") * pivot * turn("PreRotation", "XYZ") * rotation *
                glm::inverse(turn("PostRotation", "XYZ")) * glm::inverse(pivot) * shift("ScalingOffset") *
                glm::scale(centre, any("Lcl Scaling", 3)) * glm::inverse(centre) * shift("GeometricTranslation");
            const Model model = modelOf(FbxScene("1,2,3, 1,0,0, 0,1,0", "0,1,-3", properties).text());
            COMPARE_NEAR(pointAt(model, 0), Vec3(whole * glm::dvec4(1, 2, 3, 1)), 1e-4);

            const glm::ivec3 axes = glm::ivec3(orders[order][0], orders[order][1], orders[order][2]) - int{'X'};
            for (const glm::dquat& each : {glm::quat_cast(rotation), fbx::rotationOf(Vec3(90), axes)}) {
                COMPARE_NEAR(std::abs(glm::dot(fbx::rotationOf(fbx::degreesOf(each, axes), axes), each)), 1, 1e-9);
            }
        }
    }

    void aBlendShapePassesThroughItsInBetweensAndTurnsItsNormals() {
        FbxScene scene;
        const int channel = scene.addShape(2, {{-50, "0,0,5"}, {50, "0,0,1"}, {100, "0,0,3"}}, 50);
        scene.animate(channel, "DeformPercent", {{0, -100}, {6, 200}});
        const Model model = modelOf(scene.binary());
        QCOMPARE(model.content().morphs.at(0).name, "Smile");
        for (const auto& [time, depth] :
             {std::pair(0.0, 10.0), {1.5, 2.5}, {2.0, 0.0}, {2.5, 0.5}, {3.5, 2.0}, {5.0, 5.0}}) {
            COMPARE_NEAR(pointAt(model, time, 2), Vec3(0, 1, depth), 1e-4);
            QVERIFY(model.skin(model.pose(model.findClip("Move"), time)).bounds.max.z >= depth - 1e-4);
        }
        COMPARE_NEAR(Vec3(meshOf(model, {}, model.restSkin()).normals[0]), glm::normalize(Vec3(0, -1, 1)), 1e-5);
    }

    void dualQuaternionsKeepATwistedLimbThick() {
        // Half of each point follows a bone that is turned by 120 degrees.
        const QByteArray half = FbxScene::array("Indexes", "2") + FbxScene::array("BlendWeights", "0.5");
        for (const auto& [skin, radius] : {std::pair<QByteArray, double>("SkinningType: \"Linear\"\n", 0.5),
                                           {"SkinningType: \"DualQuaternion\"\n", 1},
                                           {"SkinningType: \"Blend\"\n" + half, 0.75}}) {
            FbxScene scene;
            scene.addSkin(skin, FbxScene::property("Lcl Rotation", "120,0,0") +
                                    FbxScene::property("Lcl Translation", "4,0,0"));
            COMPARE_NEAR(pointAt(modelOf(scene.text()), 0, 2), Vec3(2, 0.5 * radius, std::sqrt(0.75) * radius), 1e-4);
        }
    }

    void twoNodesOfOneNameShareAMeshAndMoveByThemselves() {
        FbxScene scene;
        const int twin = scene.add("Model", "Thing", "Mesh");
        scene.connect(2, twin);
        scene.animate(twin, "Lcl Translation", {{0, 7}});
        const Model model = modelOf(scene.text());
        QCOMPARE(model.triangles(), 2);
        QVERIFY(model.content().bones[0].name != model.content().bones[1].name);
        COMPARE_NEAR(pointAt(model, 0, 0).x, 0, 1e-6);
        COMPARE_NEAR(pointAt(model, 0, 3).x, 7, 1e-6);
    }

    void aCombOfAPolygonKeepsItsArea() {
        const Model model =
            modelOf(FbxScene("0,0,0, 5,0,0, 5,3,0, 4,3,0, 4,1,0, 3,1,0, 3,3,0, 2,3,0, 2,1,0, 1,1,0, 1,3,0, 0,3,0",
                             "0,1,2,3,4,5,6,7,8,9,10,-12")
                        .text());
        const std::vector<glm::vec3> points = meshOf(model, {}, model.restSkin()).corners(glm::dmat4(1));
        double area = 0;
        for (std::size_t first = 0; first < points.size(); first += 3) {
            area += glm::length(glm::cross(points[first + 1] - points[first], points[first + 2] - points[first])) / 2;
        }
        COMPARE_NEAR(area, 11, 1e-5);
    }

    void aPhysicalMaterialGivesItsColourAndItsMapItsOwnCoordinates() {
        const auto uvSet = [](const QByteArray& name, const QByteArray& numbers) {
            return "LayerElementUV: 0 {\nName: \"" + name + "\"\nMappingInformationType: \"ByVertice\"\n" +
                   FbxScene::array("UV", numbers) + "}\n";
        };
        FbxScene scene("0,0,0, 1,0,0, 0,1,0", "0,1,-3", {},
                       uvSet("a", "0,0,0,0,0,0") + uvSet("b", "0.25,0.125,1,0,0,1"));
        const int material =
            scene.add("Material", "Paint", {},
                      FbxScene::property("DiffuseColor", "0,0,0") + FbxScene::property("Maya|baseColor", "1,0.5,0") +
                          FbxScene::property("Maya|base", "0.5"));
        scene.connect(material, 1);
        scene.connect(scene.add("Texture", {}, {},
                                FbxScene::property("UVSet", "\"b\"") + FbxScene::property("Scaling", "2,2,1"),
                                "FileName: \"wood.png\"\n"),
                      material, "Maya|baseColor");
        const ImportedModel model = read(scene.text()).value();
        QCOMPARE(model.content.parts.at(0).material.colour, Vec3(0.5)); // The map takes the place of the colour.
        QCOMPARE(model.textures.at(0).path, "wood.png");
        QCOMPARE(model.content.vertices.at(0).uv, glm::vec2(0.5, 0.75));
    }

    void whatIsDroppedIsNamed() {
        FbxScene scene;
        scene.animate(1, "Visibility", {{0, 0}, {1, 1}});
        scene.add("Constraint", {}, "Aim");
        const QString report = read(scene.text()).value().report.join(' ');
        VERIFY_CONTAINS(report, "Visibility");
        VERIFY_CONTAINS(report, "Constraints");
    }

    void aFileFromAWindowsEditorReadsLikeACleanOne() {
        const QByteArray clean = variedFbx().text();
        QVERIFY(writeModel(modelOf("\xEF\xBB\xBF" + QByteArray(clean).replace("\n", " \r\n"))) ==
                writeModel(modelOf(clean)));
    }

    void damageAndExcessAreRefusedWithTheirCause() {
        const QByteArray binary = variedFbx().binary();
        for (qsizetype size = 20; size < binary.size() - 13; size += 7) {
            VERIFY_CONTAINS(errorOf(read(binary.left(size))), "cut short");
        }
        VERIFY_CONTAINS(errorOf(read("A: {\nB: 1 }\n}")), "line 3");
        VERIFY_CONTAINS(errorOf(read("solid cube")), "not an FBX file");
        VERIFY_CONTAINS(errorOf(read(QByteArray("A: {").repeated(100000))), "nested");
        VERIFY_CONTAINS(errorOf(read(FbxScene("0,0,0", "0,1,-3").text())), "mesh is damaged");
        VERIFY_CONTAINS(errorOf(read(FbxScene("0,0,0", QByteArray("0,").repeated(5000) + "-1").text())),
                        "4096 corners");
        VERIFY_CONTAINS(errorOf(read(oldFbx("0,0,L").replace("277116948000", "277116948000000"))), "3600 s");
    }

    // It is variedFbx().
    void aVersion2ModelStillOpens() {
        const Model model = loadModel(CORBEL_SOURCE "/tests/shared/formats/version-2.cmodel").value();
        COMPARE_NEAR(pointAt(model, 1), Vec3(0, -3, 3) * std::sqrt(0.5), 1e-4);
    }
};

QTEST_GUILESS_MAIN(FbxTest)
#include "fbx_test.moc"
