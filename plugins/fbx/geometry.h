// The polygons of one FBX mesh, and what each of their corners has.
#pragma once

#include "document.h"

namespace corbel::fbx {

/// Where a corner is counted in each of the ways that a file can map values onto it.
struct CornerPlace {
    int polygon;
    int corner;
    int point;
};

/// Normals, texture coordinates or the like.
class CornerValues {
public:
    /// Each value is `size` numbers of the child `values`. The child `indices` may say which a corner takes.
    CornerValues(const Record& element, std::string_view values, std::string_view indices, int size);

    bool empty() const { return numbers_.empty(); }
    /// Zeros where the file has none.
    glm::vec3 at(const CornerPlace& place) const { return allAt(place); }
    glm::vec4 allAt(const CornerPlace& place) const;

private:
    int CornerPlace::*mapping_ = nullptr; ///< Null if all are the same.
    std::vector<float> numbers_;
    std::vector<int> indices_;
    int size_;
};

struct Geometry {
    static Result<Geometry> of(const Record& record);

    int polygonCount() const { return static_cast<int>(starts.size()) - 1; }
    std::span<const int> cornersOf(int polygon) const {
        return std::span(corners).subspan(starts[polygon], starts[polygon + 1] - starts[polygon]);
    }
    /// For each corner. Polygons that meet at under 50 degrees are smoothed together.
    std::vector<glm::vec3> madeNormals() const;

    std::vector<glm::vec3> points;
    std::vector<int> corners;   ///< The point of each.
    std::vector<int> starts{0}; ///< The first corner of each polygon, and then their number.
    std::int64_t triangles = 0;
};

/// Three at a time. Any that are left over are dropped.
std::vector<glm::vec3> triplesOf(const Record& record);

} // namespace corbel::fbx
