// The materials of a GltfFile, and their images.
#include "assets/image_file.h"
#include "assets/materials.h"
#include "core/text.h"
#include "exporting/gltf_file.h"
#include "formats/files.h"

#include <QColorSpace>
#include <QJsonObject>

namespace corbel::exporting {
namespace {

int uvSetOf(const Material& material, const char* map) {
    return material.onSecondUv.contains(QLatin1String(map)) ? 1 : 0;
}

} // namespace

double roughnessOf(const Material& material) {
    constexpr double polished = 0.03;
    if (material.seeThrough()) {
        return 0; // Any more would frost it.
    }
    if (material.isPhysical()) {
        return material.roughness;
    }
    if (material.reflection > 0) {
        return polished;
    }
    // The roughness whose highlight is as wide as that of a Blinn-Phong exponent.
    return material.specular > 0 ? std::pow(2 / (material.gloss + 2), 0.25) : 1;
}

Result<EncodedImage> encodedImage(const QString& image, const QString& folder) {
    const QString path = findMaterialImage(image, folder);
    if (path.isEmpty()) {
        return fail(Text::tr("The image “%1” is missing. Put its file back, or choose another.").arg(image));
    }
    const Result<QImage> picture = loadImage(path);
    CORBEL_TRY(picture);
    const QByteArray bytes = readBytes(path, 256 * megabyte).value_or(QByteArray());
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    // Corbel goes by an image's numbers alone, and glTF wants no word of a colour space or of oblong pixels.
    const bool isPlain = !picture->colorSpace().isValid() && picture->dotsPerMeterX() == picture->dotsPerMeterY();
    if (isPlain && (isJpeg || bytes.startsWith("\x89PNG"))) {
        return EncodedImage{bytes, isJpeg};
    }
    QImage plain = *picture;
    plain.setColorSpace({});
    plain.setDotsPerMeterY(plain.dotsPerMeterX());
    return EncodedImage{pngOf(plain)};
}

int GltfFile::addTexture(const EncodedImage& image, const QString& name) {
    const int view = addView(image.bytes, 0);
    tinygltf::Image& stored = model.images.emplace_back();
    stored.name = name.toStdString();
    stored.mimeType = image.isJpeg ? "image/jpeg" : "image/png";
    stored.bufferView = view;
    model.textures.emplace_back().source = static_cast<int>(model.images.size()) - 1;
    return static_cast<int>(model.textures.size()) - 1;
}

int GltfFile::textureOf(const QString& image) {
    const auto [entry, isNew] = textures_.try_emplace(image, -1);
    if (!isNew || image.isEmpty()) {
        return entry->second;
    }
    if (const Result<EncodedImage> encoded = encodedImage(image, folder_)) {
        entry->second = addTexture(*encoded, image);
    } else {
        report.append(encoded.error().message);
    }
    return entry->second;
}

int GltfFile::packedTextureOf(const PackedMaps& maps) {
    const auto [entry, isNew] = packedTextures_.try_emplace(maps, -1);
    if (isNew && maps[0] == maps[1] && maps[1] == maps[2]) {
        entry->second = textureOf(maps[0]);
    } else if (isNew) {
        entry->second = addTexture({pngOf(packedImage(maps, folder_))}, std::ranges::max(maps));
    }
    return entry->second;
}

void GltfFile::describeFinish(const Material& source, tinygltf::Material& material) {
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    if (!source.isPhysical() || source.seeThrough()) {
        // Anything but a metal reflects only 4% when seen straight on. Glass gets its reflection from its refraction.
        surface.metallicFactor = source.seeThrough() ? 0 : source.reflection;
        surface.roughnessFactor = roughnessOf(source);
        return;
    }
    surface.metallicFactor = source.metallic;
    surface.roughnessFactor = source.roughness;
    const int packed = packedTextureOf(packedMapsOf(source));
    if (!source.roughnessMap.isEmpty() || !source.metallicMap.isEmpty()) {
        surface.metallicRoughnessTexture.index = packed;
        surface.metallicRoughnessTexture.texCoord = uvSetOf(source, "roughness-map");
    }
    if (!source.occlusionMap.isEmpty()) {
        material.occlusionTexture.index = packed;
        material.occlusionTexture.texCoord = uvSetOf(source, "occlusion-map");
        material.occlusionTexture.strength = source.occlusion;
    }
}

void GltfFile::describe(const Material& source, tinygltf::Material& material) {
    const Vec3 colour = glm::min(source.colour, 1.0);
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    surface.baseColorFactor = {colour.x, colour.y, colour.z, source.opacity};
    surface.baseColorTexture.index = textureOf(source.image);
    surface.baseColorTexture.texCoord = uvSetOf(source, "image");
    describeFinish(source, material);
    material.normalTexture.index = textureOf(source.normalMap);
    material.normalTexture.texCoord = uvSetOf(source, "normal-map");
    material.normalTexture.scale = source.bump;
    if (source.blends) {
        material.alphaMode = "BLEND";
    } else if (source.cutOut) {
        material.alphaMode = "MASK";
        material.alphaCutoff = source.cutOff;
    }
    material.doubleSided = source.twoSided;
    const auto extend = [&](const char* extension, const char* key, double value) {
        useExtension(extension);
        material.extensions[extension] = gltfValueOf(QJsonObject{{key, value}});
    };
    if (source.glow > 0) {
        const Vec3 glow = source.glowsInOwnColour() ? colour : glm::min(source.glowFactor() / source.glow, 1.0);
        material.emissiveFactor = {glow.x, glow.y, glow.z};
        material.emissiveTexture.index = textureOf(source.glowsInOwnColour() ? source.image : source.glowMap);
        material.emissiveTexture.texCoord = uvSetOf(source, source.glowsInOwnColour() ? "image" : "glow-map");
        if (glow != Vec3()) {
            extend("KHR_materials_emissive_strength", "emissiveStrength", source.glow);
        }
    }
    if (!source.isPhysical() && !source.seeThrough() && source.specular == 0 && source.reflection == 0) {
        extend("KHR_materials_specular", "specularFactor", 0);
    }
    if (source.seeThrough()) {
        extend("KHR_materials_transmission", "transmissionFactor", 1);
        extend("KHR_materials_ior", "ior", source.refraction);
    }
}

int GltfFile::material(const Material& source, bool isLit) {
    auto& namesakes = materials_[{source.name, isLit}];
    for (const auto& [known, index] : namesakes) {
        if (known == source) {
            return index;
        }
    }
    tinygltf::Material material;
    material.name = source.name.toStdString();
    describe(source, material);
    if (isLit) {
        useExtension("MOZ_lightmap");
        material.extensions["MOZ_lightmap"] =
            gltfValueOf(QJsonObject{{"index", lightmap}, {"texCoord", 1}, {"intensity", lightmapRange}});
    }
    model.materials.push_back(material);
    return namesakes.emplace_back(source, static_cast<int>(model.materials.size()) - 1).second;
}

} // namespace corbel::exporting
