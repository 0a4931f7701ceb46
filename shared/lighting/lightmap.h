// Baked light, as the baker hands it over and as a file holds it. It leaves out the ambient light, which is added
// when a surface is drawn.
#pragma once

#include "core/object_id.h"
#include "lighting/light_page.h"
#include "world/lamp.h"

#include <map>
#include <memory>

namespace corbel {

enum class BakeQuality { Draft, Preview, Final };

/// What scripts and the command line call the qualities, in order.
inline QStringList bakeQualityWords() {
    return {"draft", "preview", "final"};
}

struct BakeSettings {
    BakeQuality quality = BakeQuality::Final;
    double density = 8; ///< Texels to a metre.
    int samples = 256;  ///< Rays that gather bounced light at a node, at final quality.
    int bounces = 3;
    int seed = 0;

    static BakeSettings of(const WorldSettings& world, BakeQuality quality) {
        return {quality, world.bakeDensity, world.bakeSamples, world.bakeBounces};
    }
    bool operator==(const BakeSettings&) const = default;
};

/// What surfaces that face +X, -X, +Y, -Y, +Z and -Z receive at one point.
using AmbientCube = std::array<glm::vec3, 6>;

inline glm::vec3 cubeAxis(int face) {
    return glm::mat3(face % 2 == 0 ? 1 : -1)[face / 2];
}

/// What a surface with this normal receives. fromCube() in common.glsl agrees.
inline glm::vec3 lightFacing(const AmbientCube& cube, const glm::vec3& normal) {
    glm::vec3 sum;
    glm::vec3 least = cube[0];
    for (int face = 0; face < 6; ++face) {
        const float along = glm::dot(normal, cubeAxis(face));
        sum += cube[face] * (along * (along + 1) / 2);
        least = glm::min(least, cube[face]);
    }
    return glm::max(sum, 0.7F * least);
}

/// How many cells apart probes stand: about a metre, and a whole number of them to a cluster.
inline int probeStride(double cellSize) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(1.2 / cellSize, 1.0, 16.0))));
}

/// What the faces of a cube receive, and then three surfaces that each face halfway between two axes. Those nine say
/// all that a matte surface can show of the light around it, as spherical harmonics of the second order do.
using ProbeLight = std::array<glm::vec3, 9>;
using PackedCube = std::array<std::uint32_t, 6>;
using PackedProbeLight = std::array<std::uint32_t, 9>;

inline glm::vec3 probeNormal(int index) {
    if (index < 6) {
        return cubeAxis(index);
    }
    return glm::normalize(cubeAxis(2 * (index % 3)) + cubeAxis(2 * ((index + 1) % 3)));
}

/// The same light as shaders take it.
struct FillLight {
    AmbientCube cube;
    /// What is added to the cube's light for each of the products xy, yz and zx of a normal's parts.
    std::array<glm::vec3, 3> crossed;
};

struct Probe {
    glm::vec3 position;
    PackedCube light{};

    bool operator==(const Probe&) const = default;
};

struct BakedCluster {
    std::uint64_t layout = 0; ///< The hash of the atlas that the page is for.
    LightPage page;
    std::vector<Probe> probes;
    /// What lets the baker go on from here after an edit, without baking the rest again. Only it reads this.
    std::vector<std::uint32_t> checkpoint;
    /// Likewise, for the light that the objects over it send back.
    std::vector<std::uint32_t> objectCheckpoint;
    /// For each probe, its light without what comes straight from lamps and the sun. Files before version 3 have none.
    std::vector<PackedProbeLight> fillLight;
};

/// A prop's page is laid out as its charts are. A patch's is spread evenly over it, and has the front above the back.
struct BakedSurface {
    std::uint64_t shape = 0; ///< ObjectSurface::lightShape() as it was baked.
    LightPage page;
};

using BakedSurfaces = std::map<ObjectId, std::shared_ptr<const BakedSurface>>; ///< By their owners.

/// All the light that one switched lamp gives, with its bounces. See layerLampOf().
struct BakedLayer {
    Lamp lamp;                                                   ///< As it was baked. Files leave it out.
    std::map<int, std::shared_ptr<const BakedCluster>> clusters; ///< By World::clusterIndex.
    BakedSurfaces surfaces;
};

struct Lightmap {
    BakeSettings settings;
    CellRect grid;
    bool finished = false;
    /// By World::clusterIndex, and null where nothing is baked. Empty at draft quality.
    std::vector<std::shared_ptr<const BakedCluster>> clusters;
    BakedSurfaces surfaces;
    /// By their lamps, whose light is not in the rest.
    std::map<ObjectId, std::shared_ptr<const BakedLayer>> layers;
};

} // namespace corbel
