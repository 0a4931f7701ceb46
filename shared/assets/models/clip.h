// A clip: a stretch of one of a model's takes, under a name of its own, and how that plays.
#pragma once

#include "core/geometry.h"
#include "core/property.h"

namespace corbel {

/// What becomes of the way that a clip carries its model over the ground.
enum class Travel {
    Kept,
    InPlace,
    Drives, ///< It plays in place, and the game moves the entity instead.
};

/// Scripts hear it when the clip passes that time.
struct ClipEvent {
    double time = 0;
    QString name;
    /// An event named "sound NAME" plays that sound. Empty for any other.
    QString sound() const { return name.startsWith(u"sound ") ? name.section(' ', 1) : QString(); }
    bool isFootstep() const { return name == u"step" || name == u"footstep"; }
    bool operator==(const ClipEvent&) const = default;
};

/// How far a clip has come.
struct ClipProgress {
    double time = 0; ///< Seconds from its start.
    double laps = 0; ///< How often it has gone back to the start of its loop.
};

/// Its times are seconds into the take.
struct Clip {
    QString name;
    QString take;
    double from = 0;
    double to = infinity;
    /// It plays from its start to `loopTo`, and then again and again from `loopFrom`. Otherwise its end holds.
    bool loops = true;
    double loopFrom = 0;
    double loopTo = infinity;
    double fade = 0.25; ///< Seconds in which it takes over from the clip before.
    Travel travel = Travel::Kept;
    std::vector<ClipEvent> events; ///< In order of time.

    static const Properties<Clip>& properties();
    double duration() const { return to - from; }
    /// With each time inside the take, and the loop inside the clip.
    Clip within(double takeDuration) const;

    // These two are for a clip that within() has made.
    ClipProgress progressAfter(double seconds) const;
    /// The names of the events from the first of these times of playing up to the second, which must be soon after.
    QStringList eventsBetween(double earlier, double later) const;

    bool operator==(const Clip&) const = default;
};

/// Whether a clip's name says that it is of an action, such as idle, walk, strike or fallen.
bool namesAction(const QString& clip, const QString& action);
/// The clip of that name, or else the one that is most plainly of that action. Null if there is none.
const Clip* clipFor(const std::vector<Clip>& clips, const QString& action);

} // namespace corbel
