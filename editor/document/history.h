// Undo and redo. A step keeps the world before and after it, so nobody writes an inverse.
#pragma once

#include "commands/command.h"
#include "world/faces.h"

#include <deque>

namespace corbel {

struct Selection {
    Region cells;
    std::vector<ObjectId> objects; ///< Sorted.
    /// The face that the cells were picked by, which says which slab or wall the Inspector shows.
    std::optional<Face> face;
    /// The control points of the one selected spline, sorted.
    std::vector<int> points;
    /// The face of the one selected solid that the Inspector shows, or -1.
    int side = -1;

    bool empty() const { return cells.empty() && objects.empty(); }
    bool has(ObjectId id) const { return std::ranges::binary_search(objects, id); }
    bool operator==(const Selection&) const = default;
};

struct Step {
    QString title;
    World before;
    World after;
    Selection selectionBefore;
    /// Running these on `before` gives `after`.
    std::vector<Call> calls;
    /// A step joins the one before it if both have the same burst, other than 0.
    int burst = 0;
    std::size_t bytes = 0;
};

class History {
public:
    /// The oldest steps are dropped to stay within `byteLimit`, but never the last one.
    explicit History(std::size_t byteLimit = std::size_t{256} << 20) : byteLimit_(byteLimit) {}

    /// Drops the steps that were undone.
    void add(Step step);

    /// Changes the worlds before and after every step.
    void rewrite(const std::function<void(World&)>& change);

    const std::deque<Step>& steps() const { return steps_; }
    /// How many steps are done, as opposed to undone.
    int position() const { return position_; }
    const Step& undo() { return steps_[--position_]; }
    const Step& redo() { return steps_[position_++]; }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ < std::ssize(steps_); }

private:
    std::size_t byteLimit_;
    std::deque<Step> steps_;
    int position_ = 0;
};

} // namespace corbel
