// What a game's scripts can have heard.
#include "core/text.h"
#include "game/game.h"

namespace corbel {

namespace {

std::vector<Field> withCueOptions(std::vector<Field> fields) {
    fields.push_back(typedField("sound", {}, FieldType::Sound).optional(""));
    for (const auto& [name, usual] : {std::pair("volume", 1.0), {"rate", 1.0}, {"range", SoundCue().range}}) {
        fields.push_back(propertyNamed<Sound>(name).field.option().optional(usual));
    }
    return fields;
}

void playCue(Game& game, SoundCue cue, const Arguments& arguments) {
    cue.name = arguments["sound"].text();
    cue.volume = arguments["volume"].number();
    cue.rate = arguments["rate"].number();
    cue.range = arguments["range"].number();
    if (!cue.name.isEmpty()) {
        game.sounds.play(std::move(cue));
    }
}

} // namespace

void addSoundCommands(Registry& commands, Game& game) {
    const auto add = [&](const char* id, const QString& help, std::vector<Field> parameters,
                         std::function<Result<Value>(const Arguments&)> run) {
        commands.add({.id = id,
                      .help = help,
                      .parameters = std::move(parameters),
                      .capability = Capability::Game,
                      .run = std::move(run)});
    };
    add("thing sound", Text::tr("Plays a sound once, which goes with the thing. An empty name plays nothing."),
        withCueOptions({idField()}), [&game](const Arguments& arguments) -> Result<Value> {
            const Thing* thing = game.find(arguments["id"].id());
            if (!thing) {
                return fail(
                    Text::tr("There is no thing with the id %1. Check the id, and that it has not been deleted.")
                        .arg(arguments["id"].id()));
            }
            playCue(game, {.position = thing->shape.middle(), .maker = thing->entity.id}, arguments);
            return {};
        });
    add("sound play", Text::tr("Plays a sound once, at a point or else everywhere."),
        withCueOptions({typedField("at", {}, FieldType::Point).option().optional()}),
        [&game](const Arguments& arguments) {
            const bool isPlaced = arguments.has("at");
            playCue(game, {.position = isPlaced ? arguments["at"].triple() : Vec3(), .isEverywhere = !isPlaced},
                    arguments);
            return Value();
        });
    add("sound music", Text::tr("Fades the level's music over to another sound, or with none to silence."),
        {typedField("sound", {}, FieldType::Sound).optional("")}, [&game](const Arguments& arguments) {
            game.sounds.music = arguments["sound"].text();
            return Value();
        });
    add("sound switch", Text::tr("Switches a sound object on, off, or over. One that does not loop plays once."),
        {idField(), flagField("on", {}).optional()}, [&game](const Arguments& arguments) -> Result<Value> {
            const std::optional<bool> on = arguments.has("on") ? std::optional(arguments["on"].flag()) : std::nullopt;
            if (!game.sounds.trigger(arguments["id"].id(), on, game.riders)) {
                return fail(
                    Text::tr("There is no sound with the id %1. Check the id, and that it has not been deleted.")
                        .arg(arguments["id"].id()));
            }
            return {};
        });
    add("sound find", Text::tr("The ids of the sound objects with this name, or of them all."),
        {textField("name").optional()}, [&game](const Arguments& arguments) {
            const std::optional<QString> name =
                arguments.has("name") ? std::optional(arguments["name"].text()) : std::nullopt;
            return Value(listOf(game.sounds.named(name)));
        });
}

} // namespace corbel
