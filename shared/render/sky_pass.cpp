#include "render/sky_pass.h"

#include "assets/cloud_map.h"
#include "lighting/daylight.h"
#include "render/render_frame.h"
#include "scene/outskirts.h"

namespace corbel {
namespace {

/// It is lit as level ground is with nothing over it.
void setOutskirts(Frame& frame, const GlProgram& sky) {
    const World& world = frame.scene.world();
    const std::optional<Outskirts> land = outskirtsOf(world);
    sky.set("hasLand", land ? 1 : 0);
    if (!land) {
        return;
    }
    const WorldSettings& settings = world.settings();
    const Material& material = frame.gpu.cache.material(frame.scene, world.materialName(land->finish.material)).source;
    frame.gpu.cache.bindImage(material.image, Unit::Image);
    const Vec3 sunlight = settings.sunColour * settings.sunStrength * std::sin(glm::radians(settings.sunPitch));
    const Vec3 received = (settings.ambient + settings.sky + glm::max(sunlight, 0.0)) * frame.exposure;
    sky.set("landColour", material.colour * (frame.options.shading == Shading::FullBright ? Vec3(1) : received));

    // Points are counted from the eye.
    const double span = textureSpan * land->finish.scale / 1000;
    const Vec2 underEye = glm::fract(ground(frame.camera.eye) / span);
    sky.set("land", glm::vec4(underEye.x, underEye.y, span, land->height - frame.camera.eye.y));
}

SkyLook lookOf(const WorldSettings& settings, const SkyDome& dome) {
    if (!dome.image) {
        return SkyLook::Plain;
    }
    return settings.skyKind == SkyKind::Physical ? SkyLook::Physical : SkyLook::Panorama;
}

/// The next mip level, of `side` texels each way. For glGenerateMipmap, llvmpipe would first compile three shaders.
std::vector<std::uint16_t> halvedClouds(const std::vector<std::uint16_t>& texels, int side) {
    std::vector<std::uint16_t> half;
    for (const CellPos at : CellRect{0, 0, side, side}) {
        const int upper = 4 * at.z * side + 2 * at.x;
        const int lower = upper + 2 * side;
        const int sum = texels[upper] + texels[upper + 1] + texels[lower] + texels[lower + 1];
        half.push_back(static_cast<std::uint16_t>((sum + 2) / 4));
    }
    return half;
}

} // namespace

void SkyPass::bindImage(const std::shared_ptr<const SkyImage>& image) {
    if (source_.lock() != image) {
        source_ = image;
        std::vector<std::uint32_t> texels(image->texels.size());
        std::ranges::transform(image->texels, texels.begin(), packLight);
        image_.define(GL_RGB9_E5, {image->width, image->height, 1}, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV, texels.data());
        image_.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
    }
    image_.bind();
}

void SkyPass::bindClouds() {
    if (clouds_.size().x == 0) {
        std::vector<std::uint16_t> texels = cloudMap();
        clouds_.define(GL_R16, {cloudMapSide, cloudMapSide, 1}, GL_RED, GL_UNSIGNED_SHORT, texels.data());
        for (int level = 1, side = cloudMapSide / 2; side > 0; ++level, side /= 2) {
            texels = halvedClouds(texels, side);
            gl_.glTexImage2D(GL_TEXTURE_2D, level, GL_R16, side, side, 0, GL_RED, GL_UNSIGNED_SHORT, texels.data());
        }
        clouds_.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        clouds_.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
        clouds_.set(GL_TEXTURE_WRAP_T, GL_REPEAT);
    }
    clouds_.bind();
}

void SkyPass::draw(Frame& frame, const View& view) {
    if (view.draws.sky.empty()) {
        return;
    }
    const WorldSettings& settings = frame.scene.world().settings();
    const SkyDome& dome = frame.scene.sky();
    const SkyLook look = lookOf(settings, dome);
    const GlProgram* sky = frame.use(Variant(ShaderKind::Sky, frame.settingsOf(view).with(Setting::Sky, look)), view);
    if (!sky) {
        return;
    }
    // The sun lights a shiny thing itself, and would count twice if it were in the picture of its room.
    const bool showsSun = view.kind != ViewKind::Room;
    sky->set("skyColour", (dome.image ? dome.tint : settings.sky) * frame.exposure);
    sky->set("sunColour", settings.sunColour * (showsSun ? settings.sunStrength * frame.exposure : 0));
    sky->set("toSun", heading(settings.sunYaw, settings.sunPitch));
    if (dome.image) {
        bindImage(dome.image);
        sky->set("imageYaw", glm::radians(wrapDegrees(dome.yaw)));
        sky->set("brightest", showsSun ? 1e9 : double{dome.image->brightest});
    }
    if (look == SkyLook::Physical) {
        bindClouds();
        sky->set("cloud", glm::vec4(dome.cloud * frame.exposure, dome.cover));
        sky->set("stars", isNight(settings) ? frame.exposure : 0.0);
        frame.stats.moving = frame.stats.moving || dome.cover > 0;
    }
    setOutskirts(frame, *sky);
    gl_.glEnable(GL_CULL_FACE);
    for (const Draw& draw : view.draws.sky) {
        frame.draw(*draw.mesh, draw.first, draw.count);
    }
}

} // namespace corbel
