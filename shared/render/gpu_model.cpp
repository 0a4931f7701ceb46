#include "render/gpu_model.h"

namespace corbel {

namespace {

struct GpuModelVertex {
    glm::vec3 position;
    float dualShare = 0;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec2 morphs; ///< Its first pair of morph entries in GpuModel::extras, and their number.
    glm::vec4 tangent;
    std::array<float, weightsPerVertex> joints{};
    std::array<float, weightsPerVertex> weights{};
};

/// Also notes in each vertex where its morph entries are.
std::vector<glm::vec4> extrasOf(const ModelContent& content, std::vector<GpuModelVertex>& vertices) {
    std::vector<std::vector<glm::vec4>> entries(content.morphs.empty() ? 0 : vertices.size());
    int number = 0;
    for (const Morph& morph : content.morphs) {
        for (const MorphTarget& target : morph.targets) {
            for (const MorphOffset& offset : target.offsets) {
                entries[offset.vertex].emplace_back(offset.position, number);
                entries[offset.vertex].emplace_back(offset.normal, 0);
            }
            ++number;
        }
    }
    std::vector<glm::vec4> table;
    for (const VertexPaint& paint : content.paints) {
        table.insert(table.end(), {paint.colour, glm::vec4(paint.secondUv, 0, 0)});
    }
    for (std::size_t vertex = 0; vertex < entries.size(); ++vertex) {
        vertices[vertex].morphs = glm::vec2(table.size(), entries[vertex].size()) / 2.0F;
        table.insert(table.end(), entries[vertex].begin(), entries[vertex].end());
    }
    return table;
}

} // namespace

GpuModel::GpuModel(Gl& gl, const ModelContent& content)
    : mesh(gl, {4, 3, 4, 4, 4, 4, 4, 4}, vectorsOfAModelCopy), extras(gl, Unit::Extras) {
    std::vector<GpuModelVertex> vertices;
    for (const ModelVertex& from : content.vertices) {
        GpuModelVertex to{.position = from.position, .normal = from.normal, .uv = from.uv, .tangent = from.tangent};
        to.dualShare = content.dualShares.empty() ? 0 : content.dualShares[vertices.size()];
        std::ranges::copy(from.joints, to.joints.begin());
        std::ranges::transform(from.weights, to.weights.begin(), [](float weight) { return weight / fullWeight; });
        vertices.push_back(to);
    }
    extras.upload(extrasOf(content, vertices));
    mesh.upload(vertices, content.indices);
}

std::vector<IndexRange> GpuModel::rangesAt(const std::shared_ptr<const Model>& model, int level) {
    constexpr int mostWaitedFor = 20'000; // Triangles, which take about a frame.
    if (level > 0 && ranges_.empty() && !making_.valid()) {
        making_ = std::async(model->triangles() > mostWaitedFor ? std::launch::async : std::launch::deferred,
                             [model] { return detailLevelsOf(*model); });
    }
    if (making_.valid() && making_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
        DetailLevels levels = making_.get();
        mesh.uploadIndices(levels.indices); // The model's own stay where they are.
        ranges_ = std::move(levels.ranges);
    }
    if (!ranges_.empty()) {
        return ranges_[level];
    }
    std::vector<IndexRange> whole;
    for (const Submesh& submesh : model->submeshes()) {
        whole.push_back({submesh.firstIndex, submesh.indexCount});
    }
    return whole;
}

} // namespace corbel
