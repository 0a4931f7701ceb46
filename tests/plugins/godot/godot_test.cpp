// Exports levels as Godot scenes, and reads the text. tests/engines/godot has the real Godot read it.
#include "core/random.h"
#include "formats/world_file.h"
#include "importing/plugins.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <bit>
#include <numbers>

using namespace corbel;

namespace {

const QString room = "cells open 4 4 16 8 -floor 0 -ceiling 3; world set ambient {0 0 0}; world set bake-bounces 0\n"
                     "light add point 6 2 4 -power 200 -name Lamp\n";

/// Those in the first brackets after `key`.
std::vector<double> numbersAfter(const QString& text, const QString& key) {
    std::vector<double> numbers;
    const QString rest = text.sliced(text.indexOf(key));
    for (const QString& word : rest.section('(', 1).section(')', 0, 0).split(", ")) {
        numbers.push_back(word.toDouble());
    }
    return numbers;
}

std::vector<Vec3> pointsAfter(const QString& text, const QString& key) {
    const std::vector<double> numbers = numbersAfter(text, key);
    std::vector<Vec3> points;
    for (std::size_t first = 0; first + 2 < numbers.size(); first += 3) {
        points.emplace_back(numbers[first], numbers[first + 1], numbers[first + 2]);
    }
    return points;
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString scene_;

    QString exportLevel(const World& world) {
        const QString level = folder_->filePath("a.corbel");
        QFile::remove(level);
        const Result<> saved = saveWorld(world, level);
        const Outcome outcome = runProgram("corbel", {"export", level, "-o", folder_->filePath("a.tscn")});
        scene_ = contentOf(folder_->filePath("a.tscn"));
        return errorOf(saved) + outcome.err + outcome.out;
    }

    /// Its heading and its fields.
    QString node(const QString& name, const QString& parent = ".") const {
        for (const QString& section : scene_.split("\n[node ")) {
            if (section.startsWith("name=\"" + name + '"') && section.contains("parent=\"" + parent + '"')) {
                return section;
            }
        }
        return {};
    }

    QString file(const QString& pattern) const {
        return QDir(folder_->filePath("a")).entryInfoList({pattern}).value(0).filePath();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void eachThingIsTheNodeThatAGameWouldUse() {
        exportLevel(built(room +
                          "set door [door add 10 4 1 8]; entity set $door -name Gate\n"
                          "group add [entity add trigger 3 0 3 -name Plate -targets $door] -name Trap\n"
                          "entity add ladder 3 0 5; water add 14 4 4 4 -level 1; sound add sounds/fire 4 1 4\n"
                          "entity add actor 8 0 4; curve make curve 3 1 3 8 1 3; entity add player-start 4 0 4"));
        const std::map<QString, QString> types{{"Gate", "AnimatableBody3D"}, {"ladder", "Area3D"},
                                               {"water", "Area3D"},          {"sound", "AudioStreamPlayer3D"},
                                               {"actor", "CharacterBody3D"}, {"spline", "Path3D"},
                                               {"player-start", "Marker3D"}, {"Level 0 0", "StaticBody3D"},
                                               {"Lightmap", "LightmapGI"},   {"Navigation", "NavigationRegion3D"}};
        for (const auto& [name, type] : types) {
            VERIFY_CONTAINS(node(name), "type=\"" + type);
        }
        VERIFY_CONTAINS(node("Plate", "Trap"), "metadata/links = [NodePath(\"../../Gate\")]");
        VERIFY_CONTAINS(node("AnimationPlayer", "actor/Model"), "autoplay = \"idle\"");
        VERIFY_CONTAINS(node("Occluder", "Level 0 0"), "OccluderInstance3D");
        for (const QRegularExpressionMatch& path :
             QRegularExpression("ext_resource .* path=\"([^\"]*)\"").globalMatch(scene_)) {
            QVERIFY2(QFileInfo::exists(folder_->filePath(path.captured(1))), qPrintable(path.captured(1)));
        }
    }

    void aBakedLampLightsOnlyWhatMovesAndByInverseSquares() {
        exportLevel(built(room));
        VERIFY_CONTAINS(node("Lamp"), "light_bake_mode = 1");
        VERIFY_CONTAINS(node("Lamp"), "omni_attenuation = 2");
        COMPARE_NEAR(node("Lamp").section("light_energy = ", 1).section('\n', 0, 0).toDouble(),
                     200 / std::pow(2 * std::numbers::pi, 2), 1e-4);
        VERIFY_CONTAINS(contentOf(file("light-data*")), "NodePath(\"../Level 0 0/Mesh\")");
    }

    /// As RenderingServer walks it.
    void theTreeOfPlanesLeadsToTheTetrahedronAroundEachPoint() {
        exportLevel(built(room));
        const QString data = contentOf(file("light-data*"));
        const std::vector<double> tree = numbersAfter(data, "\"bsp\"");
        const std::vector<double> corners = numbersAfter(data, "\"tetrahedra\"");
        const std::vector<Vec3> probes = pointsAfter(data, "\"points\"");
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Vec3 point(random.real(2, 10), random.real(0, 3), random.real(2, 6));
            int next = 0;
            while (next >= 0) {
                const auto part = [&](int index) { return static_cast<int>(tree.at(6 * next + index)); };
                const Vec3 normal(std::bit_cast<float>(part(0)), std::bit_cast<float>(part(1)),
                                  std::bit_cast<float>(part(2)));
                next = part(glm::dot(normal, point) > std::bit_cast<float>(part(3)) ? 4 : 5);
            }
            const auto at = [&](int corner) {
                return probes.at(static_cast<int>(corners.at(4 * (-next - 1) + corner)));
            };
            const Vec3 shares = glm::inverse(glm::dmat3(at(1) - at(0), at(2) - at(0), at(3) - at(0))) * (point - at(0));
            QVERIFY(std::min({shares.x, shares.y, shares.z, 1 - shares.x - shares.y - shares.z}) > -1e-5);
        }
    }

    void stairsGetRampsAndTheNavigationMeshClimbsThem() {
        exportLevel(built(room + "cells open 4 4 16 8 -ceiling 5; shape stairs 12 4 4 8 -along x -from 0 -to 1\n"
                                 "cells open 16 4 4 8 -floor 1 -ceiling 5"));
        const std::vector<Vec3> ramps = pointsAfter(contentOf(file("shape-step*")), "data =");
        double covered = 0;
        for (std::size_t first = 0; first < ramps.size(); first += 3) {
            const Vec3 area = glm::cross(ramps[first + 2] - ramps[first], ramps[first + 1] - ramps[first]) / 2.0;
            QVERIFY(area.y > glm::length(area) * std::cos(glm::radians(45.0)));
            covered -= area.x;
        }
        COMPARE_NEAR(covered, 4 * 1, 1e-3); // As wide as the room, and as high as the stairs.

        Box walkable;
        for (const Vec3& point : pointsAfter(contentOf(file("navigation*")), "vertices =")) {
            walkable.add(point);
        }
        COMPARE_NEAR(walkable.min, Vec3(2.3, 0, 2.3), 0.35);
        COMPARE_NEAR(walkable.max, Vec3(9.7, 1, 5.7), 0.35);
    }

    void aNodeKeepsItsNameWhenItsNamesakesComeAndGo() {
        Scripted level(built(room + "foreach x {3 4 5} { entity add marker $x 0 4 }"));
        exportLevel(level.world());
        const QString before = node("marker_3");
        VERIFY_CONTAINS(before, "5.0, 0.0, 4.0)");
        const QByteArray first = scene_.toUtf8();
        exportLevel(level.world());
        QCOMPARE(scene_.toUtf8(), first);
        level.tcl("object delete 2; entity add marker 6 0 4");
        exportLevel(level.world());
        QCOMPARE(node("marker_3"), before);
        QVERIFY(node("marker").isEmpty() && !node("marker_4").isEmpty());
    }

    void whatTheUserMadeOrChangedIsLeftAlone() {
        const QString own = writeFile(folder_->filePath("a/light-map.exr"), "mine");
        exportLevel(built(room + "entity add prop 4 0 4 -model models/crate"));
        const QString material = writeFile(file("material-plain_grid*"), "edited");
        const QString mesh = writeFile(file("mesh-level*"), "edited");
        QVERIFY(!file("mesh-models_crate*").isEmpty());
        VERIFY_CONTAINS(exportLevel(built(room)), "has been edited");
        QCOMPARE(contentOf(own) + contentOf(material) + contentOf(mesh), "mineeditededited");
        QVERIFY(!scene_.contains(QFileInfo(mesh).fileName()) && file("mesh-models_crate*").isEmpty());

        writeFile(folder_->filePath("a.tscn"), "edited");
        exportLevel(built(room));
        QCOMPARE(scene_, "edited");
    }

    void thePlaySceneHasThePlayerAndIsTheUsersOnceItIsWritten() {
        const World world =
            built(room + "entity add player-start 5 0 3\n"
                         "player model models/warden; world set player-speed 3; world set player-width 0.5");
        VERIFY_CONTAINS(exportLevel(world), "a-play.tscn");
        QVERIFY(!scene_.contains("Script") && !scene_.contains("Camera3D"));
        const QString path = folder_->filePath("a-play.tscn");
        const QString play = contentOf(path);
        int named = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression("path=\"([^\"]+)\"").globalMatch(play)) {
            QVERIFY(QFileInfo::exists(folder_->filePath(match.captured(1))));
            ++named;
        }
        QCOMPARE(named, 3);
        const QString player = contentOf(file("scene-player.tscn"));
        for (const char* line : {"walk_speed = 3.0", "radius = 0.25", "\"run\": \"run\"", "model-models_warden.glb"}) {
            VERIFY_CONTAINS(player, line);
        }

        COMPARE_NEAR(pointsAfter(player, "position")[0], Vec3(5, 0, 3), 1e-6);

        writeFile(path, "mine");
        exportLevel(world);
        QCOMPARE(contentOf(path), "mine");
    }

