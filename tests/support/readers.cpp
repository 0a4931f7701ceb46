#include "support/readers.h"

#include "assets/material_maps.h"
#include "assets/resources.h"
#include "cube/conversion.h"
#include "fbx/reading.h"
#include "formats/journal_file.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/object_json.h"
#include "formats/point_file.h"
#include "formats/prefab_file.h"
#include "formats/sealed_file.h"
#include "formats/world_file.h"
#include "game/motion/walker.h"
#include "game/runs/replay.h"
#include "game/scripting/entity_classes.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_lifting.h"
#include "quake/conversion.h"
#include "quake/level_classes.h"
#include "scene/scene.h"
#include "support/cube_fixture.h"
#include "support/fbx_fixtures.h"
#include "support/programs.h"
#include "support/quake_fixture.h"
#include "world/objects/layers.h"

#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtEndian>

namespace corbel {
namespace {

QByteArray bodyOf(const QByteArray& file) {
    return qUncompress(file.mid(12).chopped(16));
}

/// In the frame of `file`.
QByteArray sealedLike(const QByteArray& file, const QByteArray& body) {
    const QByteArray magic = file.left(8);
    const SealedFormat format{.magic = magic.constData(),
                              .version = sealedVersionOf(file),
                              .compression = 0,
                              .quickFrom = magic == "CORBELMD" ? 2 : INT_MAX};
    return seal(format, body);
}

World smallWorld() {
    World world(6, 5);
    Cell cell = Cell::open(0, 3000);
    world.changeCells(CellRect{1, 1, 4, 3}, [&](Cell& each) { each = cell; });
    cell.slabs.push_back({{1000}, {1200, {0, 50, 0, 0}}});
    cell.sky = true;
    splitCell(cell, Diagonal::Cross);
    world.setCell({4, 3}, cell);
    world.setMaterial({.name = "glass", .kind = MaterialKind::Glass});
    world.put(Light({.position = {1, 2, 1}}));
    world.put(
        Entity{.className = "door", .size = {1, 2, 0.2}, .targets = {1}, .attributes = {{"a", "b"}}}.at({2, 0, 1}));
    world.put(Shape{.area = {1, 1, 2, 2}});
    world.put(
        Spline({.points = {{1, 1, 1}, {1, 2, 1}, {2, 2, 1}, {2, 1, 1.5}}, .tessellation = 2, .sweep = Sweep::Pipe}));
    const ObjectId group = world.put(Group());
    world.changeObject(1, [&](Object& light) { light.parent = group; });
    return world;
}

/// Whatever was read must also be saved and read back.
bool useWorld(const World& world) {
    if (const Result<World> again = readWorld(writeWorld(world), {}); !again) {
        qFatal("%s", qPrintable(again.error().message));
    }
    if (world.clusterCount() <= 16) {
        const Scene scene(world);
        scene.lightAround({1, 1, 1});
        Walker::spawn(world, Props(Masonry(world), {})).map([](Walker walker) { walker.step({.forward = true}); });
    }
    return true;
}

Reader lightmapReader() {
    static const QTemporaryDir folder;
    static const QString path = folder.filePath("a.corbel");
    static const World world = loadWorld(CORBEL_SOURCE "/tests/shared/formats/version-2.corbel").value();
    const auto file = [] {
        static const QByteArray bytes = contentOf(CORBEL_SOURCE "/tests/shared/formats/version-2.lightmap");
        return bytes;
    };
    return {"lightmap", [=] { return bodyOf(file()); },
            [=](const QByteArray& body) {
                const QByteArray sealed = sealedLike(file(), body);
                if (QFile out(lightmapPath(path)); out.open(QIODevice::WriteOnly)) {
                    out.write(sealed);
                }
                const StoredLight light = loadLightmap(world, path, {});
                if (light.lightmap) {
                    const Scene scene(world, {}, light.lightmap);
                    scene.lightOn({3, 0, 3}, {0, 1, 0});
                    scene.lightAround({3, 1, 3});
                }
                return light.lightmap != nullptr;
            }};
}

Reader modelReader() {
    const auto sample = [] {
        const Model lever = loadModel(resourcePath("models/lever.cmodel")).value();
        ModelContent content = lever.content();
        content.vertices.resize(3);
        content.indices = {0, 1, 2};
        content.parts = {{.name = "part", .indexCount = 3}};
        content.submeshes = {{.name = "UCX_submesh", .indexCount = 3}};
        content.paints.resize(3);
        content.donors = {{.bones = content.bones, .takes = {content.takes[0]}}};
        return writeModel(Model(std::make_shared<ModelContent>(content), lever.edits()));
    };
    return {"model", [=] { return bodyOf(sample()); },
            [=](const QByteArray& body) {
                static const QByteArray file = sample();
                return readModel(sealedLike(file, body), {})
                    .map([](const Model& model) {
                        for (const Clip& clip : model.clips()) {
                            meshOf(model, {},
                                   model.skin(Playback{.clip = clip.name, .isInPlace = true}.poseAt(model, 0.01)));
                        }
                    })
                    .has_value();
            }};
}

Reader fbxReader(const char* name, QByteArray (*sample)()) {
    return {name, sample, [](const QByteArray& bytes) {
                Result<ImportedModel> imported = fbx::readFbx({bytes.begin(), bytes.end()});
                if (!imported || !checkContent(imported->content)) {
                    return false;
                }
                const Model model(std::make_shared<ModelContent>(std::move(imported->content)));
                for (const Clip& clip : model.clips()) {
                    model.points(model.skin(model.pose(&clip, clip.duration() / 2)));
                }
                return true;
            }};
}

Reader mapReader() {
    const auto sample = [] {
        CubeFixture map{
            .config = "texture 1 a.jpg\nmapmodel 1 2 0 0 \"b\"",
            .things = {{1, {9, 9}, 3, {9, 99}}, {2, {10, 10}}, {10, {11, 11}}, {15, {9, 11}, 0, {1, 2, 3, 4}}}};
        map.fill({8, 8, 6, 5}, {cube::CellType::SlopedFloor, 0, 9, {}, 2});
        map.fill({8, 8, 2, 2}, {cube::CellType::Corner});
        return map.bytes();
    };
    return {"cgz", sample, [](const QByteArray& bytes) {
                cube::gunzip(bytes);
                return cube::readMap(bytes)
                    .map([](const cube::Map& map) {
                        cube::Config config;
                        config.read(map.config);
                        return map.side > 64 || useWorld(cube::convert(map, config, {}).world);
                    })
                    .has_value();
            }};
}

Reader quakeReader() {
    const auto sample = [] {
        const QString door = quakeBox({64, 64, 0}, {96, 72, 64}, "*a [ 1 0 0 2 ] [ 0 1 1 0 ] 0 1 1");
        return (quakeEntity("worldspawn", "fog 0.1\n_sunlight 90", quakeRoom("sky1")) +
                quakeEntity("func_door", "targetname a\nangle 30", door) +
                quakeEntity("light", "origin 9 9 9\ntarget a"))
            .toUtf8();
    };
    return {"quake", sample, [](const QByteArray& bytes) {
                static const QTemporaryDir empty;
                return quake::readMap(QString::fromUtf8(bytes))
                    .and_then([](const quake::Map& map) { return quake::convert(map, empty.path(), {}); })
                    .map([](const ImportedWorld& map) { useWorld(map.world); })
                    .has_value();
            }};
}

Reader wadReader() {
    return {"wad", [] { return quakeWad(3, "a"); },
            [](const QByteArray& bytes) {
                return quake::Wad::of(bytes)
                    .map([](const quake::Wad& wad) { return wad.texture("a").has_value(); })
                    .value_or(false);
            }};
}

Reader fgdReader() {
    const auto sample = [] {
        return QByteArray(
            "@BaseClass = A [ n(integer) : \"N\" : 3 ]\n@PointClass base(A) size(1 1 1) = b : \"B\" + \"c\" "
            "[ c(choices) : \"C\" : 0 = [ 0 : \"x\" ] spawnflags(flags) = [ 1 : \"y\" : 1 ] ]");
    };
    return {
        "fgd", sample, [](const QByteArray& bytes) {
            static const QTemporaryDir folder;
            World world(1, 1);
            return quake::loadFgd(writeFile(folder.filePath("a.fgd"), bytes))
                .map([&](const auto& classes) { quake::declareClasses(world, classes, quake::ClassesWanted::Defined); })
                .has_value();
        }};
}

Reader journalReader() {
    const auto change = [] { return journalChange(World(6, 5), smallWorld()).mid(4); };
    return {"journal", [=] { return bodyOf(change()); },
            [=](const QByteArray& body) {
                static const QByteArray start = journalStart({}, writeWorld(World(6, 5)));
                static const QByteArray frame = change();
                QByteArray record = QByteArray(4, 0) + sealedLike(frame, body);
                qToLittleEndian(static_cast<quint32>(record.size() - 4), record.data());
                const World world = readJournal(start + record, {}).value().world;
                return useWorld(world) && world.openCells() > 0;
            }};
}

Reader prefabReader() {
    const auto sample = [] {
        return writePrefab({smallWorld(),
                            CellRect{1, 1, 4, 3},
                            {.wasCut = true, .crossing = {{7, 2, "targets"}}, .neighbours = {{7, "a"}}}});
    };
    return {"prefab", sample, [](const QByteArray& bytes) {
                return readPrefab(bytes, {})
                    .map([](const Piece& piece) { return readPrefab(writePrefab(piece), {}).value(); })
                    .has_value();
            }};
}

/// A level with linked prefabs, whose definitions are read only when a copy is worked on.
Reader instancesReader() {
    const auto sample = [] { return contentOf(CORBEL_SOURCE "/tests/shared/formats/version-3-arranged.corbel"); };
    const auto workOnCopies = [](const World& world) {
        Pieces pieces;
        for (const Instance& instance : world.all<Instance>()) {
            overridesOf(world, instance.id, pieces);
            World changed = world;
            moveObjects(changed, {instance.id}, Motion::by({1, 0, 0}));
            const QString text = prefabAsCopyStands(changed, instance.id, pieces);
            if (pieces.of(text)) {
                followPrefab(changed, world.all<Instance>().front().id, text, pieces);
            }
            writeWorld(withoutOmitted(changed));
        }
    };
    return {"instances", sample,
            [=](const QByteArray& bytes) { return readWorld(bytes, {}).map(workOnCopies).has_value(); }};
}

/// The declarations of a level script, which the editor reads without running them.
Reader scriptReader() {
    const auto sample = [] {
        return QByteArray("class gong {\n extends switch; title \"A \\u0047ong\"; look -size {1 2 1}; body crate\n"
                          " property n integer 3 -min 1; property c choice a -choices {a b}; state s 0\n"
                          " on use { incr s } }\non Vault arrival { puts $a([b]) }\nset x {*}$y\n");
    };
    return {"script", sample, [](const QByteArray& bytes) {
                World world(1, 1);
                world.setScript(QString::fromUtf8(bytes));
                return classesOf(world)->errors.empty();
            }};
}

} // namespace

std::vector<Reader> readers() {
    return {
        {"world", [] { return writeWorld(smallWorld()); },
         [](const QByteArray& bytes) { return readWorld(bytes, {}).map(useWorld).has_value(); }},
        {"material",
         [] { return QJsonDocument(itemJson(Material{.name = "a", .image = "b_d"})).toJson(QJsonDocument::Compact); },
         [](const QByteArray& bytes) {
             return readProperties<Material>(QJsonDocument::fromJson(bytes).object())
                 .map([](const Material& material) {
                     World world(1, 1);
                     world.setMaterial(material);
                     return resolveMaterial(world, material.name, {}).name == "a";
                 })
                 .value_or(false);
         }},
        {"points", [] { return writePoints(smallWorld().all<Spline>()[0]).toUtf8(); },
         [](const QByteArray& bytes) {
             return readPoints(QString::fromUtf8(bytes), {}, {.curve = bytes.count('\n') < 12})
                 .map([](Net spline) {
                     spline.sweep = Sweep::Rail;
                     return Patch::of(spline)->mesh();
                 })
                 .has_value();
         }},
        {"replay",
         [] { return QByteArray("from 1,2,3,4,5\n0.5 forward jump yaw=90 pitch=-10 # go\nrun player noclip\n1\n"); },
         [](const QByteArray& bytes) {
             return parseReplay(QString::fromUtf8(bytes), {}).map(writeReplay).has_value();
         }},
        modelReader(),
        fbxReader("fbx-text", [] { return variedFbx().text(); }),
        fbxReader("fbx-binary", [] { return variedFbx().binary(); }),
        fbxReader("fbx-6100", [] { return oldFbx("0,0,U,s,0,12,a,0.3,0.4,92372316000,8,C,s,138558474000,1,L"); }),
        lightmapReader(),
        mapReader(),
        quakeReader(),
        wadReader(),
        fgdReader(),
        journalReader(),
        prefabReader(),
        instancesReader(),
        scriptReader()};
}

} // namespace corbel
