#include "gltf/gltf_file.h"

#include "assets/image_file.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"

#include <sstream>

namespace corbel::gltf {

using Json = tinygltf::Value;

namespace {

double roughnessOf(const Material& material) {
    constexpr double polished = 0.03;
    if (material.seeThrough()) {
        return 0; // Any more would frost it.
    }
    if (material.reflection > 0) {
        return polished;
    }
    // The roughness whose highlight is as wide as that of a Blinn-Phong exponent.
    return material.specular > 0 ? std::pow(2 / (material.gloss + 2), 0.25) : 1;
}

int uvSetOf(const Material& material, const char* map) {
    return material.onSecondUv.contains(QLatin1String(map)) ? 1 : 0;
}

} // namespace

File::File(const Scene& scene) : scene_(scene) {
    model.asset.generator = "Corbel";
    model.buffers.emplace_back();
    model.scenes.emplace_back().name = scene.world().settings().title.toStdString();
    model.defaultScene = 0;
}

int File::addView(QByteArrayView bytes, int target) {
    std::vector<unsigned char>& data = model.buffers[0].data;
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.insert(data.end(), bytes.begin(), bytes.end());
    return static_cast<int>(model.bufferViews.size()) - 1;
}

template <typename T>
int File::addAccessor(const std::vector<T>& items, int type) {
    const bool indices = type == TINYGLTF_TYPE_SCALAR;
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView =
        addView({reinterpret_cast<const char*>(items.data()), std::ssize(items) * qsizetype{sizeof(T)}},
                indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = items.size();
    accessor.type = type;
    return static_cast<int>(model.accessors.size()) - 1;
}

int File::addTexture(const QByteArray& encoded, const char* mimeType, const QString& name) {
    tinygltf::Image& image = model.images.emplace_back();
    image.name = name.toStdString();
    image.mimeType = mimeType;
    image.bufferView = addView(encoded, 0);
    return model.textures.emplace_back().source = static_cast<int>(model.images.size()) - 1;
}

int File::addTexture(const QImage& image, const QString& name) {
    return addTexture(pngOf(image), "image/png", name);
}

int File::textureOf(const QString& image) {
    const auto [entry, isNew] = textures_.try_emplace(image, -1);
    if (isNew && !image.isEmpty()) {
        const QString path = findMaterialImage(image, scene_.folder);
        const QByteArray bytes = readBytes(path, 256 * megabyte).value_or(QByteArray());
        const Result<QImage> picture = loadImage(path);
        if (!picture) {
            if (path.isEmpty()) {
                report.append(Text::tr("The image “%1” is missing.").arg(image));
            } else {
                report.append(picture.error().message);
            }
            entry->second = -1;
        } else if (bytes.startsWith("\x89PNG")) {
            entry->second = addTexture(bytes, "image/png", image);
        } else if (bytes.startsWith("\xFF\xD8")) {
            entry->second = addTexture(bytes, "image/jpeg", image);
        } else { // glTF takes no other format.
            entry->second = addTexture(*picture, image);
        }
    }
    return entry->second;
}

int File::packedTextureOf(const PackedMaps& maps) {
    const auto [entry, isNew] = packedTextures_.try_emplace(maps, -1);
    if (isNew && maps[0] == maps[1] && maps[1] == maps[2]) {
        entry->second = textureOf(maps[0]);
    } else if (isNew) {
        entry->second = addTexture(packedImage(maps, scene_.folder), std::ranges::max(maps));
    }
    return entry->second;
}

void File::describeFinish(const Material& source, tinygltf::Material& material) {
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

void File::describe(const Material& source, tinygltf::Material& material) {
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
        material.extensions[extension] = Json(Json::Object{{key, Json(value)}});
    };
    if (source.glow > 0) {
        const Vec3 glow = source.glowsInOwnColour() ? colour : glm::min(source.glowFactor() / source.glow, 1.0);
        material.emissiveFactor = {glow.x, glow.y, glow.z};
        material.emissiveTexture.index = textureOf(source.glowsInOwnColour() ? source.image : source.glowMap);
        material.emissiveTexture.texCoord = uvSetOf(source, source.glowsInOwnColour() ? "image" : "glow-map");
        extend("KHR_materials_emissive_strength", "emissiveStrength", source.glow);
    }
    if (source.seeThrough()) {
        extend("KHR_materials_transmission", "transmissionFactor", 1);
        extend("KHR_materials_ior", "ior", source.refraction);
    }
}

int File::material(const QString& name, bool lightmapped, const std::optional<Material>& own) {
    auto& namesakes = materials_[{name, lightmapped}];
    for (const auto& [known, index] : namesakes) {
        if (known == own) {
            return index;
        }
    }
    tinygltf::Material material;
    material.name = name.toStdString();
    describe(resolveMaterial(scene_.world(), name, scene_.folder, own), material);
    if (lightmapped) {
        useExtension("MOZ_lightmap");
        material.extensions["MOZ_lightmap"] = Json(
            Json::Object{{"index", Json(lightmap)}, {"texCoord", Json(1)}, {"intensity", Json(double{lightmapRange})}});
    }
    model.materials.push_back(material);
    return namesakes.emplace_back(own, static_cast<int>(model.materials.size()) - 1).second;
}

int File::blendedMaterial(const QString& name, bool lightmapped) {
    if (!blendedMaterials_.contains({name, lightmapped})) {
        const int plain = material(name, lightmapped);
        tinygltf::Material blended = model.materials[plain];
        blended.name += " (blended)";
        blended.alphaMode = "BLEND";
        blendedMaterials_[{name, lightmapped}] = static_cast<int>(model.materials.size());
        model.materials.push_back(std::move(blended));
    }
    return blendedMaterials_.at({name, lightmapped});
}

tinygltf::Primitive File::primitive(const Triangles& triangles, int material) {
    tinygltf::Primitive result;
    result.mode = TINYGLTF_MODE_TRIANGLES;
    result.material = material;
    result.indices = addAccessor(triangles.indices, TINYGLTF_TYPE_SCALAR);
    result.attributes["POSITION"] = addAccessor(triangles.positions, TINYGLTF_TYPE_VEC3);
    Box bounds;
    for (const glm::vec3& position : triangles.positions) {
        bounds.add(position);
    }
    model.accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    model.accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    std::vector<glm::vec3> normals = triangles.normals;
    for (glm::vec3& normal : normals) {
        normal = glm::length(normal) > 1e-12F ? glm::normalize(normal) : glm::vec3(0, 1, 0);
    }
    result.attributes["NORMAL"] = addAccessor(normals, TINYGLTF_TYPE_VEC3);
    result.attributes["TEXCOORD_0"] = addAccessor(triangles.texturePoints, TINYGLTF_TYPE_VEC2);
    if (!triangles.colours.empty()) {
        result.attributes["COLOR_0"] = addAccessor(triangles.colours, TINYGLTF_TYPE_VEC4);
    }
    if (!triangles.lightPoints.empty()) {
        result.attributes["TEXCOORD_1"] = addAccessor(triangles.lightPoints, TINYGLTF_TYPE_VEC2);
    }
    return result;
}

int File::addMesh(const QString& name, std::vector<tinygltf::Primitive> primitives) {
    if (primitives.empty()) {
        return -1;
    }
    model.meshes.emplace_back().name = name.toStdString();
    model.meshes.back().primitives = std::move(primitives);
    return static_cast<int>(model.meshes.size()) - 1;
}

tinygltf::Node& File::addNode(const QString& name) {
    model.scenes[0].nodes.push_back(static_cast<int>(model.nodes.size()));
    model.nodes.emplace_back().name = name.toStdString();
    return model.nodes.back();
}

void File::useExtension(const std::string& name) {
    if (std::ranges::find(model.extensionsUsed, name) == model.extensionsUsed.end()) {
        model.extensionsUsed.push_back(name);
    }
}

Result<> File::write(const QString& path) {
    if (model.bufferViews.empty()) {
        return fail(Text::tr("The level is all rock, so there is nothing to export."));
    }
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // The images are in the buffer already.
    writer.WriteGltfSceneToStream(&model, stream, false, true);
    return writeBytes(path, QByteArray::fromStdString(stream.str()));
}

} // namespace corbel::gltf
