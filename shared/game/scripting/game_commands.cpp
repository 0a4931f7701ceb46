// What a game's scripts can do to the whole game and to its player.
#include "core/text.h"
#include "game/game.h"

namespace corbel {

namespace {

void add(Registry& commands, const char* id, const QString& help, std::vector<Field> parameters,
         std::function<Result<Value>(const Arguments&)> run) {
    commands.add({.id = id,
                  .help = help,
                  .parameters = std::move(parameters),
                  .capability = Capability::Game,
                  .run = std::move(run)});
}

Result<Value> noclip(Game& game, const Arguments& arguments) {
    const bool on = arguments.has("on") ? arguments["on"].flag() : !game.state.flight;
    const Camera view = game.camera();
    if (!on && game.state.flight) {
        const Result<Walker> landed = Walker::spawn(game.world, view, game.props());
        CORBEL_TRY(landed);
        game.teleport(game.player(), landed->feet(), view.yaw);
        game.player().walker->face(std::nullopt, view.pitch);
    }
    game.state.flight = on ? std::optional(std::pair(view.eye, view.eye)) : std::nullopt;
    return on;
}

const char* postureWordOf(const Walker& body) {
    if (body.posture() != Posture::OnFoot) {
        return body.posture() == Posture::Climbing ? "climbing" : "swimming";
    }
    if (!body.grounded()) {
        return "airborne";
    }
    return body.isCrouched() ? "crouching" : "standing";
}

void addPlayerCommands(Registry& commands, Game& game) {
    add(commands, "player health", Text::tr("The player's health, out of 100."), {},
        [&game](const Arguments&) { return Value(game.state.health); });
    add(commands, "player posture", Text::tr("One of standing, crouching, airborne, climbing and swimming."), {},
        [&game](const Arguments&) { return Value(postureWordOf(*game.player().walker)); });
    add(commands, "player clip", Text::tr("The clip that has most weight on the player's model. Empty if it has none."),
        {}, [&game](const Arguments&) { return Value(game.character ? game.character->clip() : QString()); });
    add(commands, "player heal", Text::tr("Gives a living player health, and returns how much it took."),
        {numberField("amount", {}, 0, 1e9)}, [&game](const Arguments& arguments) {
            const double taken =
                game.state.dead() ? 0 : std::min(arguments["amount"].number(), fullHealth - game.state.health);
            game.state.health += taken;
            return Value(taken);
        });
    add(commands, "player give", Text::tr("Gives the player a key."), {textField("key")},
        [&game](const Arguments& arguments) {
            game.state.keys.append(arguments["key"].text());
            game.state.keys.removeDuplicates();
            return Value();
        });
    add(commands, "player has", Text::tr("Whether the player has a key."), {textField("key")},
        [&game](const Arguments& arguments) { return Value(game.state.keys.contains(arguments["key"].text())); });
    add(commands, "player checkpoint", Text::tr("Sets where the player comes back after dying."),
        {typedField("position", {}, FieldType::Point), angleField("yaw", {}).optional(0.0)},
        [&game](const Arguments& arguments) {
            game.state.checkpoint = arguments["position"].triple();
            game.state.checkpointYaw = arguments["yaw"].number();
            return Value();
        });
    add(commands, "player noclip", Text::tr("Lets the player fly through everything, or ends that."),
        {flagField("on", {}).optional()}, std::bind_front(noclip, std::ref(game)));
}

} // namespace

void addGameCommands(Registry& commands, Game& game) {
    add(commands, "game message", Text::tr("Shows the player a line of text. WORD takes the place of a %1 in it."),
        {textField("text"), textField("word").optional()}, [&game](const Arguments& arguments) {
            QString text = classText(arguments["text"].text().left(500));
            if (!text.isEmpty()) {
                game.say(arguments.has("word") ? text.replace("%1", arguments["word"].text().left(100)) : text);
            }
            return Value();
        });
    add(commands, "game time", Text::tr("Seconds since the level began."), {},
        [&game](const Arguments&) { return Value(game.time()); });
    add(commands, "game find", Text::tr("The ids of the things with this name, of this class, or both."),
        {textField("name").optional(), textField("class").option().optional()}, [&game](const Arguments& arguments) {
            List ids;
            for (const auto& [id, thing] : game.things) {
                if (!thing.removed && (!arguments.has("name") || arguments["name"] == thing.entity.name) &&
                    (!arguments.has("class") || thing.kind->lineage.contains(arguments["class"].text()))) {
                    ids.emplace_back(id);
                }
            }
            return Value(ids);
        });

    add(commands, "game finish",
        Text::tr("Ends the level, and goes on to another world in its folder if one is named."),
        {textField("world").optional("")}, [&game](const Arguments& arguments) {
            game.finish(arguments["world"].text());
            return Value();
        });
    addPlayerCommands(commands, game);
}

} // namespace corbel
