#include "operations/problems.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "core/text.h"
#include "game/motion/walker.h"
#include "operations/flood.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "scene/used_assets.h"

namespace corbel {

namespace {

void checkStart(const World& world, std::vector<Problem>& problems) {
    if (world.playerStart()) {
        return;
    }
    Problem& problem =
        problems.emplace_back(Problem{"no-player-start", true, Text::tr("The level has no player start.")});
    if (const Result<Walker> walker = Walker::spawn(world)) {
        problem.fixTitle = Text::tr("Add one");
        problem.fix = {"entity add", {{"class", playerStartClass}, {"position", snapped(walker->feet())}}};
    }
}

/// A box may stand in a wall and stick out of it.
bool reachesAir(const World& world, const Entity& entity) {
    const Vec3 middle = entity.position + Vec3(0, entity.size.y / 2, 0);
    const std::optional<Vec3> air = entity.isBox() ? openPointNear(world, middle, 0) : std::nullopt;
    return air && glm::distance(*air, middle) < glm::length(entity.size) / 2 + world.cellSize();
}

void checkObjects(const World& world, std::vector<Problem>& problems) {
    const auto add = [&](const char* kind, const QString& sentence, ObjectId id, const char* setter,
                         const std::optional<Vec3>& better) {
        problems.push_back({kind,
                            true,
                            sentence.arg(titleOf(world, id)),
                            {},
                            id,
                            better ? Text::tr("Move it out") : Text::tr("Delete it"),
                            better ? Call{setter, {{"ids", List{id}}, {"position", *better}}}
                                   : Call{"object delete", {{"ids", List{id}}}}});
    };
    for (const Light& light : world.all<Light>()) {
        if (light.kind != LightKind::Directional && light.path == 0 && !gapAround(world, light.position)) {
            add("light-in-rock", Text::tr("%1 is inside rock."), light.id, "light set",
                openPointNear(world, light.position, 0.25));
        }
    }
    for (const Entity& entity : world.all<Entity>()) {
        // A box may well be sunk into the floor.
        const bool inRock = !gapAround(world, entity.position, entity.isBox() ? entity.size.y + 0.01 : 0.01);
        if (entity.isPlayerStart()) {
            const Result<Walker> walker = Walker::spawn(world, entity.position, 0);
            if (inRock || !walker ||
                glm::distance(ground(walker->feet()), ground(entity.position)) > world.settings().playerWidth * 0.75) {
                add(inRock ? "entity-in-rock" : "no-room-at-start",
                    inRock ? Text::tr("%1 is inside rock.") : Text::tr("The player does not fit at %1."), entity.id,
                    "entity set", walker ? std::optional(snapped(walker->feet())) : std::nullopt);
            }
        } else if (inRock && !reachesAir(world, entity)) {
            add("entity-in-rock", Text::tr("%1 is inside rock."), entity.id, "entity set",
                openPointNear(world, entity.position, 0));
        }
    }
}

void checkModels(const World& world, const Models& models, std::vector<Problem>& problems) {
    QStringList checked;
    for (const Entity& entity : world.all<Entity>()) {
        if (!entity.material.isEmpty() && !checked.contains(entity.material) &&
            !materialExists(world, checked.emplace_back(entity.material), models.folder())) {
            problems.push_back({"missing-material",
                                true,
                                Text::tr("The material “%1” is missing.").arg(entity.material),
                                {},
                                entity.id});
        }
        if (entity.model.isEmpty()) {
            continue;
        }
        const auto model = models.load(entity.model);
        if (!model) {
            problems.push_back({"missing-model",
                                true,
                                Text::tr("%1: %2").arg(titleOf(world, entity.id), model.error().message),
                                {},
                                entity.id,
                                Text::tr("Delete it"),
                                Call{"object delete", {{"ids", List{entity.id}}}}});
            continue;
        }
        if (!entity.clip.isEmpty() && !(*model)->findClip(entity.clip)) {
            problems.push_back(
                {"missing-clip",
                 false,
                 Text::tr("%1 plays “%2”, which its model lacks.").arg(titleOf(world, entity.id), entity.clip),
                 {},
                 entity.id,
                 Text::tr("Play nothing"),
                 Call{"entity set", {{"ids", List{entity.id}}, {"clip", ""}}}});
        }
        for (const ModelPart& part : (*model)->content().parts) {
            const QString material = materialOf(**model, entity.model, part);
            if (!material.isEmpty() && !checked.contains(material) &&
                !materialExists(world, checked.emplace_back(material), models.folder())) {
                problems.push_back(
                    {"missing-texture", false, Text::tr("The material “%1” is missing.").arg(material), {}, entity.id});
            }
        }
    }
}

void checkMaterials(const World& world, const QString& folder, std::vector<Problem>& problems) {
    for (const QString& name : world.usedMaterials()) {
        if (!materialExists(world, name, folder)) {
            problems.push_back({"missing-material", true, Text::tr("The material “%1” is missing.").arg(name),
                                cellsShowing(world, name), 0, Text::tr("Use the grid instead"),
                                Call{"material replace", {{"old", name}, {"new", defaultMaterial}}}});
        }
    }
}

void checkImages(const World& world, const QString& folder, std::vector<Problem>& problems) {
    const auto need = [&](const QString& image, ObjectId id) {
        if (!image.isEmpty() && findMaterialImage(image, folder).isEmpty()) {
            problems.push_back({"missing-texture", false, Text::tr("The image “%1” is missing.").arg(image), {}, id});
        }
    };
    for (const Material& material : world.materials()) {
        for (const QString& image : imagesOf(material)) {
            need(image, 0);
        }
    }
    for (const Light& light : world.all<Light>()) {
        need(light.projects, light.id);
    }
    for (const Spline& spline : world.all<Spline>()) {
        if (!materialExists(world, spline.material, folder)) {
            problems.push_back({"missing-material",
                                true,
                                Text::tr("The material “%1” is missing.").arg(spline.material),
                                {},
                                spline.id});
        }
    }
}

/// Gathers floors of one verdict that join without a big step, and reports each group the size of a room.
void checkFloors(const World& world, const Walkability& walkability, Walkability::Verdict verdict, const Problem& model,
                 std::vector<Problem>& problems) {
    constexpr double smallestRoom = 3; // Square metres. Less is a sill or a plinth.
    std::multimap<CellPos, double> left;
    for (const Walkability::Floor& floor : walkability.floors) {
        if (floor.verdict == verdict) {
            left.emplace(floor.cell, floor.height);
        }
    }
    while (!left.empty()) {
        std::vector<std::pair<CellPos, double>> group{*left.begin()};
        left.erase(left.begin());
        std::vector<CellPos> cells;
        for (std::size_t index = 0; index < group.size(); ++index) {
            const auto [pos, height] = group[index];
            cells.push_back(pos);
            for (const CellPos step : sideSteps) {
                for (auto [next, end] = left.equal_range(pos + step); next != end;) {
                    const bool joins = std::abs(next->second - height) < world.settings().playerHeight / 2;
                    if (joins) {
                        group.emplace_back(*next);
                    }
                    next = joins ? left.erase(next) : std::next(next);
                }
            }
        }
        if (static_cast<double>(cells.size()) * world.cellSize() * world.cellSize() >= smallestRoom) {
            Problem& problem = problems.emplace_back(model);
            problem.cells = Region(cells);
            problem.message = model.message.arg(cells[0].x).arg(cells[0].z);
        }
    }
}

} // namespace

std::vector<Problem> findProblems(const World& world, const Models& models, const Walkability& walkability) {
    std::vector<Problem> problems;
    checkStart(world, problems);
    checkObjects(world, problems);
    checkMaterials(world, models.folder(), problems);
    checkModels(world, models, problems);
    checkImages(world, models.folder(), problems);
    for (const QString& sentence : unreadableImages(world, models)) {
        problems.push_back({"unreadable-image", true, sentence});
    }
    findGameProblems(world, models.folder(), problems);
    if (world.playerStart()) {
        checkFloors(world, walkability, Walkability::Verdict::Unreachable,
                    {"unreachable", false, Text::tr("The floor at %1, %2 cannot be reached on foot from the start.")},
                    problems);
        checkFloors(world, walkability, Walkability::Verdict::NoWayBack,
                    {"no-way-back", false, Text::tr("There is no way back on foot from the floor at %1, %2.")},
                    problems);
    }
    return problems;
}

void addProblemCommands(Editor& editor) {
    editor.addQuery("world check", Text::tr("The level's problems, each a dict of its kind, severity and message."), {},
                    [&editor](const World& world, const Arguments&) {
                        List problems;
                        for (const Problem& problem :
                             findProblems(world, editor.models(), findWalkability(world, editor.models()))) {
                            problems.emplace_back(List{"kind", problem.kind, "severity",
                                                       problem.error ? "error" : "warning", "message",
                                                       problem.message});
                        }
                        return Value(problems);
                    });
}

} // namespace corbel
