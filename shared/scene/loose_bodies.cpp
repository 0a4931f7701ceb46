#include "scene/loose_bodies.h"

#include "assets/models/box_model.h"
#include "geometry/glass_slabs.h"

namespace corbel {
namespace {

std::shared_ptr<const Model> modelOfFacets(const std::vector<Facet>& facets) {
    ModelContent content{.bones = {{"masonry"}}, .joints = {{}}};
    for (const Facet& facet : facets) {
        const FacetReader reader(facet);
        const auto first = static_cast<std::uint32_t>(content.vertices.size());
        for (const Vec3& point : facet.points) {
            content.vertices.push_back({.position = point,
                                        .normal = glm::normalize(reader.normalAt(point)),
                                        .tangent = reader.tangent(),
                                        .uv = reader.textureAt(point),
                                        .weights = {fullWeight}});
        }
        for (std::uint32_t last = first + 2; last < content.vertices.size(); ++last) {
            content.indices.insert(content.indices.end(), {first, last - 1, last});
        }
    }
    content.parts = {{.name = "masonry", .indexCount = static_cast<int>(content.indices.size())}};
    return std::make_shared<Model>(std::make_shared<ModelContent>(std::move(content)),
                                   ModelEdits{.collision = Collision::None});
}

} // namespace

std::vector<LooseBody> glassSlabsOf(const World& world) {
    std::vector<LooseBody> bodies;
    for (const GlassBody& body : glassBodies(world)) {
        const std::shared_ptr<const Model> model = facetedModel(body.triangles, Collision::None);
        bodies.push_back({.instance = {.model = model, .skin = model->restSkin(), .material = body.material}});
    }
    return bodies;
}

void addLooseBodies(std::vector<LooseBody>& bodies, const Body& body, const Mass& mass) {
    std::map<QString, std::vector<Facet>> byMaterial;
    for (const Facet& facet : mass.facets()) {
        byMaterial[facet.material].push_back(facet);
    }
    for (const auto& [material, facets] : byMaterial) {
        const std::shared_ptr<const Model> model = modelOfFacets(facets);
        bodies.push_back({body.owner, {.model = model, .skin = model->restSkin(), .material = material}, body.carrier});
    }
}

} // namespace corbel
