// The blocks of a roof. Each side that slopes has a plane, and the roof is wherever the lowest of those planes is.

#include "world/masonry/arch_curve.h"
#include "world/objects/roof.h"

namespace corbel {

namespace {

enum RoofSlot { CoverSlot, GableSlot, UnderSlot, InsideSlot };

struct RoofSide {
    Vec2 from;
    Vec2 to;
    Vec2 inward;
    double rise = 0; ///< For each metre inward. 0 for a side that does not slope.
    double overhang = 0;

    double heightAt(const Vec2& spot) const { return rise * glm::dot(spot - from, inward); }
    Vec3 normal() const { return glm::normalize(atHeight(-inward * rise, 1)); }
    /// The upright plane that lies this far out from it, and looks outward.
    Plane edge(double out) const { return Plane::through(atHeight(from - inward * out, 0), atHeight(-inward, 0)); }
};

bool slopesAt(const Roof& roof, std::size_t side, std::size_t count) {
    if (roof.kind == RoofKind::Hip || roof.kind == RoofKind::Cone) {
        return true;
    }
    if (!roof.outline.empty()) {
        return side + 1 < count;
    }
    return side == 0 || (side == 2 && roof.kind == RoofKind::Gable);
}

std::vector<RoofSide> sidesOfRoof(const Roof& roof) {
    const Outline corners = roof.corners();
    const double rise = std::tan(glm::radians(roof.slope));
    std::vector<RoofSide> sides;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2& next = corners[(index + 1) % corners.size()];
        const bool leans = !roof.outline.empty() && !slopesAt(roof, index, corners.size());
        sides.push_back({.from = corners[index],
                         .to = next,
                         .inward = leftOf(glm::normalize(next - corners[index])),
                         .rise = slopesAt(roof, index, corners.size()) ? rise : 0,
                         .overhang = leans ? 0 : roof.overhang});
    }
    if (roof.kind == RoofKind::Cone && roof.outline.empty()) { // Every side leads to the one tip.
        const double height = rise * std::min(roof.width, roof.depth) / 2;
        for (RoofSide& side : sides) {
            side.rise = height / -glm::dot(side.from, side.inward);
            side.overhang *= rise / side.rise;
        }
    }
    return sides;
}

class Roofer {
public:
    explicit Roofer(const Roof& roof)
        : roof_(roof), sides_(sidesOfRoof(roof)), drop_(roof.uprightThickness()), cover_{roof.material, CoverSlot},
          gable_{roof.gableMaterial, GableSlot}, under_{roof.underMaterial, UnderSlot},
          inside_{roof.innerMaterial.isEmpty() ? roof.gableMaterial : roof.innerMaterial, InsideSlot} {
        const Outline square{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
        Polygon whole;
        for (const Vec2& corner : square) {
            whole.append(atHeight(corner * (4 * builderSizeLimit), 0));
        }
        for (const RoofSide& side : sides_) {
            whole = partBehind(whole, side.edge(side.overhang));
        }
        for (const RoofSide& side : sides_) {
            regions_.push_back(side.rise > 0 ? regionOf(side, whole) : Polygon());
        }
    }

    Vec3 top() const {
        Vec3 highest;
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            const Polygon over = lifted(withinOutline(regions_[index]), sides_[index], 0);
            const double height = boxAround(over).max.y;
            if (height > highest.y + planeTolerance) {
                highest = middleOf(partBehind(over, Plane::through({0, height - 10 * planeTolerance, 0}, {0, -1, 0})));
                highest.y = height;
            }
        }
        return highest;
    }

    Fabric fabric() {
        double covered = 0;
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            if (regions_[index].size() >= 3) {
                addSlope(index, covered);
            }
            covered += glm::distance(sides_[index].from, sides_[index].to);
        }
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            addWallUnder(index);
        }
        std::vector<Facet> attic;
        if (roof_.canBeVaulted() && roof_.vault != RoofVault::None) {
            attic = addVault();
        }
        for (const RoofSide& side : sides_) {
            attic.push_back(
                Facet::on(atHeight(side.from + side.inward * roof_.wallThickness, 0), side.edge(0).normal, inside_));
            if (side.rise > 0) {
                attic.push_back(undersideOf(side).flipped());
            }
        }
        attic.push_back(Facet::on({0, -builderSizeLimit, 0}, {0, -1, 0}, under_));
        for (Facet& face : attic) {
            face.slot = -1; // It is seen on another roof.
        }
        made_.cuts.attic = Block::within(std::move(attic));
        return std::move(made_);
    }

