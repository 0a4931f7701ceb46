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
    MaterialKind kind = MaterialKind::Solid;

    // Names of images. A map that is left empty is paired with the colour image by its name.
    QString image;
    QString normalMap;
    QString heightMap;
    QString specularMap;
    QString glowMap;
    QString detailMap;
    QString blurMap;

    double bump = 1;
    double parallax = 0; ///< Metres from white to black in the height map.
    double specular = 0;
    double gloss = 40;
    double detailRepeats = 8;
    bool cutOut = false;
    double reflection = 0; ///< Seen straight on.
    double refraction = 1.5;

    Amount rainDrops = Amount::Full;
    Amount rainRefraction = Amount::Some;
    Amount rainBlur = Amount::Some;
    Amount rainHalos = Amount::Full;
    Amount rainShine = Amount::Some;

    static const Properties<Material>& properties();
    bool seeThrough() const { return kind != MaterialKind::Solid; }
    bool operator==(const Material&) const = default;
};

} // namespace corbel
