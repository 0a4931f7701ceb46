// The GPU's copy of a model with lightmap charts, and of the pages of all its copies. Those lie side by side on a few
// sheets, so that many copies are still drawn in one call.
#pragma once

#include "geometry/prop_charts.h"
#include "render/gpu_page.h"

#include <deque>

namespace corbel {

/// What the shaders get for each copy: what a model's copy gets, then its place on its sheet, and its flicker.
inline constexpr int vectorsOfAPropCopy = 10;

class GpuProp {
public:
    GpuProp(Gl& gl, const ChartedMesh& charts, std::int64_t number);

    struct Place {
        const GpuPage* sheet = nullptr;
        glm::vec4 rect; ///< Its corner and its size, from 0 to 1.
    };
    /// Uploads the page of one copy, unless it is there.
    Place place(ObjectId owner, const std::shared_ptr<const LightPage>& page);

    GlMesh mesh;
    const std::int64_t serial;

private:
    struct Slot {
        GpuPage* sheet = nullptr;
        glm::ivec2 corner;
        std::weak_ptr<const LightPage> page;
    };

    /// Frees those whose pages are gone, or else adds a sheet.
    void makeRoom();

    Gl& gl_;
    glm::ivec2 pageSize_;
    std::deque<GpuPage> sheets_;
    std::map<ObjectId, Slot> taken_;
    std::vector<Slot> free_;
};

} // namespace corbel
