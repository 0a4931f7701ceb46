// Props as they are imported: their materials, kits of them, texture sets and collision shapes.

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/texture_sets.h"
#include "formats/model_file.h"
#include "geometry/triangle_mesh.h"
#include "importing/model_shelf.h"
#include "importing/plugins.h"
#include "scene/used_assets.h"
#include "support/checks.h"
#include "support/fbx_fixtures.h"
#include "support/gltf_fixture.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QBuffer>

using namespace corbel;

class PropsTest : public QObject {
    Q_OBJECT

    struct Level : Scripted {
        QTemporaryDir folder;
        Plugins plugins;
        ModelShelf shelf{editor, plugins.modelEndings()};
    };

    std::unique_ptr<Level> level_;

    QString tcl(const QString& script) { return level_->tcl(script); }
    QString at(const QString& name) const { return level_->folder.filePath(name); }

    void putImage(const QString& name, const QImage& image) const {
        QBuffer png;
        image.save(&png, "PNG");
        writeFile(at(name), png.data());
    }

    void putImage(const QString& name, const QColor& colour) const {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(colour);
        putImage(name, image);
    }

    QColor colourOf(const QString& image) const {
        return materialImage(image, level_->editor.document.folder()).pixelColor(1, 1);
    }

    /// As `m`. It has been through a file.
    Model imported(const QString& name, const QByteArray& bytes) {
        return *level_->editor.models().find(tcl("set m [model import {" + writeFile(at(name), bytes) + "}]"));
    }

    Material materialIn(const QString& name) const {
        const std::shared_ptr<const Model> model = level_->editor.models().find(name);
        const std::optional<Material> own = ownMaterialOf(*model, name, model->content().parts.at(0));
        return resolveMaterial(level_->world(), own->name, level_->editor.document.folder(), own);
    }

    /// Each of `maps` is a property with the file that is connected to it.
    Material fbxMaterial(const std::map<QByteArray, QByteArray>& values, const std::map<QByteArray, QByteArray>& maps,
                         const QByteArray& before = {}) {
        FbxScene scene;
        QByteArray properties;
        for (const auto& [name, value] : values) {
            properties += FbxScene::property(name, value);
        }
        const int material = scene.add("Material", "Paint", {}, properties);
        scene.connect(material, 1);
        for (const auto& [property, file] : maps) {
            scene.connect(scene.add("Texture", {}, {}, {}, "FileName: \"D:\\artist\\" + file + "\"\n"), material,
                          property);
        }
        imported("art/prop" + QString::number(level_->editor.models().names().size()) + ".fbx", before + scene.text());
        return materialIn(tcl("set m"));
    }

    /// Of round bumps. `green` is 1 as OpenGL has it and -1 as DirectX does.
    static QImage bumps(int green) {
        QImage map(64, 64, QImage::Format_RGB32);
        for (const CellPos pixel : CellRect{0, 0, 64, 64}) {
            const Vec2 angle = pixel.point() * 0.3;
            const Vec3 normal = glm::normalize(
                Vec3(-std::cos(angle.x) * std::sin(angle.y), green * std::sin(angle.x) * std::cos(angle.y), 2));
            const glm::ivec3 bytes(128.0 + 127.0 * normal);
            map.setPixel(pixel.x, pixel.z, qRgb(bytes.x, bytes.y, bytes.z));
        }
        return map;
    }

    static double volumeOf(const TriangleMesh& mesh) {
        const std::vector<glm::vec3> corners = mesh.corners(glm::dmat4(1));
        double volume = 0;
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            volume += glm::determinant(glm::dmat3(corners[first], corners[first + 1], corners[first + 2])) / 6;
        }
        return volume;
    }

    /// A corner of a cube of that size, cut off through the three corners next to it.
    static QByteArray tetrahedronObj(const QByteArray& name, int x, int size) {
        return QStringLiteral(
                   "o %1\nv %2 0 0\nv %3 0 0\nv %2 %4 0\nv %2 0 %4\nf -4 -2 -3\nf -4 -3 -1\nf -4 -1 -2\nf -3 -2 -1\n")
            .arg(QString(name))
            .arg(x)
            .arg(x + size)
            .arg(size)
            .toUtf8();
    }