    void stainedGlassKeepsItsPicture() {
        exportLevel(built(room + "material add stained -kind glass -image light/panes\n"
                                 "solid add {4 0 3 5 0 3 4 2 3 4 0 3.1} -material stained"));
        const QString material = contentOf(file("material-stained.tres"));
        VERIFY_CONTAINS(material, "image-light_panes.png");
        VERIFY_CONTAINS(material, QFileInfo(file("shader-stained*")).fileName() + '"');
        VERIFY_CONTAINS(contentOf(file("shader-stained*")), "hint_screen_texture");
    }

    void namesStayText() {
        exportLevel(built(room + "entity add marker 3 0 4 -name \"a\\\"\\]\\n\\[node name=\\\"b/c\\\\\" -attributes {k "
                                 "\"\\\"\\n\\[x\\]\"}"));
        QVERIFY(!scene_.contains("\n[node name=\"b") && !scene_.contains("\n[x]"));
        VERIFY_CONTAINS(node("a_] [node name=_b_c\\\\"), "metadata/name = \"a\\\"]\\u000a[node name=\\\"b/c\\\\\"");
    }

    void aClassCanBeOneOfTheUsersScenes() {
        exportLevel(built(room + "world set godot-scenes {health pickups/heart.tscn}\n"
                                 "entity add health 3 0 4 -attributes {amount 40 script x}"));
        VERIFY_CONTAINS(scene_, "path=\"res://pickups/heart.tscn\"");
        VERIFY_CONTAINS(node("health"), "instance=ExtResource");
        VERIFY_CONTAINS(node("health"), "\namount = 40\n");
        QVERIFY(node("Mesh", "health").isEmpty() && !node("health").contains("\nscript ="));
    }

    void eachSaveExportsAgainOnceThatHasBeenDoneByHand() {
        const Plugins plugins;
        Scripted level(built(room));
        addPluginCommands(level.editor, plugins);
        const QString scene = folder_->filePath("a.tscn");
        level.tcl(QString("world set export-on-save a.tscn; world save {%1}").arg(folder_->filePath("a.corbel")));
        QVERIFY(!QFileInfo::exists(scene));
        level.tcl(QString("export godot {%1}; entity add marker 3 0 4 -name Late; world save").arg(scene));
        VERIFY_CONTAINS(contentOf(scene), "name=\"Late\"");
    }
};

QTEST_GUILESS_MAIN(GodotTest)
#include "godot_test.moc"
