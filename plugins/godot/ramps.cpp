#include "geometry/triangle_tree.h"
#include "godot/scene_writer.h"

#include <numeric>

namespace corbel::godot {
namespace {

constexpr double justPast = 0.01;
constexpr double gentlestSlope = 30; // Degrees.

class StepFinder {
public:
    StepFinder(const exporting::Soup& fixed, double tallestStep)
        : mesh_(meshOfSoup(fixed)), tree_(mesh_), tallest_(tallestStep + 0.002) {}

    /// For the level top edge of an upright face, which looks along `out`.
    void addRamp(const Vec3& from, const Vec3& to, const Vec3& out, exporting::Soup& ramps) const {
        const Vec3 nose = (from + to) / 2.0;
        const std::optional<double> above = dropAt(nose - out * justPast, tallest_);
        const std::optional<double> rise = dropAt(nose + out * justPast, justPast);
        if (!above || std::abs(*above) > justPast || !rise || *rise < justPast) {
            return;
        }
        // It ends at the next nose of a flight that is steeper than that.
        double run = *rise / std::tan(glm::radians(gentlestSlope));
        for (int probe = 2; probe * justPast < run; ++probe) {
            if (dropAt(nose + out * (probe * justPast), justPast).value_or(infinity) > *rise + 2 * justPast) {
                run = (probe - 1) * justPast;
            }
        }
        const Vec3 down = out * run - Vec3(0, *rise, 0);
        ramps.insert(ramps.end(), {from, to, to + down, from, to + down, from + down});
    }

private:
    static TriangleMesh meshOfSoup(const exporting::Soup& soup) {
        TriangleMesh mesh{.positions = soup, .indices = std::vector<std::uint32_t>(soup.size())};
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
        return mesh;
    }

    /// How far below a point the first floor is, looking from `headroom` above it.
    std::optional<double> dropAt(const Vec3& point, double headroom) const {
        const std::optional<TriangleTree::Hit> hit =
            tree_.castRay({point + Vec3(0, headroom, 0), {0, -1, 0}}, headroom + tallest_);
        if (!hit) {
            return std::nullopt;
        }
        const glm::vec3* corners = &mesh_.positions[hit->firstIndex];
        const bool facesUp = glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y > 0;
        return facesUp ? std::optional(hit->distance - headroom) : std::nullopt;
    }

    TriangleMesh mesh_;
    TriangleTree tree_;
    double tallest_;
};

} // namespace

exporting::Soup rampsOver(const exporting::Soup& fixed, double tallestStep) {
    constexpr double narrowest = 0.05;
    exporting::Soup ramps;
    const StepFinder finder(fixed, tallestStep);
    for (std::size_t first = 0; first < fixed.size(); first += 3) {
        const auto at = [&](int corner) { return Vec3(fixed[first + corner % 3]); };
        const Vec3 area = glm::cross(at(1) - at(0), at(2) - at(0));
        if (std::abs(area.y) >= 0.05 * glm::length(area)) {
            continue;
        }
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3 along = at(edge + 1) - at(edge);
            if (std::abs(along.y) < 1e-3 && at(edge + 2).y < at(edge).y && glm::length(along) > narrowest) {
                finder.addRamp(at(edge), at(edge + 1), glm::normalize(atHeight(ground(area), 0)), ramps);
            }
        }
    }
    return ramps;
}

} // namespace corbel::godot
