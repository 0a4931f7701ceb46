#include "operations/entity_commands.h"

#include "commands/script_text.h"
#include "commands/tcl_sandbox.h"
#include "core/text.h"
#include "operations/objects.h"
#include "world/spans.h"

namespace corbel {

namespace {

Result<Value> addEntity(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Entity>().size() + 1));
    const std::shared_ptr<const Classes> classes = classesOf(world);
    return world.put(withArguments(classes->named(arguments["class"].text()).look, arguments));
}

/// With another class, whatever was as the old one gave it becomes as the new one does.
Result<Value> setEntities(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Entity>(world, arguments["ids"]));
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const ObjectId id : idsOf(arguments["ids"])) {
        Entity entity = *world.find<Entity>(id);
        const Entity& oldLook = classes->of(entity).look;
        const Entity& newLook = classes->of(withArguments(entity, arguments)).look;
        for (const char* name : {"model", "clip", "scale", "size", "material", "hidden"}) {
            if (const Property<Entity>& each = propertyNamed<Entity>(name); each.get(entity) == each.get(oldLook)) {
                each.set(entity, each.get(newLook));
            }
        }
        world.put(withArguments(entity, arguments));
    }
    return {};
}

Result<Value> setProperty(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Entity>(world, arguments["ids"]));
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const QString& name = arguments["name"].text();
    std::vector<Entity> changed;
    for (const ObjectId id : idsOf(arguments["ids"])) {
        Entity& entity = changed.emplace_back(*world.find<Entity>(id));
        const Field* field = classes->of(entity).findProperty(name);
        if (!field) {
            return fail(Text::tr("The class “%1” has no property “%2”. “class get” lists its properties.")
                            .arg(entity.className, name));
        }
        const Result<Value> value = readChecked(*field, arguments["value"].text());
        CORBEL_TRY(value);
        entity.attributes[name] = toText(*value);
    }
    std::ranges::for_each(changed, [&](const Entity& entity) { world.put(entity); });
    return {};
}

Editor::EditHandler linking(bool links) {
    return [links](World& world, const Arguments& arguments) -> Result<Value> {
        const ObjectId to = arguments["to"].id();
        CORBEL_TRY(checkIds<Entity>(world, arguments["ids"]));
        if (links && !world.contains(to)) {
            return fail(noSuchObject(to));
        }
        for (const ObjectId id : idsOf(arguments["ids"])) {
            Entity entity = *world.find<Entity>(id);
            std::erase(entity.targets, to);
            if (links && id != to) {
                entity.targets.push_back(to);
            }
            world.put(entity);
        }
        return {};
    };
}

Result<Value> addDoor(World& world, const Arguments& arguments) {
    const Result<Box> box = doorway(world, arguments["area"].area().bounds(), arguments["at"].number());
    CORBEL_TRY(box);
    List attributes{"opens", arguments["opens"]};
    if (arguments.has("key")) {
        attributes.insert(attributes.end(), {"key", arguments["key"]});
    }
    if (world.cell(world.cellAt(box->centre())).sky) { // There is no rock above for it to go into.
        attributes.insert(attributes.end(), {"slides", "down"});
    }
    return addEntity(world, {{"class", "door"},
                             {"name", arguments["name"]},
                             {"material", arguments["material"]},
                             {"position", snapped(atHeight(ground(box->centre()), box->min.y))},
                             {"size", glm::min(snapped(box->max - box->min), boxSizeLimit)},
                             {"attributes", attributes}});
}

Result<Value> describeClass(const World& world, const Arguments& arguments) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const EntityClass* kind = classes->find(arguments["class"].text());
    if (!kind) {
        return fail(Text::tr("There is no class “%1”. “class list” names those that there are.")
                        .arg(arguments["class"].text()));
    }
    List defaults;
    for (const Field& field : kind->properties) {
        defaults.insert(defaults.end(), {field.name.c_str(), field.fallback});
    }
    return List{"title",      kind->title, "help", kind->help, "extends", listOf(kind->lineage.mid(1)),
                "properties", defaults};
}

void addClassCommands(Editor& editor) {
    editor.addQuery("class list", Text::tr("The names of the entity classes, built in and the level's own."), {},
                    [](const World& world, const Arguments&) { return Value(listOf(classField(world).choices)); });
    editor.addQuery("class get",
                    Text::tr("A dict of a class's title, help, ancestors, and properties with their defaults."),
                    {textField("class")}, describeClass);
    editor.addQuery("level-code get", Text::tr("The text of the level's script."), {},
                    [](const World& world, const Arguments&) { return Value(world.script()); });
    editor.addEdit(
        {.id = "level-code set",
         .title = Text::tr("Edit Level Script"),
         .help = Text::tr("Stores the level's script, which holds its own classes and runs when it is played."),
         .parameters = {textField("text")}},
        [](World& world, const Arguments& arguments) -> Result<Value> {
            if (arguments["text"].text().size() > scriptLengthLimit) {
                return fail(checkScriptSize(arguments["text"].text()).error());
            }
            world.setScript(arguments["text"].text());
            return {};
        });
}

} // namespace

