#pragma once
// A facet: one flat, convex face of masonry, with its material and the way that lies on it.
//
// Three pegs say where a facet's plane is, and give its texture and its shading normal at three points of that plane.
// Cutting a facet only shortens its polygon and never touches the pegs, so every piece keeps the very same plane, and
// the texture runs on from one to the next.

#include "core/object_id.h"
#include "world/cell.h"
#include "world/masonry/polygon.h"

#include <QString>

namespace corbel {

struct Peg {
    Vec3 point;
    Vec2 texture; ///< In widths of the image.
    Vec3 normal;  ///< Zero on a facet that is shaded flat.

    bool operator==(const Peg&) const = default;
};

/// What a facet shows, and what painting it would change.
struct Facing {
    QString material;
    /// Which of its object's materials that is, counted in the order of the properties. For a solid, which face.
    int slot = 0;
    /// It is known to be covered, so nothing needs to look at it.
    bool isInner = false;
    /// The opening whose reveal it is, or 0.
    ObjectId cutBy = 0;

    Facing inner() const { return {material, slot, true}; }

    bool operator==(const Facing&) const = default;
};

/// How a material lies on a facet, against the way that it lies on a cell's face in the same plane.
struct Alignment {
    Vec2 shift; ///< Metres.
    Vec2 scale{1};
    double rotation = 0;

    static Alignment of(const Finish& finish);

    /// For a point that is given in metres to the right and down.
    Vec2 textureAt(const Vec2& metres) const;
};

struct Facet : Facing {
    std::array<Peg, 3> pegs; ///< Anticlockwise from its front.
    Plane plane;
    Polygon points; ///< Empty until a block has cut it to size.

    /// It faces along `outward` rather than against it. Pegs in one line give a normal of zero.
    static Facet pegged(std::array<Peg, 3> pegs, const Vec3& outward, const Facing& facing);
    /// These two have the plain alignment.
    static Facet on(const Vec3& point, const Vec3& normal, const Facing& facing);
    static Facet of(const Polygon& polygon, const Facing& facing);
    /// For a polygon with a peg at each corner, which faces along `outward`.
    static Facet of(std::vector<Peg> corners, const Vec3& outward, const Facing& facing);

    bool isCurved() const { return pegs[0].normal != Vec3(); }
    Facet flipped() const;
    /// Moved along its normal.
    Facet pushed(double distance) const;

    Alignment alignment() const;
    void align(const Alignment& alignment);
    /// Takes the material of another, and carries that on from where the two planes meet.
    void wrapFrom(const Facet& other);
    /// Has the image cover it just once.
    void fit();

    /// The texture goes along and keeps its size.
    void transform(const glm::dmat4& matrix);

    bool operator==(const Facet&) const = default;
};

/// Reads a facet's texture and normal anywhere in its plane.
class FacetReader {
public:
    explicit FacetReader(const Facet& facet);

    Vec2 textureAt(const Vec3& point) const;
    /// Only near unit length.
    Vec3 normalAt(const Vec3& point) const;
    /// How fast the texture's u, or for 1 its v, grows along each axis.
    Vec3 gradient(int part) const;
    /// As a vertex of the level has it.
    glm::vec4 tangent() const;

private:
    /// The shares that the second and the third peg have in a point.
    Vec2 sharesOf(const Vec3& point) const;

    const Facet& facet_;
    std::array<Vec3, 2> duals_;
};

} // namespace corbel
