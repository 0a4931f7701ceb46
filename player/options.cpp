#include "options.h"

#include "core/text.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace corbel {

namespace {

Result<Camera> parseCamera(const QString& text) {
    const QStringList words = text.split(',');
    std::array<double, 5> numbers{};
    bool valid = words.size() == 5;
    for (int index = 0; index < 5 && valid; ++index) {
        numbers[index] = words[index].toDouble(&valid);
        valid = valid && std::abs(numbers[index]) <= 1e6;
    }
    if (!valid) {
        return fail(Text::tr("“%1” is not a camera: give five numbers, x,y,z,yaw,pitch.").arg(text));
    }
    Camera camera{{numbers[0], numbers[1], numbers[2]}};
    camera.turn(numbers[3], numbers[4]);
    return camera;
}

Result<PlayerOptions> readOptions(const QCommandLineParser& parser) {
    PlayerOptions options{.world = parser.positionalArguments().first(), .fullscreen = parser.isSet("fullscreen")};
    options.assets = parser.isSet("assets") ? parser.value("assets") : QFileInfo(options.world).absolutePath();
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
        const qsizetype index = QStringList{"low", "medium", "high"}.indexOf(parser.value("quality"));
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
    if (parser.isSet("screenshot")) {
        options.screenshot = parser.value("screenshot");
    }
    if (parser.isSet("replay")) {
        options.replay = parser.value("replay");
    }
    return options;
}

} // namespace

tl::expected<PlayerOptions, ExitStatus> parsePlayerOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Plays a Corbel world. Click to look with the mouse, walk with WASD, "
                                              "jump with Space; Esc lets go, then quits."));
    parser.addPositionalArgument("WORLD", Text::tr("The .corbel file."));
    parser.addOptions({
        {"camera", Text::tr("Start with the eye here."), "x,y,z,yaw,pitch"},
        {"size", Text::tr("The size of the window or picture."), "WxH"},
        {"quality", Text::tr("low, medium or high."), "QUALITY"},
        {"fullscreen", Text::tr("Fill the screen.")},
        {"no-culling", Text::tr("Draw every cluster, seen or not.")},
        {"assets", Text::tr("Look for the world's assets here instead of beside it."), "DIR"},
        {"screenshot", Text::tr("Draw one frame into this file and exit."), "PNG"},
        {"benchmark", Text::tr("Turn once on the spot and print the cost of a frame as JSON."), "FRAMES"},
        {"replay", Text::tr("Simulate the input in this file, with no display, and print where it ends as JSON."),
         "FILE"},
    });
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, arguments, 1, 1)) {
        return tl::unexpected(*status);
    }
    return readOptions(parser).map_error([](const Error& error) { return report(error, WrongUsage); });
}

} // namespace corbel
