// The player's body: presets for how it moves, and its model.
#include "operations/player_commands.h"

#include "core/text.h"
#include "game/character_clips.h"
#include "operations/operations.h"

namespace corbel {

namespace {

struct BodyPreset {
    const char* word;
    QString title;
    double speed = 0;
    double run = 0;
    double jump = 0;
    double gravity = 0;
    bool hasWeapon = false;

    void applyTo(WorldSettings& settings) const {
        settings.playerSpeed = speed;
        settings.playerRun = run;
        settings.playerJump = jump;
        settings.gravity = gravity;
        settings.playerWeapon = hasWeapon;
    }
};

std::array<BodyPreset, 4> bodyPresets() {
    return {
        {{.word = "shooter",
          .title = Text::tr("Shooter"),
          .speed = 4.5,
          .run = 7,
          .jump = 1,
          .gravity = 20,
          .hasWeapon = true},
         {.word = "adventure", .title = Text::tr("Adventure"), .speed = 2, .run = 5, .jump = 0.8, .gravity = 16},
         {.word = "platformer", .title = Text::tr("Platformer"), .speed = 5.5, .run = 9, .jump = 2.2, .gravity = 30},
         {.word = "lifelike", .title = Text::tr("Lifelike"), .speed = 1.4, .run = 3.5, .jump = 0.4, .gravity = 9.8}}};
}

Result<Value> applyBodyPreset(World& world, const Arguments& arguments) {
    for (const BodyPreset& preset : bodyPresets()) {
        if (arguments["preset"] == preset.word) {
            preset.applyTo(world.editSettings());
        }
    }
    return {};
}

Result<Value> setPlayerModel(const Editor& editor, World& world, const Arguments& arguments) {
    const QString& name = arguments["model"].text();
    if (!name.isEmpty()) {
        CORBEL_TRY(editor.models().load(name));
    }
    WorldSettings& settings = world.editSettings();
    if (settings.playerModel.isEmpty() != name.isEmpty()) {
        settings.playerView = name.isEmpty() ? PlayerView::First : PlayerView::Third;
    }
    if (std::exchange(settings.playerModel, name) != name) {
        settings.playerClips = {};
    }
    return {};
}

Result<Value> describePlayerClips(const Editor& editor, const World& world, const Arguments& /*arguments*/) {
    const std::shared_ptr<const Model> model = editor.models().find(world.settings().playerModel);
    List pairs;
    for (int index = 0; model && index < std::ssize(activityWords); ++index) {
        const Clip* clip = playedClip(world.settings(), *model, static_cast<Activity>(index));
        pairs.insert(pairs.end(), {activityWords[index], clip ? clip->name : QString()});
    }
    return pairs;
}

} // namespace

Field bodyPresetField() {
    std::vector<std::pair<QString, QString>> choices;
    for (const BodyPreset& preset : bodyPresets()) {
        choices.emplace_back(preset.word, preset.title);
    }
    return titledChoiceField("preset", Text::tr("Preset"), choices);
}

QString bodyPresetOf(const WorldSettings& settings) {
    for (const BodyPreset& preset : bodyPresets()) {
        WorldSettings applied = settings;
        preset.applyTo(applied);
        if (applied == settings) {
            return preset.word;
        }
    }
    return {};
}

void addPlayerSettingCommands(Editor& editor) {
    editor.addEdit({.id = "player preset",
                    .title = Text::tr("Choose a Preset"),
                    .help = Text::tr("Sets the player's speeds, jump, gravity and weapon for a kind of game."),
                    .parameters = {bodyPresetField()}},
                   applyBodyPreset);
    editor.addEdit(
        {.id = "player model",
         .title = Text::tr("Play as This Model"),
         .help = Text::tr(
             "Makes a model the player, seen from behind, and guesses its clips. An empty name takes it away."),
         .parameters = {textField("model").optional("")}},
        std::bind_front(setPlayerModel, std::cref(editor)));
    editor.addQuery("player clips", Text::tr("A dict of the clip that the player's model plays for each activity."), {},
                    std::bind_front(describePlayerClips, std::cref(editor)));
}

} // namespace corbel
