// The `model` commands that import a model, set it up and describe it.
#include "assets/material_maps.h"
#include "core/text.h"
#include "importing/first_edits.h"
#include "importing/humanoid.h"
#include "importing/import.h"
#include "importing/model_shelf.h"
#include "scene/used_assets.h"

namespace corbel {

namespace {

Field nameField() {
    return textField("model", Text::tr("Model"));
}

Result<Value> nothing(const Result<>& result) {
    return result.map([] { return Value(); });
}

List describeClip(const Clip& clip) {
    List events;
    for (const ClipEvent& event : clip.events) {
        events.insert(events.end(), {event.time, event.name});
    }
    List all{"take", clip.take};
    const List properties = describe(clip, Clip::properties());
    all.insert(all.end(), properties.begin() + 2, properties.end()); // Its name is the key.
    all.insert(all.end(), {"events", events});
    return all;
}

List describeRig(const Model& model) {
    List shapes;
    const Pose rest = model.pose(nullptr, 0);
    for (std::size_t index = 0; index < rest.morphs.size(); ++index) {
        shapes.insert(shapes.end(), {model.content().morphs[index].name, snapped(double{rest.morphs[index]})});
    }
    List sockets;
    for (const Socket& socket : model.edits().sockets) {
        sockets.insert(sockets.end(), {socket.name, describe(socket, Socket::properties())});
    }
    List joints;
    const BoneMap map(model.content(), model.edits().ownBones);
    for (const HumanoidJoint& joint : humanoidJoints()) {
        if (map[joint.word] >= 0) {
            joints.insert(joints.end(), {joint.word, model.content().bones[map[joint.word]].name});
        }
    }
    return {"submeshes", listOf(model.submeshNames()),
            "hidden",    listOf(model.edits().hiddenSubmeshes),
            "shapes",    shapes,
            "sockets",   sockets,
            "map",       joints};
}

Value describeModel(const Model& model, const QString& name, const Models& models) {
    List bones;
    List clips;
    List parts;
    std::ranges::transform(model.content().bones, std::back_inserter(bones), &Bone::name);
    for (const Clip& clip : model.clips()) {
        clips.insert(clips.end(), {clip.name, describeClip(clip)});
    }
    for (const ModelPart& part : model.content().parts) {
        parts.insert(parts.end(), {part.name, materialOf(model, name, part)});
    }
    List all = describe(model.edits(), ModelEdits::properties());
    all.insert(all.end(),
               {"triangles", model.triangles(), "bones", bones, "still", listOf(model.edits().stillBones), "clips",
                clips, "materials", parts, "min", model.restBounds().min, "max", model.restBounds().max, "source",
                sourceOf(model, models.pathOf(name)), "report", listOf(model.source().report)});
    std::ranges::copy(describeRig(model), std::back_inserter(all));
    return all;
}

/// The level's material is named after the model and the part.
Result<Value> extractMaterial(Editor& editor, const Arguments& arguments) {
    const QString& name = arguments["model"].text();
    const auto model = editor.models().load(name);
    CORBEL_TRY(model);
    const std::vector<ModelPart>& parts = (*model)->content().parts;
    const auto part = std::ranges::find(parts, arguments["part"].text(), &ModelPart::name);
    if (part == parts.end()) {
        return fail(
            Text::tr("The model has no part “%1”. “model get” lists what it has.").arg(arguments["part"].text()));
    }
    const std::optional<Material> own = ownMaterialOf(**model, name, *part);
    if (!own || editor.world().findMaterial(own->name)) {
        return materialOf(**model, name, *part);
    }
    const QString usual = name.section('/', -1) + '/' + part->name;
    Material material = resolveMaterial(editor.world(), own->name, editor.document.folder(), own);
    material.name = usual;
    for (int copy = 2; materialExists(editor.world(), material.name, editor.document.folder()); ++copy) {
        material.name = usual + '-' + QString::number(copy);
    }
    Arguments settings;
    for (const Property<Material>& each : Material::properties()) {
        settings.set(each.field.name, each.get(material));
    }
    return editor
        .runAll(Text::tr("New Material"),
                {{"material add", settings},
                 {"model material", {{"model", name}, {"part", part->name}, {"material", material.name}}}})
        .map([&](const Value&) { return Value(material.name); });
}

void addImportCommands(Editor& editor, ModelShelf& shelf, const Field& source) {
    editor.commands.add(
        {.id = "model import",
         .help =
             Text::tr("Imports a file into the level's models folder under a name that no other file's model has, or "
                      "as the model named, and returns that name. A model that is imported again keeps its edits."),
         .parameters = withOptions<ModelEdits>({source, nameField().option().optional(), replaceField()}),
         .capability = Capability::File,
         .run = [&shelf](const Arguments& arguments) {
             const QString& path = arguments["path"].text();
             const QString name = arguments.has("model") ? arguments["model"].text() : shelf.nameFor(path);
             return shelf.import(path, name, {"model import", arguments}).map([&] { return Value(name); });
         }});
    editor.commands.add(
        {.id = "model reimport",
         .title = Text::tr("Reimport"),
         .help = Text::tr("Reads a model's source again. Its edits stay, and every placed copy changes."),
         .parameters = {nameField()},
         .capability = Capability::File,
         .run = [&](const Arguments& arguments) -> Result<Value> {
             const QString& name = arguments["model"].text();
             const auto model = editor.models().load(name);
             CORBEL_TRY(model);
             const QString path = sourceOf(**model, editor.models().pathOf(name));
             if (stampOf(path).isEmpty()) {
                 return fail(Text::tr("The file that “%1” was imported from is not there: “%2”. Import the model again "
                                      "from where it is now.")
                                 .arg(name, path));
             }
             CORBEL_TRY(shelf.import(path, name, {"model reimport", arguments}));
             Q_EMIT editor.notice(Text::tr("Reimported %1").arg(name));
             return {};
         }});
    editor.commands.add(
        {.id = "model attach",
         .title = Text::tr("Attach Clips"),
         .help = Text::tr("Adds the clips of another file to a model. Those of another humanoid are retargeted."),
         .parameters = {nameField(), source},
         .capability = Capability::File,
         .run = [&shelf](const Arguments& arguments) {
             return nothing(
                 shelf.attach(arguments["model"].text(), arguments["path"].text(), {"model attach", arguments}));
         }});
}

Result<> setBone(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const QString& bone = arguments["bone"].text();
    if (std::ranges::count(model.content().bones, bone, &Bone::name) == 0) {
        return fail(Text::tr("The model has no bone “%1”. “model get” lists what it has.").arg(bone));
    }
    edits.stillBones.removeAll(bone);
    edits.stillBones += arguments["animated"].flag() ? QStringList() : QStringList{bone};
    edits.stillBones.sort();
    return {};
}

Result<> setMaterial(const Editor& editor, const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const QString& part = arguments["part"].text();
    if (std::ranges::count(model.content().parts, part, &ModelPart::name) == 0) {
        return fail(Text::tr("The model has no part “%1”. “model get” lists what it has.").arg(part));
    }
    edits.materials.erase(part);
    if (arguments.has("material") && !arguments["material"].text().isEmpty()) {
        const QString& material = arguments["material"].text();
        edits.materials[part] = material;
        if (!materialExists(editor.world(), material, editor.document.folder())) {
            return fail(
                Text::tr("There is no material “%1”. “material list” names those that there are.").arg(material));
        }
    }
    return {};
}

} // namespace

void addModelEdit(Editor& editor, ModelShelf& shelf, const std::string& id, QString help, std::vector<Field> parameters,
                  const ModelChange& change) {
    parameters.insert(parameters.begin(), nameField());
    editor.commands.add({.id = id,
                         .help = std::move(help),
                         .parameters = std::move(parameters),
                         .capability = Capability::File,
                         .run = [&shelf, id, change](const Arguments& arguments) {
                             const auto apply = [&](const Model& model, ModelEdits& edits) {
                                 return change(model, edits, arguments);
                             };
                             return nothing(shelf.edit(arguments["model"].text(), apply, {id, arguments}));
                         }});
}

void addModelCommands(Editor& editor, ModelShelf& shelf, const QStringList& endings) {
    addImportCommands(editor, shelf, fileField(Text::tr("Models"), FieldType::FileToOpen, endings.join(' ')));
    addModelEdit(editor, shelf, "model set",
                 Text::tr("Changes a model's size, axes, origin, collision shape or detail. A -yaw without a -front is "
                          "its whole turn."),
                 withOptions<ModelEdits>({}), [](const Model&, ModelEdits& edits, const Arguments& arguments) {
                     edits = withSettings(edits, arguments);
                     return Result<>();
                 });
    addModelEdit(editor, shelf, "model bone",
                 Text::tr("Switches one bone's animation on or off. Its children still follow it."),
                 {textField("bone"), flagField("animated", {})}, setBone);
    addModelEdit(editor, shelf, "model material",
                 Text::tr("Gives a part one of the level's materials, or with none its own back."),
                 {textField("part"), textField("material").optional()},
                 std::bind_front(setMaterial, std::cref(editor)));
    for (const int by : {-1, 1}) {
        const std::string id = by < 0 ? "model undo" : "model redo";
        editor.commands.add(
            {.id = id,
             .help = by < 0 ? Text::tr("Takes back the last edit or reimport of a model.") : Text::tr("Does it again."),
             .parameters = {nameField()},
             .capability = Capability::File,
             .run = [&shelf, id, by](const Arguments& arguments) {
                 return nothing(shelf.step(arguments["model"].text(), by, {id, arguments}));
             }});
    }
    editor.commands.add(
        {.id = "model extract",
         .help = Text::tr("Makes a part's own material one of the level's, to be changed, and returns its name."),
         .parameters = {nameField(), textField("part")},
         .capability = Capability::File,
         .run = std::bind_front(extractMaterial, std::ref(editor))});
    editor.addQuery("model list", Text::tr("The names of all models that can be placed."), {},
                    [&editor](const World& world, const Arguments&) {
                        return Value(listOf(modelsAtHand(world, editor.models())));
                    });
    editor.addQuery("model get",
                    Text::tr("A dict of a model's settings, size, bones, clips, materials, submeshes, shapes, sockets, "
                             "bone map, source and import report."),
                    {nameField()}, [&editor](const World&, const Arguments& arguments) {
                        const QString& name = arguments["model"].text();
                        return editor.models().load(name).map(
                            [&](const auto& model) { return describeModel(*model, name, editor.models()); });
                    });
}

} // namespace corbel
