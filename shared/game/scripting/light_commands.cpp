// What a game's scripts can do to lights, and to the camera.

#include "core/text.h"
#include "game/game.h"

namespace corbel {

void addLightCommands(Registry& commands, Game& game) {
    const auto add = [&](const char* id, const QString& help, std::vector<Field> parameters,
                         std::function<Value(Light&, const Arguments&)> run) {
        commands.add({.id = id,
                      .help = help,
                      .parameters = std::move(parameters),
                      .capability = Capability::Game,
                      .run = [&game, run = std::move(run)](const Arguments& arguments) -> Result<Value> {
                          Light* light = game.lights.find(arguments["id"].id());
                          if (!light) {
                              return fail(Text::tr("There is no dynamic or switchable light with the id %1. Check the "
                                                   "id, and that it has not been deleted.")
                                              .arg(arguments["id"].id()));
                          }
                          return run(*light, arguments);
                      }});
    };
    const Field id = idField();
    add("light switch",
        Text::tr("Switches a dynamic or switchable light on, off, or over, and returns whether it is on."),
        {id, flagField("on", {}).optional()}, [](Light& light, const Arguments& arguments) {
            light.on = arguments.has("on") ? arguments["on"].flag() : !light.on;
            return light.on;
        });
    add("light set", Text::tr("Changes a dynamic light, or the colour, power, flicker and pulse of a switchable one."),
        withOptions<Light>({id}), [](Light& light, const Arguments& arguments) {
            light = withArguments(light, arguments);
            return Value();
        });
    add("light get", Text::tr("A dict of a light's properties."), {id},
        [](Light& light, const Arguments&) { return describe(light, Light::properties()); });
    commands.add({.id = "light find",
                  .help = Text::tr("The ids of the dynamic and switchable lights with this name, or of them all."),
                  .parameters = {textField("name").optional()},
                  .capability = Capability::Game,
                  .run = [&game](const Arguments& arguments) {
                      List ids;
                      for (const Light& light : game.lights.all()) {
                          if (!arguments.has("name") || arguments["name"] == light.name) {
                              ids.emplace_back(light.id);
                          }
                      }
                      return Value(ids);
                  }});
    commands.add({.id = "player torch",
                  .help = Text::tr("Switches the player's torch on, off, or over."),
                  .parameters = {flagField("on", {}).optional()},
                  .capability = Capability::Game,
                  .run = [&game](const Arguments& arguments) {
                      game.state.torch = arguments.has("on") ? arguments["on"].flag() : !game.state.torch;
                      return Value(game.state.torch);
                  }});
    commands.add(
        {.id = "game view",
         .help = Text::tr("Looks from a thing, towards another or the way that it faces, while the player stands "
                          "still. With no id, or at the use, fire or jump key, it is the player's view again."),
         .parameters = {id.optional(0), idField("at").option().optional(0)},
         .capability = Capability::Game,
         .run = [&game](const Arguments& arguments) {
             game.state.viewFrom = arguments["id"].id();
             game.state.viewAt = arguments["at"].id();
             game.state.viewedAt = game.steps();
             return Value();
         }});
}

} // namespace corbel
