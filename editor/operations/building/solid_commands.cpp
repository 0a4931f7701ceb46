// The `solid` commands that make solids and change their form.

#include "operations/building/builder_commands.h"
#include "operations/building/entity_of_solids.h"
#include "operations/building/solid_edits.h"
#include "world/masonry/course.h"

namespace corbel {

namespace {

Result<Value> addSolidOf(World& world, const Arguments& arguments, const std::optional<Block>& block) {
    Solid solid = withArguments(Solid(), arguments);
    solid.setFaces(block ? block->faces : std::vector<Facet>());
    return addChecked(world, solid);
}

Result<Value> addHull(World& world, const Arguments& arguments) {
    if (arguments["points"].list().size() % 3 != 0) {
        return fail(Text::tr("Points are triples of numbers: X Y Z."));
    }
    const Result<Block> block = hullBlock(pointsOf(arguments["points"]), withArguments(Solid(), arguments).material);
    CORBEL_TRY(block);
    return addSolidOf(world, arguments, *block);
}

Result<Value> makeSolid(World& world, const Arguments& arguments) {
    const Facing facing{withArguments(Solid(), arguments).material};
    const Vec3 size = arguments["size"].triple();
    const Vec3 low = size * Vec3(-0.5, 0, -0.5);
    std::optional<Block> block = Block::box({low, low + size}, facing);
    if (block && arguments["form"] == "wedge") {
        block = block->behind(Facet::of(
            {low + Vec3(0, 0, size.z), low + Vec3(size.x, 0, size.z), low + Vec3(size.x, size.y, 0)}, facing));
    } else if (block && arguments["form"] == "cylinder") {
        const int sides = arguments.has("sides") ? arguments["sides"].integer() : 0;
        block = uprightBlock(ellipseOutline({}, ground(size) / 2.0, sides), 0, size.y, facing, sides == 0);
    }
    if (block) {
        block->transform(
            Placement{.position = arguments["position"].triple(), .yaw = arguments["yaw"].number()}.matrix());
        for (Facet& face : block->faces) {
            if (!face.isCurved()) { // So that it matches the cells and the solids beside it.
                face.align({});
            }
        }
    }
    return addSolidOf(world, arguments, block);
}

/// Painting a solid paints all its faces.
Result<Value> setSolids(World& world, const Arguments& arguments) {
    return setBuilders<Solid>(world, arguments, [&](World& result, const Solid& /*old*/, Solid solid) -> Result<> {
        if (arguments.has("material")) {
            solid.faceMaterials.clear();
        }
        result.put(std::move(solid));
        return {};
    });
}

/// These and all under them. Refuses any other masonry among them.
Result<std::vector<ObjectId>> solidsAmong(const World& world, const Value& given) {
    Result<std::vector<ObjectId>> ids =
        idsFrom(world, given).map([&](const auto& known) { return withDescendants(world, known); });
    CORBEL_TRY(ids);
    for (const ObjectId id : *ids) {
        if (!world.find<Solid>(id) && anchorOf(world, id) != Anchor::Members) {
            return fail(Text::tr("%1 is not a solid. Walls, roofs and shapes can be turned into solids first.")
                            .arg(titleOf(world, id)));
        }
    }
    std::erase_if(*ids, [&](ObjectId id) { return !world.find<Solid>(id); });
    return ids;
}

using Recut = std::function<Result<std::vector<Block>>(const Block&)>;

/// Puts what `recut` makes of each solid in its place, removes `spent`, and gives the ids of what there is then.
Result<Value> recutSolids(World& world, const std::vector<ObjectId>& ids, const Recut& recut,
                          std::vector<ObjectId> spent = {}) {
    World result = world;
    std::vector<ObjectId> made;
    for (const ObjectId id : ids) {
        const Solid& solid = *world.find<Solid>(id);
        const Block block = *solid.block();
        const Result<std::vector<Block>> blocks = recut(block);
        CORBEL_TRY(blocks);
        const Result<std::vector<ObjectId>> pieces =
            *blocks == std::vector{block} ? std::vector{id} : putSolids(result, solid, *blocks);
        CORBEL_TRY(pieces);
        made.insert(made.end(), pieces->begin(), pieces->end());
        if (pieces->empty()) {
            spent.push_back(id);
        }
    }
    result.remove(spent);
    removeEmptyParents(result);
    world = result;
    return listOf(made);
}

Result<Value> subtractSolids(World& world, const Arguments& arguments) {
    Result<std::vector<ObjectId>> ids = solidsAmong(world, arguments["ids"]);
    const Result<std::vector<ObjectId>> cutters = solidsAmong(world, arguments["cutters"]);
    CORBEL_TRY(ids);
    CORBEL_TRY(cutters);
    const std::set<ObjectId> spent(cutters->begin(), cutters->end());
    std::erase_if(*ids, [&](ObjectId id) { return spent.contains(id); });
    std::vector<Block> holes;
    for (const ObjectId id : *cutters) {
        addBlock(holes, world.find<Solid>(id)->block());
    }
    const auto subtract = [&](const Block& block) {
        std::vector rest{block};
        for (const Block& hole : holes) {
            cutBlocks(rest, hole);
        }
        return rest;
    };
    return recutSolids(world, *ids, subtract, *cutters);
}

Result<Value> clipSolids(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = solidsAmong(world, arguments["ids"]);
    CORBEL_TRY(ids);
    const Vec3 normal = arguments["normal"].triple();
    if (glm::length(normal) == 0) {
        return fail(Text::tr("A direction cannot be zero."));
    }
    return recutSolids(world, *ids, [&](const Block& block) {
        const Facet& nearest = *std::ranges::max_element(
            block.faces, {}, [&](const Facet& face) { return glm::dot(face.plane.normal, normal); });
        const Facet cut = Facet::on(arguments["point"].triple(), normal, nearest);
        std::vector<Block> halves;
        if (arguments["keep"] != "front") {
            addBlock(halves, block.behind(cut));
        }
        if (arguments["keep"] != "back") {
            Facet other = cut.flipped();
            other.align({});
            addBlock(halves, block.behind(other));
        }
        return halves;
    });
}

Result<Value> hollowSolids(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = solidsAmong(world, arguments["ids"]);
    CORBEL_TRY(ids);
    return recutSolids(world, *ids, [&](const Block& block) -> Result<std::vector<Block>> {
        std::vector<Block> walls = hollowed(block, arguments["thickness"].number());
        if (walls.empty()) {
            return fail(Text::tr("Walls that thick would leave no room inside. Make them thinner."));
        }
        return walls;
    });
}

Result<Value> moveSolidCorners(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Solid>(world, List{arguments["id"]}));
    Solid solid = *world.find<Solid>(arguments["id"].id());
    std::vector<int> corners;
    for (const ObjectId corner : idsOf(arguments["corners"])) {
        corners.push_back(static_cast<int>(std::clamp<ObjectId>(corner, -1, INT32_MAX)));
    }
    const Result<Block> block = withCornersMoved(*solid.block(), corners, arguments["by"].triple());
    CORBEL_TRY(block);
    solid.setFaces(block->faces);
    return putChecked(world, solid).map([](ObjectId) { return Value(); });
}

Result<Value> makeEntity(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = solidsAmong(world, arguments["ids"]);
    CORBEL_TRY(ids);
    return addEntityOfSolids(world, *ids, arguments["class"].text());
}

Result<Value> describeSolid(const World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Solid>(world, List{arguments["id"]}));
    const Solid& solid = *world.find<Solid>(arguments["id"].id());
    const Block block = *solid.block();
    std::vector<Vec3> corners = block.corners();
    std::ranges::transform(corners, corners.begin(), storedPoint);
    List slots;
    std::ranges::transform(block.faces, std::back_inserter(slots), &Facet::slot);
    List all = describe(solid, Solid::properties());
    all.insert(all.end(),
               {"corners", numbersOf(corners), "faces", slots, "volume", storedPoint(Vec3(block.volume())).x});
    return all;
}

