// A part's material from a 3DS, OBJ or Collada file.
#include "assets/image_file.h"
#include "core/text.h"
#include "reading.h"

namespace corbel::assimp {

namespace {

QByteArray bytesOf(const aiTexture& texture) {
    if (texture.mHeight == 0) { // It is a file, as long as its width says.
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    return pngOf(QImage(reinterpret_cast<const uchar*>(texture.pcData), static_cast<int>(texture.mWidth),
                        static_cast<int>(texture.mHeight), QImage::Format_ARGB32));
}

/// Assimp's keys are three values each, which its macros spell out.
float numberIn(const aiMaterial& material, const char* key, unsigned type, unsigned index, float otherwise) {
    material.Get(key, type, index, otherwise);
    return otherwise;
}

Vec3 colourIn(const aiMaterial& material, const char* key, unsigned type, unsigned index, float otherwise) {
    aiColor3D colour(otherwise);
    material.Get(key, type, index, colour);
    return {colour.r, colour.g, colour.b};
}

UvLayout layoutIn(const aiMaterial& material, aiTextureType type) {
    aiUVTransform change;
    material.Get(AI_MATKEY_UVTRANSFORM(type, 0), change);
    const glm::mat3 matrix(glm::vec3(change.mScaling.x, 0, 0), glm::vec3(0, change.mScaling.y, 0),
                           glm::vec3(change.mTranslation.x, change.mTranslation.y, 1));
    int set = 0;
    material.Get(AI_MATKEY_UVWSRC(type, 0), set);
    return {std::to_string(set), UvLayout::flipped * matrix};
}

} // namespace

PartLayouts readMaterial(const aiScene& scene, const aiMaterial& source, ImportedModel& model) {
    Material& material = model.content.parts.back().material;
    PartLayouts layouts;
    const auto takeMap = [&](aiTextureType type, MapUse use) {
        aiString path;
        if (source.GetTexture(type, 0, &path) != AI_SUCCESS) {
            return false;
        }
        const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
        model.textures.push_back({.part = static_cast<int>(model.content.parts.size()) - 1,
                                  .use = use,
                                  .path = QString::fromUtf8(path.C_Str()),
                                  .embedded = embedded ? bytesOf(*embedded) : QByteArray()});
        if (use != MapUse::Opacity) {
            layouts.add(layoutIn(source, type), use, material, model.report);
        }
        return true;
    };

    // Beside a map, these formats hold whatever colour the artist's viewport had.
    const bool isMapped =
        takeMap(aiTextureType_DIFFUSE, MapUse::Colour) || takeMap(aiTextureType_BASE_COLOR, MapUse::Colour);
    material.colour = isMapped ? Vec3(1) : colourIn(source, AI_MATKEY_COLOR_DIFFUSE, 0.8F);
    material.vertexColours = !isMapped;
    if (!takeMap(aiTextureType_NORMALS, MapUse::Bump)) {
        takeMap(aiTextureType_HEIGHT, MapUse::Bump); // OBJ's map_Bump, which is most often a normal map.
    }
    const bool glowIsMapped = takeMap(aiTextureType_EMISSIVE, MapUse::Glow);
    setEmission(material, glowIsMapped ? Vec3(1) : colourIn(source, AI_MATKEY_COLOR_EMISSIVE, 0));
    material.specular = takeMap(aiTextureType_SPECULAR, MapUse::Specular) ? 1 : 0;
    const bool roughnessIsMapped = takeMap(aiTextureType_DIFFUSE_ROUGHNESS, MapUse::Roughness);
    const float roughness = numberIn(source, AI_MATKEY_ROUGHNESS_FACTOR, 0); // Assimp gives 0 for none, too.
    material.roughness = roughnessIsMapped || roughness == 0 ? 1 : roughness;
    const bool metalIsMapped = takeMap(aiTextureType_METALNESS, MapUse::Metallic);
    material.metallic = metalIsMapped ? 1 : numberIn(source, AI_MATKEY_METALLIC_FACTOR, 0);

    const float opacity = numberIn(source, AI_MATKEY_OPACITY, 1);
    material.opacity = opacity > 0 ? opacity : 1; // Some exporters write its opposite.
    material.blends = takeMap(aiTextureType_OPACITY, MapUse::Opacity) || material.opacity < 1;
    fitToRanges(material);
    return layouts;
}

} // namespace corbel::assimp
