// One animation of a file: layers of curves, and the value that they give a property at any time.
#pragma once

#include "curve.h"
#include "reading.h"

namespace corbel::fbx {

/// What one layer does to one property. A single number is its first axis.
struct Channel {
    glm::dvec3 at(double time) const;

    glm::dvec3 still{0}; ///< For an axis whose curve is null or has no keys.
    std::array<std::shared_ptr<const Curve>, 3> curves;
};

struct AnimationLayer {
    enum class Blend { Adds, Replaces, Mixes };

    Blend blend = Blend::Adds;
    bool composesRotations = true; ///< Otherwise it works on each angle by itself.
    bool multipliesScales = true;
    Channel weight{glm::dvec3(100)}; ///< In percent.
    std::map<PropertyOf, Channel> channels;
};

/// A property with the layers that animate it, from the lowest up.
struct Animated {
    enum class Sort { Plain, Rotation, Scale };

    glm::dvec3 at(double time) const;
    /// See Curve::addTimes().
    void addTimes(std::vector<double>& times, double from, double to) const;

    glm::dvec3 rest;
    Sort sort = Sort::Plain;
    glm::ivec3 order{0, 1, 2}; ///< Of a rotation.
    std::vector<std::pair<const AnimationLayer*, const Channel*>> layers;
};

struct Stack {
    /// It has no layers if nothing animates that property.
    Animated animated(const PropertyOf& property, const glm::dvec3& rest) const;

    QString name;
    double from = 0;
    double to = 0;
    std::vector<AnimationLayer> layers;
};

Result<std::vector<Stack>> readStacks(const Document& document);

} // namespace corbel::fbx
