#include "materials.h"

#include "core/text.h"
#include "textures.h"

#include <set>

namespace corbel::fbx {

namespace {

/// Each program's physical material has properties of its own. It also has the classic ones, but often with black in
/// them. A texture that is connected to a property takes the place of its value.
class MaterialReader {
public:
    MaterialReader(Reading& reading, const Look& look) : reading_(reading), look_(look) {}

    PartDraft read() {
        draft_.part.name = look_.material ? look_.material->name : QStringLiteral("DefaultMaterial");
        if (has("Maya|baseColor")) {
            readArnold();
        } else if (has("Maya|base_color") || has("Maya|use_color_map")) {
            readStingray();
        } else if (has("3dsMax|Parameters|base_color")) {
            readMaxPhysical();
        } else if (has("3dsMax|main|baseColor") || has("3dsMax|main|basecolor")) {
            readMaxPbr();
        } else {
            readClassic();
        }
        if (!takeMap("NormalMap", MapUse::Bump)) {
            takeMap("Bump", MapUse::Bump);
        }
        fitToRanges(material_);
        noteOtherMaps();
        return std::move(draft_);
    }

private:
    bool has(const std::string& name) const {
        return look_.material && !look_.material->property(prefix_ + name).empty();
    }
    double number(const std::string& name, double otherwise) const {
        return look_.material ? look_.material->number(prefix_ + name, otherwise) : otherwise;
    }
    Vec3 colour(const std::string& name, double otherwise) const {
        return look_.material ? look_.material->triple(prefix_ + name, Vec3(otherwise)) : Vec3(otherwise);
    }

    /// Max's versions differ in letter case.
    const Element* textureOn(const std::string& name) const {
        if (!look_.material) {
            return nullptr;
        }
        for (const auto& [input, property] : look_.material->parts) {
            const QString fed = textOf(property);
            const bool isWanted = fed.compare(textOf(prefix_ + name), Qt::CaseInsensitive) == 0 || property == name;
            if (const Element* texture = isWanted ? fileTextureUnder(input) : nullptr) {
                return texture;
            }
        }
        return nullptr;
    }

    /// False if there is none, or if the part has a map of that use already.
    bool takeTexture(const Element* texture, MapUse use) {
        const auto fillsTheSame = [&](const ImportedTexture& taken) {
            return use == MapUse::Opacity ? taken.use == use : slotsOf(taken.use) == slotsOf(use);
        };
        if (!texture || std::ranges::any_of(draft_.textures, fillsTheSame)) {
            return false;
        }
        taken_.insert(fileNameOf(*texture));
        draft_.textures.push_back(
            {.use = use,
             .path = textOf(fileNameOf(*texture)),
             .embedded = embeddedBytesOf(reading_.document, *texture),
             .repeats = texture->number("WrapModeU", 0) == 0 && texture->number("WrapModeV", 0) == 0});
        if (use != MapUse::Opacity || draft_.textures.size() == 1) { // It goes into the colour image.
            UvLayout layout = layoutOf(reading_.document, *texture);
            layout.matrix *= uvChange_;
            draft_.layouts.add(layout, use, material_, reading_.model.report);
        }
        return true;
    }

    /// Max keeps maps that are switched off, and says so beside them.
    bool takeMap(const std::string& name, MapUse use) {
        return number(name + "_on", 1) != 0 && takeTexture(textureOn(name), use);
    }

    void takeColour(bool isMapped, const Vec3& plain, double weight) {
        material_.colour = (isMapped ? Vec3(1) : plain) * weight;
        material_.vertexColours = !isMapped; // Beside a map they are nearly always a mask, or baked shade.
    }

    void takeRoughness(const std::string& value, const std::string& map, bool isGloss) {
        material_.roughness = isGloss ? 1 - number(value, 0) : number(value, 1);
        if (takeMap(map, isGloss ? MapUse::Gloss : MapUse::Roughness)) {
            material_.roughness = 1;
        }
    }

    void takeMetal(const std::string& value, const std::string& map) {
        material_.metallic = takeMap(map, MapUse::Metallic) ? 1 : number(value, 0);
    }

    void takeGlow(const std::string& value, const std::string& map, double weight) {
        setEmission(material_, (takeMap(map, MapUse::Glow) ? Vec3(1) : colour(value, 0)) * weight);
    }

    /// Exporters disagree on whether they write opacity or its opposite, so none at all is taken for full.
    void takeOpacity(double opacity, const std::string& map) {
        const bool isMapped = takeMap(map, MapUse::Opacity);
        material_.opacity = isMapped || opacity <= 0 ? 1 : opacity;
        material_.blends = isMapped || material_.opacity < 1;
    }

    void takeTransmission(double share, double index) {
        if (share > 0.5) {
            material_.kind = MaterialKind::Glass;
            material_.refraction = index;
            material_.specular = 1;
            material_.gloss = 400;
        }
    }

    void readArnold() {
        prefix_ = "Maya|";
        takeColour(takeMap("baseColor", MapUse::Colour), colour("baseColor", 0.8),
                   number("base", number("baseWeight", 1)));
        takeRoughness("specularRoughness", "specularRoughness", false);
        const char* metal = has("baseMetalness") ? "baseMetalness" : "metalness";
        takeMetal(metal, metal);
        takeGlow("emissionColor", "emissionColor", number("emission", 0));
        takeOpacity(colour("opacity", 1).y, "opacity");
        takeMap("normalCamera", MapUse::Bump);
        takeTransmission(number("transmission", 0), number("specularIOR", 1.5));
    }

