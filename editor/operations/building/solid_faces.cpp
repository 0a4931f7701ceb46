// The `solid` commands that act on single faces.

#include "operations/building/builder_commands.h"
#include "operations/building/solid_edits.h"

namespace corbel {

namespace {

/// One face of a solid, as a command names it.
struct NamedFace {
    Solid solid;
    Block block;
    std::size_t index = 0; ///< Among those of the block.

    Facet& face() { return block.faces[index]; }

    /// After its faces have been changed.
    Result<Value> putInto(World& world) {
        const std::optional<Block> changed = Block::within(block.faces);
        solid.setFaces(changed ? changed->faces : block.faces);
        return putChecked(world, solid).map([](ObjectId) { return Value(); });
    }
};

Result<NamedFace> faceNamedBy(const World& world, const Value& id, const Value& slot) {
    CORBEL_TRY(checkIds<Solid>(world, List{id}));
    NamedFace named{*world.find<Solid>(id.id())};
    named.block = *named.solid.block();
    const Facet* face = faceInSlot(named.block, slot.integer());
    if (!face) {
        return fail(Text::tr("%1 has no face %2.").arg(titleOf(world, id.id()), QString::number(slot.integer())));
    }
    named.index = face - named.block.faces.data();
    return named;
}

/// For an edit of the face that the arguments "id" and "face" name.
Editor::EditHandler onSolidFace(std::function<Result<Value>(World&, NamedFace&, const Arguments&)> edit) {
    return [edit = std::move(edit)](World& world, const Arguments& arguments) {
        return faceNamedBy(world, arguments["id"], arguments["face"]).and_then([&](NamedFace named) {
            return edit(world, named, arguments);
        });
    };
}

Result<Value> pushFace(World& world, NamedFace& named, const Arguments& arguments) {
    named.face() = named.face().pushed(arguments["by"].number());
    return named.putInto(world);
}

Result<Value> extrudeFace(World& world, NamedFace& named, const Arguments& arguments) {
    const std::optional<Block> block = extrudedFrom(named.block, named.face(), arguments["by"].number());
    named.solid.id = 0;
    named.solid.origin.clear();
    named.solid.setFaces(block ? block->faces : std::vector<Facet>());
    return addChecked(world, named.solid);
}

Result<Value> paintSolidFace(World& world, NamedFace& named, const Arguments& arguments) {
    Facet& face = named.face();
    face.material = arguments.has("material") ? arguments["material"].text() : face.material;
    Alignment alignment = face.alignment();
    bool isAligned = false;
    const auto take = [&](const char* name, double& part) {
        if (arguments.has(name)) {
            part = arguments[name].number();
            isAligned = true;
        }
    };
    take("u", alignment.shift.x);
    take("v", alignment.shift.y);
    take("scale-u", alignment.scale.x);
    take("scale-v", alignment.scale.y);
    take("rotation", alignment.rotation);
    constexpr double leastScale = 0.001;
    if (std::min(std::abs(alignment.scale.x), std::abs(alignment.scale.y)) < leastScale) {
        return fail(Text::tr("A scale must be at least %1, or negative to mirror.").arg(leastScale));
    }
    if (isAligned) {
        face.align(alignment);
    }
    return named.putInto(world);
}

Result<Value> fitFace(World& world, NamedFace& named, const Arguments& /*arguments*/) {
    named.face().fit();
    return named.putInto(world);
}

Result<Value> wrapFace(World& world, NamedFace& named, const Arguments& arguments) {
    Result<NamedFace> source = faceNamedBy(world, arguments["from"], arguments["from-face"]);
    CORBEL_TRY(source);
    named.face().wrapFrom(source->face());
    return named.putInto(world);
}

Result<Value> describeSolidFace(const World& world, const Arguments& arguments) {
    return faceNamedBy(world, arguments["id"], arguments["face"]).map([](NamedFace named) {
        const Facet& face = named.face();
        const Alignment alignment = face.alignment();
        const auto tidied = [](double number) { return snapped(number); };
        std::vector<Vec3> corners;
        std::ranges::transform(face.points, std::back_inserter(corners), storedPoint);
        return Value(List{"material", face.material, "normal", storedPoint(face.plane.normal), "corners",
                          numbersOf(corners), "u", tidied(alignment.shift.x), "v", tidied(alignment.shift.y), "scale-u",
                          tidied(alignment.scale.x), "scale-v", tidied(alignment.scale.y), "rotation",
                          tidied(alignment.rotation)});
    });
}

} // namespace

void addSolidFaceCommands(Editor& editor) {
    const Field face = integerField("face", {}, 0, solidFaceLimit - 1);
    const Field by = lengthField("by", Text::tr("By"), -builderSizeLimit);
    editor.addEdit({.id = "solid push",
                    .title = Text::tr("Push Face"),
                    .help = Text::tr("Moves a face of a solid outward, or inward for a negative distance."),
                    .parameters = {idField(), face, by}},
                   onSolidFace(pushFace));
    editor.addEdit({.id = "solid extrude",
                    .title = Text::tr("Extrude"),
                    .help = Text::tr("Adds a solid on a face, which reaches that far out from it, and returns its id."),
                    .parameters = {idField(), face, by}},
                   onSolidFace(extrudeFace));
    const auto option = [](const Field& field) { return field.option().optional(); };
    editor.addEdit(
        {.id = "solid paint",
         .title = Text::tr("Paint"),
         .help = Text::tr("Changes the material of one face of a solid, or how that lies on it."),
         .parameters = {idField(), face, option(materialField()),
                        option(lengthField("u", Text::tr("Shift across"), -builderSizeLimit, builderSizeLimit, 0.05)),
                        option(lengthField("v", Text::tr("Shift down"), -builderSizeLimit, builderSizeLimit, 0.05)),
                        option(numberField("scale-u", Text::tr("Scale across"), -1000, 1000)),
                        option(numberField("scale-v", Text::tr("Scale down"), -1000, 1000)),
                        option(angleField("rotation", Text::tr("Rotation"), 360))}},
        onSolidFace(paintSolidFace));
    editor.addEdit({.id = "solid fit",
                    .title = Text::tr("Fit Material"),
                    .help = Text::tr("Has the image cover a face of a solid just once."),
                    .parameters = {idField(), face}},
                   onSolidFace(fitFace));
    Field fromFace = face;
    fromFace.name = "from-face";
    editor.addEdit(
        {.id = "solid wrap",
         .title = Text::tr("Wrap Material"),
         .help = Text::tr("Gives a face the material of another, and carries that on round the edge between them."),
         .parameters = {idField(), face, idField("from"), fromFace}},
        onSolidFace(wrapFace));
    editor.addQuery("solid face", Text::tr("A dict of a face's material, normal, corners and alignment."),
                    {idField(), face}, describeSolidFace);
}

} // namespace corbel
