#include "render/gpu_prop.h"

#include "core/grid.h"

namespace corbel {
namespace {

struct GpuPropVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 uvs; ///< The first and the second.
    glm::vec4 tangent;
    glm::vec4 colour;
    glm::vec2 lightPoint;
};

} // namespace

GpuProp::GpuProp(Gl& gl, const ChartedMesh& charts, std::int64_t number)
    : mesh(gl, {3, 3, 4, 4, 4, 2}, vectorsOfAPropCopy), serial(number), gl_(gl), pageSize_(charts.page) {
    const TriangleMesh& from = charts.mesh;
    std::vector<GpuPropVertex> vertices;
    for (std::size_t index = 0; index < from.positions.size(); ++index) {
        const VertexPaint paint = from.paints.empty() ? VertexPaint() : from.paints[index];
        vertices.push_back({.position = from.positions[index],
                            .normal = from.normals[index],
                            .uvs = {from.texturePoints[index], paint.secondUv},
                            .tangent = from.tangents[index],
                            .colour = paint.colour,
                            .lightPoint = from.lightPoints[index]});
    }
    mesh.upload(vertices, from.indices);
}

void GpuProp::makeRoom() {
    for (auto entry = taken_.begin(); entry != taken_.end();) {
        if (entry->second.page.expired()) {
            free_.push_back(entry->second);
            entry = taken_.erase(entry);
        } else {
            ++entry;
        }
    }
    if (!free_.empty()) {
        return;
    }
    // Each sheet is twice as wide as the last, so a model with few copies wastes little.
    constexpr int longestSide = 2048;
    const glm::ivec2 slots = glm::clamp(longestSide / pageSize_, 1, 1 << std::min<std::size_t>(sheets_.size(), 5));
    GpuPage& sheet = sheets_.emplace_back(gl_);
    // Its sides are odd, since llvmpipe compiles a shader again for each side that is a power of two.
    const glm::ivec3 size((slots * pageSize_) | 1, 1);
    sheet.light.define(GL_RGB9_E5, size, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV);
    sheet.directions.define(GL_RGBA8, size);
    sheet.hasDirections = true;
    for (const CellPos slot : CellRect{0, 0, slots.x, slots.y}) {
        free_.push_back({&sheet, glm::ivec2(slot.x, slot.z) * pageSize_});
    }
}

GpuProp::Place GpuProp::place(ObjectId owner, const std::shared_ptr<const LightPage>& page) {
    if (!taken_.contains(owner)) {
        if (free_.empty()) {
            makeRoom();
        }
        taken_[owner] = free_.back();
        free_.pop_back();
    }
    Slot& slot = taken_[owner];
    if (slot.page.lock() != page) {
        slot.page = page;
        slot.sheet->light.write(slot.corner, pageSize_, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV, page->texels.data());
        slot.sheet->directions.write(slot.corner, pageSize_, GL_RGBA, GL_UNSIGNED_BYTE, page->directions.data());
    }
    const glm::vec2 whole(slot.sheet->light.size());
    return {slot.sheet, glm::vec4(glm::vec2(slot.corner) / whole, glm::vec2(pageSize_) / whole)};
}

} // namespace corbel
