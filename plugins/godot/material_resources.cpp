// Materials and their images.
#include "assets/image_file.h"
#include "exporting/gltf_file.h"
#include "godot/resources.h"

namespace corbel::godot {
namespace {

// Of BaseMaterial3D.
constexpr int alphaScissors = 2;
constexpr int cullsNothing = 2;
constexpr int lambert = 1;
constexpr int anisotropicFilter = 5;
constexpr int multiplies = 1;
constexpr int greenChannel = 1;
constexpr int blueChannel = 2;

// Blending by multiplying would do the same, but it turns black in the Compatibility renderer.
constexpr const char* stainedGlassShader = R"(shader_type spatial;
render_mode unshaded, fog_disabled;

uniform sampler2D behind : hint_screen_texture;
uniform sampler2D image : source_color, filter_linear_mipmap;
uniform vec3 tint : source_color;

void fragment() {
    ALBEDO = texture(behind, SCREEN_UV).rgb * texture(image, UV).rgb * tint;
}
)";

double greatestOf(const Vec3& colour) {
    return std::max({colour.x, colour.y, colour.z});
}

Fields finishOf(const Material& source) {
    Fields fields{{"resource_name", source.name}, {"diffuse_mode", lambert}, {"texture_filter", anisotropicFilter}};
    if (source.seeThrough()) {
        // What tints in Godot cannot shine. So the darker plain glass is, the more it covers.
        const Vec3 tint = glm::min(source.colour, 1.0);
        const double cover = std::clamp(1 - (tint.x + tint.y + tint.z) / 3, 0.12, 0.8);
        fields.insert(
            fields.end(),
            {{"transparency", alphaBlends}, {"albedo_color", Variant::colour(tint * 0.5, cover)}, {"roughness", 0.05}});
        return fields;
    }
    fields.emplace_back("albedo_color", Variant::colour(source.colour, source.opacity));
    fields.emplace_back("roughness", exporting::roughnessOf(source));
    fields.emplace_back("metallic", source.isPhysical() ? source.metallic : source.reflection);
    if (!source.isPhysical() && source.specular == 0) {
        fields.emplace_back("metallic_specular", 0.0);
    }
    if (source.blends) {
        fields.emplace_back("transparency", alphaBlends);
    } else if (source.cutOut) {
        fields.insert(fields.end(), {{"transparency", alphaScissors}, {"alpha_scissor_threshold", source.cutOff}});
    }
    if (source.twoSided) {
        fields.emplace_back("cull_mode", cullsNothing);
    }
    if (source.vertexColours) {
        fields.emplace_back("vertex_color_use_as_albedo", true);
    }
    return fields;
}

} // namespace

QString Resources::addImage(const QString& name, const QByteArray& bytes, const char* ending, bool isNormalMap) {
    QString file = folder_.add("image", name, name, ending, bytes, SceneFolder::Changed::Serves);
    folder_.addImportSettings(file, textureImporter,
                              QByteArray("compress/mode=0\nmipmaps/generate=true\ndetect_3d/compress_to=0\n"
                                         "compress/normal_map=") +
                                  (isNormalMap ? "1\n" : "2\n"));
    return file;
}

QString Resources::image(const QString& name, bool isNormalMap) {
    return once("image " + name, [&] {
        if (name.isEmpty()) {
            return QString();
        }
        const Result<exporting::EncodedImage> encoded = exporting::encodedImage(name, assets_);
        if (!encoded) {
            folder_.report.append(encoded.error().message);
            return QString();
        }
        return addImage(name, encoded->bytes, encoded->isJpeg ? "jpg" : "png", isNormalMap);
    });
}

QString Resources::packedImageOf(const PackedMaps& maps) {
    const QString name = maps[0] + ' ' + maps[1] + ' ' + maps[2] + " orm";
    return once("image " + name, [&] { return addImage(name, pngOf(packedImage(maps, assets_)), "png", false); });
}

void Resources::addMaps(const Material& source, ResourceText& text, Fields& fields) {
    const auto addTexture = [&](const char* field, const QString& file) {
        if (!file.isEmpty()) {
            fields.emplace_back(field, text.external("Texture2D", file));
        }
        return !file.isEmpty();
    };
    addTexture("albedo_texture", image(source.image));
    if (addTexture("normal_texture", image(source.normalMap, true))) {
        fields.insert(fields.end(), {{"normal_enabled", true}, {"normal_scale", source.bump}});
    }
    if (!source.roughnessMap.isEmpty() || !source.metallicMap.isEmpty() || !source.occlusionMap.isEmpty()) {
        for (const char* field : {"roughness_texture", "metallic_texture", "ao_texture"}) {
            addTexture(field, packedImageOf(packedMapsOf(source)));
        }
        fields.insert(fields.end(), {{"roughness_texture_channel", greenChannel},
                                     {"metallic_texture_channel", blueChannel},
                                     {"ao_enabled", !source.occlusionMap.isEmpty()},
                                     {"ao_on_uv2", source.onSecondUv.contains("occlusion-map")}});
    }
    const Vec3 glow = source.glowFactor() * (source.glowsInOwnColour() ? source.colour : Vec3(1));
    if (greatestOf(glow) > 0) {
        fields.insert(fields.end(), {{"emission_enabled", true},
                                     {"emission", Variant::colour(glow / greatestOf(glow))},
                                     {"emission_energy_multiplier", greatestOf(glow)}});
        if (addTexture("emission_texture", image(source.glowsInOwnColour() ? source.image : source.glowMap))) {
            fields.emplace_back("emission_operator", multiplies);
        }
    }
}

QByteArray Resources::textOf(const Material& source) {
    ResourceText text;
    if (const QString picture = image(source.image); source.kind == MaterialKind::Glass && !picture.isEmpty()) {
        const QString shader = folder_.add("shader", "stained glass", "stained glass", "gdshader", stainedGlassShader,
                                           SceneFolder::Changed::Serves);
        return text.resource("ShaderMaterial", {{"resource_name", source.name},
                                                {"shader", text.external("Shader", shader)},
                                                {"shader_parameter/image", text.external("Texture2D", picture)},
                                                {"shader_parameter/tint", Variant::colour(source.colour)}});
    }
    Fields fields = finishOf(source);
    addMaps(source, text, fields);
    return text.resource("StandardMaterial3D", fields);
}

QString Resources::material(const Material& source) {
    std::vector<std::pair<Material, QString>>& namesakes = materials_[source.name];
    if (const auto known = std::ranges::find(namesakes, source, &std::pair<Material, QString>::first);
        known != namesakes.end()) {
        return known->second;
    }
    hasShine_ = hasShine_ || source.isPhysical() || source.seeThrough() || source.reflection > 0 || source.specular > 0;

    // The key says how it is used and not what it looks like, so that it keeps its file when that is edited.
    const auto useOf = [](const Material& each) { return std::tuple(each.blends, each.twoSided, each.vertexColours); };
    const auto isUsedAlike = [&](const auto& other) { return useOf(other.first) == useOf(source); };
    const QString key = QStringLiteral("%1%2%3 %4 ")
                            .arg(int{source.blends})
                            .arg(int{source.twoSided})
                            .arg(int{source.vertexColours})
                            .arg(std::ranges::count_if(namesakes, isUsedAlike)) +
                        source.name;
    const QString file = folder_.add("material", key, source.name.isEmpty() ? "plain" : source.name, "tres",
                                     textOf(source), SceneFolder::Changed::Serves);
    return namesakes.emplace_back(source, file).second;
}

} // namespace corbel::godot
