// The part of a frame that is not the level: models, figures, and their shadows on the ground.
#include "render/ground_shadows.h"
#include "render/render_frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

/// Of the light in the middle of `bounds`, with the exposure applied.
AmbientCube lightOn(const Box& bounds, const Scene& scene, double exposure, float least) {
    const auto around = [&](Vec3 point) { // A door may have slid into the rock.
        const std::optional<Gap> gap = nearestGap(scene.world(), point);
        point.y = gap ? std::max(std::min(point.y, gap->ceiling - 0.05), gap->floor + 0.05) : point.y;
        return scene.lightAround(point);
    };
    AmbientCube cube = around(bounds.centre());
    const Vec3 half = bounds.max - bounds.centre();
    for (int face = 0; face < 6 && std::min(half.x, half.z) < half.y && half.x + half.z > 0.9; ++face) {
        // Something like a wall has another light on each side.
        const Vec3 outside = bounds.centre() + Vec3(cubeAxis(face)) * (half + 0.3);
        cube[face] = nearestGap(scene.world(), outside) ? around(outside)[face] : cube[face];
    }
    for (glm::vec3& face : cube) {
        face = glm::max(face * static_cast<float>(exposure), least);
    }
    return cube;
}

glm::mat4 fromEye(const glm::dmat4& placement, const Camera& camera) {
    return glm::translate(glm::dmat4(1), -camera.eye) * placement;
}

} // namespace

void Renderer::drawEntities(Frame& frame, const Overlay& overlay) {
    const World& world = frame.scene.world();
    std::vector<ModelInstance> models = overlay.models;
    std::vector<Figure> figures;
    std::vector<Box> casters;
    for (const Entity& entity : frame.scene.entities()) {
        if (!entity.showsInPlay()) {
            continue;
        }
        std::optional<ModelInstance> instance = frame.scene.instanceOf(entity);
        const Figure figure = figureOf(entity, world.settings());
        const Box bounds = instance ? instance->bounds() : figure.bounds();
        const CellPos cell = world.cellAt(entity.position);
        const bool baked = entity.castsBakedShadow() && world.bounds().contains(cell) &&
                           frame.scene.baked().page(world.clusterIndex(clusterOf(cell)));
        if (!baked && !entity.isBox() && frame.visibility.mayShow(shadowBounds(bounds))) {
            casters.push_back(bounds);
        }
        if (!frame.visibility.mayShow(bounds)) {
            continue;
        }
        ++frame.stats.entities;
        if (instance) {
            frame.stats.moving = frame.stats.moving || !instance->model->clips().empty();
            models.push_back(std::move(*instance));
        } else {
            figures.push_back(figure);
        }
    }
    std::ranges::transform(overlay.models, std::back_inserter(casters), &ModelInstance::bounds);
    drawGroundShadows(frame, casters);
    drawFigures(frame, figures, 0);
    drawFigures(frame, overlay.figures, 0.2F); // An editor's figures can be found in the dark.
    if (frame.scene.stage() && frame.scene.stage()->held) {
        models.push_back(*frame.scene.stage()->held);
    }
    drawModels(frame, models);
    drawDecals(frame);
}

void Renderer::drawDecals(Frame& frame) {
    if (frame.scene.stage() && !frame.scene.stage()->decals.empty()) {
        use(Decals, frame);
        shadowMesh_.upload(frame.scene.stage()->decals);
        darken(frame, shadowMesh_, static_cast<int>(frame.scene.stage()->decals.size()));
    }
}

void Renderer::drawFigures(Frame& frame, const std::vector<Figure>& figures, float leastLight) {
    const GlProgram& program = use(Figures, frame);
    for (const Figure& figure : figures) {
        if (frame.visibility.mayShow(figure.bounds())) {
            program.set("model", fromEye(figure.placement(), frame.camera));
            program.set("tint", glm::vec3(figure.colour));
            program.set("cube", figure.glows || frame.options.fullBright
                                    ? evenLight(Vec3(1))
                                    : lightOn(figure.bounds(), frame.scene, frame.exposure, leastLight));
            const auto& [mesh, vertices] = figures_[static_cast<int>(figure.kind)];
            frame.draw(*mesh, 0, vertices);
        }
    }
}

