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

/// Where the origin of a model with these bounds goes. A small one hangs from a ceiling, or high on a wall.
std::optional<Vec3> spotOfModel(const Editor& editor, const Box& box) {
    constexpr double tallestHung = 0.75;
    constexpr double lowestHung = 1.2;   // Over the floor.
    constexpr double deepestRoots = 0.1; // As a share of its height.
    constexpr double steep = 0.5;        // The Y of a normal.

    const Aim aim = aimOrMiddle(editor);
    const std::optional<Vec3> foot = standingSpot(editor, aim);
    if (!foot) {
        return std::nullopt;
    }
    const Vec3 size = box.max - box.min;
    const Vec3 normal = aim.surface ? aim.surface->normal : aim.hit->normal;
    const bool isSky = !aim.surface && aim.hit->sky;
    if (size.y <= tallestHung && normal.y < steep && aim.seenPoint().y >= foot->y + lowestHung && !isSky) {
        const double halfDepth = glm::dot(glm::abs(normal), size) / 2;
        return aim.seenPoint() + normal * halfDepth - box.centre();
    }
    // A tree's roots belong under its origin. One whose origin is higher up is raised to stand on the floor.
    const bool isRaised = -box.min.y > deepestRoots * size.y;
    return *foot + Vec3(0, isRaised ? snapped(-box.min.y, 0.01) : 0, 0);
}

Result<Value> placeModel(Editor& editor, const QString& name) {
    const auto loaded = editor.models().load(name);
    CORBEL_TRY(loaded);
    const Model& model = **loaded;
    const ObjectId carrier = editor.aim.object;
    const QString socket = socketUnderPointer(editor, model);
    const Clip* clip = clipFor(model.clips(), "idle");
    if (!clip && !model.clips().empty()) {
        clip = &model.clips().front();
    }

    const Box box = clip ? model.boundsOf(model.skin(model.pose(clip, 0))) : model.restBounds();
    const std::optional<Vec3> spot = socket.isEmpty() ? spotOfModel(editor, box) : editor.aim.seenPoint();
    if (!spot) {
        return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
    }
    const Vec3 position = snapped(*spot);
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
                      "id. A small one hangs from a ceiling or high on a wall. On a character, a prop goes into the "
                      "nearest free socket."),
         .parameters = {textField("model", Text::tr("Model"))},
         .run = [&editor](const Arguments& arguments) { return placeModel(editor, arguments["model"].text()); }});
}

} // namespace corbel
