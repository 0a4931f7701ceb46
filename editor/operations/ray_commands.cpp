// `ray cast`: what a script finds when it looks along a line.

#include "operations/operations.h"

namespace corbel {

namespace {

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

    const std::optional<SurfaceHit> hit = firstSurface(editor.surfacesOf(world), {}, ray, counts);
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
