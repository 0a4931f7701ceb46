// A part's material from a glTF file.
#include "core/text.h"
#include "gltf_source.h"

#include <glm/gtx/matrix_transform_2d.hpp>

namespace corbel::assimp {

namespace {

/// A member of an extension. Null if either is missing.
tinygltf::Value extensionValue(const tinygltf::ExtensionMap& extensions, const char* extension, const char* key) {
    const auto found = extensions.find(extension);
    return found != extensions.end() && found->second.Has(key) ? found->second.Get(key) : tinygltf::Value();
}

double numberOr(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

/// Whatever the list lacks is `otherwise`.
glm::dvec4 numbersOr(const tinygltf::Value& list, double otherwise) {
    glm::dvec4 numbers(otherwise);
    for (int index = 0; index < std::min(static_cast<int>(list.ArrayLen()), 4); ++index) {
        numbers[index] = numberOr(list.Get(index), otherwise);
    }
    return numbers;
}

glm::dvec4 numbersOr(const std::vector<double>& list, double otherwise) {
    glm::dvec4 numbers(otherwise);
    std::copy_n(list.begin(), std::min<std::size_t>(list.size(), 4), &numbers.x);
    return numbers;
}

/// Assimp has flipped v, which in glTF runs down the image already.
UvLayout gltfLayoutOf(int set, const tinygltf::ExtensionMap& extensions) {
    const auto member = [&](const char* key) { return extensionValue(extensions, "KHR_texture_transform", key); };
    glm::mat3 matrix = glm::translate(glm::mat3(1), glm::vec2(numbersOr(member("offset"), 0)));
    matrix = glm::rotate(matrix, -static_cast<float>(numberOr(member("rotation"), 0)));
    matrix = glm::scale(matrix, glm::vec2(numbersOr(member("scale"), 1)));
    return {QString::number(numberOr(member("texCoord"), set)).toStdString(), matrix * UvLayout::flipped};
}

class GltfMaterialReader {
public:
    GltfMaterialReader(const tinygltf::Model& file, const tinygltf::Material& source, ImportedModel& model)
        : file_(file), source_(source), model_(model), material_(model.content.parts.back().material) {}

    PartLayouts read() {
        if (source_.extensions.contains(specularGloss)) {
            readSpecularGloss();
        } else {
            readMetalRoughness();
        }
        addMap(source_.normalTexture, MapUse::Normal);
        material_.bump = source_.normalTexture.scale;
        addMap(source_.occlusionTexture, MapUse::Occlusion);
        material_.occlusion = source_.occlusionTexture.strength;
        addMap(source_.emissiveTexture, MapUse::Glow);
        const double strength = numberOr(extensionValue(source_.extensions, emissiveStrength, "emissiveStrength"), 1);
        setEmission(material_, Vec3(numbersOr(source_.emissiveFactor, 0)) * strength);

        material_.cutOut = source_.alphaMode == "MASK";
        material_.cutOff = source_.alphaCutoff;
        material_.blends = source_.alphaMode == "BLEND";
        if (!material_.cutOut && !material_.blends) {
            material_.opacity = 1;
        }
        material_.twoSided = source_.doubleSided;
        material_.vertexColours = true;
        if (numberOr(extensionValue(source_.extensions, transmission, "transmissionFactor"), 0) > 0.5) {
            material_.kind = MaterialKind::Glass;
            material_.refraction = numberOr(extensionValue(source_.extensions, refraction, "ior"), 1.5);
            material_.specular = 1;
            material_.gloss = 400;
        }
        noteOtherExtensions();
        fitToRanges(material_);
        return layouts_;
    }

private:
    static constexpr const char* specularGloss = "KHR_materials_pbrSpecularGlossiness";
    static constexpr const char* emissiveStrength = "KHR_materials_emissive_strength";
    static constexpr const char* transmission = "KHR_materials_transmission";
    static constexpr const char* refraction = "KHR_materials_ior";

    void addMap(const auto& info, MapUse use) {
        const tinygltf::Texture* texture = itemOf(file_.textures, info.index);
        if (!texture) {
            return;
        }
        const tinygltf::Value webp = extensionValue(texture->extensions, "EXT_texture_webp", "source");
        const int number = texture->source < 0 && webp.IsInt() ? webp.GetNumberAsInt() : texture->source;
        const tinygltf::Image* image = itemOf(file_.images, number);
        if (!image) {
            model_.report.append(Text::tr("Compressed textures were left out. Export them as PNG or JPEG."));
            return;
        }
        QString path = QString::fromStdString(image->uri);
        if (path.isEmpty()) { // Embedded images may share a name, and have it without an ending.
            path = QStringLiteral("*%1/%2.png").arg(number).arg(QString::fromStdString(image->name).section('.', 0, 0));
        }
        model_.textures.push_back(
            {.part = static_cast<int>(model_.content.parts.size()) - 1,
             .use = use,
             .path = path,
             .embedded = {reinterpret_cast<const char*>(image->image.data()), std::ssize(image->image)}});
        if (const tinygltf::Sampler* sampler = itemOf(file_.samplers, texture->sampler)) {
            model_.textures.back().repeats =
                sampler->wrapS == TINYGLTF_TEXTURE_WRAP_REPEAT && sampler->wrapT == TINYGLTF_TEXTURE_WRAP_REPEAT;
        }
        layouts_.add(gltfLayoutOf(info.texCoord, info.extensions), use, material_, model_.report);
    }

    void takeColour(const glm::dvec4& colour) {
        material_.colour = colour;
        material_.opacity = colour.w;
    }

    void readMetalRoughness() {
        const tinygltf::PbrMetallicRoughness& surface = source_.pbrMetallicRoughness;
        takeColour(numbersOr(surface.baseColorFactor, 1));
        addMap(surface.baseColorTexture, MapUse::Colour);
        material_.roughness = surface.roughnessFactor;
        material_.metallic = surface.metallicFactor;
        addMap(surface.metallicRoughnessTexture, MapUse::Roughness);
        addMap(surface.metallicRoughnessTexture, MapUse::Metallic);
    }

    void readSpecularGloss() {
        const auto member = [&](const char* key) { return extensionValue(source_.extensions, specularGloss, key); };
        takeColour(numbersOr(member("diffuseFactor"), 1));
        if (const tinygltf::Value map = member("diffuseTexture"); map.Has("index")) {
            tinygltf::TextureInfo info;
            info.index = map.Get("index").GetNumberAsInt();
            addMap(info, MapUse::Colour);
        }
        const bool isMapped = member("specularGlossinessTexture").IsObject();
        material_.roughness = isMapped ? 0.6 : 1 - numberOr(member("glossinessFactor"), 1);
        model_.report.append(Text::tr("Materials with specular and gloss kept their colour, and got an even shine."));
    }

    void noteOtherExtensions() {
        const QStringList known{specularGloss, emissiveStrength, transmission, refraction};
        for (const auto& [name, value] : source_.extensions) {
            if (const QString shown = QString::fromStdString(name); !known.contains(shown)) {
                model_.report.append(Text::tr("The extension %1 was left out of its materials.").arg(shown));
            }
        }
        model_.report.removeDuplicates();
    }

    const tinygltf::Model& file_;
    const tinygltf::Material& source_;
    ImportedModel& model_;
    Material& material_;
    PartLayouts layouts_;
};

} // namespace

PartLayouts readGltfMaterial(const GltfFile& gltf, int number, ImportedModel& model) {
    if (const tinygltf::Material* source = itemOf(gltf.model.materials, number)) {
        return GltfMaterialReader(gltf.model, *source, model).read();
    }
    model.content.parts.back().material.vertexColours = true;
    return {};
}

} // namespace corbel::assimp
