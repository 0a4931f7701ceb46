#include "support/baked.h"

#include "support/scripted.h"

namespace corbel {

World greyWorld(const QString& script) {
    return built("world set ambient {0 0 0}; material add grey -color {0.5 0.5 0.5}\n"
                 "set painted 0; proc grey {} { cells paint 0 0 64 64 all grey; set ::painted 1 }\n" +
                 script + "\nif {!$painted} grey");
}

Scene bakedScene(const World& world, const BakeSettings& settings) {
    return Scene(world, {}, std::make_shared<Lightmap>(bakeWorld({world, settings}).value()));
}

int bakeOn(Baker& baker, const std::vector<CellPos>& focus) {
    const Lightmap before = baker.lightmap();
    while (!baker.finished()) {
        baker.advance(focus, [] { return false; });
    }
    return std::transform_reduce(before.clusters.begin(), before.clusters.end(), baker.lightmap().clusters.begin(), 0,
                                 std::plus(), std::not_equal_to());
}

std::vector<glm::vec3> texelsOf(const Scene& scene) {
    std::vector<glm::vec3> texels;
    for (int index = 0; index < scene.world().clusterCount(); ++index) {
        const auto page = scene.baked().page(index);
        if (!page) {
            continue;
        }
        for (const Chart& chart : scene.meshes().mesh(index)->atlas->charts) {
            for (const CellPos at : CellRect{0, 0, chart.texels.size.x, chart.texels.size.y}) {
                texels.push_back(unpackLight(page->texels[chart.texels.index(at.x, at.z)]));
            }
        }
    }
    return texels;
}

double relativeDifference(const Scene& a, const Scene& b) {
    const std::vector<glm::vec3> first = texelsOf(a);
    const std::vector<glm::vec3> second = texelsOf(b);
    if (first.size() != second.size()) {
        return infinity;
    }
    double squares = 0;
    double sum = 0;
    for (std::size_t texel = 0; texel < first.size(); ++texel) {
        squares += std::pow(brightness(first[texel] - second[texel]), 2);
        sum += brightness(first[texel]);
    }
    return std::sqrt(squares * static_cast<double>(first.size())) / sum;
}

} // namespace corbel
