// The places where the player's body can stand and the ways between them, found with its own collision as they are
// asked for. Actors find their paths on it, and the walkability overlay explores it.
#pragma once

#include "game/motion/collision.h"

#include <deque>

namespace corbel {

class FloorGraph {
public:
    /// As near to the middle of a cell as the body fits. A cell has one for each height that it can be stood over at.
    struct Place {
        CellPos cell;
        Vec3 feet;
        ObjectId on = 0; ///< A platform.
        int nextInCell = -1;
        int firstWay = -1; ///< Until they are asked for.
        int wayCount = 0;
    };

    /// `platforms` are floors that are not always there: each stop of each lift.
    FloorGraph(World world, Props props, std::vector<Obstacle> platforms = {});

    const Place& operator[](int index) const { return places_[index]; }
    int size() const { return static_cast<int>(places_.size()); }
    /// The first of a cell's places, or -1.
    int firstIn(CellPos cell) const { return open_.contains(cell) ? first_[indexOf(cell)] : -1; }
    /// The place of a body that is put down there, if it fits.
    std::optional<int> placeAt(const Vec3& feet);
    /// The places one cell away, or lower in the same one, that can be walked to. The span lasts until the next call.
    std::span<const int> waysFrom(int index);
    /// Where a body of another build gets to, if it walks to a cell next to a place's.
    std::optional<int> walkAs(const Build& build, int from, CellPos target);
    /// The place on the ground under a body.
    int placeUnder(const Stance& stance);
    /// Whether all that the body touches in this cell is one level floor with headroom.
    bool inTheClear(CellPos cell, double height) const;
    /// How many cells beyond its own the body reaches from the middle of one.
    int ring() const { return ring_; }
    /// How often the body has been fitted so far: a measure of work that is the same on every machine.
    long fittings() const { return fittings_; }

private:
    int indexOf(CellPos cell) const { return (cell.z - open_.z) * open_.width + cell.x - open_.x; }
    int add(const Place& place);
    std::optional<Place> walk(const Build& build, Place at, CellPos target, Obstacles platform);

    World world_;
    Props props_;
    std::vector<Obstacle> platforms_;
    Build build_;
    CellRect open_;
    int ring_;
    long fittings_ = 0;
    std::vector<int> first_;
    std::deque<Place> places_; ///< A vector would for a moment need room for all of them twice.
    std::vector<int> ways_;
};

} // namespace corbel
