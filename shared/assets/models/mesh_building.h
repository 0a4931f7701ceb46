// What every importer needs to fill in a model's content.
#pragma once

#include "assets/models/model_content.h"
#include "assets/texture_sets.h"

#include <map>
#include <string>

namespace corbel {

/// The heaviest weights of a vertex, in order.
class Influences {
public:
    bool empty() const { return weights_[0] == 0; }
    /// Returns whether one had to be dropped.
    bool add(int joint, float weight);
    /// Files do not always make them add up to one. It must not be empty.
    void writeTo(ModelVertex& vertex) const;

    bool operator==(const Influences&) const = default;

private:
    std::array<float, weightsPerVertex> weights_{};
    std::array<std::uint16_t, weightsPerVertex> joints_{};
};

/// Adds each joint to a list just once.
class JointList {
public:
    explicit JointList(std::vector<Joint>& joints) : joints_(joints) {}

    int indexOf(const Joint& joint);

private:
    std::vector<Joint>& joints_;
    std::multimap<int, int> byBone_;
};

/// How a map lies on a mesh.
struct UvLayout {
    /// From texture coordinates whose v runs up the image, as most formats have them, to those of a vertex.
    static inline const glm::mat3 flipped{1, 0, 0, 0, -1, 0, 0, 1, 1};

    glm::vec2 placeOf(const glm::vec2& stored) const { return matrix * glm::vec3(stored, 1); }
    bool operator==(const UvLayout&) const = default;

    std::string set; ///< The name or the number of a set of the mesh's texture coordinates.
    glm::mat3 matrix = flipped;
};

/// The layouts of the maps of one part. Its vertices hold the first two, worked out.
class PartLayouts {
public:
    /// Notes in the material whether the map lies by the second. If it would need a third, it says so in the report.
    void add(const UvLayout& layout, MapUse use, Material& material, QStringList& report);
    UvLayout first() const { return layouts_.empty() ? UvLayout() : layouts_[0]; }
    /// Null if there is none.
    const UvLayout* second() const { return layouts_.size() < 2 ? nullptr : &layouts_[1]; }

private:
    std::vector<UvLayout> layouts_;
};

/// Sets a material's glow from light of any brightness.
void setEmission(Material& material, const Vec3& light);
/// Gives the newest vertex its paint.
void paintLastVertex(ModelContent& content, const VertexPaint& paint);
/// Call once all vertices are there. Colours that are all black or all clear were never meant to be seen.
void finishPaints(ModelContent& content);
/// The indices since the last submesh become one, of the newest part.
void endSubmesh(ModelContent& content, const QString& name);

void addTangents(ModelContent& content);
/// For each morph target that turns no normal: turns them as far as it turns the faces around them.
void addMorphNormals(ModelContent& content);

} // namespace corbel
