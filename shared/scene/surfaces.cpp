#include "scene/surfaces.h"
#include "core/hash.h"

namespace corbel {

namespace {

void giveFigure(ObjectSurface& surface, const Figure& figure) {
    static const std::array<std::shared_ptr<const SurfaceForm>, figureKinds> forms{
        std::make_shared<SurfaceForm>(FigureKind::Sphere), std::make_shared<SurfaceForm>(FigureKind::Person),
        std::make_shared<SurfaceForm>(FigureKind::Marker)};
    surface.form = forms[static_cast<int>(figure.kind)];
    surface.placement = figure.placement;
    surface.matrix = figure.placement.matrix();
    surface.bounds = figure.bounds();
    surface.material.clear();
    surface.colour = figure.colour;
    surface.glows = figure.glows;
    surface.isSolid = false;
}

glm::vec4 sphereAround(const Box& box) {
    constexpr double margin = 0.01; // More than a float loses at the far end of a level.
    return {box.centre(), glm::distance(box.min, box.max) / 2 + margin};
}

std::shared_ptr<const SurfaceForm> formOfNet(const Net& net, std::span<const ObjectSurface> before) {
    for (const ObjectSurface& old : before) {
        if (old.form->patch && old.form->patch->source == net) {
            return old.form;
        }
    }
    return std::make_shared<SurfaceForm>(net);
}

} // namespace

Box ObjectSurface::exactBounds() const {
    if (form->body) {
        return bounds;
    }
    Box box;
    const TriangleMesh& mesh = form->mesh();
    std::vector<bool> isCounted(mesh.positions.size()); // Those of hidden submeshes never are.
    for (const std::uint32_t index : mesh.indices) {
        if (!isCounted[index]) {
            isCounted[index] = true;
            box.add(Vec3(matrix * glm::dvec4(mesh.positions[index], 1)));
        }
    }
    return box;
}

std::vector<TriangleMesh::Part> ObjectSurface::parts() const {
    std::vector<TriangleMesh::Part> all = form->mesh().parts;
    for (TriangleMesh::Part& part : all) {
        if (!material.isEmpty()) {
            part.material = material;
            part.own.reset();
        } else if (form->figure) {
            part.own = Material{.colour = colour};
        }
    }
    return all;
}

std::shared_ptr<const ChartedMesh> ObjectSurface::charts(double density) const {
    constexpr double smallest = 0.3; // Metres across, as is the next.
    constexpr double largestFine = 4;
    const Model* model = form->model.get();
    if (!isStatic || !model || !model->clips().empty() || model->triangles() > chartedTriangleLimit) {
        return nullptr;
    }
    const Vec3 growth = glm::abs(placement.stretch) * placement.scale;
    const double extent = glm::length((model->restBounds().max - model->restBounds().min) * growth);
    if (model->restBounds().empty() || extent < smallest) {
        return nullptr;
    }
    return form->charts(growth * density * (extent < largestFine ? 2.0 : 1.0));
}

std::uint64_t ObjectSurface::lightShape(double density) const {
    if (form->patch) {
        return form->patch->shape();
    }
    const std::shared_ptr<const ChartedMesh> charted = charts(density);
    if (!charted) {
        return 0;
    }
    std::uint64_t hash = hashOf({charted->page.x, charted->page.y, std::ssize(charted->mesh.positions)});
    for (int column = 0; column < 4; ++column) {
        const Vec3 rounded = Vec3(matrix[column]) * 997.0;
        hash = hashOf({std::llround(rounded.x), std::llround(rounded.y), std::llround(rounded.z)}, hash);
    }
    return hash;
}

std::optional<Figure> ObjectSurface::figure() const {
    if (!form->figure) {
        return std::nullopt;
    }
    return Figure{.kind = *form->figure, .placement = placement, .colour = colour, .glows = glows};
}

ModelInstance ObjectSurface::instance(const Playback& playback, double time) const {
    const Model& model = *form->model;
    return {.model = form->model,
            .name = form->modelName,
            .placement = matrix,
            .skin = model.clips().empty() ? model.restSkin() : model.skin(playback.poseAt(model, time)),
            .material = material};
}

std::optional<SurfaceHit> castRay(const ObjectSurface& surface, const Ray& ray, double reach) {
    constexpr double margin = 1e-4;
    if (intersect(ray, {surface.bounds.min - margin, surface.bounds.max + margin}).value_or(infinity) >= reach) {
        return std::nullopt;
    }
    if (surface.form->body) {
        const std::optional<FacetHit> hit = castRay(*surface.form->body, ray, reach);
        if (!hit) {
            return std::nullopt;
        }
        return SurfaceHit{.owner = surface.owner,
                          .distance = hit->distance,
                          .point = ray.at(hit->distance),
                          .normal = hit->facet->plane.normal,
                          .material = hit->facet->material,
                          .facet = *hit->facet};
    }
    // The direction keeps whatever length it gets in the surface's own space, so distances are the same in both.
    const glm::dmat4 inverse = glm::inverse(surface.matrix);
    const Ray local{inverse * glm::dvec4(ray.origin, 1), inverse * glm::dvec4(ray.direction, 0)};
    const std::optional<TriangleTree::Hit> found = surface.form->tree().castRay(local, reach);
    if (!found) {
        return std::nullopt;
    }

    const TriangleMesh& mesh = surface.form->mesh();
    const auto corner = [&](int which) {
        return Vec3(surface.matrix * glm::dvec4(mesh.positions[mesh.indices[found->firstIndex + which]], 1));
    };
    const Vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    SurfaceHit hit{.owner = surface.owner,
                   .distance = found->distance,
                   .point = ray.at(found->distance),
                   .normal = glm::faceforward(normal, ray.direction, normal),
                   .firstIndex = static_cast<int>(found->firstIndex)};
    for (const TriangleMesh::Part& part : mesh.parts) {
        if (found->firstIndex >= part.firstIndex && found->firstIndex < part.firstIndex + part.indexCount) {
            hit.material = surface.material.isEmpty() ? part.material : surface.material;
        }
    }
    return hit;
}

SurfaceRecipes recipesOf(const World& world) {
    SurfaceRecipes recipes;
    world.forEachObject([&](const auto& object) { object.addSurfaces(world.settings(), recipes); });
    return recipes;
}

ObjectSurface Surfaces::surfaceFrom(const SurfaceRecipe& recipe, const Models& models, ModelForms& modelForms) const {
    ObjectSurface surface{recipe.role};
    surface.material = recipe.material;
    if (const auto* figure = std::get_if<Figure>(&recipe.form)) {
        giveFigure(surface, *figure);
        return surface;
    }
    if (const auto* net = std::get_if<const Net*>(&recipe.form)) {
        surface.form = formOfNet(**net, of(surface.owner));
        surface.bounds = surface.form->bounds();
        return surface;
    }

    const auto* box = std::get_if<BoxForm>(&recipe.form);
    const ModelForm named = box ? ModelForm() : std::get<ModelForm>(recipe.form);
    std::shared_ptr<const Model> model;
    if (box) {
        model = models.box(box->size, box->hasRungs);
    } else {
        model = models.find(named.name, named.hidden, named.shown);
    }
    if (!model) {
        const Vec3 magenta(0.8, 0.02, 0.7);
        giveFigure(surface, Figure::marker(recipe.placement, magenta));
        return surface;
    }
    const std::pair key(model.get(), named.clip);
    std::shared_ptr<const SurfaceForm>& form = modelForms[key];
    if (!form) {
        const auto old = modelForms_.find(key);
        if (old == modelForms_.end() || !old->second) {
            form = std::make_shared<SurfaceForm>(model, named.name, named.clip);
        } else {
            form = old->second;
        }
    }
    surface.form = form;
    surface.placement = recipe.placement;
    surface.matrix = recipe.placement.matrix();
    surface.bounds = transformed(form->bounds(), surface.matrix);
    return surface;
}

bool Surfaces::replace(const SurfaceRecipes& recipes, ObjectId owner, const Models& models) {
    if (recipes.empty() && masonry_.find(owner)) {
        return true;
    }
    const std::span<const ObjectSurface> old = of(owner);
    if (old.size() != recipes.size()) {
        return false;
    }
    for (std::size_t index = 0; index < recipes.size(); ++index) {
        const auto place = &old[index] - all_.data();
        all_[place] = surfaceFrom(recipes[index], models, modelForms_);
        spheres_[place] = sphereAround(all_[place].bounds);
    }
    return true;
}

bool Surfaces::updateInPlace(const World& before, const World& after, const Models& models) {
    bool isCovered = true;
    SurfaceRecipes recipes;
    Kinds::forEach([&]<typename T>() {
        const std::vector<T>& olds = before.all<T>();
        const std::vector<T>& objects = after.all<T>();
        if constexpr (Builds<T>) { // They have no recipes.
            return;
        }
        isCovered = isCovered && olds.size() == objects.size();
        for (std::size_t index = 0; isCovered && &olds != &objects && index < objects.size(); ++index) {
            if (olds[index] != objects[index]) {
                recipes.clear();
                objects[index].addSurfaces(after.settings(), recipes);
                isCovered = olds[index].id == objects[index].id && replace(recipes, objects[index].id, models);
            }
        }
    });
    std::erase_if(modelForms_, [](const auto& entry) { return entry.second.use_count() == 1; });
    return isCovered;
}

void Surfaces::update(const World& world, const Models& models) {
    const bool hasSameBasis =
        madeFrom_ && madeFrom_->first.settings() == world.settings() && madeFrom_->second == models;
    if (hasSameBasis && madeFrom_->first.sharesObjectsWith(world)) {
        return;
    }
    if (!hasSameBasis || !updateInPlace(madeFrom_->first, world, models)) {
        update(recipesOf(world), models);
    }
    madeFrom_.emplace(world, models);
}

void Surfaces::update(const SurfaceRecipes& recipes, const Models& models) {
    Surfaces made;
    made.all_.reserve(recipes.size());
    for (const SurfaceRecipe& recipe : recipes) {
        if (!made.all_.empty() && recipe.role.owner < made.all_.back().owner) {
            made.stretchEnds_.push_back(made.all_.size());
        }
        made.all_.push_back(surfaceFrom(recipe, models, made.modelForms_));
        made.spheres_.push_back(sphereAround(made.all_.back().bounds));
    }
    made.stretchEnds_.push_back(made.all_.size());
    *this = std::move(made);
}

void Surfaces::setMasonry(const Masonry& masonry) {
    const bool isKnown = &masonry.bodies() == &masonry_.bodies();
    masonry_ = masonry;
    if (isKnown) {
        return;
    }
    const std::size_t first = all_.size() - bodyCount_;
    // Nearly all are as they were, and where they were.
    std::size_t place = first;
    for (const std::shared_ptr<const Body>& body : masonry.bodies()) {
        if (body->bounds.empty()) {
            continue;
        }
        all_.resize(std::max(all_.size(), place + 1));
        spheres_.resize(all_.size());
        if (ObjectSurface& surface = all_[place]; !surface.form || surface.form->body != body) {
            surface = {SurfaceRole{.owner = body->owner,
                                   .shown = body->isUnseen ? Shown::InEditor : Shown::Always,
                                   .isStatic = body->apart.blocks().empty(),
                                   .isSolid = !body->isPassable,
                                   .isFixture = !body->isUnseen}};
            surface.form = std::make_shared<SurfaceForm>(body);
            surface.bounds = body->bounds;
            spheres_[place] = sphereAround(body->bounds);
        }
        ++place;
    }
    all_.resize(place);
    spheres_.resize(place);
    bodyCount_ = place - first;
    std::erase_if(stretchEnds_, [&](std::size_t end) { return end >= first; });
    stretchEnds_.insert(stretchEnds_.end(), {first, place});
}

std::span<const ObjectSurface> Surfaces::of(ObjectId owner) const {
    std::size_t first = 0;
    for (const std::size_t end : stretchEnds_) {
        const auto found =
            std::ranges::equal_range(std::span(all_).subspan(first, end - first), owner, {}, &ObjectSurface::owner);
        if (!found.empty()) {
            return found;
        }
        first = end;
    }
    return {};
}

std::vector<const ObjectSurface*> Surfaces::nearRay(const Ray& ray, double margin, double spread) const {
    std::vector<const ObjectSurface*> found;
    for (std::size_t index = 0; index < spheres_.size(); ++index) {
        const Vec3 offset = Vec3(spheres_[index]) - ray.origin;
        const Vec3 across = glm::cross(offset, ray.direction);
        // The sum of the offset's parts is never less than its length, and needs no root.
        const double distance = std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z);
        const double reach = spheres_[index].w + margin + spread * distance;
        if (glm::dot(across, across) <= reach * reach) {
            found.push_back(&all_[index]);
        }
    }
    return found;
}

std::optional<SurfaceHit> Surfaces::castRay(const Ray& ray, double reach, const Filter& counts) const {
    std::optional<SurfaceHit> nearest;
    for (const ObjectSurface* surface : nearRay(ray)) {
        if (surface->shown != Shown::Always || !counts(*surface)) {
            continue;
        }
        if (std::optional<SurfaceHit> hit = corbel::castRay(*surface, ray, reach)) {
            reach = hit->distance;
            nearest = std::move(hit);
        }
    }
    return nearest;
}

} // namespace corbel
