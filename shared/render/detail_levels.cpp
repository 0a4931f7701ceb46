#include "render/detail_levels.h"

#include <meshoptimizer.h>

#include <span>
#include <unordered_map>

namespace corbel {

namespace {

/// One submesh with only the vertices that it uses. Simplifying costs time for every vertex that it is given.
struct LoneSubmesh {
    LoneSubmesh(std::span<const std::uint32_t> modelIndices, const std::vector<glm::vec3>& modelPoints) {
        std::unordered_map<std::uint32_t, std::uint32_t> numbers;
        for (const std::uint32_t vertex : modelIndices) {
            const auto [number, isNew] = numbers.try_emplace(vertex, static_cast<std::uint32_t>(vertices.size()));
            if (isNew) {
                vertices.push_back(vertex);
                points.push_back(modelPoints[vertex]);
            }
            indices.push_back(number->second);
        }
    }

    /// Its borders stay, so that no crack opens between it and the submeshes around it.
    void simplify(double metresOff) {
        const float size = indices.empty() ? 0 : meshopt_simplifyScale(&points[0].x, points.size(), sizeof(glm::vec3));
        if (size > 0) {
            indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &points[0].x, points.size(),
                                            sizeof(glm::vec3), 0, static_cast<float>(metresOff / size),
                                            meshopt_SimplifyLockBorder, nullptr));
        }
    }

    std::vector<std::uint32_t> vertices; ///< The model's number for each point.
    std::vector<glm::vec3> points;
    std::vector<std::uint32_t> indices;
};

} // namespace

DetailLevels detailLevelsOf(const Model& model) {
    const ModelContent& content = model.content();
    const std::vector<glm::vec3> points = model.points(model.restSkin());
    DetailLevels levels{.indices = content.indices, .ranges = {{}}};
    std::vector<LoneSubmesh> submeshes;
    for (const Submesh& submesh : model.submeshes()) {
        levels.ranges[0].push_back({submesh.firstIndex, submesh.indexCount});
        submeshes.emplace_back(std::span(content.indices).subspan(submesh.firstIndex, submesh.indexCount), points);
    }

    // Each level is made from the one before, so it may add only the difference to the error.
    for (std::size_t level = 1; level < detailErrors.size(); ++level) {
        std::vector<IndexRange>& ranges = levels.ranges.emplace_back();
        for (LoneSubmesh& submesh : submeshes) {
            submesh.simplify((detailErrors[level] - detailErrors[level - 1]) * model.extent());
            ranges.push_back({static_cast<int>(levels.indices.size()), static_cast<int>(submesh.indices.size())});
            for (const std::uint32_t index : submesh.indices) {
                levels.indices.push_back(submesh.vertices[index]);
            }
        }
    }
    return levels;
}

int detailLevelFor(double pixelsAcross) {
    constexpr double mostPixelsOff = 0.5;
    const auto isFineEnough = [&](double error) { return error * pixelsAcross <= mostPixelsOff; };
    return std::max(static_cast<int>(std::ranges::count_if(detailErrors, isFineEnough)) - 1, 0);
}

} // namespace corbel
