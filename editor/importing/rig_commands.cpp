// The `model` commands for its submeshes, blend shapes, sockets and bone map.
#include "importing/humanoid.h"
#include "importing/model_shelf.h"
#include "objects/entity_holds.h"

namespace corbel {

namespace {

Result<> hideSubmeshes(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    for (const Value& submesh : arguments["submeshes"].list()) {
        if (!model.submeshNames().contains(submesh.text())) {
            return fail(Text::tr("The model has no submesh “%1”. “model get” lists what it has.").arg(submesh.text()));
        }
        edits.hiddenSubmeshes.removeAll(submesh.text());
        if (arguments["hidden"].flag()) {
            edits.hiddenSubmeshes.append(submesh.text());
        }
    }
    edits.hiddenSubmeshes.sort();
    return {};
}

Result<> setShapeWeight(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const QString& shape = arguments["shape"].text();
    if (std::ranges::count(model.content().morphs, shape, &Morph::name) == 0) {
        return fail(Text::tr("The model has no blend shape “%1”. “model get” lists what it has.").arg(shape));
    }
    edits.morphs.erase(shape);
    if (arguments.has("weight")) {
        edits.morphs[shape] = arguments["weight"].number();
    }
    return {};
}

Result<> setSocket(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    auto socket = std::ranges::find(edits.sockets, arguments["socket"].text(), &Socket::name);
    if (socket == edits.sockets.end()) {
        socket = edits.sockets.insert(socket, {arguments["socket"].text()});
    }
    *socket = withArguments(*socket, arguments);
    if (socket->name.isEmpty() || std::ranges::count(edits.sockets, socket->name, &Socket::name) > 1) {
        return fail(Text::tr("A socket needs a name that no other has."));
    }
    if (std::ranges::count(model.content().bones, socket->bone, &Bone::name) == 0) {
        return fail(Text::tr("The model has no bone “%1”. “model get” lists what it has.").arg(socket->bone));
    }
    return {};
}

/// What it holds in this level follows a change of its name.
Result<Value> editSocket(Editor& editor, ModelShelf& shelf, const Arguments& arguments) {
    const QString& name = arguments["model"].text();
    Transaction transaction(editor.document, Text::tr("Change %1").arg(name.section('/', -1)));
    const auto change = [&](const Model& model, ModelEdits& edits) { return setSocket(model, edits, arguments); };
    CORBEL_TRY(shelf.edit(name, change, {"model socket", arguments}));
    if (arguments.has("name")) {
        renameSocket(transaction.world(), name, arguments["socket"].text(), arguments["name"].text());
        followSockets(transaction.world(), editor.models());
    }
    CORBEL_TRY(transaction.commit());
    return {};
}

Result<> removeSocket(const Model& /*model*/, ModelEdits& edits, const Arguments& arguments) {
    const QString& name = arguments["socket"].text();
    if (std::erase_if(edits.sockets, [&](const Socket& socket) { return socket.name == name; }) == 0) {
        return fail(Text::tr("The model has no socket “%1”. “model get” lists what it has.").arg(name));
    }
    return {};
}

Result<> mapBone(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const ModelContent* skeleton = &model.content();
    if (arguments.has("of")) {
        const Clip* clip = model.findClip(arguments["of"].text());
        const auto donor = std::ranges::find_if(skeleton->donors, [&](const ModelContent& each) {
            return clip && std::ranges::count(each.takes, clip->take, &Take::name) > 0;
        });
        if (donor == skeleton->donors.end()) {
            return fail(Text::tr("“%1” is no clip from another skeleton.").arg(arguments["of"].text()));
        }
        skeleton = &*donor;
    }
    const QString& joint = arguments["joint"].text();
    const QString& bone = arguments["bone"].text();
    if (!bone.isEmpty() && std::ranges::count(skeleton->bones, bone, &Bone::name) == 0) {
        return fail(Text::tr("The model has no bone “%1”. “model get” lists what it has.").arg(bone));
    }
    BoneCorrections& corrections = arguments.has("of") ? edits.donorBones : edits.ownBones;
    if (const int before = BoneMap(*skeleton, corrections)[joint]; before >= 0) {
        corrections[skeleton->bones[before].name].clear();
    }
    if (!bone.isEmpty()) {
        corrections[bone] = joint;
    }
    return {};
}

} // namespace

void addRigCommands(Editor& editor, ModelShelf& shelf) {
    addModelEdit(editor, shelf, "model hide", Text::tr("Hides submeshes of a model, or with 0 shows them again."),
                 {typedField("submeshes", {}, FieldType::Texts), flagField("hidden", {}).optional(true)},
                 hideSubmeshes);
    addModelEdit(editor, shelf, "model shape",
                 Text::tr("Sets a blend shape's weight wherever no clip does, or with none takes the file's again."),
                 {textField("shape"), numberField("weight", {}, -10, 10).optional()}, setShapeWeight);
    editor.commands.add(
        {.id = "model socket",
         .help = Text::tr("Changes a socket, or adds one on a bone."),
         .parameters = withOptions<Socket>({textField("model", Text::tr("Model")), textField("socket")}),
         .capability = Capability::File,
         .run = std::bind_front(editSocket, std::ref(editor), std::ref(shelf))});
    addModelEdit(editor, shelf, "model unsocket", Text::tr("Removes a socket."), {textField("socket")}, removeSocket);
    QStringList joints;
    std::ranges::transform(humanoidJoints(), std::back_inserter(joints), &HumanoidJoint::word);
    addModelEdit(
        editor, shelf, "model map",
        Text::tr("Says which bone is a joint of a humanoid: in the model, or in the skeleton that the clip -of "
                 "came from. Its clips are retargeted again."),
        {choiceField("joint", {}, joints), textField("bone"), textField("of").option().optional()}, mapBone);
}

} // namespace corbel
