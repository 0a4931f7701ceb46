// Importing through the real plugin and the real program.
#include "formats/model_file.h"
#include "geometry/triangle_mesh.h"
#include "importing/import.h"
#include "importing/staging.h"
#include "importing/textures.h"
#include "support/checks.h"
#include "support/model_fixtures.h"
#include "support/programs.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonArray>

using namespace corbel;

class ImportTest : public QObject {
    Q_OBJECT

    const Plugins plugins_;
    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }
    Result<Model> imported(const QByteArray& bytes, const QString& name = "art/arm.fbx") {
        return importModel(plugins_, writeFile(at(name), bytes), at("level/arm.cmodel"));
    }
    static QByteArray property(const QByteArray& name, const QByteArray& value) {
        return "P: \"" + name + (value.contains(',') ? R"(", "Vector3D", "Vector", "",)" : R"(", "enum", "", "",)") +
               value + '\n';
    }
    static QByteArray imageBytes(const char* format) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void anFbxArmBendsAsItsFileSays_data() {
        QTest::addColumn<QByteArray>("shoulder");
        QTest::addColumn<QByteArray>("elbow");
        QTest::addColumn<double>("time");
        QTest::addColumn<Vec3>("tip");
        const double root = std::sqrt(0.5);
        const QByteArray tall = property("Lcl Scaling", "1,2,1");
        QTest::newRow("start") << QByteArray() << QByteArray() << 0.0 << Vec3(0, 2, 0);
        QTest::newRow("halfway") << QByteArray() << QByteArray() << 0.5 << Vec3(-root, 1 + root, 0);
        QTest::newRow("pre-rotation") << QByteArray() << property("PreRotation", "0,90,0") << 1.0 << Vec3(0, 1, 1);
        QTest::newRow("pivot") << QByteArray() << property("RotationPivot", "0,50,0") << 0.5
                               << Vec3(-root / 2, 1.5 + root / 2, 0);
        QTest::newRow("scale along the parent's axes") << tall << property("InheritType", "1") << 1.0 << Vec3(-1, 2, 0);
        QTest::newRow("scale axis by axis") << tall << property("InheritType", "0") << 1.0 << Vec3(-2, 2, 0);
        QTest::newRow("scale compensated") << tall << property("InheritType", "2") << 0.0 << Vec3(0, 3, 0);
    }

    void anFbxArmBendsAsItsFileSays() {
        QFETCH(QByteArray, shoulder);
        QFETCH(QByteArray, elbow);
        QFETCH(double, time);
        QFETCH(Vec3, tip);
        const Result<Model> model = imported(ArmFbx{.shoulder = shoulder, .elbow = elbow}.bytes());
        VERIFY_OK(model);
        COMPARE_NEAR(tipAt(*model, "Bend", time), tip, 0.001);
        QCOMPARE(model->content().bones.size(), 3U); // No helper nodes.
        COMPARE_NEAR(model->clips().at(0).duration(), 1, 1e-4);
    }

    void zUpBecomesYUpAndAnUnweightedCornerStaysWithItsMesh() {
        const Result<Model> model =
            imported(ArmFbx{.zUp = true, .shoulder = property("Lcl Translation", "0,0,-300")}.bytes());
        VERIFY_OK(model);
        COMPARE_NEAR(model->restBounds().min, Vec3(0, -3, -2), 1e-4);
        COMPARE_NEAR(model->restBounds().max, Vec3(0, 0.5, 0), 1e-4);
    }

    void the3dsTurnsFollowEachOtherInTheWorldsAxes() {
        const Result<Model> model = imported(tumbling3ds(), "TUMBLER.3DS");
        VERIFY_OK(model);
        const QString clip = model->clips().at(0).name;
        COMPARE_NEAR(tipAt(*model, clip, 1), Vec3(0, 0, -1), 0.01); // The file's Y.
        COMPARE_NEAR(tipAt(*model, clip, 2), Vec3(0, 1, 0), 0.01);  // Its Z.
    }

    void otherFormatsGetNormalsAndTangents() {
        const Result<Model> model = imported(
            "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n", "quad.obj");
        VERIFY_OK(model);
        QCOMPARE(model->content().vertices.size(), 4U);
        for (const ModelVertex& vertex : model->content().vertices) {
            QCOMPARE(vertex.normal, glm::vec3(0, 0, 1));
            QCOMPARE(vertex.tangent, glm::vec4(1, 0, 0, 1));
            QCOMPARE(vertex.uv.y, 1 - vertex.position.y);
        }
    }

    void aGltfWhoseOnlyNodeMovesKeepsThatMotion() {
        // A triangle, two key times, and two translations.
        const std::array<float, 17> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 4, 0, 0};
        QByteArray json =
            "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'name':'n','mesh':0}],"
            "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'bufferViews':[{'buffer':0,'byteLength':68}],"
            "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
            "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':2,'type':'SCALAR'},"
            "{'bufferView':0,'byteOffset':44,'componentType':5126,'count':2,'type':'VEC3'}],"
            "'animations':[{'name':'slide','samplers':[{'input':1,'output':2}],"
            "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}],"
            "'buffers':[{'byteLength':68,'uri':'numbers.bin'}]}";
        writeFile(at("numbers.bin"), QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)));
        const Result<Model> model = imported(json.replace('\'', '"'), "slide.gltf");
        VERIFY_OK(model);
        COMPARE_NEAR(tipAt(*model, "slide", 0.5), Vec3(1, 1, 0), 1e-5);
    }

    void gltfKeysCurveAndStepAndMoveMorphTargets() {
        const std::vector<float> numbers{0,    0, 0, 1, 0, 0, 0, 1, 0, // A triangle.
                                         0,    0, 0, 0, 0, 0, 0, 0, 2, // A target that lifts its tip.
                                         0,    2,                      // Two times.
                                         0,    0, 0, 0, 0, 0, 0, 0, 0,
                                         12,   0, 0, 8, 0, 0, 0, 0, 0, // X is the cube of the time.
                                         0.25, 1};                     // Two weights.
        QByteArray json =
            "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0,1]}],'nodes':[{'name':'n'},{'name':'n','mesh':"
            "0}],"
            "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':1}]}],'weights':[0.5]}],"
            "'bufferViews':[{'buffer':0,'byteLength':160}],"
            "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
            "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC3'},"
            "{'bufferView':0,'byteOffset':72,'componentType':5126,'count':2,'type':'SCALAR'},"
            "{'bufferView':0,'byteOffset':80,'componentType':5126,'count':6,'type':'VEC3'},"
            "{'bufferView':0,'byteOffset':152,'componentType':5126,'count':2,'type':'SCALAR'}],"
            "'animations':[{'name':'go','samplers':[{'input':2,'output':3,'interpolation':'CUBICSPLINE'},"
            "{'input':2,'output':4,'interpolation':'STEP'}],"
            "'channels':[{'sampler':0,'target':{'node':1,'path':'translation'}},"
            "{'sampler':1,'target':{'node':1,'path':'weights'}}]}],"
            "'buffers':[{'byteLength':160,'uri':'numbers.bin'}]}";
        writeFile(at("numbers.bin"), QByteArray(reinterpret_cast<const char*>(numbers.data()), 160));
        const Result<Model> model = imported(json.replace('\'', '"'), "go.gltf");
        VERIFY_OK(model);
        COMPARE_NEAR(model->restBounds().max.z, 1, 1e-5);
        COMPARE_NEAR(tipAt(*model, "go", 1.5), Vec3(3.375, 1, 0.5), 0.002);
        COMPARE_NEAR(tipAt(*model, "go", 2), Vec3(8, 1, 2), 1e-5);
        COMPARE_NEAR(Vec3(meshOf(*model, {}, model->skin({model->pose(nullptr, 0).bones, {1}})).normals[0]),
                     glm::normalize(Vec3(0, -2, 1)), 1e-5);
    }

    void aFaceThatIsNotConvexKeepsItsArea() {
        for (const char* face : {"1 2 3 4", "2 3 4 1", "2 3 4 1 5"}) { // A dart of area 2.
            const Model model =
                imported(QByteArray("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 2 0\nv 1 0.5 0\nf ") + face + '\n', "dart.obj")
                    .value();
            const std::vector<glm::vec3> points = meshOf(model, {}, model.restSkin()).corners(glm::dmat4(1));
            double area = 0;
            for (std::size_t first = 0; first < points.size(); first += 3) {
                area +=
                    glm::length(glm::cross(points[first + 1] - points[first], points[first + 2] - points[first])) / 2;
            }
            COMPARE_NEAR(area, 2, 1e-5);
        }
    }

    void texturesAreFoundHoweverTheyAreNamed_data() {
        QTest::addColumn<QByteArray>("named");
        QTest::addColumn<QString>("file");
        QTest::newRow("drive") << QByteArray(R"(C:\Users\a\Maps\Skin.PNG)") << "art/skin.png";
        QTest::newRow("upward") << QByteArray(R"(..\Images\skin.png)") << "images/SKIN.png";
        QTest::newRow("texture folder") << QByteArray("skin.png") << "art/Textures/skin.png";
        QTest::newRow("other ending") << QByteArray("skin.psd") << "art/skin.bmp";
        QTest::newRow("embedded") << QByteArray(R"(D:\gone\skin.png)") << QString();
    }

    void texturesAreFoundHoweverTheyAreNamed() {
        QFETCH(QByteArray, named);
        QFETCH(QString, file);
        if (!file.isEmpty()) {
            writeFile(at(file), imageBytes(file.endsWith("bmp") ? "BMP" : "PNG"));
        }
        const Result<Model> model =
            imported(ArmFbx{.texture = named, .embedded = file.isEmpty() ? imageBytes("PNG") : QByteArray()}.bytes());
        VERIFY_OK(model);
        QCOMPARE(
            QImage(at("level/arm_textures/" + model->content().parts.at(0).material.image + ".png")).pixelColor(0, 0),
            QColor(Qt::red));
    }

    void aMissingTextureIsAWarningAndNoNameLeadsOutOfTheFolder() {
        VERIFY_CONTAINS(imported(ArmFbx{.texture = "gone.png"}.bytes())->source().report.join(' '), "gone.png");
        VERIFY_OK(imported(ArmFbx{.texture = "../../out/...png", .embedded = imageBytes("PNG")}.bytes()));
        for (QDirIterator files(folder_->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QVERIFY2(path == at("art/arm.fbx") || path.startsWith(at("level/arm_textures/")), qPrintable(path));
        }
    }

    void badFilesGetTheirCause() {
        VERIFY_CONTAINS(errorOf(imported(ArmFbx{.version = 5800}.bytes())), "Export it again as version 6100");
        VERIFY_CONTAINS(errorOf(imported(ArmFbx().bytes().left(700))), "arm.fbx");
        VERIFY_CONTAINS(errorOf(imported({})), "empty");
        VERIFY_CONTAINS(errorOf(imported("text", "notes.txt")), "obj, dae, fbx");
        QFile huge(writeFile(at("huge.fbx"), "x"));
        huge.resize(sourceSizeLimit + 1);
        VERIFY_CONTAINS(errorOf(importModel(plugins_, huge.fileName(), at("out.cmodel"))), "limit");
    }

    void anImporterThatCrashesOrHangsCostsOnlyAMessage() {
        const auto stageWith = [&](const QByteArray& script, int turns) {
            QFile::setPermissions(writeFile(at("importer"), "#!/bin/sh\n" + script),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return errorOf(stageModel(
                at("arm.fbx"), [&] { return --turns > 0; }, at("importer")));
        };
        VERIFY_CONTAINS(stageWith("kill -KILL $$", 10000), "crash");
        VERIFY_CONTAINS(stageWith("exec sleep 600", 3), "cancelled");
    }

    void theCommandLineImportsPosesAndAttaches() {
        const QString out = at("my models/ärm.cmodel");
        QCOMPARE(runProgram("corbel", {"import", writeFile(at("ärm.fbx"), ArmFbx().bytes()), "-o", out, "--scale", "2"})
                     .status,
                 0);
        const QString wave = writeFile(at("Wave.fbx"), ArmFbx{.mesh = false, .prefix = "mixamorig:"}.bytes());
        QCOMPARE(runProgram("corbel", {"import", wave, "-o", out, "--attach"}).status, 0);
        const QJsonObject info = runProgram("corbel", {"info", out, "--json"}).json();
        QCOMPARE(info["triangles"], 1);
        QCOMPARE(info["clips"][1]["name"], "Wave");
        COMPARE_NEAR(
            runProgram("corbel", {"pose", out, "--clip", "Wave", "--time", "1", "--json"}).json()["min"][0].toDouble(),
            -2, 1e-3);
        VERIFY_CONTAINS(runProgram("corbel", {"pose", out, "--clip", "Jump"}).err, "Bend, Wave");
        QCOMPARE(runProgram("corbel", {"import", wave, "-o", at("x.corbel")}).status, 2);
        QCOMPARE(runProgram("corbel", {"import", wave, "-o", out, "--scale", "0"}).status, 2);
    }

    void theModelFileIsExactAndRefusesDamage() {
        const QByteArray bytes = writeModel(*imported(ArmFbx().bytes()));
        QVERIFY(writeModel(readModel(bytes, "m").value()) == bytes);
        VERIFY_CONTAINS(errorOf(readModel(bytes.chopped(9), "m")), "damaged");
        VERIFY_CONTAINS(errorOf(readModel("{}", "m")), "not a Corbel model");
        auto content = std::make_shared<ModelContent>(imported(ArmFbx().bytes())->content());
        content->indices[0] = 99;
        VERIFY_CONTAINS(errorOf(readModel(writeModel(Model(content)), "m")), "damaged");
    }

    // It is ArmFbx, with the clip renamed and the scale doubled.
    void aVersion1ModelStillOpens() {
        const Result<Model> model = loadModel(CORBEL_SOURCE "/tests/shared/formats/version-1.cmodel");
        VERIFY_OK(model);
        QCOMPARE(model->clips().at(0).name, "flex");
        COMPARE_NEAR(tipAt(*model, "flex", 1), Vec3(-2, 2, 0), 1e-3);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
