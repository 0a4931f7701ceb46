#include "operations/objects.h"

#include "core/text.h"
#include "geometry/spline_math.h"
#include "operations/entities.h"
#include "operations/operations.h"
#include "operations/shapes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <numeric>

namespace corbel {

namespace {

Vec3 feetOf(const Spline& spline) {
    return atHeight(ground(std::reduce(spline.points.begin(), spline.points.end())) /
                        static_cast<double>(spline.points.size()),
                    hullOf(spline).min.y);
}

/// Calls `visit` with a copy of the light or entity, if there is one.
template <typename Visit>
void withPlaced(const World& world, ObjectId id, Visit visit) {
    if (const auto* light = world.find<Light>(id)) {
        visit(Light(*light));
    } else if (const auto* entity = world.find<Entity>(id)) {
        visit(Entity(*entity));
    }
}

} // namespace

std::optional<Placement> placementOf(const World& world, ObjectId id) {
    if (const auto* spline = world.find<Spline>(id)) {
        return Placement{feetOf(*spline)};
    }
    std::optional<Placement> placement;
    withPlaced(world, id, [&](const auto& object) { placement = {object.position, object.yaw}; });
    return placement;
}

ObjectId putMoved(World& world, Spline spline, const std::function<Vec3(const Vec3&)>& move) {
    for (Vec3& point : spline.points) {
        point = storedPoint(move(point));
    }
    return world.put(std::move(spline));
}

void place(World& world, ObjectId id, const Placement& placement) {
    if (const auto* spline = world.find<Spline>(id)) {
        const glm::dmat4 move =
            glm::translate(Figure{.position = placement.position, .yaw = placement.yaw}.placement(), -feetOf(*spline));
        putMoved(world, *spline, [&](const Vec3& point) { return Vec3(move * glm::dvec4(point, 1)); });
    }
    withPlaced(world, id, [&](auto object) {
        object.position = storedPoint(placement.position);
        if (placement.yaw != object.yaw) { // Rounded, so that turns which add up to a circle cancel exactly.
            object.yaw = std::round(wrapDegrees(placement.yaw) * 1e6) / 1e6 + 0.0;
        }
        world.put(std::move(object));
    });
}

std::vector<ObjectId> objectsIn(const World& world, const Region& area) {
    std::vector<ObjectId> ids;
    const auto gather = [&](const auto& objects) {
        for (const auto& object : objects) {
            if (area.contains(world.cellAt(placementOf(world, object.id)->position))) {
                ids.push_back(object.id);
            }
        }
    };
    gather(world.all<Light>());
    gather(world.all<Entity>());
    gather(world.all<Spline>());
    return ids;
}

QString titleOf(const World& world, ObjectId id) {
    const auto title = [id](const QString& name, const QString& kind) {
        return name.isEmpty() ? Text::tr("%1 %2").arg(kind, QString::number(id)) : name;
    };
    if (const auto* light = world.find<Light>(id)) {
        return title(light->name, light->kind == LightKind::Spot ? Text::tr("Spot light") : Text::tr("Light"));
    }
    if (const auto* entity = world.find<Entity>(id)) {
        const QString kind = classesOf(world)->of(*entity).title;
        return title(entity->name, kind.isEmpty() ? entity->className : kind);
    }
    if (const auto* spline = world.find<Spline>(id)) {
        return title(spline->name, spline->isCurve() ? Text::tr("Curve") : Text::tr("Patch"));
    }
    const auto* shape = world.find<Shape>(id);
    return shape ? title(shape->name, shapeTitle(shape->kind)) : QString();
}

Error noSuchObject(ObjectId id) {
    return {Text::tr("There is no such object with the id %1.").arg(id)};
}

Result<std::vector<ObjectId>> idsFrom(const World& world, const Value& ids) {
    std::vector<ObjectId> result;
    for (const Value& id : ids.list()) {
        if (!world.contains(id.integer())) {
            return fail(noSuchObject(id.integer()));
        }
        result.push_back(id.integer());
    }
    return result;
}

Result<> checkObjectRoom(std::size_t count) {
    return count > objectLimit ? fail(Text::tr("A world can hold at most %1 objects of a kind.").arg(objectLimit))
                               : Result<>();
}

namespace {

Result<Value> addLight(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Light>().size() + 1));
    return world.put(withArguments(Light{.power = arguments["kind"] == "directional" ? 3.0 : 100.0}, arguments));
}

/// One that becomes directional, or stops being so, stays about as bright.
Result<Value> setLights(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Light>(world, arguments["ids"]));
    for (const ObjectId id : integersOf(arguments["ids"])) {
        Light light = *world.find<Light>(id);
        const bool was = light.kind == LightKind::Directional;
        if (was != (withArguments(light, arguments).kind == LightKind::Directional)) {
            light.power = std::min(snapped(was ? light.power / directionalShare : light.power * directionalShare), 1e6);
        }
        world.put(withArguments(light, arguments));
    }
    return {};
}

