// Finds the air inside a sealed map, as Quake's compiler does, so that all outside it can become rock.
//
// It looks along upright lines on a square lattice. The air of each line is exact, and so is the test of whether a
// level step to the next line is free. So it never passes a wall, however thin, and misses only slits that no line is
// in.
#pragma once

#include "core/grid.h"
#include "world/masonry/block.h"

#include <functional>

namespace corbel::quake {

/// A range of heights.
struct Stretch {
    double low = 0;
    double high = 0;
};

class Inside {
public:
    /// The lines stand in the middles of `lattice`'s squares, whose side is `spacing`. The blocks must outlast it.
    Inside(const std::vector<const Block*>& walls, const CellRect& lattice, double spacing);

    enum class Finding { Sealed, Leaks, Buried };
    /// Adds all the air that can be reached from a point, if that is sealed.
    Finding spreadFrom(const Vec3& point);

    void forEachStretch(const std::function<void(CellPos line, const Stretch& air)>& visit) const;

private:
    enum class State { Unseen, Sealed, Leaks };
    struct Node {
        CellPos line;
        Stretch air;
        State state = State::Unseen;
    };

    Vec2 spotOf(CellPos line) const { return (line.point() + 0.5) * spacing_; }
    int tileOf(CellPos line) const;
    /// The first of a line's nodes, and the one after its last. They are made when they are first asked for.
    glm::ivec2 nodesOf(CellPos line);
    bool canStep(CellPos from, CellPos to, const Stretch& heights) const;
    Finding flood(int first);

    std::vector<Volume> walls_;
    CellRect lattice_;
    double spacing_;
    std::vector<std::vector<int>> wallsByTile_;
    std::vector<glm::ivec2> nodesByLine_;
    std::vector<Node> nodes_;
};

} // namespace corbel::quake
