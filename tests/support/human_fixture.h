// A humanoid of boxes, as an FBX file, with the bone names of one of several programs.
#pragma once

#include <QByteArray>

namespace corbel {

/// It looks along +Z. At a size of 1 its hips are 1 m up, its thighs and shins 0.45 m long, and its upper arms and
/// forearms 0.3 m. In its right hand it holds the two submeshes "Sword" and "Axe".
struct HumanFbx {
    enum class Names { Mixamo, Unreal, Biped, Blender, Numbers };

    Names names = Names::Mixamo;
    double size = 1;
    double armDroop = 0;         ///< Degrees below the level.
    bool hasTurnedBones = false; ///< Their own X runs along the model's -Z.
    bool mesh = true;
    bool isSlouched = false; ///< Its hips and its spine rest turned away from how its skin was bound.
    /// In its one take of six seconds, "mixamo.com", the hips go 6 m ahead and the left leg rises until it is level.
    /// Otherwise nothing moves in that. It does not go with turned bones.
    bool walks = false;

    QByteArray bytes() const;
};

} // namespace corbel
