#include "views/section.h"

#include "geometry/masonry/rock.h"
#include "world/masonry/outline.h"

namespace corbel {

namespace {

/// Metres behind the plane up to which masonry is drawn.
constexpr double sectionDepth = 24;

class Sectioner {
public:
    Sectioner(const World& world, const Masonry& masonry, const Hiding& hiding, const SectionPlane& plane)
        : world_(world), masonry_(masonry), hiding_(hiding), plane_(plane),
          sheet_{plane.pointAt({0, -rockLimit}), plane.pointAt({plane.length, -rockLimit}),
                 plane.pointAt({plane.length, rockLimit}), plane.pointAt({0, rockLimit})} {}

    Section run() {
        const double size = world_.cellSize();
        walkCells(ground(plane_.origin) / size, ground(plane_.along) / size, plane_.length,
                  [&](CellPos pos, double enter, double leave) {
                      if (leave - enter > planeTolerance) {
                          addRockOf(pos);
                          addEdgesOf(pos, enter, leave);
                      }
                      return true;
                  });
        markLevels();
        for (const std::shared_ptr<const Body>& body : masonry_.bodies()) {
            if (!std::ranges::binary_search(hiding_.objects, body->owner) && !body->bounds.empty()) {
                addBody(*body);
            }
        }
        std::ranges::stable_sort(beyond_, std::greater(), &std::pair<double, Section::Part>::first);
        for (auto& [depth, part] : beyond_) {
            made_.beyond.push_back(std::move(part));
        }
        std::ranges::stable_sort(made_.marks, std::greater(), &Section::Mark::width);
        return std::move(made_);
    }

private:
    std::vector<Vec2> placesOf(const Polygon& polygon) const {
        std::vector<Vec2> places;
        std::ranges::transform(polygon, std::back_inserter(places),
                               [&](const Vec3& point) { return plane_.placeOf(point); });
        return places;
    }

    void include(const Vec2& place) {
        made_.low = glm::min(made_.low, place);
        made_.high = glm::max(made_.high, place);
    }

    void addRockOf(CellPos pos) {
        std::vector<Volume> volumes;
        addRock(volumes, masonry_.world(), CellRect::of(pos));
        for (const Volume& volume : volumes) {
            const bool isOverSky =
                masonry_.world().cell(pos).sky && volume.bounds.max.y == rockLimit && volume.bounds.min.y > -rockLimit;
            const Polygon part = isOverSky ? Polygon() : partInside(sheet_, -plane_.ahead, volume, Tie::VolumeStays);
            if (!part.empty()) {
                made_.rock.push_back({placesOf(part)});
            }
        }
    }

    void addEdgesOf(CellPos pos, double enter, double leave) {
        const Cell& cell = world_.cell(pos);
        const auto localAt = [&](double along) {
            return ground(plane_.pointAt({along, 0})) / world_.cellSize() - pos.point();
        };
        const int half = halfAtPoint(cell.diagonal, localAt((enter + leave) / 2));
        const Gaps entry = gapsIn(cell, half, localAt(enter));
        const Gaps exit = gapsIn(cell, half, localAt(leave));
        for (qsizetype index = 0; index < entry.size(); ++index) {
            const Gap& gap = entry[index];
            made_.edges.push_back(
                {{enter, gap.floor}, {leave, exit[index].floor}, {pos, FaceKind::Floor, half, gap.below}});
            if (!cell.sky || gap.above >= 0) {
                made_.edges.push_back(
                    {{enter, gap.ceiling}, {leave, exit[index].ceiling}, {pos, FaceKind::Ceiling, half, gap.above}});
            }
        }
    }

