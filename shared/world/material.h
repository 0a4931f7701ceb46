#pragma once
// What a surface is made of. A world stores those that were made or changed in it; any image is a material too.

#include "core/geometry.h"
#include "core/property.h"

namespace corbel {

enum class MaterialKind { Solid, Glass, Rain };
/// How much of one of rainy glass's effects there is.
enum class Amount { None, Some, Full };

struct Material {
    QString name;
    Vec3 colour{0.5};
    /// It shows and gives off its glow map times this, or with no such map its own colour.
    double glow = 0;
    /// If it is not black, it tints the glow map, or takes the place of the material's own colour in the glow.
    Vec3 glowColour;
    MaterialKind kind = MaterialKind::Solid;

    // Names of images. A map that is left empty is paired with the colour image by its name.
    QString image;
    QString normalMap;
    QString heightMap;
    QString specularMap;
    QString glowMap;
    QString detailMap;
    QString blurMap;
    // These three are read from green, blue and red, as in glTF. So each may be grey, or all may be one image.
    QString roughnessMap;
    QString metallicMap;
    QString occlusionMap;

    double bump = 1;
    double parallax = 0; ///< Metres from white to black in the height map.
    double specular = 0;
    double gloss = 40;
    double detailRepeats = 8;
    double roughness = 1;
    double metallic = 0;
    double occlusion = 1; ///< How much of the occlusion map counts.

    // Alpha is the colour image's times the opacity.
    bool cutOut = false;
    double cutOff = 0.5;
    bool blends = false; ///< On models and patches. The faces of cells and masonry have nothing behind them.
    double opacity = 1;

    // Only models respond to these.
    bool twoSided = true;
    bool vertexColours = false;
    QStringList onSecondUv; ///< The properties that name the maps which lie by the second texture coordinates.

    double reflection = 0; ///< Seen straight on.
    double refraction = 1.5;

    Amount rainDrops = Amount::Full;
    Amount rainRefraction = Amount::Some;
    Amount rainBlur = Amount::Some;
    Amount rainHalos = Amount::Full;
    Amount rainShine = Amount::Some;

    QString footsteps; ///< A sound's name. Without one, it is guessed from the material's.

    static const Properties<Material>& properties();
    bool seeThrough() const { return kind != MaterialKind::Solid; }
    /// Whether its highlights follow from roughness and metal, and not from `specular` and `gloss`.
    bool isPhysical() const;
    bool glowsInOwnColour() const { return glowMap.isEmpty() && glowColour == Vec3(); }
    /// What its glow map, or else its own colour or white, is multiplied by.
    Vec3 glowFactor() const { return glowColour == Vec3() ? Vec3(glow) : glowColour * glow; }
    bool operator==(const Material&) const = default;
};

/// Brings each number within the range of its property. One that is not finite gets its default.
void fitToRanges(Material& material);

} // namespace corbel