/// A handler that calls `change` for each of the ids, and returns whatever ids that gives back.
Editor::EditHandler forEachObject(std::function<ObjectId(World&, ObjectId, const Arguments&)> change) {
    return [change = std::move(change)](World& world, const Arguments& arguments) {
        return idsFrom(world, arguments["ids"]).map([&](const std::vector<ObjectId>& ids) {
            List made;
            for (const ObjectId id : ids) {
                if (const ObjectId result = change(world, id, arguments); result != 0) {
                    made.emplace_back(result);
                }
            }
            return Value(made);
        });
    };
}

Editor::EditHandler forEachPlacement(std::function<void(const World&, Placement&, const Arguments&)> change) {
    return forEachObject([change = std::move(change)](World& world, ObjectId id, const Arguments& arguments) {
        if (std::optional<Placement> placement = placementOf(world, id)) {
            change(world, *placement, arguments);
            place(world, id, *placement);
        }
        return 0;
    });
}

Result<Value> cloneObjects(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    CORBEL_TRY(checkObjectRoom(
        std::max({world.all<Light>().size(), world.all<Entity>().size(), world.all<Spline>().size()}) + ids->size()));
    List made;
    std::map<ObjectId, ObjectId> copies;
    for (const ObjectId id : *ids) {
        const auto clone = [&](auto object) {
            object.id = 0;
            copies[id] = world.put(std::move(object));
            made.emplace_back(copies[id]);
        };
        if (const auto* spline = world.find<Spline>(id)) {
            clone(*spline);
        } else {
            withPlaced(world, id, clone);
        }
    }
    relinkCopies(world, copies, true);
    return made;
}

void addSharedCommands(Editor& editor) {
    editor.addEdit({.id = "object delete",
                    .title = Text::tr("Delete"),
                    .help = Text::tr("Deletes objects. A shape is forgotten, and its cells stay."),
                    .parameters = {idsField()}},
                   forEachObject([](World& world, ObjectId id, const Arguments&) {
                       world.remove(id);
                       return 0;
                   }));
    editor.addEdit({.id = "object move",
                    .title = Text::tr("Move"),
                    .help = Text::tr("Moves lights, entities and splines by an offset."),
                    .parameters = {idsField(), typedField("by", Text::tr("By"), FieldType::Point)}},
                   forEachPlacement([](const World&, Placement& placement, const Arguments& arguments) {
                       placement.position += arguments["by"].triple();
                   }));
    editor.addEdit({.id = "object turn",
                    .title = Text::tr("Turn"),
                    .help = Text::tr("Turns lights, entities and splines about the upright through each."),
                    .parameters = {idsField(), angleField("degrees", Text::tr("By"))}},
                   forEachPlacement([](const World&, Placement& placement, const Arguments& arguments) {
                       placement.yaw += arguments["degrees"].number();
                   }));
    editor.addEdit(
        {.id = "object drop",
         .title = Text::tr("Drop to Floor"),
         .help = Text::tr("Stands entities on the floor under them, and lights just above it."),
         .parameters = {idsField()}},
        forEachObject([](World& world, ObjectId id, const Arguments&) {
            const std::optional<Placement> now = placementOf(world, id);
            if (const std::optional<Gap> gap = now ? nearestGap(world, now->position) : std::nullopt) {
                place(world, id,
                      {atHeight(ground(now->position), gap->floor + (world.find<Light>(id) ? 0.25 : 0)), now->yaw});
            }
            return 0;
        }));

    editor.addEdit({.id = "object clone",
                    .title = Text::tr("Clone"),
                    .help = Text::tr("Copies lights, entities and splines in place, and returns the new ids."),
                    .parameters = {idsField()}},
                   cloneObjects);
}

} // namespace

void addObjectCommands(Editor& editor) {
    editor.addEdit({.id = "light add",
                    .title = Text::tr("Add Light"),
                    .help = Text::tr("Adds a light and returns its id."),
                    .parameters = withOptions<Light>(
                        {propertyNamed<Light>("kind").field, propertyNamed<Light>("position").field})},
                   addLight);
    editor.addEdit({.id = "light set",
                    .title = Text::tr("Change Light"),
                    .help = Text::tr("Changes one light or a list of them."),
                    .parameters = withOptions<Light>({idsField()})},
                   setLights);
    addObjectQueries<Light>(editor, "light", Text::tr("A dict of a light's properties."),
                            Text::tr("The ids of all lights."));

    addSharedCommands(editor);
}

} // namespace corbel
