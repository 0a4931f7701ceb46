// One animated number.
#pragma once

#include "document.h"

namespace corbel::fbx {

struct Curve {
    /// How it gets from a key to the next.
    enum class Way : std::uint8_t { Straight, Cubic, Holds, JumpsAtOnce };

    /// A Bezier control point.
    struct Handle {
        double slope = 0;
        double weight = 1.0 / 3; ///< The share of the time between the two keys that it reaches over.
    };

    struct Key {
        double time = 0;
        double value = 0;
        Way way = Way::Straight;
        Handle in;
        Handle out;
    };

    /// What it does before its first key, or after its last.
    struct Beyond {
        enum class Mode : std::uint8_t { Holds, RunsOn, Repeats, Mirrors, Accumulates };

        Mode mode = Mode::Holds;
        double cycles = std::numeric_limits<double>::infinity();
    };

    /// From an AnimationCurve of version 7.
    static Result<Curve> ofArrays(const Record& record, const Document& document);
    /// From a Channel of version 6100.
    static Result<Curve> ofKeyList(const Record& record, const Document& document);

    /// It must have a key.
    double at(double time) const;
    /// Adds the times of its keys and of its cycles' ends. Where it jumps, it adds one `jumpTime` away too.
    void addTimes(std::vector<double>& times, double from, double to) const;

    std::vector<Key> keys; ///< In order of time.
    Beyond before;
    Beyond after;
};

} // namespace corbel::fbx