void addSolidMakers(Editor& editor) {
    editor.addEdit(
        {.id = "solid add",
         .title = Text::tr("Add Solid"),
         .help = Text::tr("Adds the smallest convex solid around the points {X Y Z X Y Z ...}, and returns its id."),
         .parameters = withOptions<Solid>({coordinatesField("points")})},
        addHull);
    Field size = typedField("size", Text::tr("Size"), FieldType::Point);
    size.min = smallestScale;
    size.max = builderSizeLimit;
    editor.addEdit(
        {.id = "solid make",
         .title = Text::tr("Add Solid"),
         .help = Text::tr("Adds a solid that stands on a point, and returns its id. A wedge climbs the way that it "
                          "faces. A cylinder is round unless it is given a number of sides."),
         .parameters =
             withOptions<Solid>({choiceField("form", {}, {"box", "wedge", "cylinder"}), placementField("position"),
                                 size.option().optional(Vec3(1)), placementField("yaw").option().optional(0.0),
                                 integerField("sides", {}, 3, 128).option().optional()})},
        makeSolid);
    editor.addEdit(
        {.id = "solid convert",
         .title = Text::tr("Turn into Solids"),
         .help = Text::tr("Puts a group of solids in the place of each wall, opening, roof, spiral, moulding or "
                          "shape, and returns the solids' ids."),
         .parameters = {idsField()}},
        [&editor](World& world, const Arguments& arguments) -> Result<Value> {
            const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
            CORBEL_TRY(ids);
            return convertToSolids(world, Masonry(editor.masonryOf(world)), *ids).map(listOf<std::vector<ObjectId>>);
        });
}

} // namespace

