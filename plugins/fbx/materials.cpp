#include "materials.h"

#include <glm/gtx/matrix_transform_2d.hpp>

namespace corbel::fbx {

namespace {

// Physical materials also have the classic properties, but often with black in them. So theirs come first.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> coloursAndFactors{{
    {"Maya|baseColor", "Maya|base"},
    {"Maya|base_color", {}},
    {"3dsMax|Parameters|base_color", "3dsMax|Parameters|base_weight"},
    {"3dsMax|main|basecolor", {}},
    {"DiffuseColor", "DiffuseFactor"},
}};
constexpr std::array<std::string_view, 6> colourMaps{"Maya|baseColor",
                                                     "Maya|TEX_color_map",
                                                     "3dsMax|Parameters|base_color_map",
                                                     "3dsMax|main|base_color_map",
                                                     "DiffuseColor",
                                                     "Diffuse"};
constexpr std::array<std::string_view, 4> normalMaps{"Maya|normalCamera", "Maya|TEX_normal_map", "3dsMax|main|norm_map",
                                                     "NormalMap"};

std::string_view fileNameOf(const Element& element) {
    for (const std::string_view name : {"RelativeFilename", "FileName", "Filename"}) {
        if (const std::string_view text = (*element.record)[name].value().text; !text.empty()) {
            return text;
        }
    }
    return {};
}

/// Layered textures and shader nodes lead to one that has a file. Null if none does.
const Element* fileTextureUnder(const Element* texture) {
    constexpr int deepest = 8;
    for (int depth = 0; texture && fileNameOf(*texture).empty(); ++depth) {
        const std::vector<const Element*> inputs = texture->partsOf("Texture");
        texture = inputs.empty() || depth == deepest ? nullptr : inputs.front();
    }
    return texture;
}

const Element* textureOn(const Element* material, std::span<const std::string_view> properties) {
    for (std::size_t index = 0; material && index < properties.size(); ++index) {
        for (const auto& [part, property] : material->parts) {
            if (const Element* texture = property == properties[index] ? fileTextureUnder(part) : nullptr) {
                return texture;
            }
        }
    }
    return nullptr;
}

const Element* colourMapOf(const Look& look) {
    const Element* own = textureOn(look.material, colourMaps);
    return own ? own : fileTextureUnder(look.texture);
}

/// A text file has it in Base64, in several strings. Only one video of a name holds the bytes.
QByteArray embeddedBytesOf(const Document& document, const Element& texture) {
    std::vector<const Element*> videos = texture.partsOf("Video");
    for (const Element& element : document.elements()) {
        if (element.type == "Video" && fileNameOf(element) == fileNameOf(texture)) {
            videos.push_back(&element);
        }
    }
    for (const Element* video : videos) {
        const Record& content = (*video->record)["Content"];
        QByteArray bytes;
        for (const Datum& piece : content.values()) {
            const QByteArray stored(piece.text.data(), std::ssize(piece.text));
            bytes += content.isBinary ? stored : QByteArray::fromBase64(stored);
        }
        if (!bytes.isEmpty()) {
            return bytes;
        }
    }
    return {};
}

} // namespace

void addPart(Reading& reading, const Look& look) {
    ModelContent& content = reading.model.content;
    ModelPart& part = content.parts.emplace_back(ModelPart{.firstIndex = static_cast<int>(content.indices.size())});
    part.name = look.material ? look.material->name : QStringLiteral("DefaultMaterial");
    for (const auto& [colour, factor] : coloursAndFactors) {
        if (look.material && !look.material->property(colour).empty()) {
            part.colour = look.material->triple(colour, {}) * look.material->number(factor, 1);
            break;
        }
    }
    const Element* colourMap = colourMapOf(look);
    const Element* normalMap = textureOn(look.material, normalMaps);
    for (const bool isNormalMap : {false, true}) {
        if (const Element* texture = isNormalMap ? normalMap : colourMap) {
            reading.model.textures.push_back({.part = static_cast<int>(content.parts.size()) - 1,
                                              .normalMap = isNormalMap,
                                              .path = textOf(fileNameOf(*texture)),
                                              .embedded = embeddedBytesOf(reading.document, *texture)});
        }
    }
    const auto isOtherMap = [&](const Connection& input) {
        const Element* texture = input.element->type.ends_with("Texture") ? fileTextureUnder(input.element) : nullptr;
        return texture && texture != colourMap && texture != normalMap;
    };
    reading.note(look.material && std::ranges::any_of(look.material->parts, isOtherMap),
                 Text::tr("Textures other than colour and normal maps were left out."));
}

TextureLayout textureLayoutOf(const Look& look) {
    const Element* texture = colourMapOf(look);
    if (!texture) {
        return {};
    }
    const std::vector<Datum> set = texture->property("UVSet");
    glm::mat3 matrix = glm::translate(glm::mat3(1), glm::vec2(texture->triple("Translation", glm::dvec3(0))));
    matrix = glm::rotate(matrix, static_cast<float>(glm::radians(texture->triple("Rotation", glm::dvec3(0)).z)));
    matrix = glm::scale(matrix, glm::vec2(texture->triple("Scaling", glm::dvec3(1))));
    return {set.empty() ? std::string_view() : set[0].text, matrix};
}

} // namespace corbel::fbx
