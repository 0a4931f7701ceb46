// Layers in the editor.
#include "document/kind_editing.h"
#include "operations/arranging/parenting.h"
#include "operations/objects.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

/// 0 is the default layer.
Result<> checkLayerId(const World& world, ObjectId id) {
    if (id != 0 && !world.find<Layer>(id)) {
        return fail(noSuchObject(id));
    }
    return {};
}

Result<Value> addLayer(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Layer>().size() + 1));
    return world.put(withArguments(Layer(), arguments));
}

Result<Value> putIntoLayer(World& world, const Arguments& arguments) {
    const ObjectId layer = arguments["id"].id();
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    CORBEL_TRY(checkLayerId(world, layer));
    CORBEL_TRY(reparent(world, *ids, layer));
    for (const ObjectId id : outermostOf(world, *ids)) {
        world.changeObject(id, [&](Object& object) { object.layer = layer; });
    }
    return {};
}

Result<Value> useLayer(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkLayerId(world, arguments["id"].id()));
    world.changeEditing().currentLayer = arguments["id"].id();
    return {};
}

Result<Value> layerOfSelection(Editor& editor, const Arguments& arguments) {
    std::vector<ObjectId> ids = editor.document.selection().objects;
    std::erase_if(ids, [&](ObjectId id) { return anchorOf(editor.world(), id) == Anchor::Nowhere; });
    const ObjectId layer = editor.world().nextId();
    const Call put{"layer put", {{"id", layer}, {"ids", listOf(ids)}}};
    CORBEL_TRY(editor.runAll(Text::tr("Add Layer"), {{"layer add", arguments}, put}));
    return layer;
}

void addLayerCommands(Editor& editor) {
    const Field name = propertyNamed<Layer>("name").field;
    editor.addEdit(
        {.id = "layer add",
         .title = Text::tr("Add Layer"),
         .help = Text::tr(
             "Adds a layer and returns its id. One that is omitted is left out of the bake, the game and exports."),
         .parameters = withOptions<Layer>({name})},
        addLayer);
    editor.addEdit({.id = "layer set",
                    .title = Text::tr("Change Layer"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Layer>({idsField()})},
                   setObjects<Layer>);
    editor.addEdit(
        {.id = "layer put",
         .title = Text::tr("Move to Layer"),
         .help = Text::tr("Moves objects into a layer, or with 0 into the default one. They leave their groups."),
         .parameters = {idField(), idsField()}},
        putIntoLayer);
    editor.addEdit({.id = "layer use",
                    .title = Text::tr("Choose Layer"),
                    .help = Text::tr("Has new objects go into a layer, or with 0 into the default one."),
                    .parameters = {idField()}},
                   useLayer);
    editor.addQuery("layer members", Text::tr("The ids of the objects in a layer that have no parent."), {idField()},
                    [](const World& world, const Arguments& arguments) {
                        const ObjectId id = arguments["id"].id();
                        return checkLayerId(world, id).map([&] { return Value(listOf(objectsOfLayer(world, id))); });
                    });
    addObjectQueries<Layer>(editor, "layer", Text::tr("A dict of its properties."), Text::tr("The ids of them all."));
    editor.commands.add(
        {.id = "arrange layer",
         .title = Text::tr("New Layer…"),
         .help = Text::tr("Adds a layer, and moves the selected objects into it."),
         .parameters = {name},
         .menu = "objects/group",
         .suggest =
             [&editor] {
                 return Arguments{{"name", Text::tr("Layer %1").arg(editor.world().all<Layer>().size() + 1)}};
             },
         .run = std::bind_front(layerOfSelection, std::ref(editor))});
}

void inspectLayers(InspectorSection& section, const Editor& editor, const std::vector<Layer>& layers) {
    InspectorRow lock{propertyNamed<Layer>("locked").field};
    List ids;
    for (const Layer& layer : layers) {
        foldValue(lock.value, layer.locked, ids.empty());
        ids.emplace_back(layer.id);
    }
    lock.change = [ids](const Value& locked, int /*axis*/) {
        return std::vector<Call>{{"object lock", {{"ids", ids}, {"locked", locked}}}};
    };
    section.rows.insert(section.rowNamed("omitted"), lock);
    if (layers.size() == 1) {
        const ObjectId id = layers[0].id;
        const auto use = [id](const Value& isOn, int /*axis*/) {
            return std::vector<Call>{{"layer use", {{"id", isOn.flag() ? id : ObjectId{0}}}}};
        };
        section.rows.push_back(
            {flagField("current", Text::tr("Takes new objects")), editor.world().editing().currentLayer == id, use});
    }
}

/// A layer that is hidden or locked takes none, since they could not be worked on there.
Result<> putNewObjectsIntoLayer(const Editor& /*editor*/, World& world, const EditTrace& edit) {
    const Layer* current = world.find<Layer>(world.editing().currentLayer);
    if (!current || current->hidden || current->locked) {
        return {};
    }
    const auto isNew = [&](ObjectId id) { return id >= edit.firstNewId && id < world.nextId(); };
    const ObjectId layer = current->id;
    for (const ObjectId id : edit.written) {
        const Object* object = world.header(id);
        const bool isLoose =
            object && object->parent == 0 && object->layer == 0 && anchorOf(world, id) != Anchor::Nowhere;
        if (isLoose && isNew(id) && std::ranges::all_of(world.childrenOf(id), isNew)) {
            world.changeObject(id, [&](Object& added) { added.layer = layer; });
        }
    }
    return {};
}

} // namespace

template <>
const KindEditing<Layer>& editingOf() {
    static const KindEditing<Layer> editing{
        .icon = "layer",
        .noun = [](const World&, const Layer&) { return Text::tr("Layer"); },
        .plural = Text::tr("Layers: %1"),
        .setCommand = "layer set",
        .addCommands = addLayerCommands,
        .openCommand = "layer use",
        .inspect = inspectLayers,
        .afterEdit = putNewObjectsIntoLayer,
    };
    return editing;
}

} // namespace corbel
