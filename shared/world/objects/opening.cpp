#include "world/objects/opening.h"

#include "world/masonry/arch_curve.h"

#include <numbers>

namespace corbel {

namespace {

constexpr double smallestOpening = 0.05;
constexpr double largestOpening = 64;
constexpr double widestFrame = 2;
/// It cuts this much beyond its depth, which is more than a curved wall strays from its arc.
constexpr double openingSlack = 0.006;

enum OpeningSlot { LiningSlot, GlassSlot };

Field openingProfileField() {
    return titledChoiceField(
        "profile", Text::tr("Profile"),
        {{"square", Text::tr("Square")}, {"round", Text::tr("Round")}, {"pointed", Text::tr("Pointed")}});
}

Field openingFillField() {
    return titledChoiceField("fill", Text::tr("Filled with"),
                             {{"none", Text::tr("Nothing")}, {"glass", Text::tr("Glass")}, {"door", Text::tr("Door")}});
}

Property<Opening> glassProperty() {
    Property<Opening> glass = materialProperty("glass", Text::tr("Glass"), &Opening::glass);
    glass.field.required = false;
    return std::move(glass).shown([](const Opening& opening) { return opening.fill == OpeningFill::Glass; });
}

/// One straight piece of the rim of an opening, in metres across and up. Its normals point into the masonry.
using RimPiece = ArchChord;

/// Up one jamb, over the head and down the other. Lengths count up from the sill on both sides.
std::vector<RimPiece> rimOf(const Opening& opening) {
    const double half = opening.width / 2;
    double rise = 0;
    if (opening.profile != OpeningProfile::Square) {
        rise = std::min(opening.profile == OpeningProfile::Round ? half : half * std::numbers::sqrt3, opening.height);
    }
    const double springing = opening.height - rise;
    const auto straight = [](const Vec2& from, const Vec2& to, const Vec2& normal, const Vec2& lengths) {
        return RimPiece{ArchPoint{from, normal, lengths.x}, ArchPoint{to, normal, lengths.y}};
    };
    std::vector<RimPiece> rim;
    if (rise == 0) {
        rim.push_back(straight({half, springing}, {-half, springing}, {0, 1}, {0, opening.width}));
    } else {
        const Vec2 size(half, rise);
        rim = wholeArch(opening.profile == OpeningProfile::Round ? Profile::Round : Profile::Pointed, size);
        for (RimPiece& piece : rim) {
            for (ArchPoint& end : piece) {
                end = {end.place * size + Vec2(0, springing), glm::normalize(end.normal / size),
                       end.length + springing};
            }
        }
    }
    if (springing > planeTolerance) {
        rim.insert(rim.begin(), straight({half, 0}, {half, springing}, {1, 0}, {0, springing}));
        rim.push_back(straight({-half, springing}, {-half, 0}, {-1, 0}, {springing, 0}));
    }
    return rim;
}

/// The same rim, that much farther out.
std::vector<RimPiece> widened(const std::vector<RimPiece>& rim, double by) {
    const auto mitre = [by](const Vec2& a, const Vec2& b) { return (a + b) * (by / (1 + glm::dot(a, b))); };
    std::vector<RimPiece> wider = rim;
    wider.front()[0].place.x += by;
    wider.back()[1].place.x -= by;
    for (std::size_t index = 1; index < rim.size(); ++index) {
        wider[index][0].place += mitre(rim[index - 1][1].normal, rim[index][0].normal);
        wider[index - 1][1].place = wider[index][0].place;
    }
    return wider;
}

/// Makes the blocks of one opening, in its own space.
class OpeningMason {
public:
    explicit OpeningMason(const Opening& opening)
        : opening_(opening), lining_{.material = opening.material, .slot = LiningSlot, .cutBy = opening.id},
          inner_(rimOf(opening)), outer_(widened(inner_, opening.frame)),
          faces_(-opening.depth / 2, opening.depth / 2) {
        if (opening.curvature != 0) { // The jambs lie nearer to the centre than the middle does.
            const double radius = std::max(1 / std::abs(opening.curvature) - opening.depth / 2, 0.0);
            const double half = std::min(opening.width / 2 + opening.frame, radius);
            const double hollow = radius - std::sqrt(radius * radius - half * half);
            faces_ += opening.curvature > 0 ? Vec2(-hollow, 0) : Vec2(0, hollow);
        }
    }

