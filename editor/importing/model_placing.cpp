// `place model`, which stands a model in the level or puts it into a character's hand.
#include "importing/model_shelf.h"
#include "objects/entity_holds.h"
#include "operations/view/placing.h"

namespace corbel {

namespace {

/// A model that has a socket of this name comes with a light in it.
constexpr const char* flameSocket = "flame";

/// The socket that a small, still thing goes into when it is dropped on a character. Empty if there is none.
QString socketUnderPointer(const Editor& editor, const Model& item) {
    const Entity* carrier = editor.world().find<Entity>(editor.aim.object);
    const std::shared_ptr<const Model> model = carrier ? editor.models().find(carrier->model) : nullptr;
    if (!model || !item.clips().empty() || item.extent() >= model->extent() * carrier->scale) {
        return {};
    }
    return freeSocketNear(editor.world(), editor.models(), *carrier, editor.aim.seenPoint());
}

Result<> lightFlame(const Editor& editor, const Value& id, const Vec3& position) {
    const Result<Value> light = editor.run({"light add",
                                            {{"kind", "point"},
                                             {"position", position},
                                             {"color", Vec3(1, 0.6, 0.25)},
                                             {"power", 40.0},
                                             {"size", 0.25},
                                             {"flicker", 0.3}}});
    CORBEL_TRY(light);
    CORBEL_TRY(editor.run({"object attach", {{"ids", List{*light}}, {"carrier", id}, {"socket", flameSocket}}}));
    return {};
}

Result<Value> placeModel(Editor& editor, const QString& name) {
    const auto loaded = editor.models().load(name);
    CORBEL_TRY(loaded);
    const Model& model = **loaded;
    const ObjectId carrier = editor.aim.object;
    const QString socket = socketUnderPointer(editor, model);
    const std::optional<Vec3> spot =
        socket.isEmpty() ? standingSpot(editor, aimOrMiddle(editor)) : editor.aim.seenPoint();
    if (!spot) {
        return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
    }
    const Clip* clip = clipFor(model.clips(), "idle");
    if (!clip && !model.clips().empty()) {
        clip = &model.clips().front();
    }

    // A model whose origin is above its underside is raised to stand on the floor.
    const Box box = clip ? model.boundsOf(model.skin(model.pose(clip, 0))) : model.restBounds();
    const Vec3 position = snapped(*spot + Vec3(0, std::max(snapped(-box.min.y, 0.01), 0.0), 0));
    const bool hasFlame = std::ranges::count(model.edits().sockets, flameSocket, &Socket::name) > 0;
    Transaction transaction(editor.document, Text::tr("Add Entity"));
    Result<Value> id = editor.run({"entity add",
                                   {{"class", propClass},
                                    {"position", position},
                                    {"name", name.section('/', -1)},
                                    {"model", name},
                                    {"clip", clip ? clip->name : QString()},
                                    {"static", clip == nullptr && !hasFlame}}});
    CORBEL_TRY(id);
    if (hasFlame) {
        CORBEL_TRY(lightFlame(editor, *id, position));
    }
    if (!socket.isEmpty()) {
        CORBEL_TRY(editor.run({"object attach", {{"ids", List{*id}}, {"carrier", carrier}, {"socket", socket}}}));
    }
    CORBEL_TRY(transaction.commit());
    editor.document.select({.objects = {id->id()}});
    return id;
}

} // namespace

void addPlacingCommand(Editor& editor) {
    editor.commands.add(
        {.id = "place model",
         .help =
             Text::tr("Stands a model on the floor under the pointer, or in the middle of the view, and returns its "
                      "id. On a character, a prop goes into the nearest free socket."),
         .parameters = {textField("model", Text::tr("Model"))},
         .run = [&editor](const Arguments& arguments) { return placeModel(editor, arguments["model"].text()); }});
}

} // namespace corbel
