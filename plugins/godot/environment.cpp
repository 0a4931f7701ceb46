// The sky, the air, the exposure and the lightmap; and reflection probes.
#include "godot/scene_writer.h"
#include "godot/sky_panorama.h"
#include "scene/rooms.h"

namespace corbel::godot {
namespace {

using namespace exporting;

// Of Environment.
constexpr int showsAColour = 1;
constexpr int showsSky = 2;
constexpr int ambientIsAColour = 2;

constexpr int linearCurve = 0;
constexpr int filmicCurve = 2;

double brightestOf(const Vec3& light) {
    return std::max({light.x, light.y, light.z, 1e-6});
}

/// The Compatibility renderer takes every colour for sRGB, even one from an image of floats.
constexpr const char* skyFunction = R"(
uniform sampler2D panorama : filter_linear;

vec3 sky_along(vec3 way) {
    vec2 place = vec2(atan(way.x, -way.z) / TAU, clamp(acos(way.y) / PI, 0.002, 0.998));
    vec3 light = textureLod(panorama, place, 0.0).rgb;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    return max(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 0.0);
#else
    return light;
#endif
}
)";

Variant skyMaterialOf(SceneWriter& writer, const QString& name, const char* head, const char* body,
                      const Variant& panorama) {
    const Variant shader = writer.text.internal("Shader", name, {{"code", head + QString(skyFunction) + '\n' + body}});
    return writer.text.internal("ShaderMaterial", name, {{"shader", shader}, {"shader_parameter/panorama", panorama}});
}

/// As in Corbel and in Quake, they hide whatever stands behind them.
void addSkyFaces(SceneWriter& writer, const Variant& panorama) {
    const Variant material = skyMaterialOf(
        writer, "faces", "shader_type spatial;\nrender_mode unshaded, fog_disabled;\n",
        "void fragment() {\n    ALBEDO = sky_along(normalize(mat3(INV_VIEW_MATRIX) * VERTEX));\n}\n", panorama);
    writer.addFixture("SkyFaces",
                      {.type = "MeshInstance3D",
                       .fields = {{"material_override", material},
                                  {"cast_shadow", 0},
                                  {"gi_mode", 0},
                                  {"mesh", writer.file("ArrayMesh", writer.resources.mesh(writer.tree.skyFaces))}}});
}

Variant addSky(SceneWriter& writer) {
    const QString image = writer.folder.add("sky", "sky", "panorama", "exr", exrOf(panoramaOf(writer.scene)));
    writer.folder.addImportSettings(image, textureImporter, "compress/mode=3\ndetect_3d/compress_to=0\n");
    const Variant panorama = writer.file("Texture2D", image);
    addSkyFaces(writer, panorama);
    const Variant material = skyMaterialOf(writer, "sky", "shader_type sky;\n",
                                           "void sky() {\n    COLOR = sky_along(EYEDIR);\n}\n", panorama);
    return writer.text.internal("Sky", "sky", {{"sky_material", material}});
}

void addFog(const WorldSettings& settings, Fields& fields) {
    if (settings.fog <= 0 && settings.mist <= 0) {
        return;
    }

    fields.insert(fields.end(),
                  {{"fog_enabled", true},
                   {"fog_light_color", Variant::colour(settings.fogColour / brightestOf(settings.fogColour))},
                   {"fog_light_energy", brightestOf(settings.fogColour)},
                   {"fog_density", settings.fog},
                   {"fog_sky_affect", 0.0}}); // The sky's picture has it already.
    if (settings.mist > 0) {
        // Godot's goes by a point's depth in it alone. This makes it as thick as Corbel's is from a few steps away.
        constexpr double usualDistance = 8;
        fields.insert(fields.end(), {{"fog_height", settings.mistLevel + settings.mistFade},
                                     {"fog_height_density", settings.mist * usualDistance / (2 * settings.mistFade)}});
    }
}

} // namespace