    Fabric fabric() const {
        constexpr double trimReach = 0.5;
        Fabric made;
        addBlock(made.cuts.holes, within(outer_, faces_ + Vec2(-openingSlack, openingSlack), lining_));
        addBlock(made.cuts.trimHoles, within(outer_, faces_ + Vec2(-trimReach, trimReach), lining_));
        if (opening_.frame > 0) {
            addFrame(made.blocks);
        }
        if (opening_.fill == OpeningFill::Glass && !opening_.glass.isEmpty()) {
            constexpr double halfPane = 0.005;
            addBlock(made.blocks, within(inner_, {-halfPane, halfPane}, {opening_.glass, GlassSlot}));
        }
        for (Block& block : made.blocks) {
            block.role = BlockRole::Fitting;
        }
        return made;
    }

private:
    /// The face along a piece of a rim, which looks out into the masonry. Courses run through the wall.
    Facet faceOn(const RimPiece& piece, const Facing& facing) const {
        const bool isCurved = piece[0].normal != piece[1].normal;
        const auto pegAt = [&](const ArchPoint& point, double z) {
            const Vec2 metres(z, -(point.length + opening_.position.y));
            return Peg{Vec3(point.place, z), metres / textureSpan, isCurved ? Vec3(point.normal, 0) : Vec3()};
        };
        return Facet::pegged({pegAt(piece[0], 0), pegAt(piece[1], 0), pegAt(piece[0], 1)}, Vec3(piece[0].normal, 0),
                             facing);
    }

    /// All inside a rim, from one Z to another.
    std::optional<Block> within(const std::vector<RimPiece>& rim, const Vec2& depths, const Facing& facing) const {
        std::vector<Facet> faces{Facet::on({0, 0, depths.x}, {0, 0, -1}, facing),
                                 Facet::on({0, 0, depths.y}, {0, 0, 1}, facing), Facet::on({}, {0, -1, 0}, facing)};
        // From the sill up on both sides, so that each cut leaves a small piece.
        for (std::size_t step = 0; step < rim.size(); ++step) {
            faces.push_back(faceOn(rim[step % 2 == 0 ? step / 2 : rim.size() - 1 - step / 2], facing));
        }
        return Block::within(std::move(faces));
    }

    /// A ring of stones that stands a little proud of the wall, on a sill.
    void addFrame(std::vector<Block>& blocks) const {
        const Facing stone{opening_.material, LiningSlot};
        const double proud = opening_.frame / 4;
        for (std::size_t index = 0; index < inner_.size(); ++index) {
            const RimPiece& inner = inner_[index];
            const RimPiece& outer = outer_[index];
            std::vector<Facet> faces{faceOn(inner, stone).flipped(), faceOn(outer, stone)};
            for (const int end : {0, 1}) {
                const double z = faces_[end] + (end == 0 ? -proud : proud);
                const auto pegAt = [&](const ArchPoint& point, double across) {
                    return Peg{Vec3(point.place, z), Vec2(across, -(point.length + opening_.position.y)) / textureSpan};
                };
                faces.push_back(Facet::pegged({pegAt(inner[0], 0), pegAt(inner[1], 0), pegAt(outer[0], opening_.frame)},
                                              {0, 0, z}, stone));
                const Vec3 from(inner[end].place, 0);
                faces.push_back(Facet::pegged({Peg{from}, Peg{Vec3(outer[end].place, 0)}, Peg{from + Vec3(0, 0, 1)}},
                                              from - Vec3(inner[1 - end].place, 0), stone));
                faces.back().align({});
            }
            addBlock(blocks, Block::within(std::move(faces)));
        }
        const double half = opening_.width / 2 + opening_.frame + proud;
        const Box sill{{-half, -opening_.frame * 0.75, faces_.x - 2 * proud}, {half, 0, faces_.y + 2 * proud}};
        addBlock(blocks, Block::box(sill, stone));
    }

