#include "render/renderer.h"

#include "assets/resources.h"
#include "core/text.h"
#include "render/effect_draws.h"
#include "render/model_draws.h"
#include "render/render_frame.h"
#include "render/warming.h"

#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>
#include <QStandardPaths>

namespace corbel {

namespace {

Frame beginFrame(Gpu& gpu, const Scene& scene, const Camera& camera, const DrawOptions& options, Quality quality,
                 const std::vector<ModelInstance>& models) {
    gpu.cache.beginFrame(scene, quality);
    gpu.cache.meshUploads = 0;
    Frame frame{.gpu = gpu, .scene = scene, .camera = camera, .options = options, .quality = quality};
    scene.forEachLooseBody([&](const LooseBody& body) {
        frame.others.push_back({.instance = body.instance, .bounds = body.instance.bounds(), .owner = body.owner});
    });
    for (const ModelInstance& instance : models) {
        frame.others.push_back({.instance = instance, .bounds = instance.bounds()});
    }
    if (scene.stage() && scene.stage()->held) {
        frame.held = {.instance = scene.stage()->held, .bounds = scene.stage()->held->bounds()};
    }
    frame.submerged = waterAround(scene, camera.eye);
    frame.stats.moving = !gpu.cache.wavering().empty();
    Gl& gl = gpu.gl;
    gl.glDisable(GL_BLEND);
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glDisable(GL_STENCIL_TEST);
    gl.glEnable(GL_DEPTH_TEST);
    // Without a near plane, a wall hides what is behind it however close the eye gets, as visibility assumes.
    gl.glEnable(GL_DEPTH_CLAMP);
    gl.glDepthFunc(GL_LESS);
    gl.glDepthMask(GL_TRUE);
    return frame;
}

View mainView(Camera camera, const Target& target) {
    camera.eye = {};
    return {.target = target,
            .viewProjection = camera.viewProjection(static_cast<double>(target.width) / target.height),
            .window = {0, 0, target.width, target.height}};
}

Visibility visibilityOf(const Scene& scene, const Camera& camera, const Target& target, const DrawOptions& options) {
    const double aspect = static_cast<double>(target.width) / target.height;
    if (options.culling && options.hiding.opensWalls()) {
        return {scene.masonry().world(), scene.meshes(), camera.viewProjection(aspect), {}, {}, camera.eye};
    }
    return {scene.masonry().world(), scene.meshes(), camera, aspect, options.culling};
}

/// The player's model, if the eye is in its head. It still casts its shadow and shows in mirrors.
ObjectId bodyAround(const Scene& scene, const Vec3& eye) {
    constexpr double margin = 0.6;
    if (!scene.stage()) {
        return 0;
    }
    for (const ObjectSurface& body : scene.surfaces().of(scene.stage()->playerBody)) {
        if (glm::length(ground(body.placement.position - eye)) < margin && eye.y < body.bounds.max.y + margin) {
            return body.owner;
        }
    }
    return 0;
}

/// Where much of a very large level comes into view at once, the farther parts follow in the next frames.
std::vector<CellPos> clustersForNow(Frame& frame, std::vector<CellPos> nearestFirst) {
    constexpr int mostNewInAFrame = 128;
    int count = 0;
    std::erase_if(nearestFirst, [&](CellPos cluster) {
        const bool isNew = frame.scene.meshes().isPutOff(frame.scene.world().clusterIndex(cluster));
        count += isNew && frame.options.mayDefer ? 1 : 0;
        return isNew && count > mostNewInAFrame;
    });
    frame.stats.hasDeferred = count > mostNewInAFrame;
    return nearestFirst;
}

void loadImagesOf(const std::vector<Draw>& draws, GpuCache& cache) {
    QStringList lacking;
    for (const Draw& draw : draws) {
        if (!draw.material || cache.hasImage(draw.material->source.image)) {
            continue;
        }
        lacking.append(draw.material->source.image);
        if (draw.material->settings[Setting::Bump] > 0 && !cache.hasImage(draw.material->source.normalMap)) {
            lacking.append(draw.material->source.normalMap);
        }
    }
    cache.loadImages(std::move(lacking));
}

/// At low quality the surfaces apply the tone curve themselves, unless something must see or be mixed with their light.
bool needsLinearTarget(const Frame& frame, const View& view) {
    return frame.quality != Quality::Low || frame.options.shading == Shading::Brightness || !view.draws.clear.empty() ||
           std::ranges::any_of(view.draws.solid,
                               [](const Draw& draw) { return draw.blends || draw.coating == Coating::Decal; });
}

/// Those of rooms come first, then those of mirrors, and the camera's is the last. That ends up on its own target.
void drawViews(Frame& frame, std::span<View> views, bool handsOnDepth) {
    Gpu& gpu = frame.gpu;
    gpu.shadowMaps.prepare(frame);
    describeLights(frame);
    gpu.joints.upload(frame.joints);
    gpu.shadowMaps.draw(frame);
    const auto ofRooms = static_cast<std::size_t>(std::ranges::count(views, ViewKind::Room, &View::kind));
    gpu.reflections.draw(frame, views.first(ofRooms));
    gpu.mirrors.draw(frame, views.subspan(ofRooms, views.size() - ofRooms - 1));

    View& main = views.back();
    loadImagesOf(main.draws.solid, gpu.cache);
    const Target screen = main.target;
    if (main.isLinear) {
        main.target = gpu.finishing.prepare(frame, screen);
    }
    drawView(frame, main);
    if (main.isLinear) {
        gpu.finishing.draw(frame, main, screen, handsOnDepth);
    }
    main.target = screen;
    main.isLinear = false;
}

void endFrame(Gl& gl) {
    gl.glDisable(GL_CULL_FACE);
    gl.glDisable(GL_DEPTH_TEST);
    gl.glDisable(GL_DEPTH_CLAMP);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindVertexArray(0);
}

} // namespace

Renderer::Renderer(std::unique_ptr<Gpu> gpu) : gpu_(std::move(gpu)) {}

Renderer::~Renderer() = default;

Result<std::unique_ptr<Renderer>> Renderer::create(const QString& shaderFolder) {
    Gl* gl = QOpenGLVersionFunctionsFactory::get<Gl>(QOpenGLContext::currentContext());
    if (!gl) {
        return fail(Text::tr(
            "Corbel needs OpenGL 3.3, which this graphics driver does not offer. Install or update the driver."));
    }
    QStringList folders{shaderFolder, resourcePath("shaders")};
    folders.removeAll(QString());
    const QByteArray name(reinterpret_cast<const char*>(gl->glGetString(GL_RENDERER)));
    const bool software = name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software");
    std::unique_ptr<Gpu> gpu(new Gpu{
        *gl,
        software,
        {*gl, folders, QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/corbel/shaders"}});
    for (int kind = 0; kind < figureKinds; ++kind) {
        gpu->figures.emplace_back(*gl, std::initializer_list<int>{3, 3})
            .upload(figureMesh(static_cast<FigureKind>(kind)));
    }
    return std::unique_ptr<Renderer>(new Renderer(std::move(gpu)));
}

Quality Renderer::suggestedQuality() const {
    return gpu_->software ? Quality::Low : Quality::High;
}

ShaderCache& Renderer::shaders() const {
    return gpu_->shaders;
}

FrameStats Renderer::draw(const Scene& scene, const Camera& camera, const Overlay& overlay, const Target& target,
                          const DrawOptions& options) {
    Frame frame =
        beginFrame(*gpu_, scene, camera, options, options.quality.value_or(suggestedQuality()), overlay.models);
    frame.pixelSpread = camera.pixelSpread(target.height);
    const Visibility visibility = visibilityOf(scene, camera, target, options);
    const auto mayShow = std::bind_front(&Visibility::mayShow, &visibility);
    View main = mainView(camera, target);
    main.draws = gatherDraws(frame, clustersForNow(frame, visibility.clusters()), mayShow, options.hiding,
                             bodyAround(scene, camera.eye));
    addEffects(frame, mayShow, options.hiding, main.draws);
    for (std::size_t index = frame.others.size() - overlay.models.size(); index < frame.others.size(); ++index) {
        main.draws.groundShadows.push_back(&frame.others[index]);
    }
    if (frame.held.instance) {
        addModel(frame, frame.held, main.draws);
    }
    main.isLinear = needsLinearTarget(frame, main);
    frame.stats.clusters = visibility.clusters();
    frame.stats.entities = main.draws.entities;

    std::vector<View> views = Mirrors::find(frame, main);
    views.push_back(std::move(main));
    frame.stats.mirrors = static_cast<int>(views.size()) - 1;
    std::vector<View> ofRooms = gpu_->reflections.find(frame, views);
    views.insert(views.begin(), std::make_move_iterator(ofRooms.begin()), std::make_move_iterator(ofRooms.end()));
    findLights(frame, views);
    findKeyLights(frame, views, mayShow);

    std::vector<Figure> figures;
    std::ranges::copy_if(overlay.figures, std::back_inserter(figures), mayShow, &Figure::bounds);
    drawViews(frame, views, !figures.empty() || !overlay.lines.empty() || !overlay.fills.empty());
    drawFigures(frame, views.back(), figures, 0.2F); // An editor's figures can be found in the dark.
    drawOverlay(frame, views.back(), overlay);
    endFrame(gpu_->gl);
    frame.stats.meshUploads = static_cast<int>(gpu_->cache.meshUploads);
    return std::move(frame.stats);
}

void Renderer::warm(const Scene& scene, const Target& target, const DrawOptions& options) {
    const Camera camera{{0, 2 * heightLimit, 0}, 0, 90}; // It sees nothing, so no pixel is filled.
    Frame frame = beginFrame(*gpu_, scene, camera, options, options.quality.value_or(suggestedQuality()), {});
    View view = mainView(camera, target);
    view.isLinear = frame.quality != Quality::Low;
    view.draws = drawsOfEachVariant(frame, view);
    drawViews(frame, {&view, 1}, false);
    endFrame(gpu_->gl);
}

} // namespace corbel
