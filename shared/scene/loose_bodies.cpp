#include "scene/loose_bodies.h"

#include "assets/models/box_model.h"
#include "geometry/glass_slabs.h"

namespace corbel {
namespace {

LooseBody looseBodyOf(ObjectId owner, const std::vector<glm::vec3>& triangles, const QString& material) {
    const std::shared_ptr<const Model> model = facetedModel(triangles, Collision::None);
    return {owner, {.model = model, .skin = model->restSkin(), .material = material}};
}

} // namespace

std::vector<LooseBody> glassSlabsOf(const World& world) {
    std::vector<LooseBody> bodies;
    for (const GlassBody& body : glassBodies(world)) {
        bodies.push_back(looseBodyOf(0, body.triangles, body.material));
    }
    return bodies;
}

void addLooseBodies(std::vector<LooseBody>& bodies, ObjectId owner, const Mass& mass) {
    std::map<QString, std::vector<Facet>> byMaterial;
    for (const Facet& facet : mass.facets()) {
        byMaterial[facet.material].push_back(facet);
    }
    for (const auto& [material, facets] : byMaterial) {
        bodies.push_back(looseBodyOf(owner, trianglesOf(facets), material));
    }
}

} // namespace corbel