void addEnvironment(SceneWriter& writer) {
    const WorldSettings& settings = writer.scene.world().settings();
    Fields fields{{"ambient_light_source", ambientIsAColour},
                  {"ambient_light_color", Variant::colour(settings.ambient / brightestOf(settings.ambient))},
                  {"ambient_light_energy", brightestOf(settings.ambient)},

                  {"tonemap_mode", settings.toneCurve == ToneCurve::Filmic ? filmicCurve : linearCurve},
                  {"tonemap_exposure", std::exp2(settings.exposure)}};
    if (settings.toneCurve == ToneCurve::Filmic) {
        fields.emplace_back("tonemap_white", 6.0);
    }
    if (settings.bloom > 0) {
        fields.insert(fields.end(), {{"glow_enabled", true}, {"glow_intensity", std::min(settings.bloom * 6, 1.0)}});
    }
    addFog(settings, fields);
    if (writer.tree.skyFaces.empty()) {
        fields.emplace_back("background_mode", showsAColour);
    } else {
        fields.insert(fields.end(), {{"background_mode", showsSky}, {"sky", addSky(writer)}});
    }
    writer.addFixture("Environment",
                      {.type = "WorldEnvironment",
                       .fields = {{"environment", writer.text.internal("Environment", "level", fields)}}});
}

void addLightmap(SceneWriter& writer) {
    if (writer.tree.sheet.empty()) {
        return;
    }
    const FloatImage light = writer.tree.sheet.picture(writer.scene.world().settings().ambient);
    const QString image = writer.folder.add("light", "lightmap", "map", "exr", exrOf(light));
    writer.folder.addImportSettings(image, "importer=\"2d_array_texture\"\ntype=\"CompressedTexture2DArray\"\n",
                                    "compress/mode=3\ncompress/channel_pack=1\nmipmaps/generate=false\n"
                                    "slices/horizontal=1\nslices/vertical=1\n");
    std::vector<Variant> users;
    for (const auto& [path, area] : writer.litMeshes) {
        constexpr int noSubInstance = -1;
        users.insert(users.end(), {Variant::made("NodePath", {"../" + path}),
                                   Variant::made("Rect2", {area.x, area.y, area.z, area.w}), 0, noSubInstance});
    }
    ResourceText text;
    Fields fields{{"lightmap_textures", Variant::list({text.external("TextureLayered", image)})},
                  {"uses_spherical_harmonics", false},
                  {"user_data", Variant::list(users)}};
    if (const std::optional<Variant> probes = probesOf(writer.scene, writer.hasFillProbes)) {
        fields.emplace_back("probe_data", *probes);
    }
    const QString data =
        writer.folder.add("light", "lightmap", "data", "tres", text.resource("LightmapGIData", fields));
    writer.addFixture("Lightmap",
                      {.type = "LightmapGI", .fields = {{"light_data", writer.file("LightmapGIData", data)}}});
}

void addReflectionProbes(SceneWriter& writer) {
    constexpr std::size_t mostProbes = 24;
    if (!writer.resources.hasShine()) {
        return;
    }
    const Scene& scene = writer.scene;
    Rooms rooms;
    rooms.update(scene);
    std::vector<std::pair<int, Room>> found; // Each with how many batches look into it.
    for (int cluster = 0; cluster < scene.world().clusterCount(); ++cluster) {
        const ClusterMesh* mesh = scene.meshes().mesh(cluster).get();
        if (!mesh || mesh->batches[0].sky) {
            continue;
        }
        for (const Room& room : rooms.before(scene, cluster, mesh->batches[0])) {
            const auto holdsIt = [&](const auto& other) { return other.second.box.distanceTo(room.eye) == 0; };
            const auto same = std::ranges::find_if(found, holdsIt);
            ++(same == found.end() ? found.emplace_back(0, room) : *same).first;
        }
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<int, Room>::first);
    found.resize(std::min(found.size(), mostProbes));
    const QString parent = writer.addFixture("Reflections", {});
    for (std::size_t index = 0; index < found.size(); ++index) {
        constexpr double margin = 0.2;
        const auto& [box, eye] = found[index].second;
        writer.add(parent, "Room " + QString::number(index + 1),
                   {.type = "ReflectionProbe",
                    .fields = {{"transform", Motion::by(box.centre()).matrix},
                               {"size", box.max - box.min + 2 * margin},
                               {"origin_offset", eye - box.centre()},
                               {"blend_distance", margin},
                               {"box_projection", true},
                               {"ambient_mode", 0}}});
    }
}

} // namespace corbel::godot
