#pragma once
// The one list of the surfaces of a level's objects. Drawing, baking, collision, ray casts and export all read it, so
// whatever is seen also bounces light, is stood on, can be pointed at and is exported. The faces of cells are not in
// it: all five read those from world/spans.h. Masonry is in it for those who ask: drawing, baking and export get that
// with the cells, from the clusters' meshes.

#include "geometry/masonry/masonry.h"
#include "scene/models.h"
#include "scene/surface_form.h"

#include <span>

namespace corbel {

struct ObjectSurface : SurfaceRole {
    std::shared_ptr<const SurfaceForm> form;
    Placement placement;
    glm::dmat4 matrix{1}; ///< The placement's.
    /// May be larger than it.
    Box bounds;
    /// If there is one, it takes the place of those of the mesh's parts.
    QString material;
    /// A figure's.
    Vec3 colour{1};
    bool glows = false;

    /// In the level: three points to a triangle, anticlockwise from outside.
    std::vector<glm::vec3> corners() const { return form->mesh().corners(matrix); }
    Box exactBounds() const;
    /// With the material or the colour that each shows here.
    std::vector<TriangleMesh::Part> parts() const;
    bool isBox() const { return form->model && form->modelName.isEmpty(); }
    /// A figure only marks a place.
    bool canBeStoodOn() const { return !form->figure; }
    /// It is masonry that stands in for cells, which are picked and painted in its place.
    bool standsForCells() const { return form->body && form->body->standsForCells; }
    /// It has no inside, so both of its sides count.
    bool isThin() const { return form->patch != nullptr; }
    /// Those of a static model, in a bake of that many texels a metre. Null for one that is lit by the probes around
    /// it, since it has clips, or is small or dense.
    std::shared_ptr<const ChartedMesh> charts(double density) const;
    /// A hash of what its own page of baked light is laid out for. 0 if it gets none.
    std::uint64_t lightShape(double density) const;

    /// Nothing unless that is its form.
    std::optional<Figure> figure() const;
    /// Its form must be a model.
    ModelInstance instance(const Playback& playback, double time) const;
};

struct SurfaceHit {
    ObjectId owner = 0;
    double distance = 0;
    Vec3 point;
    Vec3 normal; ///< Of the triangle, on the side that the ray came from.
    QString material;
    /// For masonry, the facet that was hit.
    std::optional<Facet> facet;
    /// For any other surface, where the triangle starts among the indices of its mesh.
    int firstIndex = 0;
};

/// The nearest within `reach`.
std::optional<SurfaceHit> castRay(const ObjectSurface& surface, const Ray& ray, double reach = infinity);

/// Kind by kind, and each kind in order of id.
SurfaceRecipes recipesOf(const World& world);

class Surfaces {
public:
    using Filter = std::function<bool(const ObjectSurface&)>;

    Surfaces() = default;
    Surfaces(const World& world, const Models& models) { update(world, models); }
    Surfaces(const SurfaceRecipes& recipes, const Models& models) { update(recipes, models); }

    /// Costs nothing if no object and no model has changed, and little if none has come or gone. A form that is still
    /// wanted is kept.
    void update(const World& world, const Models& models);
    void update(const SurfaceRecipes& recipes, const Models& models);

    /// Adds a surface for each body, in place of those that it has. The next update() may drop them again.
    void setMasonry(const Masonry& masonry);
    const Masonry& masonry() const { return masonry_; }

    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }
    std::span<const ObjectSurface> of(ObjectId owner) const;

    /// All whose bounds may come within `margin` of a ray. That grows by `spread` with each metre along it.
    std::vector<const ObjectSurface*> nearRay(const Ray& ray, double margin = 0, double spread = 0) const;
    /// The nearest within `reach` of those that are shown in play and that `counts` accepts.
    std::optional<SurfaceHit> castRay(const Ray& ray, double reach, const Filter& counts) const;

private:
    using ModelForms = std::map<std::pair<const Model*, QString>, std::shared_ptr<const SurfaceForm>>;

    ObjectSurface surfaceFrom(const SurfaceRecipe& recipe, const Models& models, ModelForms& modelForms) const;

    /// Makes those of the changed objects again, where they are. False if more has changed than that can cover.
    bool updateInPlace(const World& before, const World& after, const Models& models);
    bool replace(const SurfaceRecipes& recipes, ObjectId owner, const Models& models);

    std::optional<std::pair<World, Models>> madeFrom_;
    Masonry masonry_;
    std::vector<ObjectSurface> all_;
    std::size_t bodyCount_ = 0; ///< The surfaces of the masonry come last.
    /// The middle and the radius of a sphere around each. A ray's search reads only these, which fit the cache.
    std::vector<glm::vec4> spheres_;
    /// Where each stretch of `all_` ends within which the owners' ids rise.
    std::vector<std::size_t> stretchEnds_;
    ModelForms modelForms_;
};

} // namespace corbel
