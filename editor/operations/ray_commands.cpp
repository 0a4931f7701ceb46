// `ray cast`: what a script finds when it looks along a line.

#include "operations/operations.h"

namespace corbel {

namespace {

std::optional<SurfaceHit> firstOnCells(const World& world, const Ray& ray) {
    const std::optional<Hit> hit = castRay(world, ray);
    if (!hit || hit->sky) {
        return std::nullopt;
    }
    const Finish* finish = finishOf(world.cell(hit->face.cell), hit->face);
    return SurfaceHit{.distance = hit->distance,
                      .point = hit->point,
                      .normal = hit->normal,
                      .material = world.materialName(finish->material)};
}

Result<Value> describeRay(const Editor& editor, const World& world, const Arguments& arguments) {
    const Vec3& direction = arguments["direction"].triple();
    if (glm::length(direction) == 0) {
        return fail(Text::tr("A direction cannot be zero."));
    }
    const Ray ray{arguments["origin"].triple(), glm::normalize(direction)};
    const bool meetsProps = arguments["props"].flag();
    const auto counts = [&](const ObjectSurface& surface) {
        return meetsProps ? surface.canBeStoodOn() : surface.isFixture;
    };

    std::optional<SurfaceHit> hit = firstOnCells(world, ray);
    if (const auto nearer = editor.surfacesOf(world).castRay(ray, hit ? hit->distance : infinity, counts)) {
        hit = nearer;
    }
    if (!hit) {
        return {};
    }
    const Value object = hit->owner == 0 ? Value() : Value(hit->owner);
    return List{"distance", std::round(hit->distance * 1e6) / 1e6,
                "normal",   storedPoint(hit->normal),
                "material", hit->material,
                "point",    storedPoint(hit->point),
                "object",   object};
}

} // namespace

void addRayCommands(Editor& editor) {
    editor.addQuery(
        "ray cast",
        Text::tr(
            "The first surface of a cell or a patch from a point along a direction: a dict of its distance, normal, "
            "material, point and object. Empty if there is none but the sky. It passes entities, unless -props is 1."),
        {typedField("origin", {}, FieldType::Point), typedField("direction", {}, FieldType::Point),
         flagField("props", {}).option().optional(false)},
        std::bind_front(describeRay, std::cref(editor)));
}

} // namespace corbel
