// A step of a crowded game, many sounds, and the player's start.

#include "formats/lightmap_file.h"
#include "formats/world_file.h"
#include "game/session.h"
#include "support/baked.h"
#include "support/bench.h"
#include "support/heard.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>

using namespace corbel;

namespace {

/// Fifty actors, each of which patrols between two rooms, and 450 other entities, of which 50 lifts never stop.
World crowded(World world) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const auto add = [&](const char* kind, int room, const Vec2& offset, std::vector<ObjectId> targets = {}) {
        Entity entity = classes->find(kind)->look;
        entity.position = atHeight(ground(roomCentre(world, room)) + offset, 0);
        entity.targets = std::move(targets);
        entity.attributes = {{"moves", "always"}, {"wait", "0"}, {"travel", "1"}};
        return world.put(entity);
    };
    for (int room = 0; room < 50; ++room) {
        const ObjectId home = add("waypoint", room, {0, 1}, {world.nextId() + 1});
        add("actor", room, {0, 1}, {add("waypoint", room + 9, {1, 0}, {home})});
        int place = 0;
        for (const char* kind : {"lift", "crate", "health", "key", "trigger", "switch", "target"}) {
            add(kind, room, ground(heading(20 + 51 * place++)) * 3.2);
        }
    }
    return world;
}

void measureSteps(const World& world) {
    const auto game = Game::start(world, {}, {Camera{roomCentre(world, 27)}}, [](const QString&, bool) {}).value();
    const std::vector<double> times = timesMs(60 * stepsPerSecond, [&](int step) {
        game->player().walker->turn(0.5, 0);
        game->step({.forward = true, .fire = step % 600 == 0});
    });
    reportTimes(QString("A step with %1 entities, 50 of them actors%2")
                    .arg(world.all<Entity>().size())
                    .arg(game->character ? ", from behind" : ""),
                times, 1);
    reportFigure("  the mean over a minute", std::reduce(times.begin(), times.end()) / 7200, "ms", 1);
    reportFigure("  the slowest but one in a thousand", times[times.size() - 8], "ms");
}

/// The ear moves, so the room and the walls are measured again and again.
void measureSounds(World world) {
    constexpr int seconds = 20;
    for (int index = 0; index < 64; ++index) {
        Sound sound{.file = index % 2 == 0 ? "sounds/fire" : "sounds/brook", .range = 60};
        sound.position = roomCentre(world, 26 + index % 3) + heading(50.0 * index) * 2.0;
        world.put(sound);
    }
    const Scene scene(world);
    Listener listener;
    listener.hear(scene, {roomCentre(world, 27)}, 20); // The files are read meanwhile.
    const double cost = cpuMs([&] {
        for (int tenth = 0; tenth < 10 * seconds; ++tenth) {
            listener.hear(scene, {roomCentre(world, 27) + heading(10.0 * tenth) * 2.5}, 0.1);
        }
    });
    reportFigure("64 sounds with walls and reverberation, mixed at 48 kHz", cost / (10 * seconds), "% of a core", 5);
}

/// The time includes the player's exit. This process has started no other, so the memory is the player's.
void measureLaunch(const QString& path) {
    const auto launch = [&](int) {
        QProcess::execute(QCoreApplication::applicationDirPath() + "/../bin/corbel-player", {path, "--frames", "1"});
    };
    launch(0);
    reportTimes("From launch to the first frame, baked 256 x 256", timesMs(9, launch), 250, 480);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    reportFigure("  most memory in use", static_cast<double>(usage.ru_maxrss) / 1000, "MB", 250);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc > 1) { // A child starts out counting its parent's memory, so this part has a fresh process.
        measureLaunch(argv[1]);
        return 0;
    }
    const World world = dungeon();
    measureSteps(crowded(world));
    World fromBehind = crowded(world);
    fromBehind.editSettings().playerModel = "models/warden";
    fromBehind.editSettings().playerView = PlayerView::Third;
    measureSteps(fromBehind);
    measureSounds(world);
    const QTemporaryDir folder;
    const QString path = folder.filePath("dungeon.corbel");
    const Result<> saved = saveWorld(world, path).and_then([&] {
        return saveLightmap(bakeWorld({world}).value(), world, path, folder.path());
    });
    return !saved ? 1 : QProcess::execute(QCoreApplication::applicationFilePath(), {path});
}
