// What a game's scripts can do to one thing.
#include "core/text.h"
#include "game/game.h"

namespace corbel {

namespace {

Field speedField() {
    return numberField("speed", {}, 0.001, 50, "m/s").option().optional(1.0);
}

/// Registers `thing VERB ID ...`. Parameters named "id" and "other" must name things.
struct ThingCommands {
    Registry& commands;
    Game& game;

    void add(const char* verb, const QString& help, std::vector<Field> parameters,
             std::function<Result<Value>(Thing&, const Arguments&)> run) const {
        parameters.insert(parameters.begin(), idField());
        commands.add(
            {.id = std::string("thing ") + verb,
             .help = help,
             .parameters = std::move(parameters),
             .capability = Capability::Game,
             .run = [&played = game, run = std::move(run)](const Arguments& arguments) -> Result<Value> {
                 for (const char* name : {"id", "other"}) {
                     if (arguments.has(name) && !played.find(arguments[name].id())) {
                         return fail(
                             Text::tr(
                                 "There is no thing with the id %1. Check the id, and that it has not been deleted.")
                                 .arg(arguments[name].id()));
                     }
                 }
                 return run(*played.find(arguments["id"].id()), arguments);
             }});
    }
};

Result<Value> spawn(Game& game, const Arguments& arguments) {
    const EntityClass* kind = game.classes->find(arguments["class"].text());
    if (!kind) {
        return fail(Text::tr("There is no class “%1”. “class list” names those that there are.")
                        .arg(arguments["class"].text()));
    }
    CORBEL_TRY(checkObjectRoom(game.things.size()));
    const Entity entity = withArguments(kind->look, arguments);
    CORBEL_TRY(entity.checkForm(game.world.bounds()));
    Thing& thing = game.spawn(thingOf(entity, *game.classes, game.models, game.world.settings()));
    game.loosen(thing);
    return thing.entity.id;
}

std::map<std::string, Value> describeThing(const Thing& thing) {
    const Entity& entity = thing.entity;
    return {{"name", entity.name},         {"class", entity.className},
            {"position", entity.position}, {"yaw", entity.yaw},
            {"size", thing.shape.size},    {"targets", listOf(entity.targets)},
            {"clip", entity.clip},         {"hidden", entity.hidden},
            {"solid", thing.solid},        {"moving", thing.slide || thing.order}};
}

Result<Value> change(Game& game, Thing& thing, const Arguments& arguments) {
    if (arguments.has("position") || arguments.has("yaw")) {
        game.loosen(thing);
        const Vec3 feet = arguments.has("position") ? arguments["position"].triple() : thing.entity.position;
        const double yaw = arguments.has("yaw") ? arguments["yaw"].number() : thing.entity.yaw;
        if (thing.walker && !arguments.has("position")) {
            thing.entity.yaw = wrapDegrees(yaw);
            thing.walker->face(thing.entity.yaw, std::nullopt);
        } else if (!game.teleport(thing, feet, yaw)) {
            return fail(Text::tr("There is no room to stand there. Choose another place."));
        }
    }
    if (arguments.has("solid")) {
        game.loosen(thing);
        thing.solid = arguments["solid"].flag();
    }
    for (const char* name : {"model", "clip", "material", "hidden", "hide", "show"}) {
        if (arguments.has(name)) {
            propertyNamed<Entity>(name).set(thing.entity, arguments[name]);
        }
    }
    if (arguments.has("barred")) {
        thing.barred = arguments["barred"].flag();
    }
    if (arguments.has("reach")) {
        thing.reach = arguments["reach"].number();
    }
    if (arguments.has("spin")) {
        thing.spin = arguments["spin"].number();
    }
    if (arguments.has("prompt")) {
        thing.prompt = classText(arguments["prompt"].text());
    }
    return {};
}

/// It goes by the thing's variables as they are now, which a script may have changed.
Result<Value> passageFact(Game& game, const Thing& thing, const Arguments& arguments) {
    const auto fact = static_cast<Passage>(passageWords().indexOf(arguments["fact"].text()));
    const auto declared = thing.kind->passage.find(fact);
    if (declared == thing.kind->passage.end()) {
        const bool isName = fact == Passage::NeedsKey || fact == Passage::GivesKey || fact == Passage::LeadsTo;
        return isName ? Value("") : Value(0);
    }
    const PassageRule& rule = declared->second;
    if (rule.property.isEmpty()) {
        return true;
    }
    return game.script.variable(thing, rule.property, {}).map([&](const Value& value) { return rule.factFrom(value); });
}

void addQueries(const ThingCommands& commands, Game& game) {
    commands.add(
        "passage",
        Text::tr("One of the facts that its class declares with passage. One that is not declared is 0 or empty."),
        {choiceField("fact", {}, passageWords())}, std::bind_front(passageFact, std::ref(game)));
    commands.add(
        "get", Text::tr("One of a thing's facts, or a dict of them all."),
        {choiceField("fact", {},
                     {"name", "class", "position", "yaw", "size", "targets", "clip", "hidden", "solid", "moving"})
             .optional()},
        [](Thing& thing, const Arguments& arguments) {
            List pairs;
            for (const auto& [name, value] : describeThing(thing)) {
                if (arguments["fact"] == name.c_str()) {
                    return value;
                }
                pairs.insert(pairs.end(), {name.c_str(), value});
            }
            return Value(pairs);
        });
    commands.add("carried",
                 Text::tr("Where a point that was beside it at the start is now, if it rides on another thing. "
                          "Otherwise the same point."),
                 {typedField("point", {}, FieldType::Point)}, [&game](Thing& thing, const Arguments& arguments) {
                     return Value(game.riders.carried(thing.entity.id, arguments["point"].triple()));
                 });
    commands.add("clip",
                 Text::tr("Its model's clip of that name. For idle, walk, strike and fallen, it also finds one such as "
                          "“Walking”. With none, it gives the clip that is playing."),
                 {textField("name")}, [&game](Thing& thing, const Arguments& arguments) {
                     const std::shared_ptr<const Model> model = game.models.find(thing.entity.model);
                     const Clip* clip = model ? clipFor(model->clips(), arguments["name"].text()) : nullptr;
                     return Value(clip ? clip->name : thing.entity.clip);
                 });
    commands.add("is", Text::tr("Whether it is of this class, or of one that extends it."), {textField("class")},
                 [](Thing& thing, const Arguments& arguments) {
                     return Value(thing.kind->lineage.contains(arguments["class"].text()));
                 });
    commands.add("property",
                 Text::tr("Reads one of its properties or state variables, after setting it if a value is given."),
                 {textField("name"), textField("value").optional()}, [&game](Thing& thing, const Arguments& arguments) {
                     return game.script.variable(thing, arguments["name"].text(), arguments["value"]);
                 });
    commands.add("linked", Text::tr("The things that it links to and that are still there, or only those of a class."),
                 {textField("class").optional()}, [&game](Thing& thing, const Arguments& arguments) {
                     List ids;
                     for (const ObjectId id : thing.entity.targets) {
                         if (const Thing* other = game.find(id);
                             other &&
                             (!arguments.has("class") || other->kind->lineage.contains(arguments["class"].text()))) {
                             ids.emplace_back(id);
                         }
                     }
                     return Value(ids);
                 });
    commands.add("touching", Text::tr("The bodies that touch it. It must have a touch or a leave handler."), {},
                 [&game](Thing& thing, const Arguments&) {
                     List ids;
                     for (auto touch = game.touches.lower_bound({thing.entity.id, 0});
                          touch != game.touches.end() && touch->first == thing.entity.id; ++touch) {
                         if (game.find(touch->second)) {
                             ids.emplace_back(touch->second);
                         }
                     }
                     return Value(ids);
                 });
    commands.add("distance", Text::tr("Metres between the feet of two things."), {idField("other")},
                 [&game](Thing& thing, const Arguments& arguments) {
                     return Value(
                         glm::distance(thing.entity.position, game.find(arguments["other"].id())->entity.position));
                 });
    commands.add("sees",
                 Text::tr("Whether the other is in range, within an angle around its heading, and not hidden. Nobody "
                          "sees a dead or a flying player."),
                 {idField("other"), numberField("range", {}, 0, 1e4, "m").option().optional(50.0),
                  angleField("angle", {}, 360).option().optional(360.0)},
                 [&game](Thing& thing, const Arguments& arguments) {
                     const Thing& other = *game.find(arguments["other"].id());
                     const Vec3 way = other.entity.position - thing.entity.position;
                     const bool unseen = other.entity.id == game.playerId && (game.state.dead() || game.state.flight);
                     const bool inRange = glm::length(way) <= arguments["range"].number();
                     const bool ahead =
                         2 * std::abs(wrapDegrees(yawOf(way) - thing.entity.yaw)) <= arguments["angle"].number();
                     return Value(!unseen && inRange && ahead && inSight(game, thing, other));
                 });
}

void halt(Game& game, Thing& thing) {
    thing.slide.reset();
    if (thing.order) {
        thing.order.reset();
        game.pathfinder().cancel(thing.entity.id);
    }
}

void walkAlong(Thing& walker, const Path& path, double end, const Arguments& arguments) {
    constexpr double spacing = 0.3;
    double start =
        arguments.has("from") ? arguments["from"].number() * path.length() : path.nearestTo(walker.entity.position);
    if (path.closed() && end > 0 && end - start < 1) { // It is at the end already, so it goes round once more.
        start -= path.length();
    }
    WalkOrder order{.to = arguments["curve"].id(),
                    .speed = arguments["speed"].number(),
                    .planned = path.at(end),
                    .alongCurve = true};
    const int steps = std::clamp(static_cast<int>(std::abs(end - start) / spacing), 1, 100000);
    for (int step = 0; step < steps; ++step) {
        order.route.push_back(path.at(glm::mix(end, start, static_cast<double>(step) / steps)));
    }
    walker.order = std::move(order);
}

Result<Value> followCurve(Game& game, Thing& thing, const Arguments& arguments) {
    const std::optional<Path> path = Path::find(game.world, arguments["curve"].id());
    if (!path) {
        return fail(Text::tr("There is no curve with the id %1. Check the id, and that it has not been deleted.")
                        .arg(arguments["curve"].id()));
    }
    if (thing.walker && (thing.body != BodyKind::Walker || thing.entity.id == game.playerId)) {
        return fail(Text::tr("Only an actor can be sent walking."));
    }
    const double end = arguments["to"].number() * path->length();
    halt(game, thing);
    if (thing.walker) {
        walkAlong(thing, *path, end, arguments);
        return {};
    }
    game.loosen(thing);
    if (arguments.has("from")) {
        thing.along = arguments["from"].number() * path->length();
    }
    const Vec3 shift = arguments.has("anchor") ? arguments["anchor"].triple() - path->at(0) : Vec3();
    if (arguments["faces"].flag()) {
        faceAlong(thing, path->directionAt(thing.along) * (end < thing.along ? -1.0 : 1.0));
    }
    if (const Vec3 start = path->at(thing.along) + shift; glm::distance(start, thing.entity.position) > 0.01) {
        game.teleport(thing, start, thing.entity.yaw);
    }
    thing.slide = {.to = shift,
                   .speed = arguments["speed"].number(),
                   .path = std::make_shared<Path>(*path),
                   .end = end,
                   .faces = arguments["faces"].flag()};
    return {};
}

void addCurves(const ThingCommands& commands, Game& game) {
    commands.commands.add({.id = "curve closed",
                           .help = Text::tr("Whether a curve is closed."),
                           .parameters = {idField("curve")},
                           .capability = Capability::Game,
                           .run = [&game](const Arguments& arguments) {
                               const Net* curve = findCurve(game.world, arguments["curve"].id());
                               return Value(curve && curve->closed);
                           }});
    commands.add("curve", Text::tr("The first curve that it links to, or nothing."), {},
                 [&game](Thing& thing, const Arguments&) {
                     const std::vector<ObjectId>& targets = thing.entity.targets;
                     const auto found = std::ranges::find_if(
                         targets, [&](ObjectId id) { return findCurve(game.world, id) != nullptr; });
                     return found == targets.end() ? Value() : *found;
                 });
    commands.add("follow",
                 Text::tr("Slides it, or walks an actor, along a curve at even speed, with an arrival at the end. "
                          "-from and -to are shares "
                          "of the length. With -anchor, the curve is taken to start at that point."),
                 {idField("curve"), speedField(), numberField("from", {}, 0, 1).option().optional(),
                  numberField("to", {}, 0, 1).option().optional(1.0),
                  typedField("anchor", {}, FieldType::Point).option().optional(),
                  flagField("faces", {}).option().optional(false)},
                 std::bind_front(followCurve, std::ref(game)));
}

void addMotion(const ThingCommands& commands, Game& game) {
    commands.add("move",
                 Text::tr("Slides it to a point, with an arrival there. While a body has no room to give way it waits, "
                          "and is blocked."),
                 {typedField("position", {}, FieldType::Point), speedField()},
                 [&game](Thing& thing, const Arguments& arguments) -> Result<Value> {
                     if (thing.walker) {
                         return fail(Text::tr("A body cannot slide. Use thing walk or thing set."));
                     }
                     game.loosen(thing);
                     thing.slide = {arguments["position"].triple(), arguments["speed"].number()};
                     return {};
                 });
    commands.add(
        "walk",
        Text::tr("Has a walker find its way to another thing and follow it, until an arrival. If there is no "
                 "way, it is blocked."),
        {idField("other"), speedField(), numberField("within", {}, 0.2, 1e4, "m").option().optional(0.4)},
        [&game](Thing& thing, const Arguments& arguments) -> Result<Value> {
            if (thing.body != BodyKind::Walker || thing.entity.id == game.playerId) {
                return fail(Text::tr("Only an actor can be sent walking."));
            }

            halt(game, thing);
            thing.order = WalkOrder{arguments["other"].id(), arguments["speed"].number(), arguments["within"].number()};
            return {};
        });
    commands.add("stop", Text::tr("Ends its slide or its walk, with no event."), {},
                 [&game](Thing& thing, const Arguments&) {
                     halt(game, thing);
                     return Value();
                 });
    commands.add("face", Text::tr("Turns it towards another thing."), {idField("other")},
                 [&game](Thing& thing, const Arguments& arguments) {
                     return change(
                         game, thing,
                         {{"yaw", yawOf(game.find(arguments["other"].id())->entity.position - thing.entity.position)}});
                 });
}

void addEvents(const ThingCommands& commands, Game& game) {
    commands.add("timer",
                 Text::tr("Sends it a timer event, with the name as its detail. A timer of that name starts over, and "
                          "a negative time cancels it."),
                 {numberField("seconds", {}, -1e6, 1e6), textField("name").optional("")},
                 [&game](Thing& thing, const Arguments& arguments) {
                     game.setTimer(thing, arguments["name"].text(), arguments["seconds"].number());
                     return Value();
                 });
    const Field by = idField("by").option().optional(0);
    commands.add("send", Text::tr("Sends it an event, which it gets once the present handler is done."),
                 {choiceField("event", {}, eventWords()), textField("detail").optional(""), by},
                 [&game](Thing& thing, const Arguments& arguments) {
                     game.script.send(thing, static_cast<Event>(eventWords().indexOf(arguments["event"].text())),
                                      arguments["by"].id(), arguments["detail"]);
                     return Value();
                 });
    commands.add("signal",
                 Text::tr("Sends a trigger event to all that it links to, and switches the lights, particles and "
                          "sounds among those over."),
                 {by}, [&game](Thing& thing, const Arguments& arguments) {
                     for (const ObjectId id : thing.entity.targets) {
                         if (const Thing* target = game.find(id)) {
                             game.script.send(*target, Event::Trigger, arguments["by"].id());
                         } else if (!game.sounds.trigger(id, std::nullopt, game.riders)) {
                             game.lights.toggle(id);
                         }
                     }
                     return Value();
                 });
    commands.add(
        "hurt", Text::tr("Sends it a hit event with the damage as its detail. The player also loses that much health."),
        {numberField("damage", {}, 0, 1e9), by}, [&game](Thing& thing, const Arguments& arguments) {
            game.hurt(thing, arguments["damage"].number(), arguments["by"].id());
            return Value();
        });
}

} // namespace

void addThingCommands(Registry& commands, Game& game) {
    commands.add({.id = "game spawn",
                  .help = Text::tr("Adds a thing and returns its id."),
                  .parameters = withOptions<Entity>(
                      {propertyNamed<Entity>("class").field, propertyNamed<Entity>("position").field}),
                  .capability = Capability::Game,
                  .run = std::bind_front(spawn, std::ref(game))});
    const ThingCommands things{commands, game};
    addQueries(things, game);
    std::vector<Field> settings{flagField("solid", {}), flagField("barred", {}), numberField("reach", {}, 0, 100, "m"),
                                angleField("spin", {}), textField("prompt")};
    for (const char* name : {"position", "yaw", "model", "clip", "material", "hidden", "hide", "show"}) {
        settings.push_back(propertyNamed<Entity>(name).field);
    }
    std::ranges::transform(settings, settings.begin(), [](const Field& field) { return field.option().optional(); });
    things.add(
        "set",
        Text::tr(
            "Changes it at once. Actors plan no way through what is barred; it is touched from as far as its reach; "
            "spin is in degrees a second; the prompt says what using it does."),
        settings, std::bind_front(change, std::ref(game)));
    addMotion(things, game);
    addCurves(things, game);
    addEvents(things, game);
    things.add("remove", Text::tr("Takes it out of the game at the end of this step."), {},
               [&game](Thing& thing, const Arguments&) -> Result<Value> {
                   if (thing.entity.id == game.playerId) {
                       return fail(Text::tr("The player cannot be removed."));
                   }
                   game.loosen(thing);
                   halt(game, thing);
                   thing.removed = true;
                   return {};
               });
}

} // namespace corbel