    void readStingray() {
        prefix_ = "Maya|";
        const auto pair = [&](const char* name, float otherwise) {
            const std::vector<Datum> values = look_.material->property(prefix_ + name);
            return values.size() < 2 ? glm::vec2(otherwise) : glm::vec2(values[0].number, values[1].number);
        };
        uvChange_ = glm::mat3(glm::vec3(pair("uv_scale", 1).x, 0, 0), glm::vec3(0, pair("uv_scale", 1).y, 0),
                              glm::vec3(pair("uv_offset", 0), 1));
        const auto mapFor = [&](const std::string& word) {
            return number("use_" + word + "_map", 1) != 0 ? "TEX_" + word + "_map" : "unused";
        };
        takeColour(takeMap(mapFor("color"), MapUse::Colour), colour("base_color", 0.5), 1);
        takeRoughness("roughness", mapFor("roughness"), false);
        takeMetal("metallic", mapFor("metallic"));
        takeGlow("emissive", mapFor("emissive"), number("emissive_intensity", 1));
        takeOpacity(number("opacity", 1), number("use_opacity_map", 0) != 0 ? mapFor("color") : "unused");
        takeMap(mapFor("normal"), MapUse::Bump);
        takeMap(mapFor("ao"), MapUse::Occlusion);
    }

    void readMaxPhysical() {
        prefix_ = "3dsMax|Parameters|";
        takeColour(takeMap("base_color_map", MapUse::Colour), colour("base_color", 0.5), number("base_weight", 1));
        takeRoughness("roughness", "roughness_map", number("roughness_inv", 0) != 0);
        takeMetal("metalness", "metalness_map");
        takeGlow("emit_color", "emit_color_map", number("emission", 1));
        material_.cutOut = takeMap("cutout_map", MapUse::Opacity);
        takeMap("bump_map", MapUse::Bump);
        takeTransmission(number("transparency", 0), number("trans_ior", 1.5));
    }

    void readMaxPbr() {
        const bool flipsGreen = number("3dsMax|settings|normal_flip_green", 0) != 0;
        prefix_ = "3dsMax|main|";
        takeColour(takeMap("base_color_map", MapUse::Colour), colour(has("baseColor") ? "baseColor" : "basecolor", 0.5),
                   1);
        const std::string word = has("glossiness") ? "glossiness" : "roughness";
        takeRoughness(word, word + "_map", number("useGlossiness", has("glossiness") ? 1 : 0) == 1);
        takeMetal("metalness", "metalness_map");
        takeGlow("emit_color", "emit_color_map", 1);
        takeOpacity(1, "opacity_map");
        takeMap("norm_map", flipsGreen ? MapUse::NormalDirectX : MapUse::Bump);
        takeMap("ao_map", MapUse::Occlusion);
    }

    void readClassic() {
        const bool isMapped = takeMap("DiffuseColor", MapUse::Colour) || takeMap("Diffuse", MapUse::Colour) ||
                              takeTexture(fileTextureUnder(look_.texture), MapUse::Colour);
        const double weight = number("DiffuseFactor", 1);
        takeColour(isMapped, colour("DiffuseColor", 0.8), weight > 0 ? weight : 1);
        takeGlow("EmissiveColor", "EmissiveColor", number("EmissiveFactor", 1));
        const double transparency = number("TransparencyFactor", 0) * colour("TransparentColor", 0).y;
        takeOpacity(number("Opacity", 1 - transparency),
                    textureOn("TransparentColor") ? "TransparentColor" : "TransparencyFactor");

        // Blender writes its physical material into these, as its own importer reads it back.
        if (isFromBlender(reading_.document)) {
            const bool isRoughnessMapped = takeMap("ShininessExponent", MapUse::Roughness);
            material_.roughness = isRoughnessMapped ? 1 : 1 - std::sqrt(std::max(number("Shininess", 0), 0.0)) / 10;
            takeMetal("ReflectionFactor", "ReflectionFactor");
        } else if (has("ShininessExponent") || has("Shininess")) {
            const Vec3 shine = takeMap("SpecularColor", MapUse::Specular) ? Vec3(1) : colour("SpecularColor", 0);
            material_.specular = std::max({shine.x, shine.y, shine.z}) * number("SpecularFactor", 1);
            material_.gloss = number("ShininessExponent", number("Shininess", 20));
        }
    }

    void noteOtherMaps() {
        QStringList others;
        for (std::size_t index = 0; look_.material && index < look_.material->parts.size(); ++index) {
            const auto& [input, property] = look_.material->parts[index];
            const Element* texture = input->type.ends_with("Texture") ? fileTextureUnder(input) : nullptr;
            if (texture && !taken_.contains(fileNameOf(*texture))) {
                others.append(textOf(property).section('|', -1));
            }
            reading_.note(input->type == "LayeredTexture" && input->partsOf("Texture").size() > 1,
                          Text::tr("Of each layered texture, only the first layer was kept."));
        }
        others.removeDuplicates();
        others.removeIf([](const QString& name) { return name.startsWith("mapM"); }); // Max lists each map twice.
        reading_.note(!others.empty(),
                      Text::tr("These maps of “%1” were left out: %2.").arg(draft_.part.name, others.join(", ")));
    }

    Reading& reading_;
    const Look& look_;
    PartDraft draft_;
    Material& material_ = draft_.part.material;
    std::string prefix_; ///< Of the names of its properties.
    glm::mat3 uvChange_{1};
    std::set<std::string_view> taken_; ///< The files of the textures.
};

} // namespace

PartDraft draftOf(Reading& reading, const Look& look) {
    return MaterialReader(reading, look).read();
}

} // namespace corbel::fbx