void Renderer::drawGroundShadows(Frame& frame, const std::vector<Box>& casters) {
    const GroundShadows shadows = meshGroundShadows(frame.scene.world(), casters);
    if (shadows.vertices.empty() || frame.options.wireframe) {
        return;
    }
    use(GroundShadow, frame).set("table", 0);
    shadowSpots_.upload(shadows.spots);
    shadowMesh_.upload(shadows.vertices);
    darken(frame, shadowMesh_, static_cast<int>(shadows.vertices.size()));
}

void Renderer::darken(Frame& frame, const GlMesh& mesh, int vertices) {
    gl_.glEnable(GL_BLEND);
    gl_.glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    gl_.glEnable(GL_POLYGON_OFFSET_FILL);
    gl_.glPolygonOffset(-1, -4);
    gl_.glDepthMask(GL_FALSE);
    frame.draw(mesh, 0, vertices);
    gl_.glDepthMask(GL_TRUE);
    gl_.glDisable(GL_POLYGON_OFFSET_FILL);
    gl_.glDisable(GL_BLEND);
}

void Renderer::drawModels(Frame& frame, const std::vector<ModelInstance>& models) {
    if (models.empty()) {
        return;
    }
    // All joints go up at once. Each is the three rows of its matrix, and whether it is the weighed bone's.
    std::vector<glm::vec4> table;
    for (const ModelInstance& instance : models) {
        for (std::size_t joint = 0; joint < instance.skin.joints.size(); ++joint) {
            const glm::mat4 rows = glm::transpose(instance.skin.joints[joint]);
            table.insert(table.end(),
                         {rows[0], rows[1], rows[2],
                          glm::vec4(instance.model->content().joints[joint].bone == instance.weighedBone ? 1 : 0)});
        }
    }
    gl_.glActiveTexture(GL_TEXTURE1);
    joints_.upload(table);
    gl_.glActiveTexture(GL_TEXTURE0);
    gl_.glDisable(GL_CULL_FACE); // Artists' meshes are often open, or mirrored.
    gl_.glPolygonMode(GL_FRONT_AND_BACK, frame.options.wireframe ? GL_LINE : GL_FILL);
    const GlProgram& program = use(SkinnedModels, frame);
    program.set("image", 0);
    program.set("table", 1);
    int firstJoint = 0;
    for (const ModelInstance& instance : models) {
        const GlMesh& mesh = cache_.model(instance.model->sharedContent());
        program.set("firstJoint",
                    std::exchange(firstJoint, firstJoint + static_cast<int>(instance.skin.joints.size())));
        program.set("model", fromEye(instance.placement, frame.camera));
        program.set("showsWeights", instance.weighedBone >= 0 ? 1 : 0);
        program.set("cube", frame.options.fullBright ? evenLight(Vec3(1))
                                                     : lightOn(instance.bounds(), frame.scene, frame.exposure, 0));
        for (const ModelPart& part : instance.model->content().parts) {
            const QString material =
                instance.material.isEmpty() ? materialOf(*instance.model, instance.name, part) : instance.material;
            const ColourMaterial* plain = frame.scene.world().findColourMaterial(material);
            const bool grey = frame.options.lightOnly;
            cache_.bindImage(plain || grey ? QString() : material);
            program.set("tint", grey                 ? glm::vec3(0.7F)
                                : plain              ? glm::vec3(plain->colour)
                                : material.isEmpty() ? part.colour
                                                     : glm::vec3(1));
            program.set("glow", plain ? static_cast<float>(plain->glow * frame.exposure) : 0.0F);
            frame.draw(mesh, part.firstIndex, part.indexCount);
        }
    }
    gl_.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

} // namespace corbel
