// Particles, as soft round dots that fly as Corbel's do.
#include "godot/scene_writer.h"

namespace corbel::godot {
namespace {

/// White, with these alphas at these places.
Variant fadeOf(ResourceText& text, const QString& name, const std::vector<float>& places,
               const std::vector<float>& alphas) {
    std::vector<float> colours;
    for (const float alpha : alphas) {
        colours.insert(colours.end(), {1, 1, 1, alpha});
    }
    return text.internal("Gradient", name,
                         {{"offsets", Variant::floats("PackedFloat32Array", places)},
                          {"colors", Variant::floats("PackedColorArray", colours)}});
}

Variant dotOf(SceneWriter& writer, const Particles& source, const QString& key) {
    // Of GradientTexture2D and BaseMaterial3D.
    constexpr int radial = 1;
    constexpr int adds = 1;
    constexpr int unshaded = 0;
    constexpr int facesTheCamera = 3;
    constexpr int turnsAboutY = 2;
    ResourceText& text = writer.text;
    const Variant image = text.internal("GradientTexture2D", key,
                                        {{"gradient", fadeOf(text, key + "_dot", {0, 0.5F, 1}, {1, 0.55F, 0})},
                                         {"fill", radial},
                                         {"fill_from", Variant::made("Vector2", {0.5, 0.5})},
                                         {"fill_to", Variant::made("Vector2", {1.0, 0.5})}});
    const bool glows = source.glow > 0;
    const bool isRain = source.kind == ParticleKind::Rain;
    const Vec3 light = lightFacing(writer.scene.lightAround(source.position), {0, 1, 0});
    const Variant material =
        text.internal("StandardMaterial3D", key,
                      {{"transparency", alphaBlends},
                       {"blend_mode", glows ? adds : 0},
                       {"shading_mode", unshaded},
                       {"vertex_color_use_as_albedo", true},
                       {"albedo_color", Variant::colour(glows ? source.colour : source.colour * light, source.opacity)},
                       {"albedo_texture", image},
                       {"billboard_mode", isRain ? turnsAboutY : facesTheCamera},
                       {"billboard_keep_scale", true}});
    constexpr double streakSeconds = 0.04;
    const double height = source.size + (isRain ? std::abs(source.speed) * streakSeconds : 0);
    return text.internal("QuadMesh", key,
                         {{"material", material}, {"size", Variant::made("Vector2", {source.size, height})}});
}

} // namespace

void describeParticles(SceneWriter& writer, const exporting::Node& node, SceneNode& result) {
    const auto* source = writer.scene.world().find<Particles>(node.id);
    if (!source) {
        return;
    }
    constexpr int fromABox = 3;
    const auto pointAt = [](double age, double size) {
        constexpr int straight = 1;
        return std::vector<Variant>{Variant::made("Vector2", {age, size}), 0.0, 0.0, straight, straight};
    };
    std::vector<Variant> sizes = pointAt(0, 1);
    std::ranges::copy(pointAt(1, source->growth), std::back_inserter(sizes));
    const Variant growth = writer.text.internal(
        "Curve", node.key,
        {{"max_value", std::max(source->growth, 1.0)}, {"_data", Variant::list(sizes)}, {"point_count", 2}});
    const bool fadesEarly = source->kind == ParticleKind::Fire || source->kind == ParticleKind::Smoke;
    result.type = "CPUParticles3D";
    result.fields = {
        {"emitting", source->on},
        {"cast_shadow", 0},
        {"gi_mode", 0},
        {"amount", std::clamp(static_cast<int>(source->rate * source->life), 1, particleLimit)},
        {"lifetime", source->life},
        {"preprocess", source->life},
        {"mesh", dotOf(writer, *source, node.key)},
        {"emission_shape", fromABox},
        {"emission_box_extents", source->area / 2.0},
        {"direction", Vec3(0, source->speed < 0 ? -1 : 1, 0)},
        {"spread", source->spread},
        {"gravity", Vec3(0, -source->gravity, 0)},
        {"initial_velocity_min", std::abs(source->speed)},
        {"initial_velocity_max", std::abs(source->speed)},
        {"scale_amount_curve", growth},
        {"color_ramp", fadeOf(writer.text, node.key, {0, 0.12F, fadesEarly ? 0.3F : 0.8F, 1}, {0, 1, 1, 0})}};
}

} // namespace corbel::godot
