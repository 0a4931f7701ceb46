#include "options.h"

#include "core/text.h"
#include "formats/files.h"
#include "game/runs/replay.h"
#include "scene/used_assets.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace corbel {

namespace {

Result<PlayerOptions> readOptions(const QCommandLineParser& parser) {
    PlayerOptions options{.world = parser.positionalArguments().first(), .fullscreen = parser.isSet("fullscreen")};
    if (const Result<QString> packed = readText(options.world + '/' + packListName, 16 * megabyte)) {
        options.world += '/' + packed->section('\n', 0, 0);
    }
    options.assets = parser.isSet("assets") ? parser.value("assets") : QFileInfo(options.world).absolutePath();
    options.models = parser.value("models");
    options.replaces = parser.isSet("force");
    options.draw.culling = !parser.isSet("no-culling");
    if (parser.isSet("camera")) {
        const Result<Camera> camera = parseCamera(parser.value("camera"));
        CORBEL_TRY(camera);
        options.camera = *camera;
    }
    if (parser.isSet("size")) {
        const Result<QSize> size = parseSize(parser.value("size"), 16384);
        CORBEL_TRY(size);
        options.size = *size;
    }
    if (parser.isSet("quality")) {
        const qsizetype index = qualityWords().indexOf(parser.value("quality"));
        if (index < 0) {
            return fail(Text::tr("The quality must be low, medium or high, not “%1”.").arg(parser.value("quality")));
        }
        options.draw.quality = static_cast<Quality>(index);
    }
    if (parser.isSet("benchmark")) {
        options.benchmarkFrames = parser.value("benchmark").toInt();
        if (options.benchmarkFrames < 1) {
            return fail(Text::tr("“%1” is not a number of frames.").arg(parser.value("benchmark")));
        }
    }
    for (const auto& [name, path] : {std::pair("screenshot", &options.screenshot),
                                     {"replay", &options.replay},
                                     {"record", &options.record},
                                     {"trail", &options.trail},
                                     {"follow", &options.follow},
                                     {"edits", &options.edits},
                                     {"runs", &options.runs},
                                     {"resume", &options.resume}}) {
        *path = parser.isSet(name) ? std::optional(parser.value(name)) : std::nullopt;
    }
    if (parser.isSet("at")) {
        bool isNumber = false;
        options.moment = parser.value("at").toDouble(&isNumber);
        if (!isNumber || !(options.moment >= 0) || !options.resume) {
            return fail(Text::tr("--at needs --resume, and a number of seconds."));
        }
    }
    options.watches = parser.isSet("watch");
    if (options.watches && !options.replay) {
        return fail(Text::tr("--watch needs --replay."));
    }
    options.frameLimit = parser.value("frames").toInt();
    if (parser.isSet("frames") && options.frameLimit < 1) {
        return fail(Text::tr("“%1” is not a number of frames.").arg(parser.value("frames")));
    }
    return options;
}

} // namespace

tl::expected<PlayerOptions, ExitStatus> parsePlayerOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Plays a Corbel world. Click to look with the mouse. WASD walks, Space "
                                              "jumps, E uses, the left button fires and Esc opens the menu."));
    parser.addPositionalArgument("WORLD", Text::tr("The .corbel file, or a packed folder."));
    parser.addOptions({
        {"camera", Text::tr("Start with the eye here."), "x,y,z,yaw,pitch"},
        {"size", Text::tr("The size of the window or picture."), "WxH"},
        {"quality", Text::tr("low, medium or high."), "QUALITY"},
        {"fullscreen", Text::tr("Fill the screen.")},
        {"no-culling", Text::tr("Draw every cluster, seen or not.")},
        {"assets", Text::tr("Look for the world's assets here instead of beside it."), "DIR"},
        {"models", Text::tr("Take the models in this folder in place of those of their names."), "DIR"},
        forceOption(),
        {"screenshot", Text::tr("Draw one frame into this file and exit."), "PNG"},
        {"benchmark", Text::tr("Turn once on the spot and print the cost of a frame as JSON."), "FRAMES"},
        {"replay", Text::tr("Simulate the input in this file, with no display, and print where it ends as JSON."),
         "FILE"},
        {"watch", Text::tr("With --replay, show it in the window instead.")},
        {"record", Text::tr("Write the input into this file, for --replay."), "FILE"},
        {"trail", Text::tr("Write the way that the player takes into this file."), "FILE"},
        {"follow", Text::tr("Start the world again whenever this file changes. It is empty, or holds a camera."),
         "FILE"},
        {"edits", Text::tr("Take the edits that the editor appends to this file, as they come."), "FILE"},
        {"runs", Text::tr("Record each run, in this folder instead of beside the world."), "DIR"},
        {"resume", Text::tr("Go on playing a recorded run, in the world as it is now."), "RUN"},
        {"at", Text::tr("With --resume, from this moment of it instead of its end."), "SECONDS"},
        {"frames", Text::tr("Close the window after this many frames."), "N"},
    });
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, arguments, 1, 1)) {
        return tl::unexpected(*status);
    }
    return readOptions(parser).map_error([](const Error& error) { return report(error, WrongUsage); });
}

} // namespace corbel
