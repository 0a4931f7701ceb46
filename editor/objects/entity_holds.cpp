#include "objects/entity_holds.h"

#include "assets/models/posing.h"
#include "operations/arranging/parenting.h"
#include "operations/objects.h"
#include "operations/problems.h"
#include "scene/holds.h"

namespace corbel {

namespace {

std::shared_ptr<const Model> modelOfCarrier(const Models& models, const Entity* carrier) {
    return carrier && !carrier->model.isEmpty() ? models.find(carrier->model) : nullptr;
}

/// From a socket's space into the level, at the start of the carrier's clip.
std::optional<glm::dmat4> socketMatrixOf(const Models& models, const Entity* carrier, const QString& socket) {
    const std::shared_ptr<const Model> model = modelOfCarrier(models, carrier);
    if (!model) {
        return std::nullopt;
    }
    const std::optional<glm::dmat4> inModel =
        model->socketIn(model->skin(Playback{carrier->clip}.poseAt(*model, 0)), socket);
    return inModel ? std::optional(carrier->matrix() * *inModel) : std::nullopt;
}

/// As far as the rounding of a placement lets them be.
bool areSamePlace(const glm::dmat4& a, const glm::dmat4& b) {
    constexpr double leeway = 0.001;
    return std::ranges::all_of(std::array{0, 1, 2, 3},
                               [&](int column) { return glm::distance(a[column], b[column]) < leeway; });
}

void changeHoldable(World& world, ObjectId id, const std::function<void(Holdable&)>& change) {
    world.changeObject(id, [&]<typename T>(T& object) {
        if constexpr (std::derived_from<T, Holdable>) {
            change(object);
        }
    });
}

Result<Value> attachObjects(const Editor& editor, World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    const QString& socket = arguments["socket"].text();
    const Entity* carrier = world.find<Entity>(arguments["carrier"].id());
    if (!carrier) {
        return fail(noSuchObject(arguments["carrier"].id()));
    }
    if (!socket.isEmpty() && !socketMatrixOf(editor.models(), carrier, socket)) {
        return fail(Text::tr("The model has no socket “%1”. “model get” lists what it has.").arg(socket));
    }
    if (!std::ranges::all_of(*ids, [&](ObjectId id) { return findHoldable(world, id) != nullptr; })) {
        return fail(Text::tr("A socket can hold only entities and lights."));
    }
    const double carrierScale = carrier->scale;
    CORBEL_TRY(reparent(world, *ids, carrier->id));
    for (const ObjectId id : *ids) {
        changeHoldable(world, id, [&](Holdable& object) {
            object.socket = socket;
            object.setSeat(Placement{.scale = object.scale / carrierScale, .stretch = object.stretch}.matrix());
        });
        startRiding(world, id);
    }
    followSockets(world, editor.models());
    return {};
}

Result<Value> holdSelection(Editor& editor) {
    const World& world = editor.world();
    std::vector<ObjectId> items = editor.document.selection().objects;
    const auto bonesOf = [&](ObjectId id) {
        const std::shared_ptr<const Model> model = modelOfCarrier(editor.models(), world.find<Entity>(id));
        return model && !model->edits().sockets.empty() ? model->content().bones.size() : 0;
    };
    const auto carrier = std::ranges::max_element(items, {}, bonesOf);
    if (items.size() != 2 || bonesOf(*carrier) == 0) {
        return fail(Text::tr("Select a character that has sockets, and one thing for it to hold."));
    }
    const Entity& character = *world.find<Entity>(*carrier);
    items.erase(carrier);
    const QString socket = freeSocketNear(world, editor.models(), character, pivotOf(world, items[0]));
    if (socket.isEmpty()) {
        return fail(Text::tr("All of its sockets hold something. Empty one, or add one in the model editor."));
    }
    return editor.run({"object attach", {{"ids", listOf(items)}, {"carrier", character.id}, {"socket", socket}}});
}

} // namespace

void addHoldCommands(Editor& editor) {
    editor.addEdit(
        {.id = "object attach",
         .title = Text::tr("Put in Socket"),
         .help = Text::tr("Puts entities or lights into a socket or onto a bone of an entity's model, with which "
                          "they then move. With an empty name they only ride on the entity."),
         .parameters = {idsField(), idField("carrier"), textField("socket")}},
        std::bind_front(attachObjects, std::cref(editor)));
    editor.commands.add(
        {.id = "arrange hold",
         .title = Text::tr("Put in Socket"),
         .help = Text::tr("Puts the selected prop or light into the nearest free socket of the selected character."),
         .menu = "objects/group",
         .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
         .run = [&editor](const Arguments&) { return holdSelection(editor); }});
}

void followSockets(World& world, const Models& models) {
    const Holds holds = holdsOf(world);
    std::vector<ObjectId> ids;
    std::ranges::transform(holds, std::back_inserter(ids), &Holds::value_type::first);
    std::ranges::stable_sort(ids, {},
                             [&](ObjectId id) { return ancestorsOf(world, id).size(); }); // A carrier may be held.
    for (const ObjectId id : ids) {
        const SocketHold& hold = holds.at(id);
        const std::optional<glm::dmat4> socket = socketMatrixOf(models, world.find<Entity>(hold.carrier), hold.socket);
        if (!socket) {
            continue;
        }
        Placement placement = Placement::of(*socket * hold.seat);
        if (world.find<Light>(id)) {
            placement.scale = 1;
            placement.stretch = Vec3(1);
        }
        if (!areSamePlace(placement.matrix(), world.header(id)->matrix())) {
            changeHoldable(world, id, [&](Placement& object) { object = placement; });
        }
    }
}

Result<> settleHolds(const Editor& editor, World& world, const EditTrace& trace) {
    bool mayHaveMovedACarrier = false;
    for (const ObjectId id : trace.written) {
        const Entity* entity = world.find<Entity>(id);
        mayHaveMovedACarrier =
            mayHaveMovedACarrier || (entity && !entity->model.isEmpty() && !world.childrenOf(id).empty());
        const Holdable* held = findHoldable(world, id);
        if (!held || held->socket.isEmpty() || std::ranges::binary_search(trace.written, held->parent)) {
            continue;
        }
        const std::optional<glm::dmat4> socket =
            socketMatrixOf(editor.models(), world.find<Entity>(held->parent), held->socket);
        if (socket && !areSamePlace(*socket * held->seatMatrix(), held->matrix())) {
            changeHoldable(world, id,
                           [&](Holdable& object) { object.setSeat(glm::inverse(*socket) * object.matrix()); });
        }
    }
    if (mayHaveMovedACarrier) {
        followSockets(world, editor.models());
    }
    return {};
}

void renameSocket(World& world, const QString& model, const QString& from, const QString& to) {
    for (const auto& [id, hold] : holdsOf(world)) {
        const Entity* carrier = world.find<Entity>(hold.carrier);
        if (carrier && carrier->model == model && findHoldable(world, id)->socket == from) {
            changeHoldable(world, id, [&](Holdable& object) { object.socket = to; });
        }
    }
}

void findLostHolds(const World& world, const Models& models, std::vector<Problem>& problems) {
    for (const auto& [id, hold] : holdsOf(world)) {
        if (findHoldable(world, id)->socket.isEmpty() ||
            socketMatrixOf(models, world.find<Entity>(hold.carrier), hold.socket)) {
            continue;
        }
        const Call letGo{"object attach", {{"ids", List{id}}, {"carrier", hold.carrier}, {"socket", ""}}};
        problems.push_back(
            {.kind = "missing-socket",
             .error = false,
             .message = Text::tr("%1: %2").arg(
                 titleOf(world, id),
                 Text::tr("The model has no socket “%1”. “model get” lists what it has.").arg(hold.socket)),
             .object = id,
             .fixes = {{Text::tr("Let it only ride along"), letGo}}});
    }
}

QString freeSocketNear(const World& world, const Models& models, const Entity& carrier, const Vec3& point) {
    const std::shared_ptr<const Model> model = modelOfCarrier(models, &carrier);
    if (!model) {
        return {};
    }
    QString nearest;
    double least = infinity;
    for (const Socket& socket : model->edits().sockets) {
        const auto isInIt = [&](ObjectId id) {
            return findHoldable(world, id) && findHoldable(world, id)->socket == socket.name;
        };
        const std::optional<glm::dmat4> matrix = socketMatrixOf(models, &carrier, socket.name);
        if (!matrix || std::ranges::any_of(world.childrenOf(carrier.id), isInIt)) {
            continue;
        }
        constexpr double clearlyNearer = 0.8; // Between the two hands, the first wins.
        if (const double distance = glm::distance(Vec3((*matrix)[3]), point); distance < clearlyNearer * least) {
            least = distance;
            nearest = socket.name;
        }
    }
    return nearest;
}

void offerSockets(InspectorSection& section, const Editor& editor, const Holdable& object) {
    const std::shared_ptr<const Model> model =
        modelOfCarrier(editor.models(), editor.world().find<Entity>(object.parent));
    if (!model) {
        return;
    }
    QStringList names{QString()};
    std::ranges::transform(model->edits().sockets, std::back_inserter(names), &Socket::name);
    std::ranges::transform(model->content().bones, std::back_inserter(names), &Bone::name);
    names.append(object.socket);
    names.removeDuplicates();
    InspectorRow row{choiceField("socket", Text::tr("Held by"), names), object.socket};
    row.field.choiceTitles = QStringList{Text::tr("None")};
    row.change = [id = object.id, carrier = object.parent](const Value& socket, int /*axis*/) {
        return std::vector<Call>{{"object attach", {{"ids", List{id}}, {"carrier", carrier}, {"socket", socket}}}};
    };
    section.rows.insert(section.rows.begin() + 1, row);
}

} // namespace corbel
