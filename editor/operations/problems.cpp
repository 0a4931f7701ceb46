#include "operations/problems.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/sound_files.h"
#include "core/text.h"
#include "document/kind_editing.h"
#include "game/motion/walker.h"
#include "game/scripting/entity_classes.h"
#include "lighting/lamps.h"
#include "operations/files/entity_assets.h"
#include "operations/flood.h"
#include "operations/merging/conflicts.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "scene/used_assets.h"
#include "world/objects/layers.h"
#include "world/objects/references.h"

namespace corbel {

namespace {

void checkStart(const World& world, std::vector<Problem>& problems) {
    if (playerStartOf(world)) {
        return;
    }
    Problem& problem =
        problems.emplace_back(Problem{"no-player-start", true, Text::tr("The level has no player start.")});
    if (const Result<Walker> walker = Walker::spawn(world)) {
        problem.fixes.push_back({Text::tr("Add one"),
                                 {"entity add", {{"class", playerStartClass}, {"position", snapped(walker->feet())}}}});
    }
}

void checkModel(const World& world, const Models& models, const AssetUse& use, QStringList& checked,
                std::vector<Problem>& problems) {
    const auto model = models.load(use.name);
    if (!model && use.user == 0) {
        problems.push_back({.kind = "missing-model",
                            .message = Text::tr("%1: %2").arg(Text::tr("Player"), model.error().message),
                            .fixes = {{Text::tr("Play without one"), {"player model"}}}});
        return;
    }
    if (!model) {
        problems.push_back({.kind = "missing-model",
                            .message = Text::tr("%1: %2").arg(titleOf(world, use.user), model.error().message),
                            .object = use.user,
                            .fixes = {{Text::tr("Delete it"), {"object delete", {{"ids", List{use.user}}}}}}});
        return;
    }
    for (const ModelPart& part : (*model)->content().parts) {
        const QString material = materialOf(**model, use.name, part);
        if (material.isEmpty() || checked.contains(material)) {
            continue;
        }
        checked.append(material);
        if (!materialExists(world, material, models.folder())) {
            problems.push_back(
                {.kind = "missing-texture",
                 .error = false,
                 .message =
                     Text::tr("The material “%1” is missing. Put its file back, or choose another.").arg(material),
                 .object = use.user});
        }
    }
}

void checkImage(const QString& image, ObjectId user, const QString& folder, std::vector<Problem>& problems) {
    if (!image.isEmpty() && findMaterialImage(image, folder).isEmpty()) {
        problems.push_back(
            {.kind = "missing-texture",
             .error = false,
             .message = Text::tr("The image “%1” is missing. Put its file back, or choose another.").arg(image),
             .object = user});
    }
}

void checkSounds(const World& world, const Models& models, std::vector<Problem>& problems) {
    const std::vector<AssetUse> uses = assetUsesIn(world);
    QStringList names = soundsUsedBy(world, models) + soundsOfEntities(world);
    names.removeDuplicates();
    for (const QString& name : names) {
        const auto use = std::ranges::find(uses, name, &AssetUse::name);
        const auto warn = [&](const char* kind, const QString& message) {
            problems.push_back(
                {.kind = kind, .error = false, .message = message, .object = use == uses.end() ? 0 : use->user});
        };
        const QStringList paths = findSoundFiles(name, models.folder());
        if (paths.empty()) {
            warn("missing-sound",
                 Text::tr("The sound “%1” is missing. Put its file back, or choose another.").arg(name));
        }
        for (const QString& path : paths) {
            if (const Result<> readable = checkSoundFile(path); !readable) {
                warn("unreadable-sound", readable.error().message);
            }
        }
    }
}

/// A material is reported once, with the first object that names it.
void checkAssetUses(const World& world, const Models& models, std::vector<Problem>& problems) {
    QStringList checked;
    for (const AssetUse& use : assetUsesIn(world)) {
        if (use.kind == AssetKind::Model) {
            checkModel(world, models, use, checked, problems);
        } else if (use.kind == AssetKind::Image) {
            checkImage(use.name, use.user, models.folder(), problems);
        } else if (use.kind == AssetKind::Material && !checked.contains(use.name)) {
            checked.append(use.name);
            if (!materialExists(world, use.name, models.folder())) {
                problems.push_back(
                    {.kind = "missing-material",
                     .message =
                         Text::tr("The material “%1” is missing. Put its file back, or choose another.").arg(use.name),
                     .object = use.user});
            }
        }
    }
    for (const Material& material : world.materials()) {
        for (const QString& image : imagesOf(material)) {
            checkImage(image, 0, models.folder(), problems);
        }
    }
}

void checkMaterials(const World& world, const QString& folder, std::vector<Problem>& problems) {
    for (const QString& name : world.usedMaterials()) {
        if (!materialExists(world, name, folder)) {
            const Call replace{"material replace", {{"old", name}, {"new", defaultMaterial}}};
            problems.push_back(
                {.kind = "missing-material",
                 .message = Text::tr("The material “%1” is missing. Put its file back, or choose another.").arg(name),
                 .cells = cellsShowing(world, name),
                 .fixes = {{Text::tr("Use the grid instead"), replace}}});
        }
    }
}

/// Whether some of it is in the open, and whether some of it is over the sky.
std::pair<bool, bool> whereaboutsOf(const World& world, const Body& body) {
    bool isSeen = false;
    bool isOverSky = false;
    for (const Mass* mass : body.masses()) {
        for (const Facet& facet : mass->facets()) {
            for (const Vec3& corner : facet.points) {
                constexpr double inset = 0.01;
                const Vec3 point = glm::mix(corner, middleOf(facet.points), inset) + facet.plane.normal * inset;
                const Gaps gaps = gapsAt(world, ground(point));
                isSeen = isSeen || gapAround(world, point) || gapAround(world, middleOf(facet.points));
                isOverSky = isOverSky || (world.cell(world.cellAt(point)).sky && !gaps.empty() &&
                                          corner.y > gaps.back().ceiling + inset);
            }
        }
    }
    return {isSeen, isOverSky};
}

bool showsSky(const std::shared_ptr<const Body>& body) {
    return std::ranges::count(body->opaque.facets(), QLatin1String(skyMaterial), &Facet::material) > 0;
}

void checkMasonry(const Masonry& masonry, std::vector<Problem>& problems) {
    const World& world = masonry.world();
    // Where solids are the sky, as in a Quake map, whatever is higher is meant to be hidden.
    const bool hasOwnSky = std::ranges::any_of(masonry.bodies(), showsSky);
    for (const std::shared_ptr<const Body>& body : masonry.bodies()) {
        if (body->bounds.empty() || !body->carved.empty()) {
            continue;
        }
        const auto [isSeen, isOverSky] = whereaboutsOf(world, *body);
        const auto warn = [&](const char* kind, const QString& sentence) -> Problem& {
            return problems.emplace_back(Problem{.kind = kind,
                                                 .error = false,
                                                 .message = sentence.arg(titleOf(world, body->owner)),
                                                 .object = body->owner});
        };
        if (isOverSky && !hasOwnSky) {
            const double height = std::min(std::ceil(body->bounds.max.y) + 1, heightLimit);
            warn("over-the-sky", Text::tr("%1 reaches higher than the sky, and is cut off there."))
                .fixes.push_back({Text::tr("Raise the sky"), {"world sky", {{"height", height}}}});
        } else if (!isSeen) {
            warn("masonry-in-rock", Text::tr("%1 is inside rock. Move it, or open the cells around it."));
        }
    }
    for (const Lamp& lamp : lampsOf(world, LightMode::Baked)) {
        if (masonry.contains(lamp.position)) {
            problems.push_back(
                {.kind = "light-in-masonry",
                 .message = Text::tr("%1 is inside masonry. Move it into the open.").arg(titleOf(world, lamp.id)),
                 .object = lamp.id});
        }
    }
}

/// Gathers floors of one verdict that join without a big step, and reports each group the size of a room.
void checkFloors(const World& world, const Walkability& walkability, Walkability::Verdict verdict, const Problem& model,
                 std::vector<Problem>& problems) {
    constexpr double smallestRoom = 3; // Square metres. Less is a sill or a plinth.
    std::multimap<CellPos, Walkability::Floor> left;
    for (const Walkability::Floor& floor : walkability.floors) {
        if (floor.verdict == verdict) {
            left.emplace(floor.cell, floor);
        }
    }
    while (!left.empty()) {
        std::vector<Walkability::Floor> group{left.begin()->second};
        left.erase(left.begin());
        std::vector<CellPos> cells;
        for (std::size_t index = 0; index < group.size(); ++index) {
            const CellPos pos = group[index].cell;
            const double height = group[index].height;
            cells.push_back(pos);
            for (const CellPos step : sideSteps) {
                for (auto [next, end] = left.equal_range(pos + step); next != end;) {
                    const bool joins = std::abs(next->second.height - height) < world.settings().playerHeight / 2;
                    if (joins) {
                        group.push_back(next->second);
                    }
                    next = joins ? left.erase(next) : std::next(next);
                }
            }
        }
        if (static_cast<double>(cells.size()) * world.cellSize() * world.cellSize() >= smallestRoom) {
            Problem& problem = problems.emplace_back(model);
            problem.cells = Region(cells);
            problem.floor = group.front();
            problem.message = model.message.arg(cells[0].x).arg(cells[0].z);
        }
    }
}

} // namespace

Problem misplaced(const World& world, ObjectId id, const char* kind, const QString& sentence,
                  const std::string& setCommand, const std::optional<Vec3>& better) {
    Problem problem{.kind = kind, .message = sentence.arg(titleOf(world, id)), .object = id};
    if (better) {
        problem.fixes.push_back({Text::tr("Move it out"), {setCommand, {{"ids", List{id}}, {"position", *better}}}});
    } else {
        problem.fixes.push_back({Text::tr("Delete it"), {"object delete", {{"ids", List{id}}}}});
    }
    return problem;
}

std::vector<Problem> noteProblems(const std::vector<Note>& notes) {
    std::vector<Problem> problems;
    for (const Note& note : notes) {
        const QString message = note.text.isEmpty() ? Text::tr("A tester marked this place.")
                                                    : Text::tr("A tester's note: %1").arg(note.text);
        const Call close{"playtest close-note", {{"note", QFileInfo(note.path).completeBaseName()}}};
        problems.push_back(
            {.kind = "note", .error = false, .message = message, .fixes = {{Text::tr("Done"), close}}, .note = note});
    }
    return problems;
}

std::vector<Problem> findProblems(const World& level, const Models& models, const Walkability& walkability) {
    std::vector<Problem> problems = conflictProblems(level);
    const Masonry masonry(withoutOmitted(level));
    const World& world = masonry.world();
    checkStart(world, problems);
    forEachKindEditing([&](const auto& editing) {
        if (editing.findProblems) {
            editing.findProblems(world, models, problems);
        }
    });
    checkMasonry(masonry, problems);
    checkMaterials(world, models.folder(), problems);
    checkAssetUses(world, models, problems);
    checkSounds(world, models, problems);
    for (const QString& sentence : unreadableImages(world, models)) {
        problems.push_back({"unreadable-image", true, sentence});
    }

    if (playerStartOf(world)) {
        checkFloors(world, walkability, Walkability::Verdict::Unreachable,
                    {"unreachable", false,
                     Text::tr("The floor at %1, %2 cannot be reached from the start. Give it a door or stairs.")},
                    problems);
        checkFloors(world, walkability, Walkability::Verdict::NoWayBack,
                    {"no-way-back", false,
                     Text::tr("There is no way back from the floor at %1, %2. Give it a way out, or lower a step.")},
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
