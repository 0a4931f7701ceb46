#include "render/renderer.h"

#include "assets/resources.h"
#include "core/text.h"
#include "geometry/visibility.h"
#include "render/overlay_mesh.h"
#include "render/render_frame.h"

#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>
#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

Result<std::unique_ptr<Renderer>> Renderer::create(const QString& shaderFolder) {
    Gl* gl = QOpenGLVersionFunctionsFactory::get<Gl>(QOpenGLContext::currentContext());
    if (!gl) {
        return fail(Text::tr("Corbel needs OpenGL 3.3, which this graphics driver does not offer."));
    }
    std::unique_ptr<Renderer> renderer(new Renderer(*gl));
    QStringList folders{shaderFolder, resourcePath("shaders")};
    folders.removeAll(QString());
    for (const auto& [vertex, fragment] : {std::pair("level", "lit"),
                                           {"level", "full_bright"},
                                           {"level", "texels"},
                                           {"level", "sky"},
                                           {"figure", "figure"},
                                           {"model", "model"},
                                           {"ground_shadow", "ground_shadow"},
                                           {"decal", "decal"},
                                           {"overlay", "overlay"}}) {
        Result<GlProgram> program = GlProgram::load(*gl, folders, vertex, fragment);
        CORBEL_TRY(program);
        renderer->programs_.push_back(std::move(*program));
    }
    for (int kind = 0; kind < figureKinds; ++kind) {
        const std::vector<FigureVertex> vertices = figureMesh(static_cast<FigureKind>(kind));
        renderer->figures_.emplace_back(new GlMesh(*gl, {3, 3}), vertices.size()).first->upload(vertices);
    }
    return renderer;
}

Quality Renderer::suggestedQuality() const {
    const QByteArray name(reinterpret_cast<const char*>(gl_.glGetString(GL_RENDERER)));
    const bool software = name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software");
    return software ? Quality::Low : Quality::High;
}

FrameStats Renderer::draw(const Scene& scene, const Camera& camera, const Overlay& overlay, const Target& target,
                          const DrawOptions& options) {
    Frame frame{scene, camera, target, options};
    cache_.beginFrame(scene, options.quality ? *options.quality : suggestedQuality());

    gl_.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl_.glViewport(0, 0, target.width, target.height);
    gl_.glDisable(GL_BLEND);
    gl_.glDisable(GL_SCISSOR_TEST);
    gl_.glDisable(GL_STENCIL_TEST);
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glEnable(GL_CULL_FACE);
    // Without a near plane, a wall hides what is behind it however close the eye gets, as visibility assumes.
    gl_.glEnable(GL_DEPTH_CLAMP);
    gl_.glDepthFunc(GL_LESS);
    gl_.glDepthMask(GL_TRUE);
    gl_.glClearColor(options.background.x, options.background.y, options.background.z, 1);
    gl_.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

    gl_.glPolygonMode(GL_FRONT_AND_BACK, options.wireframe ? GL_LINE : GL_FILL);
    drawLevel(frame);
    gl_.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    drawEntities(frame, overlay);
    gl_.glDisable(GL_CULL_FACE);
    drawOverlay(frame, overlay);

    gl_.glDisable(GL_DEPTH_TEST);
    gl_.glDisable(GL_DEPTH_CLAMP);
    gl_.glBindVertexArray(0);
    return std::move(frame.stats);
}

const GlProgram& Renderer::use(Program which, const Frame& frame) const {
    const GlProgram& program = programs_[which];
    program.use();
    // Positions are made relative to the eye first, which keeps floats precise far from the origin.
    Camera centred = frame.camera;
    centred.eye = {};
    program.set("viewProjection", glm::mat4(centred.viewProjection(frame.aspect)));
    program.set("eye", glm::vec3(frame.camera.eye));
    return program;
}