    /// One mark for each run of level edges.
    void markLevels() {
        std::map<std::pair<double, bool>, std::size_t> latest;
        for (const Section::Edge& edge : made_.edges) {
            include(edge.from);
            include(edge.to);
            if (edge.from.y != edge.to.y) {
                continue;
            }
            const bool isCeiling = edge.face.kind == FaceKind::Ceiling;
            const auto known = latest.find({edge.from.y, isCeiling});
            Section::Mark* mark = known == latest.end() ? nullptr : &made_.marks[known->second];
            if (!mark || mark->place.x + mark->width < edge.from.x - 0.001) {
                latest[{edge.from.y, isCeiling}] = made_.marks.size();
                mark = &made_.marks.emplace_back(Section::Mark{.place = edge.from, .isCeiling = isCeiling});
            }
            mark->width = edge.to.x - mark->place.x;
        }
    }

    void addBody(const Body& body) {
        Vec2 top(0, -infinity);
        Vec2 extent(infinity, -infinity);
        for (const Mass* mass : body.masses()) {
            for (const Block& block : mass->blocks()) {
                const Polygon part = partInside(sheet_, -plane_.ahead, block, Tie::VolumeStays);
                if (part.empty()) {
                    continue;
                }
                const bool isRock = !body.carved.empty() && block.role == BlockRole::Structure;
                std::vector<Section::Part>& list = isRock ? made_.rock : made_.masonry;
                list.push_back({placesOf(part), body.owner, block.faces[0].material});
                if (isRock) {
                    continue;
                }
                for (const Vec2& corner : list.back().corners) {
                    include(corner);
                    top = corner.y > top.y + planeTolerance ? corner : top;
                    extent = {std::min(extent.x, corner.x), std::max(extent.y, corner.x)};
                }
            }
        }
        if (top.y > -infinity) {
            made_.marks.push_back({.place = top, .width = std::min(extent.y - extent.x, 0.1)});
        }
        addFacetsBeyond(body);
    }

    void addFacetsBeyond(const Body& body) {
        const Vec3 corner = plane_.pointAt({plane_.length, 0}) + plane_.ahead * sectionDepth;
        const Volume space{{Plane::through(plane_.origin, -plane_.ahead), Plane::through(plane_.origin, -plane_.along),
                            Plane::through(corner, plane_.ahead), Plane::through(corner, plane_.along)},
                           body.bounds};
        if (!space.mayTouch(body.bounds)) {
            return;
        }
        const Vec3 toLight = glm::normalize(-plane_.ahead - plane_.along * 0.5 + Vec3(0, 0.6, 0));
        for (const Facet& facet : body.opaque.facets()) {
            const bool isSeen = glm::dot(facet.plane.normal, plane_.ahead) < -0.01;
            const Polygon part =
                isSeen ? partInside(facet.points, facet.plane.normal, space, Tie::VolumeStays) : Polygon();
            if (!part.empty()) {
                const double depth = glm::dot(middleOf(part) - plane_.origin, plane_.ahead);
                const double light =
                    (0.6 + 0.4 * glm::dot(facet.plane.normal, toLight)) * (1 - 0.5 * depth / sectionDepth);
                beyond_.push_back({depth, {placesOf(part), body.owner, facet.material, light}});
                std::ranges::for_each(beyond_.back().second.corners, std::bind_front(&Sectioner::include, this));
            }
        }
    }

    const World& world_;
    const Masonry& masonry_;
    const Hiding& hiding_;
    const SectionPlane& plane_;
    Polygon sheet_;
    std::vector<std::pair<double, Section::Part>> beyond_;
    Section made_;
};

} // namespace

SectionPlane::SectionPlane(const std::array<Vec2, 2>& line)
    : along(atHeight(glm::normalize(line[1] - line[0]), 0)), ahead(atHeight(leftOf(ground(along)), 0)),
      length(glm::distance(line[0], line[1])) {
    constexpr double nudge = 0.001; // A line is often drawn along the very edge of cells and walls.
    origin = atHeight(line[0], 0) + ahead * nudge;
}

Section Section::of(const World& world, const Masonry& masonry, const Hiding& hiding, const SectionPlane& plane) {
    return Sectioner(world, masonry, hiding, plane).run();
}

} // namespace corbel
