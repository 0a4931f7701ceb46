#include "support/gltf_fixture.h"

#include <array>

namespace corbel {

QByteArray triangleGltf(const QByteArray& material) {
    constexpr std::array<float, 30> numbers{0,     0,    0, 1, 0, 0, 0, 1, 0, // Positions.
                                            1,     0,    0, 1, 1, 1, 1, 1, 1, // Colours.
                                            1,     0,    0, 0, 0, 1,          // The first texture coordinates.
                                            0.25F, 0.5F, 0, 0, 0, 1};
    const QByteArray buffer(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers));
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "name": "Leaf"}],
        "extensionsUsed": ["KHR_texture_transform"],
        "meshes": [{"primitives": [{"material": 1,
                                    "attributes": {"POSITION": 0, "COLOR_0": 1, "TEXCOORD_0": 2, "TEXCOORD_1": 3}}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "byteOffset": 36},
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2", "byteOffset": 72},
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2", "byteOffset": 96}],
        "textures": [{"source": 0}, {"source": 1}, {"source": 2}],
        "images": [{"uri": "a.png"}, {"uri": "b.png"}, {"uri": "c.png"}],
        "bufferViews": [{"buffer": 0, "byteLength": 120}],
        "buffers": [{"byteLength": 120, "uri": "data:application/octet-stream;base64,)" +
           buffer.toBase64() + R"("}], "materials": [{"name": "unused"}, {"name": "paint", )" + material + "}]}";
}

} // namespace corbel
