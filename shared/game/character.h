// The player's model. It follows the body and never moves that, so choosing a model changes no replay.
//
// Clips of walking and running advance by the distance covered and not by time, which keeps a foot on its spot.
#pragma once

#include "assets/models/gait.h"
#include "assets/models/posing.h"
#include "game/motion/walker.h"

namespace corbel {

class Character {
public:
    Character(const WorldSettings& settings, std::shared_ptr<const Model> model, double yaw);

    /// It goes on in the pose that the other is in.
    void takeOver(const Character& other);

    /// Call after each step of the body. Gives the events that its main clip has passed. If that has none for its
    /// footsteps, they are added where its feet land.
    std::vector<ClipEvent> follow(const Walker& body, bool isDead);

    /// The one that has most weight.
    QString clip() const;
    /// It faces the way that it goes.
    double yaw(double share) const;
    /// What its entity needs for that, whichever way the model was made to look.
    double entityYaw(double share) const { return yaw(share) - parts_[static_cast<int>(Activity::Walk)].gait.yaw; }
    Playback playback() const;

private:
    struct Part {
        const Clip* clip = nullptr;
        Gait gait;
        double lift = 0;
        double weight = 0;
        double played = 0; ///< Seconds.
    };
    /// There is a part for each Activity, and then one for dying.
    static constexpr int dying = activityWords.size();
    using Weights = std::array<double, dying + 1>;

    Part& partFor(Activity activity) { return parts_[static_cast<int>(activity)]; }
    const Part& mainPart() const;
    Weights wantedWeights(const Walker& body, double speed);
    /// Moves the parts on. Gives whether a foot has landed.
    bool advance(const Walker& body, double speed);
    void turn(const Walker& body, double speed);

    std::shared_ptr<const Model> model_;
    bool facesView_;
    std::array<Part, dying + 1> parts_;
    double takeOff_ = 0; ///< Seconds into the clip of jumping.
    double cycles_ = 0;  ///< Of two steps, since the start.
    int airSteps_ = 0;
    double yaw_;
    double previousYaw_;
};

} // namespace corbel
