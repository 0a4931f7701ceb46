// A second scene, which stands a player in the level, so that it can be tried at once. The level's own scene has no
// script and no camera, since those belong to the user's game.
#include "assets/models/gait.h"
#include "assets/resources.h"
#include "core/camera.h"
#include "formats/files.h"
#include "game/character_clips.h"
#include "game/motion/walker.h"
#include "godot/scene_writer.h"

#include <QFileInfo>

namespace corbel::godot {
namespace {

Result<QString> addScript(SceneFolder& folder, const QString& name) {
    return readBytes(resourcePath("godot/" + name + ".gd"), megabyte).map([&](const QByteArray& text) {
        return folder.add("script", name + " script", name, "gd", text, SceneFolder::Changed::Serves);
    });
}

/// The body does the moving, so its clips must not. Those that it moves in repeat, but for the jump.
std::shared_ptr<const Model> playedInPlace(const Model& model, const WorldSettings& settings) {
    const Clip* jump = guessedClip(model, Activity::Jump);
    ModelEdits edits = model.edits();
    edits.cuts = model.clips();
    for (Clip& clip : edits.cuts) {
        clip.travel = Travel::InPlace;
        for (const Activity activity : {Activity::Idle, Activity::Walk, Activity::Run}) {
            const Clip* played = playedClip(settings, model, activity);
            clip.loops = clip.loops || (played && played->name == clip.name);
        }
        clip.loops = clip.loops && !(jump && jump->name == clip.name);
    }
    return std::make_shared<Model>(model.sharedContent(), edits);
}

/// Adds what the script must know of the model to `fields`, and gives the degrees by which it walks off its front.
double describeClips(const Model& model, const WorldSettings& settings, Fields& fields) {
    Fields clips;
    Fields speeds;
    double yaw = 0;
    for (const Activity activity : {Activity::Idle, Activity::Walk, Activity::Run, Activity::Jump, Activity::Fall}) {
        const Clip* clip = playedClip(settings, model, activity);
        if (!clip) {
            continue;
        }
        const char* word = activityWords[static_cast<int>(activity)];
        clips.emplace_back(word, animationNameOf(model, *clip));
        const bool isStride = activity == Activity::Walk || activity == Activity::Run;
        if (const std::optional<Gait> gait = isStride ? gaitOf(model, *clip) : std::nullopt) {
            speeds.emplace_back(word, gait->speed);
            yaw = activity == Activity::Walk ? gait->yaw : yaw;
        }
    }
    fields.insert(fields.end(), {{"clips", Variant::dictionary(clips)}, {"clip_speeds", Variant::dictionary(speeds)}});
    return yaw;
}

/// Gives its file. Empty for a model that has no skeleton.
QString addPlayerModel(SceneWriter& writer, const Model& model) {
    const World& world = writer.scene.world();
    const QString& name = world.settings().playerModel;
    const std::shared_ptr<const exporting::Rig> rig =
        exporting::rigOf(world, writer.scene.folder, playedInPlace(model, world.settings()), name);
    if (!rig) {
        return {};
    }
    exporting::Rig ofPlayer = *rig;
    ofPlayer.key += "\nplayer";
    return writer.resources.model(ofPlayer);
}

QByteArray playerScene(SceneWriter& writer, const QString& script) {
    // As shares of the player's height.
    constexpr double eyeShare = 0.92;
    constexpr double pivotShare = 1;
    constexpr double armShare = 1.8;

    constexpr double cameraRadius = 0.15;
    constexpr double pitchOverHead = -0.1; // Radians.

    const WorldSettings& settings = writer.scene.world().settings();
    const bool isSeen = settings.playerView == PlayerView::Third;
    const std::shared_ptr<const Model> model = isSeen ? writer.scene.models().find(settings.playerModel) : nullptr;
    const QString modelFile = model ? addPlayerModel(writer, *model) : QString();

    const Masonry& masonry = writer.scene.masonry();
    const Result<Walker> start = Walker::spawn(masonry.world(), Props(masonry, writer.scene.models()));
    const double heading = start ? glm::radians(start->camera().yaw) : 0;

    ResourceText text;
    Fields body{{"position", start ? start->feet() : Vec3()},
                {"floor_max_angle", glm::radians(settings.playerSlope)},
                {"floor_snap_length", settings.playerStep},
                {"floor_constant_speed", true},
                {"script", text.external("Script", script)},
                {"walk_speed", settings.playerSpeed},
                {"run_speed", settings.topSpeed()},
                {"jump_height", settings.playerJump},
                {"gravity", settings.gravity}};
    const double yaw = modelFile.isEmpty() ? 0 : describeClips(*model, settings, body);
    text.addSection("node", {{"name", "Player"}, {"type", "CharacterBody3D"}}, body);
    const auto add = [&](const char* name, const char* type, const char* parent, const Fields& fields) {
        text.addSection("node", {{"name", name}, {"type", type}, {"parent", parent}}, fields);
    };

    const double height = settings.playerHeight;
    const Fields capsule{{"radius", std::min(settings.playerWidth, height) / 2}, {"height", height}};
    add("Shape", "CollisionShape3D", ".",
        {{"position", Vec3(0, height / 2, 0)}, {"shape", text.internal("CapsuleShape3D", "body", capsule)}});
    add("Arm", "SpringArm3D", ".",
        {{"position", Vec3(0, (modelFile.isEmpty() ? eyeShare : pivotShare) * height, 0)},
         {"rotation", Vec3(modelFile.isEmpty() ? 0 : pitchOverHead, heading, 0)},
         {"shape", text.internal("SphereShape3D", "camera", {{"radius", cameraRadius}})},
         {"spring_length", modelFile.isEmpty() ? 0 : armShare * height}});
    add("Camera", "Camera3D", "Arm", {{"fov", Camera().fieldOfView}});
    add("Figure", "Node3D", ".", {{"rotation", Vec3(0, heading, 0)}});
    if (!modelFile.isEmpty()) {
        text.addSection(
            "node", {{"name", "Model"}, {"parent", "Figure"}, {"instance", text.external("PackedScene", modelFile)}},
            {{"transform", Placement{.yaw = -yaw}.matrix()}});
    }
    return text.scene();
}

QByteArray playScene(const QString& level, const QString& player, const QString& rules) {
    constexpr int centred = 1;
    ResourceText text;
    text.addSection("node", {{"name", "Play"}, {"type", "Node3D"}}, {{"script", text.external("Script", rules)}});
    text.addSection("node", {{"name", "Level"}, {"parent", "."}, {"instance", text.external("PackedScene", level)}});
    text.addSection("node", {{"name", "Player"}, {"parent", "."}, {"instance", text.external("PackedScene", player)}});
    text.addSection("node", {{"name", "Message"}, {"type", "Label"}, {"parent", "."}},
                    {{"anchor_top", 0.88},
                     {"anchor_right", 1.0},
                     {"anchor_bottom", 1.0},
                     {"horizontal_alignment", centred},
                     {"theme_override_constants/outline_size", 6},
                     {"theme_override_font_sizes/font_size", 22}});
    return text.scene();
}

} // namespace

Result<QByteArray> addPlayer(SceneWriter& writer, const QString& levelPath) {
    SceneFolder& folder = writer.folder;
    const Result<QString> moves = addScript(folder, "player");
    CORBEL_TRY(moves);
    const Result<QString> rules = addScript(folder, "rules");
    CORBEL_TRY(rules);
    const QString player = folder.add("scene", "player scene", "player", "tscn", playerScene(writer, *moves),
                                      SceneFolder::Changed::Serves);
    return playScene("./" + QFileInfo(levelPath).fileName(), folder.pathFromScene(player),
                     folder.pathFromScene(*rules));
}

} // namespace corbel::godot
