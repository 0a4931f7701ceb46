#include "objects/entity_patrol.h"

#include "game/scripting/entity_classes.h"
#include "geometry/path.h"
#include "operations/objects.h"
#include "operations/spline_commands.h"

namespace corbel {

namespace {

Result<Value> sendOnPatrol(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Entity>(world, arguments["ids"]));
    const ObjectId curve = arguments["curve"].id();
    if (!findCurve(world, curve)) {
        return fail(
            Text::tr("There is no curve with the id %1. Check the id, and that it has not been deleted.").arg(curve));
    }
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const ObjectId id : idsOf(arguments["ids"])) {
        Entity entity = *world.find<Entity>(id);
        if (!classes->of(entity).isA("actor")) {
            entity.className = "actor";
            entity.attributes["hostile"] = "0";
        }
        entity.isStatic = false;
        std::erase_if(entity.targets, [&](ObjectId target) {
            return findCurve(world, target) || classes->of(world, target).isA("waypoint");
        });
        entity.targets.push_back(curve);
        world.put(entity);
    }
    return {};
}

/// Whichever of the two is not selected is the nearest to the other.
Result<Value> patrolSelection(Editor& editor) {
    const World& world = editor.world();
    const auto isCharacter = [&](ObjectId id) {
        const std::shared_ptr<const Model> model = editor.models().find(world.find<Entity>(id)->model);
        return model && (clipFor(model->clips(), "walk") || model->edits().front != Front::None);
    };
    std::vector<ObjectId> curves = editor.document.selection().objects;
    std::erase_if(curves, [&](ObjectId id) { return !findCurve(world, id); });
    if (curves.empty()) {
        curves = splineIds(world, true);
    }
    std::vector<ObjectId> characters = selectedOfKind<Entity>(editor);
    std::erase_if(characters, std::not_fn(isCharacter));
    const bool areSelected = !characters.empty();
    if (!areSelected) {
        std::ranges::transform(world.all<Entity>(), std::back_inserter(characters), &Entity::id);
        std::erase_if(characters, std::not_fn(isCharacter));
    }
    if (curves.empty() || characters.empty()) {
        return fail(Text::tr("Place a character, and draw a curve for it with the Curve tool."));
    }
    const auto gapBetween = [&](ObjectId curve, ObjectId character) {
        const Path path(*findCurve(world, curve));
        const Vec3& feet = world.header(character)->position;
        return glm::distance(path.at(path.nearestTo(feet)), feet);
    };
    const ObjectId curve = std::ranges::min(curves, {}, [&](ObjectId each) { return gapBetween(each, characters[0]); });
    if (!areSelected) {
        characters = {std::ranges::min(characters, {}, [&](ObjectId each) { return gapBetween(curve, each); })};
    }
    const QString notice = Text::tr("%1 will walk along %2. Play the level to see it.")
                               .arg(titleOf(world, characters[0]), titleOf(world, curve));
    CORBEL_TRY(editor.run({"entity patrol", {{"ids", listOf(characters)}, {"curve", curve}}}));
    Q_EMIT editor.notice(notice);
    return {};
}

} // namespace

void addPatrolCommands(Editor& editor) {
    editor.addEdit({.id = "entity patrol",
                    .title = Text::tr("Walk Along Curve"),
                    .help = Text::tr("Has entities patrol a curve. One that is no actor becomes a peaceful one."),
                    .parameters = {idsField(), idField("curve")}},
                   sendOnPatrol);
    editor.commands.add(
        {.id = "arrange patrol",
         .title = Text::tr("Walk Along Curve"),
         .help = Text::tr("Has the selected character patrol the selected curve. If only one of them is "
                          "selected, the other is the nearest."),
         .menu = "objects/group",
         .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
         .run = [&editor](const Arguments&) { return patrolSelection(editor); }});
}

} // namespace corbel
