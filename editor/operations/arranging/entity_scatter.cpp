#include "operations/arranging/entity_scatter.h"

#include "operations/objects.h"
#include "world/objects/layers.h"
#include "world/spans.h"

#include <glm/gtx/quaternion.hpp>

namespace corbel {

std::vector<Field> scatterOptions() {
    return {numberField("radius", Text::tr("Radius"), 0.1, 20, Text::tr("m"), 0.25).optional(1.5),
            numberField("spacing", Text::tr("Spacing"), 0.1, 50, Text::tr("m"), 0.25).optional(1.0),
            numberField("smallest", Text::tr("Size from"), 0.01, 100).optional(0.8),
            numberField("largest", Text::tr("to", "as in: size from 1 to 2"), 0.01, 100).optional(1.2),
            flagField("turn", Text::tr("Turn")).optional(true),
            flagField("lean", Text::tr("Lean")).optional(false)};
}

ScatterStroke::ScatterStroke(const Editor& editor, const World& world, Arguments settings, QStringList models,
                             std::uint32_t seed)
    : editor_(editor), world_(world), settings_(std::move(settings)), models_(std::move(models)), random_(seed),
      radius_(settings_["radius"].number()), spacing_(settings_["spacing"].number()) {
    for (const Entity& entity : world.all<Entity>()) {
        if (!entity.isBox()) {
            occupy(entity.position);
        }
    }
}

void ScatterStroke::occupy(const Vec3& point) {
    taken_.emplace(squareOf(point), point);
}

bool ScatterStroke::hasRoom(const Vec3& point) const {
    for (const CellPos square : CellRect::of(squareOf(point)).grown(1)) {
        const auto [first, end] = taken_.equal_range(square);
        if (std::any_of(first, end, [&](const auto& other) { return glm::distance(other.second, point) < spacing_; })) {
            return false;
        }
    }
    return true;
}

/// On floors, patches and boxes that are not too steep, and never through a wall.
std::optional<SurfaceHit> ScatterStroke::groundAt(const Vec3& centre, const Vec2& offset) const {
    constexpr double steepest = 0.5; // The Y of its normal.
    const double headroom = nearestGap(world_, centre).value_or(Gap{.ceiling = infinity}).ceiling - centre.y;
    const Vec3 above = centre + Vec3(0, std::clamp(headroom * 0.9, 0.01, std::max(radius_, 0.5)), 0);
    const Vec3 way = atHeight(offset, 0);
    if (glm::length(way) > 0 && castRay(world_, {above, glm::normalize(way)}, glm::length(way))) {
        return std::nullopt;
    }
    const auto isGround = [](const ObjectSurface& surface) { return surface.isFixture || surface.isBox(); };
    std::optional<SurfaceHit> hit = firstSurface(editor_.surfacesOf(world_), {}, {above + way, {0, -1, 0}}, isGround);
    if (!hit || hit->normal.y < steepest || centre.y - hit->point.y > std::max(radius_, 0.5)) {
        return std::nullopt;
    }
    return hit;
}

Call ScatterStroke::propAt(const SurfaceHit& spot) {
    Placement placement{.yaw = settings_["turn"].flag() ? std::round(random_.real(-179, 180)) : 0};
    if (settings_["lean"].flag()) {
        placement.apply(Motion::about({}, glm::mat3_cast(glm::rotation(Vec3(0, 1, 0), spot.normal))));
    }
    const double scale = snapped(random_.real(settings_["smallest"].number(), settings_["largest"].number()), 0.01);
    const QString model = models_[random_.integer(0, static_cast<int>(models_.size()) - 1)];
    return {"entity add",
            {{"class", propClass},
             {"position", snapped(spot.point)},
             {"name", model.section('/', -1)},
             {"model", model},
             {"yaw", placement.yaw},
             {"pitch", placement.pitch},
             {"roll", placement.roll},
             {"scale", scale}}};
}

std::vector<Call> ScatterStroke::dab(const Vec3& centre) {
    constexpr double triesForEachPlace = 4;
    constexpr double mostTries = 4000;
    const double places = std::numbers::pi * radius_ * radius_ / (spacing_ * spacing_);
    const auto tries = static_cast<int>(std::clamp(places * triesForEachPlace, 1.0, mostTries));
    std::vector<Call> calls;
    for (int tried = 0; tried < tries; ++tried) {
        const double distance = radius_ * std::sqrt(random_.unit()); // Evenly over the area.
        const Vec2 offset = ground(heading(random_.real(0, 360))) * distance;
        if (const std::optional<SurfaceHit> spot = groundAt(centre, offset); spot && hasRoom(snapped(spot->point))) {
            occupy(snapped(spot->point));
            calls.push_back(propAt(*spot));
        }
    }
    return calls;
}

std::vector<ObjectId> propsAround(const World& world, const Vec3& centre, double radius, const QStringList& models) {
    std::vector<ObjectId> ids;
    for (const Entity& entity : world.all<Entity>()) {
        const bool isMeant = glm::distance(entity.position, centre) <= radius &&
                             entity.className == QLatin1String(propClass) && models.contains(entity.model);
        if (isMeant && !isHidden(world, entity.id) && !isLocked(world, entity.id)) {
            ids.push_back(entity.id);
        }
    }
    return ids;
}

QStringList modelsAmong(const World& world, const std::vector<ObjectId>& ids) {
    QStringList models;
    for (const ObjectId id : withDescendants(world, ids)) {
        if (const auto* entity = world.find<Entity>(id); entity && !entity->model.isEmpty()) {
            models.append(entity->model);
        }
    }
    models.removeDuplicates();
    return models;
}

void addScatterCommand(Editor& editor) {
    std::vector<Field> parameters{textField("model"), typedField("centre", {}, FieldType::Point)};
    for (const Field& option : scatterOptions()) {
        parameters.push_back(option.option());
    }
    parameters.push_back(integerField("seed").option().optional(0));
    const auto scatter = [&editor](const Arguments& arguments) -> Result<Value> {
        const auto seed = static_cast<std::uint32_t>(arguments["seed"].integer());
        ScatterStroke stroke(editor, editor.world(), arguments, {arguments["model"].text()}, seed);
        const std::vector<Call> calls = stroke.dab(arguments["centre"].triple());
        Transaction transaction(editor.document, Text::tr("Scatter"));
        List ids;
        for (const Call& call : calls) {
            const Result<Value> id = editor.run(call);
            CORBEL_TRY(id);
            ids.push_back(*id);
        }
        CORBEL_TRY(transaction.commit());
        return ids;
    };
    editor.commands.add(
        {.id = "entity scatter",
         .help = Text::tr("Fills a circle of the ground with props of random turn and size, and returns their ids. "
                          "They keep the spacing from each other and from other entities."),
         .parameters = parameters,
         .capability = Capability::Edit,
         .run = scatter});
}

} // namespace corbel
