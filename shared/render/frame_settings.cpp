// Which variant of a shader a draw takes in a view, and the uniforms that all draws of a view share.
#include "render/render_frame.h"

#include "render/tone_curve.h"
#include "render/water_pass.h"

namespace corbel {
namespace {

void setHiding(const Frame& frame, const GlProgram& program) {
    const World& world = frame.scene.world();
    const Hiding& hiding = frame.options.hiding;
    constexpr double leeway = 0.001; // A floor that lies just at the cut stays.
    frame.gpu.cache.bindHiddenCells(hiding.cells, world.bounds());
    program.set("eyeInCells", Vec3(ground(frame.camera.eye), 1) / world.cellSize());
    program.set("cut", std::min(hiding.cut, 2 * heightLimit) + leeway - frame.camera.eye.y);
}

Air airOf(const Frame& frame, const View& view) {
    const WorldSettings& settings = frame.scene.world().settings();
    const bool showsAir = frame.options.shading == Shading::Lit || frame.options.shading == Shading::Brightness;
    if (frame.unlit || !showsAir) {
        return Air::Clear;
    }
    if (frame.submerged && view.kind != ViewKind::Room) {
        return Air::Water;
    }
    if (settings.mist > 0) {
        return Air::Mist;
    }
    return settings.fog > 0 ? Air::Fog : Air::Clear;
}

void setAir(const Frame& frame, const GlProgram& program, Air air) {
    const WorldSettings& settings = frame.scene.world().settings();
    const double height = frame.camera.eye.y;
    if (air == Air::Water) {
        program.set("air", glm::vec4(frame.submerged->density(), frame.submerged->position.y - height));
        program.set("airColour", deepColourOf(frame, *frame.submerged));
    } else {
        program.set("air", glm::vec4(settings.fog, settings.mist, settings.mistFade, settings.mistLevel - height));
        program.set("airColour", settings.fogColour * frame.exposure);
    }
}

ShaderSettings lightSettingsOf(const Frame& frame, const Draw& draw) {
    const std::size_t count = draw.lights.size() + draw.shadowedBy.size();
    const bool isKeyLit = draw.posed && draw.posed->isKeyLit;
    if (count == 0 && !isKeyLit) {
        return {};
    }
    const ShaderSettings settings =
        frame.lightSettings.with(Setting::Lights, count <= uniformLights ? LightCount::Few : LightCount::Many);
    if (draw.shadowedBy.empty() && !isKeyLit) {
        return count == 1 ? settings.with(Setting::Lights, LightCount::One) : settings;
    }
    // Key lights come and go as models move, so they get one variant that serves for any.
    return settings.with(Setting::KeyLights, draw.shadowedBy.empty() ? KeyLighting::Lit : KeyLighting::Shadowed)
        .with(Setting::CubeLights, 1)
        .with(Setting::FlatLights, 1)
        .with(Setting::Shadows, frame.quality == Quality::High ? ShadowFilter::Wide : ShadowFilter::Hardware);
}

} // namespace

bool Frame::wantsShafts() const {
    return quality == Quality::High && options.shading == Shading::Lit && !unlit && !submerged &&
           scene.world().settings().shafts > 0;
}

glm::vec3 Frame::backgroundOf(const View& view) const {
    if (view.kind != ViewKind::Camera) { // It stands for no light, and nothing must reflect it.
        return {};
    }
    return view.isLinear ? lightShownAs(options.background, toneCurve()) : options.background;
}

ShaderSettings Frame::settingsOf(const View& view) const {
    return ShaderSettings()
        .with(Setting::Hiding, options.hiding.opensWalls() && view.kind != ViewKind::Room)
        .with(Setting::Output, view.isLinear ? Output::Linear : screenOutput())
        .with(Setting::Air, airOf(*this, view));
}

const GlProgram* Frame::use(const Variant& variant, const View& view) const {
    const GlProgram* program = gpu.shaders.program(variant);
    if (!program) {
        return nullptr;
    }
    constexpr double longestTime = 3600; // A float would lose the fractions of a second.
    program->use();
    program->set("viewProjection", glm::mat4(view.viewProjection));
    program->set("eye", camera.eye);
    program->set("viewer", view.viewer);
    program->set("clipPlane", glm::vec4(view.mirror.value_or(glm::dvec4(0, 0, 0, 1))));
    program->set("exposure", unlit ? 1 : exposure);
    program->set("time", std::fmod(scene.time, longestTime));
    program->set("pixelSize", glm::vec3(1.0 / view.target.width, 1.0 / view.target.height, 0));
    program->set("mirrorCount", view.kind == ViewKind::Camera ? static_cast<int>(mirrorPlanes.size()) : 0);
    program->set("mirrorPlanes", mirrorPlanes);
    if (variant.settings[Setting::Inside] > 0) {
        program->set("background", backgroundOf(view));
    }
    if (variant.settings[Setting::Hiding] > 0) {
        setHiding(*this, *program);
    }
    if (variant.settings[Setting::Air] > 0) {
        setAir(*this, *program, static_cast<Air>(variant.settings[Setting::Air]));
    }
    return program;
}

SurfaceView Frame::viewOf(const Draw& draw) const {
    if (draw.showsBoneWeights()) {
        return SurfaceView::Weights;
    }
    if (unlit) {
        return SurfaceView::FullBright;
    }
    return options.shading == Shading::Texels && draw.page ? SurfaceView::Texels : SurfaceView::Lit;
}

Variant Frame::variantOf(const Draw& draw, ShaderKind kind, const View& view) const {
    ShaderSettings settings = draw.material ? draw.material->settings : ShaderSettings();
    if (const SurfaceView shown = viewOf(draw); kind == ShaderKind::Surface && shown != SurfaceView::Lit) {
        settings = ShaderSettings().with(Setting::View, shown).with(Setting::Paint, settings[Setting::Paint]);
    } else {
        settings = settings.with(Setting::Rooms, draw.rooms[0] >= 0) | lightSettingsOf(*this, draw);
    }
    settings = settings.with(Setting::Coat, draw.coating)
                   .with(Setting::Inside, draw.showsInside)
                   .with(Setting::CutOut, draw.alpha())
                   .with(Setting::Flicker, draw.page && !draw.page->flickers.empty())
                   .with(Setting::Geometry, draw.geometry());
    return Variant(kind, settings | settingsOf(view));
}

} // namespace corbel