    const Opening& opening_;
    Facing lining_;
    std::vector<RimPiece> inner_;
    std::vector<RimPiece> outer_;
    Vec2 faces_; ///< The Z of the two faces of the wall.
};

} // namespace

const Properties<Opening>& Opening::properties() {
    const auto isRow = [](const Opening& opening) { return opening.count > 1; };
    const auto isTilted = [](const Opening& opening) { return opening.isSkewed(); };
    const auto sizeField = [](const char* name, const QString& title) {
        return lengthField(name, title, smallestOpening, largestOpening);
    };
    static const Properties<Opening> all = withHeader<Opening>({
        property(openingProfileField(), &Opening::profile).baked(),
        property(sizeField("width", Text::tr("Width")), &Opening::width).baked(),
        property(sizeField("height", Text::tr("Height")), &Opening::height).baked(),
        property(sizeField("depth", Text::tr("Depth")), &Opening::depth).baked(),
        property(lengthField("frame", Text::tr("Frame"), 0, widestFrame, 0.05), &Opening::frame).baked(),
        materialProperty("material", Text::tr("Lining"), &Opening::material),
        property(openingFillField(), &Opening::fill).baked(),
        glassProperty(),
        property(integerField("count", Text::tr("In a row"), 1, arcadeLimit), &Opening::count).baked(),
        property(lengthField("spacing", Text::tr("Spacing"), -builderSizeLimit), &Opening::spacing)
            .baked()
            .shown(isRow),
        propertyOf<Opening>(placementField("position"), &Opening::position).baked(),
        propertyOf<Opening>(placementField("yaw"), &Opening::yaw).baked(),
        propertyOf<Opening>(placementField("pitch"), &Opening::pitch).baked().shown(isTilted),
        propertyOf<Opening>(placementField("roll"), &Opening::roll).baked().shown(isTilted),
        property(numberField("curvature", {}, -100, 100), &Opening::curvature).baked().internal(),
    });
    return all;
}

glm::dmat4 Opening::matrixOf(int copy) const {
    const double distance = copy * spacing;
    if (curvature == 0) {
        return matrix() * Motion::by({distance, 0, 0}).matrix;
    }
    const glm::dmat3 turn = rotationAbout({0, 1, 0}, glm::degrees(distance * curvature));
    return matrix() * Motion::about({0, 0, -1 / curvature}, turn).matrix;
}

std::vector<Vec2> Opening::outline() const {
    std::vector<Vec2> corners{{width / 2, 0}};
    std::ranges::transform(rimOf(*this), std::back_inserter(corners),
                           [](const RimPiece& piece) { return piece[1].place; });
    return corners;
}

void Opening::transform(const Motion& motion) {
    apply(reshaping(motion));
    const Vec3 growth = std::exchange(stretch, Vec3(1)) * std::exchange(scale, 1.0);
    const auto grown = [](double length, double by) { return storedPoint(Vec3(length * by)).x; };
    width = std::clamp(grown(width, std::abs(growth.x)), smallestOpening, largestOpening);
    height = std::clamp(grown(height, growth.y), smallestOpening, largestOpening);
    depth = std::clamp(grown(depth, growth.z), smallestOpening, largestOpening);
    frame = std::min(grown(frame, growth.y), widestFrame);
    spacing = std::clamp(grown(spacing, growth.x), -builderSizeLimit, builderSizeLimit);
    curvature = std::clamp(grown(curvature, growth.z / (growth.x * growth.x)), -100.0, 100.0);
}

Fabric Opening::fabric() const {
    const Fabric one = OpeningMason(*this).fabric();
    Fabric row;
    for (int copy = 0; copy < count; ++copy) {
        Fabric placed = one;
        placed.transform(matrixOf(copy));
        std::ranges::move(placed.blocks, std::back_inserter(row.blocks));
        std::ranges::move(placed.cuts.holes, std::back_inserter(row.cuts.holes));
        std::ranges::move(placed.cuts.trimHoles, std::back_inserter(row.cuts.trimHoles));
    }
    return row;
}

Result<> Opening::checkForm(const CellRect& /*grid*/) const {
    if (count > 1 && std::abs(spacing) < width - planeTolerance) {
        return fail(Text::tr("Openings in a row must be spaced at least as far apart as they are wide."));
    }
    constexpr double slightestCurve = 1e-6;
    if (curvature != 0 && std::abs(curvature) < slightestCurve) {
        return fail(Text::tr("A curvature must be 0, or at least %1.").arg(slightestCurve));
    }
    return checkPlacement((count - 1) * std::abs(spacing) + 2 * largestOpening);
}

} // namespace corbel