Field classField(const World& world) {
    Field field = choiceField("class", Text::tr("Class"), {});
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const EntityClass& kind : classes->all) {
        field.choices.append(kind.name);
        field.choiceTitles.append(kind.title);
    }
    return field;
}

std::map<QString, int> countsOfClasses(const World& world) {
    std::map<QString, int> counts;
    for (const Entity& entity : world.all<Entity>()) {
        ++counts[entity.className];
    }
    return counts;
}

Result<Box> doorway(const World& world, const CellRect& area, double height) {
    Box box;
    for (const CellPos pos : area) {
        const Cell& cell = world.cell(pos);
        for (int half = 0; half < cell.halfCount(); ++half) {
            if (const Spans spans = spansOf(cell, half); !spans.empty()) {
                const Span span = std::ranges::min(
                    spans, {}, [&](const Span& each) { return std::abs(toMetres(each.floor[0]) - height); });
                box.add(world.toWorld(atHeight(pos.point(), std::ranges::min(span.floor))));
                box.add(world.toWorld(atHeight(pos.point() + 1.0, std::ranges::max(span.ceiling))));
            }
        }
    }
    if (box.empty()) {
        return fail(Text::tr("A door needs open cells to fill. Open some cells with the Room tool first."));
    }
    return box;
}

void setDoorsUnder(World& world, ObjectId parent, const std::vector<Placement>& places, const Vec3& size, bool sinks) {
    std::vector<ObjectId> doors = world.childrenOf(parent);
    std::erase_if(doors, [&](ObjectId id) { return !classesOf(world)->of(world, id).lineage.contains("door"); });
    Entity fresh = classesOf(world)->named("door").look;
    fresh.className = "door";
    fresh.parent = parent;
    if (sinks) {
        fresh.attributes["slides"] = "down";
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        Entity door = index < doors.size() ? *world.find<Entity>(doors[index]) : fresh;
        static_cast<Placement&>(door) = places[index];
        door.size = size;
        world.put(door);
    }
    if (doors.size() > places.size()) {
        world.remove(withDescendants(world, {doors.begin() + std::ssize(places), doors.end()}));
    }
}

void addEntityCommands(Editor& editor) {
    editor.addEdit(
        {.id = "entity add",
         .title = Text::tr("Add Entity"),
         .help = Text::tr("Adds an entity with its feet at a point, looking as its class says, and returns its id."),
         .parameters =
             withOptions<Entity>({propertyNamed<Entity>("class").field, propertyNamed<Entity>("position").field})},
        addEntity);
    editor.addEdit(
        {.id = "entity set",
         .title = Text::tr("Change Entity"),
         .help = Text::tr("Changes one entity or a list of them. The attributes are a dict, and replace the old ones."),
         .parameters = withOptions<Entity>({idsField()})},
        setEntities);
    editor.addEdit(
        {.id = "entity property",
         .title = Text::tr("Change Entity"),
         .help = Text::tr(
             "Sets one of the properties that an entity's class gives it. They are kept among its attributes."),
         .parameters = {idsField(), textField("name"), textField("value")}},
        setProperty);
    const Field to = idField("to");
    editor.addEdit({.id = "entity link",
                    .title = Text::tr("Link"),
                    .help = Text::tr("Links entities to another object."),
                    .parameters = {idsField(), to}},
                   linking(true));
    editor.addEdit({.id = "entity unlink",
                    .title = Text::tr("Unlink"),
                    .help = Text::tr("Takes such a link away."),
                    .parameters = {idsField(), to}},
                   linking(false));
    addObjectQueries<Entity>(editor, "entity", Text::tr("A dict of an entity's properties."),
                             Text::tr("The ids of all entities."));
    editor.addEdit(
        {.id = "door add",
         .title = Text::tr("Add Door"),
         .help = Text::tr("Adds a door that fills the open cells of an area, and returns its id. Among storeys, it "
                          "takes the one whose floor is nearest to -at."),
         .parameters = {areaField(), choiceField("opens", {}, {"use", "near", "trigger"}).option().optional("use"),
                        textField("key").option().optional(), textField("name").option().optional(),
                        materialField().option().optional(), heightField("at", {}).option().optional(-heightLimit)}},
        addDoor);
    addClassCommands(editor);
}

} // namespace corbel