private Q_SLOTS:
    void init() {
        level_ = std::make_unique<Level>();
        addPluginCommands(level_->editor, level_->plugins);
        QDir().mkpath(at("level"));
        level_->editor.document.reset(built("cells open 0 0 8 8"), at("level/level.corbel"));
        putImage("art/a.png", QColor(200, 10, 10));
        putImage("art/b.png", QColor(10, 100, 200));
        putImage("art/c.png", QColor(64, 64, 64));
    }

    void aGltfMaterialArrivesWholeAndIsExportedSo() {
        const Model first = imported("art/leaf.gltf", triangleGltf(R"(
            "pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 1, 0.75], "roughnessFactor": 0.4, "metallicFactor": 0.6,
                "metallicRoughnessTexture": {"index": 1, "texCoord": 1},
                "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
                    {"offset": [0.5, 0], "rotation": 1.5707963, "scale": [2, 3]}}}},
            "occlusionTexture": {"index": 2, "texCoord": 1, "strength": 0.5}, "emissiveFactor": [0, 0.5, 0.25],
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}, "KHR_materials_sheen": {}},
            "alphaMode": "MASK", "alphaCutoff": 0.3)"));
        VERIFY_CONTAINS(first.source().report.join(' '), "KHR_materials_sheen");
        const QString again = tcl("entity add prop 1 0 1 -model $m; cells solid 0 0 8 8; export gltf {" +
                                  at("art/out.glb") + "}; model import {" + at("art/out.glb") + '}');
        for (const QString& name : {tcl("set m"), again}) {
            const Material material = materialIn(name);
            QCOMPARE(material.colour, Vec3(0.5, 0.25, 1));
            QCOMPARE(colourOf(material.image), QColor(200, 10, 10));
            QCOMPARE(packedImage(packedMapsOf(material), at("level")).pixelColor(0, 0), QColor(64, 100, 200));
            QCOMPARE(Vec3(material.occlusion, material.roughness, material.metallic), Vec3(0.5, 0.4, 0.6));
            QCOMPARE(material.glowFactor(), Vec3(0, 2, 1));
            QVERIFY(material.cutOut && !material.blends && !material.twoSided && material.vertexColours);
            QCOMPARE(Vec2(material.cutOff, material.opacity), Vec2(0.3, 0.75));
            QCOMPARE(material.onSecondUv, QStringList({"roughness-map", "metallic-map", "occlusion-map"}));

            // The extension turns anticlockwise in the image, so that u comes to run up it.
            const ModelContent& content = level_->editor.models().find(name)->content();
            COMPARE_NEAR(Vec2(content.vertices.at(0).uv), Vec2(0.5, -2), 1e-5);
            QVERIFY(content.paints.at(0) == VertexPaint({1, 0, 0, 1}, {0.25, 0.5}));
        }
        const QString extracted = tcl("model extract $m paint");
        QCOMPARE(level_->world().findMaterial(extracted)->glowFactor(), Vec3(0, 2, 1));
        QCOMPARE(tcl("dict get [model get $m] materials paint"), extracted);
    }

    void eachProgramsFbxMaterialArrives() {
        const Material arnold = fbxMaterial({{"DiffuseColor", "0,0,0"},
                                             {"Maya|baseColor", "1,0.5,0"},
                                             {"Maya|base", "0.5"},
                                             {"Maya|metalness", "0.25"},
                                             {"Maya|emission", "3"},
                                             {"Maya|emissionColor", "1,0,0"}},
                                            {{"Maya|specularRoughness", "c.png"}, {"Maya|coatColor", "b.png"}});
        QCOMPARE(arnold.colour, Vec3(0.5, 0.25, 0));
        QCOMPARE(arnold.metallic, 0.25);
        QCOMPARE(arnold.glowFactor(), Vec3(3, 0, 0));
        QCOMPARE(colourOf(arnold.roughnessMap).green(), 64);
        VERIFY_CONTAINS(tcl("dict get [model get $m] report"), "coatColor");

        const Material stingray =
            fbxMaterial({{"Maya|base_color", "0,0,0"}, {"Maya|use_ao_map", "0"}, {"Maya|roughness", "0.3"}},
                        {{"Maya|TEX_color_map", "a.png"}, {"Maya|TEX_ao_map", "c.png"}});
        QCOMPARE(stingray.colour, Vec3(1));
        QCOMPARE(colourOf(stingray.image), QColor(200, 10, 10));
        QVERIFY(stingray.occlusionMap.isEmpty() && stingray.roughness == 0.3);

        const Material physical =
            fbxMaterial({{"3dsMax|Parameters|base_color", "0,1,0,1"}, {"3dsMax|Parameters|roughness_inv", "1"}},
                        {{"3dsMax|Parameters|roughness_map", "c.png"}, {"3dsMax|Parameters|cutout_map", "c.png"}});
        QCOMPARE(colourOf(physical.roughnessMap).green(), 255 - 64);
        QCOMPARE(colourOf(physical.image), QColor(255, 255, 255, 64));
        QVERIFY(physical.cutOut && physical.colour == Vec3(0, 1, 0));

        const Material pbr =
            fbxMaterial({{"3dsMax|main|baseColor", "0,0,0,1"}}, {{"3dsMax|main|base_color_map", "a.png"},
                                                                 {"3dsMax|main|opacity_map", "c.png"},
                                                                 {"3dsMax|main|metalness_map", "gone.png"},
                                                                 {"3dsMax|main|emit_color_map", "b.png"}});
        QCOMPARE(colourOf(pbr.image), QColor(200, 10, 10, 64));
        QVERIFY(pbr.blends && pbr.metallic == 0 && pbr.glow == 1);

        const Material blender = fbxMaterial({{"Shininess", "25"}, {"ReflectionFactor", "1"}, {"Opacity", "0.5"}}, {},
                                             "Creator: \"Blender (stable FBX IO)\"\n");
        QCOMPARE(Vec3(blender.roughness, blender.metallic, blender.opacity), Vec3(0.5, 1, 0.5));
        QVERIFY(!fbxMaterial({{"TransparencyFactor", "1"}, {"TransparentColor", "1,1,1"}}, {}).blends);
    }

    void aTextureSetBecomesOneMaterial_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("words"); // For colour, normal, roughness and occlusion.
        QTest::addColumn<int>("green");
        QTest::addColumn<QString>("stem");
        QTest::newRow("ambientCG") << "Metal07_1K-PNG_%1"
                                   << "Color NormalDX Roughness AmbientOcclusion" << -1 << "Metal07_1K-PNG";
        QTest::newRow("Poly Haven") << "rough_metal_%1_2k"
                                    << "diff nor_gl rough ao" << 1 << "rough_metal";
        QTest::newRow("Poliigon") << "Tiles01_%1_2K_METALNESS"
                                  << "COL NRM ROUGHNESS AO" << 1 << "Tiles01";
        QTest::newRow("bare") << "%1"
                              << "base_color normal roughness ao" << 1 << "set";
        QTest::newRow("Substance") << "wall_%1"
                                   << "Base_Color Normal_DirectX Roughness Mixed_AO" << -1 << "wall";
        QTest::newRow("unsaid DirectX") << "T_Wall_%1"
                                        << "D N roughness AO" << -1 << "T_Wall";
        QTest::newRow("unsaid OpenGL") << "old-wall-%1"
                                       << "albedo normal roughness ao" << 1 << "old-wall";
    }

    void aTextureSetBecomesOneMaterial() {
        QFETCH(QString, pattern);
        QFETCH(QString, words);
        QFETCH(int, green);
        QFETCH(QString, stem);
        const auto file = [&](int index) { return "set/" + pattern.arg(words.section(' ', index, index)) + ".png"; };
        putImage(file(0), Qt::red);
        putImage(file(1), bumps(green));
        putImage(file(2), QColor(30, 30, 30));
        putImage(file(3), QColor(90, 90, 90));
        putImage(stem == "set" ? "set/preview.png" : "set/" + stem + "_preview.png", Qt::blue);
        QCOMPARE(tcl("material import-sets {{" + at("set") + "}}"), "textures/" + stem);

        const Material material = resolveMaterial(level_->world(), "textures/" + stem, at("level"));
        QCOMPARE(colourOf(material.image), QColor(Qt::red));
        QCOMPARE(packedImage(packedMapsOf(material), at("level")).pixelColor(0, 0), QColor(90, 30, 255));
        const int greenThere = materialImage(material.normalMap, at("level")).pixelColor(5, 0).green();
        QVERIFY(std::abs(greenThere - bumps(1).pixelColor(5, 0).green()) <= 1);
        QCOMPARE(listImageMaterials(at("level")).filter("textures/"), QStringList{"textures/" + stem});
    }

    void aKitSharesItsTexturesAndHasOneReport() {
        const QByteArray prop = triangleGltf(R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
                                                "extensions": {"KHR_materials_sheen": {}})");
        for (const QString name : {"a", "b", "c", "d", "other/e"}) {
            writeFile(at("Castle/GLB format/" + name + ".gltf"), prop);
        }
        writeFile(at("Castle/OBJ/a.obj"), tetrahedronObj("a", 0, 1));
        writeFile(at("Castle/OBJ/broken.fbx"), "nothing");
        putImage("Castle/GLB format/a.png", Qt::red);
        putImage("Castle/GLB format/other/a.png", Qt::green);
        tcl("set r [model import-all {{" + at("Castle") + "}} -collision box]");

        QCOMPARE(tcl("llength [dict get $r models]"), "5");
        VERIFY_CONTAINS(tcl("dict get $r failures"), "broken.fbx");
        QCOMPARE(tcl("llength [dict get $r report]"), "1");
        QCOMPARE(QDir(at("level/models/Castle/shared_textures")).entryList({"*.png"}).size(), 2);
        QCOMPARE(materialIn("models/Castle/a").image, materialIn("models/Castle/d").image);
        QCOMPARE(colourOf(materialIn("models/Castle/e").image), QColor(Qt::green));

        putImage("Castle/GLB format/other/a.png", Qt::blue);
        tcl("model reimport models/Castle/e; entity add prop 1 0 1 -model models/Castle/e");
        QCOMPARE(colourOf(materialIn("models/Castle/a").image), QColor(Qt::red));
        QDir().mkpath(at("moved"));
        tcl("world pack {" + at("packed") + "}; world save-as {" + at("moved/level.corbel") + '}');
        QCOMPARE(colourOf(materialIn("models/Castle/e").image), QColor(Qt::blue));
        const QStringList packed = imagesUsedBy(level_->world(), Models(at("packed"))).filter("models/");
        QCOMPARE(materialImage(packed.value(0), at("packed")).pixelColor(0, 0), QColor(Qt::blue));
    }

    void noModelOfAKitShowsAnothersImage() {
        const QByteArray prop = triangleGltf(R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})");
        for (const QString name : {"one/a", "one/b", "two/c", "bare/d"}) {
            writeFile(at("kit/" + name + ".gltf"), prop);
        }
        writeFile(at("kit/two/a.obj"), tetrahedronObj("a", 0, 1));
        putImage("kit/one/a.png", Qt::red);
        putImage("kit/two/a.png", Qt::red);
        VERIFY_CONTAINS(tcl("model import-all {{" + at("kit") + "}}"), "a-d.png");
        QCOMPARE(level_->editor.models().names().filter("kit/").size(), 5);
        QVERIFY(findMaterialImage(materialIn("models/kit/d").image, at("level")).isEmpty());

        putImage("kit/two/a.png", Qt::blue);
        tcl("model reimport models/kit/c");
        QCOMPARE(colourOf(materialIn("models/kit/c").image), QColor(Qt::blue));
        QCOMPARE(colourOf(materialIn("models/kit/a").image), QColor(Qt::red));
        putImage("kit/one/a.png", Qt::green);
        tcl("model reimport models/kit/a"); // The other has it from the same file.
        QCOMPARE(colourOf(materialIn("models/kit/b").image), QColor(Qt::green));
    }

    // Blender's Mapping node, with a scale of 2 and a quarter turn.
    void blendersTextureTransformIsUndoneAsItWasWritten() {
        FbxScene scene("0,0,0, 1,0,0, 0,1,0", "0,1,-3", {},
                       "LayerElementUV: 0 {\nMappingInformationType: \"ByVertice\"\n" +
                           FbxScene::array("UV", "1,0,0,0,0,1") + "}\n");
        const int material = scene.add("Material", "Paint", {});
        scene.connect(material, 1);
        const QByteArray settings = FbxScene::property("Scaling", "0.5,0.5,1") +
                                    FbxScene::property("Rotation", "0,0,-1.5707963") +
                                    FbxScene::property("WrapModeU", "1");
        scene.connect(scene.add("Texture", {}, {}, settings, "FileName: \"a.png\"\n"), material, "DiffuseColor");
        const Model model = imported("art/turned.fbx", "Creator: \"Blender (stable FBX IO)\"\n" + scene.text());
        COMPARE_NEAR(Vec2(model.content().vertices.at(0).uv), Vec2(0, 1 - 2), 1e-5);
        VERIFY_CONTAINS(model.source().report.join(' '), "clamped");
    }

    void collisionComesFromAHullOrFromNodes() {
        const auto volume = [&] {
            const std::shared_ptr<const Model> model = level_->editor.models().find(tcl("set m"));
            return volumeOf(collisionMeshOf(*model, model->restSkin()));
        };
        imported("art/pair.obj", tetrahedronObj("a", 0, 1) + tetrahedronObj("b", 3, 1));
        tcl("model set $m -collision convex");
        COMPARE_NEAR(volume(), 3 * 0.5 + 1 / 6.0, 1e-4); // A prism, and one more of them at its end.

        const Model model =
            imported("art/rock.obj", tetrahedronObj("Rock_LOD0", 0, 1) + tetrahedronObj("Rock_LOD1", 0, 5) +
                                         tetrahedronObj("UCX_Rock_01", 10, 2) + tetrahedronObj("step-col", -3, 3));
        COMPARE_NEAR(volume(), (8 + 27) / 6.0, 1e-3);
        COMPARE_NEAR(volumeOf(meshOf(model, {}, model.restSkin())), (1 + 27) / 6.0, 1e-3);
        COMPARE_NEAR(model.restBounds().max, Vec3(1, 3, 3), 1e-5);
        imported("art/rock.obj", tetrahedronObj("Rock_LOD0", 0, 1) + tetrahedronObj("Rock_LOD2", 0, 5));
        QCOMPARE(tcl("dict get [model get $m] max"), "1.0 1.0 1.0");
    }

    void aBlendShapeKeepsItsWeightUntilAClipSetsOne() {
        FbxScene scene;
        scene.animate(scene.addShape(0, {{100, "0,0,2"}}), "DeformPercent", {{0, 0}, {6, 100}});
        const QString shape = imported("art/face.fbx", scene.text()).content().morphs.at(0).name;
        tcl("model shape $m " + shape + " 0.25; model reimport $m; world save");
        const Model model = loadModel(at("level/models/face.cmodel")).value();
        COMPARE_NEAR(model.restBounds().max.z, 0.5, 1e-5);
        COMPARE_NEAR(model.boundsOf(model.skin(model.pose(model.findClip("Move"), 3))).max.z, 1, 1e-4);
    }
};

QTEST_GUILESS_MAIN(PropsTest)
#include "props_test.moc"