void Renderer::drawLevel(Frame& frame) {
    struct Item {
        const MeshBatch* batch;
        const GpuCluster* copy;
        CellPos cluster;
    };
    const World& world = frame.scene.world();
    std::vector<Item> items;
    gl_.glActiveTexture(GL_TEXTURE1);
    for (const CellPos cluster : frame.visibility.clusters()) {
        const GpuCluster& copy = cache_.cluster(frame.scene, world.clusterIndex(cluster));
        for (const MeshBatch& batch : frame.scene.meshes().mesh(world.clusterIndex(cluster))->batches) {
            items.push_back({&batch, &copy, cluster});
        }
    }
    // Buckets by material, each still front to back, and the sky last.
    std::ranges::stable_sort(items, {},
                             [](const Item& item) { return std::pair(item.batch->sky, item.batch->material); });
    const auto firstSky = std::ranges::find_if(items, [](const Item& item) { return item.batch->sky; });

    const bool unlit = frame.options.fullBright || frame.options.wireframe;
    const GlProgram& surface = use(unlit ? FullBright : frame.options.texels ? Texels : Lit, frame);
    surface.set("image", 0);
    surface.set("light", 1);
    Vec3 colour;
    double glow = 0;
    for (auto item = items.begin(); item != firstSky; ++item) {
        const bool newBucket = item == items.begin() || item[-1].batch->material != item->batch->material;
        if (newBucket) {
            const QString& name = world.materialName(item->batch->material);
            const ColourMaterial* plain = world.findColourMaterial(name);
            gl_.glActiveTexture(GL_TEXTURE0);
            cache_.bindImage(plain || frame.options.lightOnly ? QString() : name);
            gl_.glActiveTexture(GL_TEXTURE1);
            colour = (frame.options.lightOnly ? Vec3(0.7)
                      : plain                 ? plain->colour
                                              : Vec3(1)) *
                     (unlit ? 1 : frame.exposure);
            glow = plain ? plain->glow : 0;
            surface.set("tint", glm::vec3(colour));
        }
        if (newBucket || item[-1].copy->baked != item->copy->baked) {
            surface.set("baked", item->copy->baked ? 1 : 0);
            surface.set("glow", glm::vec3((item->copy->baked ? world.settings().ambient : Vec3()) + glow));
        }
        if (frame.options.tintClusters) {
            const double hue = item->cluster.x * 2.4 + item->cluster.z * 1.1;
            surface.set("tint", glm::vec3(colour * (1.0 + 0.8 * glm::cos(hue + Vec3(0, 2.1, 4.2)))));
        }
        item->copy->light.bind();
        frame.draw(item->copy->mesh, item->batch->firstIndex, item->batch->indexCount);
    }

    if (firstSky != items.end()) {
        const WorldSettings& settings = world.settings();
        const GlProgram& sky = use(Sky, frame);
        sky.set("skyColour", glm::vec3(settings.sky * frame.exposure));
        sky.set("sunColour", glm::vec3(settings.sunColour * settings.sunStrength * frame.exposure));
        sky.set("toSun", glm::vec3(heading(settings.sunYaw, settings.sunPitch)));
        for (auto item = firstSky; item != items.end(); ++item) {
            frame.draw(item->copy->mesh, item->batch->firstIndex, item->batch->indexCount);
        }
    }
    gl_.glActiveTexture(GL_TEXTURE0);
}

void Renderer::drawOverlay(Frame& frame, const Overlay& overlay) {
    const OverlayMesh mesh = meshOverlay(overlay, frame.camera, frame.target.height / frame.target.pixelRatio);
    if (mesh.vertices.empty()) {
        return;
    }
    overlayMesh_.upload(mesh.vertices);
    const GlProgram& program = use(Overlays, frame);
    gl_.glEnable(GL_BLEND);
    gl_.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl_.glDepthMask(GL_FALSE);
    const auto pass = [&](GLenum depthTest, float opacity, int first, int end) {
        gl_.glDepthFunc(depthTest);
        program.set("opacity", opacity);
        frame.draw(overlayMesh_, first, end - first);
    };
    pass(GL_LEQUAL, 1, 0, mesh.firstHandle);
    pass(GL_GREATER, overlay.hiddenOpacity, mesh.firstLine, mesh.firstHandle);
    pass(GL_ALWAYS, 1, mesh.firstHandle, static_cast<int>(mesh.vertices.size()));
    gl_.glDepthMask(GL_TRUE);
    gl_.glDisable(GL_BLEND);
}

} // namespace corbel
