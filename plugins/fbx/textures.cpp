#include "textures.h"

#include <glm/gtx/matrix_transform_2d.hpp>

namespace corbel::fbx {

std::string_view fileNameOf(const Element& element) {
    for (const std::string_view name : {"RelativeFilename", "FileName", "Filename"}) {
        if (const std::string_view text = (*element.record)[name].value().text; !text.empty()) {
            return text;
        }
    }
    return {};
}

const Element* fileTextureUnder(const Element* texture) {
    constexpr int deepest = 8;
    for (int depth = 0; texture && fileNameOf(*texture).empty(); ++depth) {
        const std::vector<const Element*> inputs = texture->partsOf("Texture");
        texture = inputs.empty() || depth == deepest ? nullptr : inputs.front();
    }
    return texture;
}

QByteArray embeddedBytesOf(const Document& document, const Element& texture) {
    // Only one video of a name holds the bytes. A text file has them in Base64, in several strings.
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

bool isFromBlender(const Document& document) {
    return document.root()["Creator"].value().text.starts_with("Blender");
}

UvLayout layoutOf(const Document& document, const Element& texture) {
    const double angle = texture.triple("Rotation", glm::dvec3(0)).z;
    glm::vec2 scale(texture.triple("Scaling", glm::dvec3(1)));
    double turn = glm::radians(angle);
    if (isFromBlender(document) && scale.x != 0 && scale.y != 0) { // It writes the inverse of both, and radians.
        scale = 1.0F / scale;
        turn = -angle;
    }
    glm::mat3 matrix = glm::translate(UvLayout::flipped, glm::vec2(texture.triple("Translation", glm::dvec3(0))));
    matrix = glm::scale(glm::rotate(matrix, static_cast<float>(turn)), scale);
    const std::vector<Datum> set = texture.property("UVSet");
    const bool isUsualSet = set.empty() || set[0].text == "default";
    return {isUsualSet ? std::string() : std::string(set[0].text), matrix};
}

} // namespace corbel::fbx
