// The entities and dynamic lights that lie under another entity, and so go wherever that goes in the game.
#pragma once

#include "scene/holds.h"
#include "world/world.h"

namespace corbel {

class Game;

class Riders {
public:
    /// What a socket holds is left to that.
    Riders(const World& world, const Holds& holds);

    /// Each that has not been edited goes on from where it has been carried to in `before`.
    void takeOver(const Riders& before, const std::function<bool(ObjectId)>& isUnedited);

    /// Whether it rides on that thing, or on one that does.
    bool ridesOn(ObjectId rider, ObjectId carrier) const;
    /// Where a point that was beside the rider at the start is now.
    Vec3 carried(ObjectId rider, const Vec3& point) const;
    /// Takes what is held, and the scenery that rides on anything but scenery, out of the level's fixed collision.
    void loosen(Game& game) const;
    /// Moves each by as much as its carrier has moved since the last call. Walkers and crates stand on their own feet,
    /// and are left alone.
    void follow(Game& game);

private:
    struct Ride {
        ObjectId carrier = 0;
        Vec3 carrierPosition; ///< As last seen.
        double carrierYaw = 0;
        glm::dmat4 sinceStart{1};
    };

    std::map<ObjectId, Ride> rides_;
    std::vector<ObjectId> order_; ///< A carrier comes before its riders.
};

} // namespace corbel
