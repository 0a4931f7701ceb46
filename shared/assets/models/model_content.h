// What an importer reads from a model file: a skeleton, skinned triangles and keyframes, as plain data. Plugins are
// built against these structs, so they change only with a new version of the plugin interface.
#pragma once

#include "core/result.h"
#include "world/material.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <vector>

namespace corbel {

inline constexpr int triangleLimit = 2'000'000;
inline constexpr int boneLimit = 4096;
inline constexpr int jointLimit = 16384;
inline constexpr std::size_t morphLimit = 4096;
inline constexpr std::size_t morphOffsetLimit = 4'000'000;
inline constexpr int weightsPerVertex = 8;
inline constexpr int fullWeight = 65535;

/// Scales, then rotates, then translates.
struct Transform {
    glm::vec3 translation;
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// What a parent's scale does to a bone. It always moves it.
enum class Inherit : std::uint8_t {
    Matrix,     ///< It scales it along the parent's axes, which may shear it.
    AxisByAxis, ///< It multiplies the bone's own scale.
    NoScale,    ///< Nothing more: Maya's segment scale compensation.
};

struct Bone {
    QString name;
    int parent = -1; ///< Before it in the list.
    Transform rest;
    Inherit inherit = Inherit::Matrix;
};

/// A bone as some vertices are bound to it.
struct Joint {
    glm::mat4 offset{1}; ///< From the vertices' space into the bone's.
    int bone = 0;

    bool operator==(const Joint&) const = default;
};

struct ModelVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 tangent; ///< Along u. Its fourth number is -1 where the texture is mirrored.
    glm::vec2 uv;      ///< v runs down the image.
    std::array<std::uint16_t, weightsPerVertex> joints{};
    std::array<std::uint16_t, weightsPerVertex> weights{}; ///< Heaviest first. They add up to fullWeight.
};

/// What a vertex has only in some models.
struct VertexPaint {
    glm::vec4 colour{1}; ///< Linear, with alpha.
    glm::vec2 secondUv;
    bool operator==(const VertexPaint&) const = default;
};

/// The triangles of one material.
struct ModelPart {
    QString name;
    int firstIndex = 0;
    int indexCount = 0;
    /// It has no name. Its images are named within the model's texture folder, without their endings.
    Material material{.colour = Vec3(0.8)};
};

/// The triangles that one node of the file has of one part. All submeshes of a name are shown or hidden together.
struct Submesh {
    QString name;
    int part = 0;
    int firstIndex = 0;
    int indexCount = 0;
};

/// What a morph target adds to one vertex.
struct MorphOffset {
    std::uint32_t vertex = 0;
    glm::vec3 position;
    glm::vec3 normal;
};

struct MorphTarget {
    float weight = 1; ///< The morph's weight at which this is whole. It is not 0.
    std::vector<MorphOffset> offsets;
};

/// A blend shape. It has more than one target if it has in-betweens.
struct Morph {
    QString name;
    float rest = 0;                   ///< Its weight where no clip sets that.
    std::vector<MorphTarget> targets; ///< By rising weight.
};

/// With no keys, a bone keeps its rest value.
template <typename T>
struct Keys {
    std::vector<float> times; ///< Seconds, rising.
    std::vector<T> values;
};

struct Track {
    int bone = 0;
    Keys<glm::vec3> translation;
    Keys<glm::quat> rotation;
    Keys<glm::vec3> scale;
};

struct MorphTrack {
    int morph = 0;
    Keys<float> weight;
};

/// An animation as its file had it. Clips are cut from takes.
struct Take {
    QString name;
    float duration = 0;
    std::vector<Track> tracks;
    bool attached = false; ///< It came from another file than the mesh.
    std::vector<MorphTrack> morphTracks;
};

struct ModelContent {
    glm::mat4 fromFile{1}; ///< From the file's units and axes to metres with Y up.
    std::vector<Bone> bones;
    std::vector<Joint> joints;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<ModelPart> parts;
    std::vector<Take> takes;
    std::vector<Morph> morphs;
    /// For each vertex, how much of its skinning is by dual quaternions and not linear. Empty if none is.
    std::vector<float> dualShares;
    std::vector<VertexPaint> paints; ///< Empty, or one for each vertex.
    /// They cover the parts, in the order of their indices. With none, each part is one submesh.
    std::vector<Submesh> submeshes;
    /// The skeletons that attached takes were made for, each with those takes as they came. They have no meshes.
    std::vector<ModelContent> donors;
};

/// Refuses content that is past a limit, is not finite, or points outside itself.
Result<> checkContent(const ModelContent& content);
Result<> checkMorphLimits(std::size_t morphs, std::size_t offsets);

} // namespace corbel