private:
    /// The part of the plan where this side's plane is the lowest.
    Polygon regionOf(const RoofSide& side, Polygon region) const {
        for (const RoofSide& other : sides_) {
            const Vec2 gain = side.inward * side.rise - other.inward * other.rise;
            if (&other != &side && other.rise > 0) {
                const double length = glm::length(gain);
                region =
                    partBehind(region, {atHeight(gain / length, 0), (other.heightAt({}) - side.heightAt({})) / length});
            }
        }
        return withoutRepeats(region);
    }

    Polygon withinOutline(Polygon plan) const {
        for (const RoofSide& side : sides_) {
            plan = partBehind(plan, side.edge(0));
        }
        return plan;
    }

    static Polygon lifted(Polygon plan, const RoofSide& side, double by) {
        for (Vec3& point : plan) {
            point.y = side.heightAt(ground(point)) + by;
        }
        return plan;
    }

    Facet undersideOf(const RoofSide& side) const {
        return Facet::on(atHeight(side.from, -drop_), -side.normal(), under_);
    }

    /// The normal at the corner between two sides, if the roof is round there.
    std::optional<Vec3> roundingAt(std::size_t corner) const {
        constexpr double sharpest = 0.96; // The cosine of 16 degrees.
        const RoofSide& before = sides_[(corner + sides_.size() - 1) % sides_.size()];
        const RoofSide& after = sides_[corner % sides_.size()];
        if (before.rise == 0 || after.rise == 0 || glm::dot(before.inward, after.inward) < sharpest) {
            return std::nullopt;
        }
        return glm::normalize(before.normal() + after.normal());
    }

    /// Its courses count from the eaves, so they stay level round hips and cones.
    void addSlope(std::size_t index, double covered) {
        const RoofSide& side = sides_[index];
        const Polygon upper = lifted(regions_[index], side, 0);
        const Vec3 start = atHeight(side.from, 0);
        const Vec3 along = atHeight(glm::normalize(side.to - side.from), 0);
        const Vec3 downhill = -glm::normalize(atHeight(side.inward, side.rise));
        const std::array roundings{roundingAt(index), roundingAt(index + 1)};
        const auto pegAt = [&](const Vec3& point, const std::optional<Vec3>& rounding) {
            const Vec2 metres(covered + glm::dot(point - start, along), glm::dot(point - start, downhill));
            const bool isCurved = roundings[0] || roundings[1];
            return Peg{point, metres / textureSpan, isCurved ? rounding.value_or(side.normal()) : Vec3()};
        };
        const Vec3 highest = std::ranges::max(upper, {}, &Vec3::y);
        Facet slope =
            Facet::pegged({pegAt(start, roundings[0]), pegAt(atHeight(side.to, 0), roundings[1]), pegAt(highest, {})},
                          side.normal(), cover_);
        slope.points = upper;
        addBlock(made_.blocks, Block::prism(slope, undersideOf(side), under_));
    }

    /// From the level of the underside at the eaves up to the slopes.
    void addWallUnder(std::size_t index) {
        for (std::size_t over = 0; over < sides_.size(); ++over) {
            if (over != index && sides_[index].rise > 0) { // That part belongs to the other side's wall.
                continue;
            }
            const Plane innerFace = sides_[index].edge(-roof_.wallThickness).flipped();
            const Polygon plan = withoutRepeats(partBehind(withinOutline(regions_[over]), innerFace));
            if (plan.size() >= 3) {
                const Facet top = Facet::of(lifted(plan, sides_[over], -drop_), gable_);
                if (std::optional<Block> block =
                        Block::prism(top, Facet::on({0, -drop_, 0}, {0, -1, 0}, gable_), gable_)) {
                    for (Facet& face : block->faces) {
                        if (glm::dot(face.plane.normal, innerFace.normal) > 0.999) {
                            static_cast<Facing&>(face) = inside_;
                        }
                    }
                    made_.blocks.push_back(std::move(*block));
                }
            }
        }
    }

    /// A barrel vault between the walls, as high as the slopes let it go. Gives its faces as seen from outside its air.
    std::vector<Facet> addVault() {
        const RoofSide& first = sides_[0];
        const Vec2 along = first.to - first.from;
        const double halfLength = glm::length(along) / 2 - roof_.wallThickness;
        const double halfSpan = -glm::dot(first.from, first.inward) - roof_.wallThickness;
        if (std::min(halfLength, halfSpan) < roof_.thickness) {
            return {};
        }
        constexpr double pointedRise = 1.3;
        const bool isPointed = roof_.vault == RoofVault::Pointed;
        const Vec2 size(halfSpan, isPointed ? halfSpan * pointedRise : halfSpan);
        const std::vector<ArchChord> chords = wholeArch(isPointed ? Profile::Pointed : Profile::Round, size);
        double springing = infinity;
        for (const ArchChord& chord : chords) {
            const Vec2 place = chord[1].place * size;
            const double room = first.heightAt(-first.inward * std::abs(place.x)) - drop_;
            springing = std::min(springing, room - place.y - roof_.thickness / 4);
        }
        const auto pegAt = [&](const ArchPoint& point, double distance) {
            const Vec2 place = point.place * size;
            const Vec2 normal = -glm::normalize(point.normal / size);
            return Peg{atHeight(glm::normalize(along) * distance - first.inward * place.x, springing + place.y),
                       Vec2(distance, -point.length) / textureSpan, atHeight(-first.inward * normal.x, normal.y)};
        };
        std::vector<Facet> air;
        for (const auto& [from, to] : chords) {
            const Facet face = Facet::of(
                {pegAt(from, -halfLength), pegAt(from, halfLength), pegAt(to, halfLength), pegAt(to, -halfLength)},
                {0, -1, 0}, under_);
            const RoofSide& over = sides_[from.place.x + to.place.x > 0 ? 0 : 2];
            addBlock(made_.blocks, Block::prism(face, undersideOf(over).flipped(), under_));
            air.push_back(face.flipped());
        }
        return air;
    }

    const Roof& roof_;
    std::vector<RoofSide> sides_;
    std::vector<Polygon> regions_; ///< For each side, the plan of its slope.
    double drop_;
    Facing cover_;
    Facing gable_;
    Facing under_;
    Facing inside_;
    Fabric made_;
};

} // namespace

Vec3 Roof::top() const {
    return Roofer(*this).top();
}

Fabric Roof::fabric() const {
    Fabric made = Roofer(*this).fabric();
    made.transform(matrix());
    return made;
}

} // namespace corbel
