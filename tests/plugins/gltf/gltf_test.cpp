// Exports a level, and reads it back with Assimp and as plain JSON.

#include "formats/model_file.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/fbx_fixtures.h"
#include "support/hero_fixture.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtEndian>

#include <numbers>

using namespace corbel;

class GltfTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QJsonObject json_;
    QByteArray buffer_;

    QJsonValue entry(const char* list, const QJsonValue& index) const { return json_[list][index.toInt()]; }
    QJsonValue named(const char* list, const QString& name) const {
        for (QJsonValue each : json_[list].toArray()) {
            if (each["name"] == name) {
                return each;
            }
        }
        return {};
    }
    QByteArray viewOf(const QJsonValue& owner) const {
        const QJsonValue view = entry("bufferViews", owner["bufferView"]);
        return buffer_.mid(view["byteOffset"].toInt(), view["byteLength"].toInt());
    }
    template <typename T>
    std::vector<T> attribute(const QJsonValue& primitive, const char* name) const {
        const QByteArray bytes = viewOf(entry("accessors", primitive["attributes"][name]));
        std::vector<T> items(bytes.size() / sizeof(T));
        std::ranges::copy(bytes, reinterpret_cast<char*>(items.data()));
        return items;
    }

private Q_SLOTS:
    void initTestCase() {
        const QString path = folder_.filePath("a.corbel");
        VERIFY_OK(saveWorld(built("cells open 4 6 8 4 -floor 0 -ceiling 3; cells paint 4 6 8 4 floor wood/planks\n"
                                  "world set ambient {0 0 0}; world set bake-bounces 0\n"
                                  "light add point 4 2 4 -power 200 -name Lamp\n"
                                  "light add spot 3 2 4 -mode dynamic -yaw -90 -pitch 0 -cone 60 -name Beam\n"
                                  "entity add health 5 0 4 -name Flask -attributes {amount 40}\n"
                                  "material add pane -kind glass; material add mirror -reflection 0.9\n"
                                  "foreach m {pane mirror} { entity add prop 3 0 4 -size {0.2 0.2 0.2} -material $m }\n"
                                  "group add [list [entity add key 3 1 4] [entity add key 3.5 1 4]] -name Pair\n"
                                  "water add 6 6 2 2 -level 0.2; decal add brick/red 4 0 4 -pitch -90\n"
                                  "patch make sheet 4 3.5 4 1 0 1 -name Roof"),
                            path));
        QCOMPARE(runProgram("corbel", {"bake", path}).status, 0);
        QCOMPARE(runProgram("corbel", {"export", path, "-o", folder_.filePath("a.glb")}).err, QString());
        const QByteArray file = contentOf(folder_.filePath("a.glb"));
        const int length = qFromLittleEndian<qint32>(file.data() + 12);
        json_ = QJsonDocument::fromJson(file.mid(20, length)).object();
        buffer_ = file.mid(28 + length);
    }

    void anotherReaderFindsTheLevelAtItsSizeInMetres() {
        const QString model = folder_.filePath("a.cmodel");
        QCOMPARE(runProgram("corbel", {"import", folder_.filePath("a.glb"), "-o", model}).status, 0);
        const Box bounds = loadModel(model).value().restBounds();
        COMPARE_NEAR(bounds.min, Vec3(2, 0, 3), 1e-3);
        COMPARE_NEAR(bounds.max, Vec3(6, 3.5, 5), 1e-3);
    }

    void masonryGoesAlong() {
        const QString path = folder_.filePath("b.corbel");
        VERIFY_OK(saveWorld(built("cells open 0 0 20 20 -floor 0 -ceiling 9; cells set 0 0 20 20 -sky 1\n"
                                  "cells paint 0 0 20 20 walls plain/sky; wall add {2 2 8 2 8 8 2 8} -closed 1\n"
                                  "roof add 4 4 12 12 -kind gable -eaves 3 -pitch 45"),
                            path));
        QCOMPARE(runProgram("corbel", {"export", path, "-o", folder_.filePath("b.glb")}).status, 0);
        const QString model = folder_.filePath("b.cmodel");
        QCOMPARE(runProgram("corbel", {"import", folder_.filePath("b.glb"), "-o", model}).status, 0);
        COMPARE_NEAR(loadModel(model).value().restBounds().max, Vec3(10, 6, 10), 1e-3);
    }

    /// A white surface that faces a lamp a metre away then shows intensity / pi, as the lightmap and glow have it.
    void lightsAreInTheLightmapsUnitAndPointTheirWay() {
        const QJsonValue lights = QJsonValue(json_)["extensions"]["KHR_lights_punctual"]["lights"];
        COMPARE_NEAR(lights[0]["intensity"].toDouble(), 200 / (4 * std::numbers::pi), 1e-3);
        COMPARE_NEAR(lights[1]["spot"]["outerConeAngle"].toDouble(), std::numbers::pi / 6, 1e-6);
        const QJsonValue turn = named("nodes", "Beam")["rotation"];
        const glm::dquat rotation(turn[3].toDouble(), turn[0].toDouble(), turn[1].toDouble(), turn[2].toDouble());
        COMPARE_NEAR(rotation * Vec3(0, 0, -1), Vec3(1, 0, 0), 1e-6);
    }

    void aModelComesBackInTheSamePoses_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("hero") << "hero.gltf" << heroGltf();
        QTest::newRow("centimetres") << "arm.fbx" << ArmFbx{.zUp = true}.bytes();
        QTest::newRow("scale undone") << "arm.fbx"
                                      << ArmFbx{.shoulder = "P: \"Lcl Scaling\", \"Lcl Scaling\", \"\", \"A\",1,3,2",
                                                .elbow = "P: \"InheritType\", \"enum\", \"\", \"\",2"}
                                             .bytes();
        FbxScene shaped("0,0,0, 2,0,0, 0,2,0", "0,1,-3");
        shaped.animate(shaped.addShape(0, {{50, "0,0,1"}, {100, "0,0,3"}}), "DeformPercent", {{0, 0}, {1, 100}});
        QTest::newRow("in-betweens") << "shaped.fbx" << shaped.text();
    }
    void aModelComesBackInTheSamePoses() {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const QTemporaryDir folder;
        const auto imported = [&](const QString& path, const char* model) {
            runProgram("corbel", {"import", path, "-o", folder.filePath(model), "--front", "none"});
            return loadModel(folder.filePath(model)).value();
        };
        const Model first = imported(writeFile(folder.filePath(name), source), "a.cmodel");
        QCOMPARE(runProgram("corbel", {"export", folder.filePath("a.cmodel"), "-o", folder.filePath("a.glb")}).err, "");
        const Model second = imported(folder.filePath("a.glb"), "b.cmodel");
        QCOMPARE(second.clips().size(), first.clips().size());
        QCOMPARE(second.content().morphs.empty(), first.content().morphs.empty());
        const double tolerance = first.extent() * 1e-3;
        for (const Clip& clip : first.clips()) {
            const double time = clip.duration() * 0.6;
            const Box own = first.boundsOf(first.skin(first.pose(&clip, time)));
            const Box back = second.boundsOf(second.skin(second.pose(second.findClip(clip.name), time)));
            COMPARE_NEAR(back.min, own.min, tolerance);
            COMPARE_NEAR(back.max, own.max, tolerance);
        }
    }

    void groupsAreTheTreeAndCopiesShareAMesh() {
        const QJsonArray members = named("nodes", "Pair")["children"].toArray();
        QCOMPARE(members.size(), 2);
        QCOMPARE(entry("nodes", members[0])["mesh"], entry("nodes", members[1])["mesh"]);
        QCOMPARE(entry("nodes", members[1])["translation"][0].toDouble() -
                     entry("nodes", members[0])["translation"][0].toDouble(),
                 0.5);
    }

    void whatIsSolidHasACollisionNodeAndTheLightmapIsBesideIt() {
        const QJsonValue primitive = entry("meshes", named("nodes", "Level-colonly")["mesh"])["primitives"][0];
        QCOMPARE(entry("accessors", primitive["attributes"]["POSITION"])["max"], (QJsonArray{6, 3, 5}));
        QVERIFY(contentOf(folder_.filePath(QJsonValue(json_)["extras"]["lightmap"]["file"].toString()))
                    .startsWith("v/1\1"));
    }

    void waterAndDecalsAreMeshesWithTheirProperties() {
        QCOMPARE(named("nodes", "water")["extras"]["width"].toDouble(), 1);
        const QJsonValue primitive = entry("meshes", named("nodes", "decal")["mesh"])["primitives"][0];
        QCOMPARE(entry("materials", primitive["material"])["alphaMode"], "BLEND");
    }

    void eachLightsNodeNamesIt() {
        QCOMPARE(named("nodes", "Lamp")["extensions"]["KHR_lights_punctual"]["light"], 0);
        QCOMPARE(named("nodes", "Beam")["extensions"]["KHR_lights_punctual"]["light"], 1);
    }

    void glassIsClearAndAMirrorIsMetal() {
        QCOMPARE(named("materials", "pane")["pbrMetallicRoughness"]["roughnessFactor"].toDouble(1), 0);
        QCOMPARE(named("materials", "mirror")["pbrMetallicRoughness"]["metallicFactor"].toDouble(), 0.9);
    }

    void anEntityIsANamedNodeWithItsModelAndProperties() {
        const QJsonValue node = named("nodes", "Flask");
        QCOMPARE(node["translation"], (QJsonArray{5, 0, 4}));
        QCOMPARE(node["extras"]["class"], "health");
        QCOMPARE(node["extras"]["amount"].toDouble(), 40);
        QCOMPARE(entry("meshes", node["mesh"])["name"], "models/flask");
    }

    void theSecondUvSetFindsTheLightOnTheFloor() {
        const QJsonValue material = named("materials", "wood/planks");
        const QJsonValue lightmap = material["extensions"]["MOZ_lightmap"];
        const QImage image = QImage::fromData(viewOf(entry("images", entry("textures", lightmap["index"])["source"])));
        int corners = 0;
        for (const QJsonValue primitive : named("meshes", "Level")["primitives"].toArray()) {
            const auto points = attribute<glm::vec3>(primitive, "POSITION");
            const auto uvs = attribute<glm::vec2>(primitive, "TEXCOORD_1");
            for (std::size_t index = 0; index < points.size() && entry("materials", primitive["material"]) == material;
                 ++index, ++corners) {
                const QColor texel =
                    image.pixelColor(static_cast<int>(uvs.at(index).x * static_cast<float>(image.width())),
                                     static_cast<int>(uvs[index].y * static_cast<float>(image.height())));
                const double distance = glm::distance(Vec3(points[index]), {4, 2, 4});
                COMPARE_NEAR(std::pow((texel.redF() + 0.055) / 1.055, 2.4) * lightmap["intensity"].toDouble(),
                             200 * 2 / (4 * std::pow(std::numbers::pi, 2) * std::pow(distance, 3)), 0.04);
            }
        }
        QVERIFY(corners >= 4);
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf_test.moc"
