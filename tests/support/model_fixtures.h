// Small model files, written out here so that where each vertex must end up follows from geometry.
#pragma once

#include "assets/models/model.h"

namespace corbel {

/// An ASCII FBX file in centimetres. "Shoulder" stands at the origin and "Elbow" 100 up its Y axis. One triangle has
/// a corner on each bone and a third, with no weight, at (0, 0, 50). The elbow's corner is 100 farther up, with a
/// weight of only 0.5. The clip "Bend" turns the elbow about Z from 0 to 90 degrees in one second.
struct ArmFbx {
    int version = 7400;
    bool zUp = false;
    bool mesh = true;
    double reach = 200;  ///< The Y of the elbow's corner.
    QByteArray prefix;   ///< Before each bone's name.
    QByteArray shoulder; ///< More `P:` lines for each.
    QByteArray elbow;
    QByteArray texture;
    QByteArray embedded; ///< The texture's bytes.

    QByteArray bytes() const;
};

/// A 3DS file with one triangle whose first corner is at (1, 0, 0) and the others nearly there. Frame 30 adds a
/// quarter turn about Z, and frame 60 then one about X.
QByteArray tumbling3ds();

/// Of the vertex that is highest in the file.
Vec3 tipAt(const Model& model, const QString& clip, double time);

} // namespace corbel
