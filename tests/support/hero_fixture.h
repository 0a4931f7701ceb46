// A skinned character with all the clips of a player, as a glTF file.
#pragma once

#include <QByteArray>

namespace corbel {

/// It is 1.8 m tall, looks along +Z, and has the bones Hips, LeftFoot and RightFoot. Each foot is on the ground for
/// half of a cycle, and goes back at an even speed meanwhile.
///
/// "Walking" plays on the spot, at 1.5 m/s with a cycle of 1 s. "Running" travels, at 4 m/s with a cycle of 0.6 s. The
/// others are "Breathing Idle", "Walking Backwards", "Jump", "Falling Idle", "Crouch Idle", "Crouched Walking",
/// "Climbing Ladder", "Swimming" and "Dying".
QByteArray heroGltf();

} // namespace corbel
