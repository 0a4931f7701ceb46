#include "render/particle_pass.h"

#include "render/render_frame.h"
#include "scene/particles_in_flight.h"
#include "world/spans.h"

#include <numeric>

namespace corbel {
namespace {

struct ParticleVertex {
    glm::vec3 position; ///< From the eye.
    glm::vec4 corner;   ///< Its place on the quad from -1 to 1, and the particle's age and chance.
    glm::vec4 colour;   ///< With its opacity.
    float size = 0;
};

/// Rock and masonry stop a particle, so that no rain falls through a roof.
bool isStopped(const Scene& scene, const Particle& particle) {
    const std::optional<Gap> gap = nearestGap(scene.masonry().world(), particle.start);
    if (!gap) {
        return true;
    }
    constexpr double clearance = 0.01; // It may start in the floor, or above the sky.
    const double height = std::max(std::min(particle.start.y, gap->ceiling - clearance), gap->floor + clearance);
    Vec3 end = particle.position;
    if (particle.start.y > height) {
        end.y = std::min(end.y, height);
    }
    return !scene.light().inSight(atHeight(ground(particle.start), height), end);
}

/// Half of its width and half of its height. What is quick is drawn out along its way, as a camera would show it.
std::array<Vec3, 2> axesOfQuad(const Particles& source, const Particle& particle, const Vec3& toViewer, double size) {
    constexpr double shutterSeconds = 1.0 / 40;
    const bool streaks = source.kind == ParticleKind::Rain || source.kind == ParticleKind::Sparks;
    const Vec3 along = streaks ? particle.velocity : Vec3(0, 1, 0);
    const Vec3 right = glm::normalize(glm::cross(along, toViewer) + Vec3(1e-9, 0, 0));
    const Vec3 up = glm::cross(toViewer, right);
    double length = source.kind == ParticleKind::Fire ? 1.5 * size : size;
    if (streaks) {
        length += glm::dot(particle.velocity, up) * shutterSeconds;
    }
    return {right * (size / 2), up * (length / 2)};
}

} // namespace

void drawParticles(Frame& frame, const View& view, const Particles& source) {
    const Scene& scene = frame.scene;
    const WorldSettings& settings = scene.world().settings();
    const Vec3 viewer = frame.camera.eye + view.viewer;
    std::vector<Particle> particles = particlesAt(source, scene.time);
    std::erase_if(particles, std::bind_front(isStopped, std::cref(scene)));
    std::ranges::sort(particles, std::greater(),
                      [&](const Particle& each) { return glm::distance(each.position, viewer); });

    const Vec3 middle = source.reach().centre();
    const AmbientCube around = frame.lightOn(Box{middle, middle});
    Vec3 light = std::reduce(around.begin(), around.end()) / 6.0F;
    if (source.glow > 0) {
        light = Vec3(source.glow * frame.exposure);
    }
    const bool catchesSun = source.kind == ParticleKind::Dust && source.glow == 0;
    const Vec3 sunlight = settings.sunColour * (settings.sunStrength * frame.exposure);

    std::vector<ParticleVertex> vertices;
    for (const Particle& particle : particles) {
        const double distance = std::max(glm::distance(viewer, particle.position), 1e-6);
        // One that is thinner than a pixel is drawn wider and fainter, or it would twinkle.
        constexpr double leastPixels = 2;
        const double size = std::max({particle.size, distance * frame.pixelSpread * leastPixels, 1e-6});
        const auto [right, up] = axesOfQuad(source, particle, (viewer - particle.position) / distance, size);
        const Vec3 received = catchesSun && scene.light().inSun(particle.position) ? light + sunlight : light;
        const glm::vec4 colour(source.colour * received, source.opacity * particle.size / size);
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            const Vec2 place = cornerSteps[corner].point() * 2.0 - 1.0;
            vertices.push_back({.position = particle.position - frame.camera.eye + right * place.x + up * place.y,
                                .corner = {place, particle.age, particle.chance},
                                .colour = colour,
                                .size = static_cast<float>(size)});
        }
    }

    frame.stats.moving = true;
    if (const GlProgram* program = frame.use(Variant(ShaderKind::Particle, frame.settingsOf(view)), view)) {
        program->set("kind", static_cast<int>(source.kind));
        program->set("glows", source.glow > 0 ? 1 : 0);
        frame.gpu.particleMesh.upload(vertices);
        frame.gpu.gl.glDisable(GL_CULL_FACE);
        frame.draw(frame.gpu.particleMesh, 0, frame.gpu.particleMesh.count());
    }
}

} // namespace corbel