void addSolidCommands(Editor& editor) {
    addSolidMakers(editor);
    editor.addEdit({.id = "solid set",
                    .title = Text::tr("Change Solid"),
                    .help = Text::tr("Changes one or a list of them. A material covers all their faces."),
                    .parameters = withOptions<Solid>({idsField()})},
                   setSolids);
    editor.addEdit(
        {.id = "solid subtract",
         .title = Text::tr("Subtract"),
         .help = Text::tr("Takes the cutters' volume out of some solids, removes the cutters, and returns the ids of "
                          "what is left."),
         .parameters = {idsField(), typedField("cutters", {}, FieldType::Ids)}},
        subtractSolids);
    editor.addEdit(
        {.id = "solid clip",
         .title = Text::tr("Clip", "cut by a plane"),
         .help = Text::tr("Cuts solids along the plane through a point with that normal, and returns the ids of what "
                          "is kept. The normal points to the front."),
         .parameters = {idsField(), typedField("point", {}, FieldType::Point),
                        typedField("normal", {}, FieldType::Point),
                        choiceField("keep", {}, {"back", "front", "both"}).option().optional("back")}},
        clipSolids);
    editor.addEdit({.id = "solid hollow",
                    .title = Text::tr("Hollow"),
                    .help = Text::tr("Leaves only walls of this thickness, and returns their ids."),
                    .parameters = {idsField(), lengthField("thickness", Text::tr("Thickness"), 0.01, 50, 0.05)}},
                   hollowSolids);
    editor.addEdit(
        {.id = "solid move",
         .title = Text::tr("Move Corners"),
         .help = Text::tr("Moves some corners of a solid, numbered from 0 in the order of solid get. It stays convex."),
         .parameters = {idField(), typedField("corners", {}, FieldType::Ids), typedField("by", {}, FieldType::Point)}},
        moveSolidCorners);
    editor.addEdit({.id = "solid entity",
                    .title = Text::tr("Make Entity of Solids"),
                    .help = Text::tr("Puts solids under a new entity of that class, such as a door or a lift, which "
                                     "they then move with. Returns its id."),
                    .parameters = {idsField(), textField("class", Text::tr("Class"))}},
                   makeEntity);
    addSolidFaceCommands(editor);
    addBuilderQueries<Solid>(editor); // The next one takes the place of its `solid get`.
    editor.addQuery("solid get",
                    Text::tr("A dict of a solid's properties, its corners, the numbers of its faces and its volume."),
                    {idField()}, describeSolid);
    addSolidMenu(editor);
}

} // namespace corbel
