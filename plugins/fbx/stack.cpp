#include "stack.h"

#include "node_transform.h"

namespace corbel::fbx {

namespace {

/// A scale that mirrors still does.
glm::dvec3 scaleToThe(const glm::dvec3& scale, double power) {
    return power == 0 ? glm::dvec3(1) : glm::sign(scale) * glm::pow(glm::abs(scale), glm::dvec3(power));
}

} // namespace

glm::dvec3 Channel::at(double time) const {
    glm::dvec3 value = still;
    for (int axis = 0; axis < 3; ++axis) {
        if (curves[axis] && !curves[axis]->keys.empty()) {
            value[axis] = curves[axis]->at(time);
        }
    }
    return value;
}

glm::dvec3 Animated::at(double time) const {
    glm::dvec3 value = rest;
    for (const auto& [layer, channel] : layers) {
        const glm::dvec3 own = channel->at(time);
        const double weight = std::clamp(layer->weight.at(time).x / 100, 0.0, 1.0);
        const bool adds = layer->blend == AnimationLayer::Blend::Adds;
        if (layer->blend == AnimationLayer::Blend::Replaces) {
            value = own;
        } else if (sort == Sort::Scale && layer->multipliesScales) {
            value = (adds ? value : scaleToThe(value, 1 - weight)) * scaleToThe(own, weight);
        } else if (sort == Sort::Rotation && layer->composesRotations) {
            const glm::dquat below = rotationOf(value, order);
            const glm::dquat whole = adds ? below * rotationOf(own, order) : rotationOf(own, order);
            value = degreesOf(glm::normalize(glm::slerp(below, whole, weight)), order);
        } else {
            value = adds ? value + own * weight : glm::mix(value, own, weight);
        }
    }
    return value;
}

void Animated::addTimes(std::vector<double>& times, double from, double to) const {
    for (const auto& [layer, channel] : layers) {
        for (const auto& curve :
             {channel->curves[0], channel->curves[1], channel->curves[2], layer->weight.curves[0]}) {
            if (curve && !curve->keys.empty()) {
                curve->addTimes(times, from, to);
            }
        }
    }
}

Animated Stack::animated(const PropertyOf& property, const glm::dvec3& rest) const {
    Animated found{rest};
    for (const AnimationLayer& layer : layers) {
        if (const auto channel = layer.channels.find(property); channel != layer.channels.end()) {
            found.layers.emplace_back(&layer, &channel->second);
        }
    }
    return found;
}

} // namespace corbel::fbx
