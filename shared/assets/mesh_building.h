// What every importer needs to fill in a model's content.
#pragma once

#include "assets/model_content.h"

#include <map>

namespace corbel {

/// The heaviest weights of a vertex, in order.
class Influences {
public:
    bool empty() const { return weights_[0] == 0; }
    /// Returns whether one had to be dropped.
    bool add(int joint, float weight);
    /// Files do not always make them add up to one. It must not be empty.
    void writeTo(ModelVertex& vertex) const;

    bool operator==(const Influences&) const = default;

private:
    std::array<float, weightsPerVertex> weights_{};
    std::array<std::uint16_t, weightsPerVertex> joints_{};
};

/// Adds each joint to a list just once.
class JointList {
public:
    explicit JointList(std::vector<Joint>& joints) : joints_(joints) {}

    int indexOf(const Joint& joint);

private:
    std::vector<Joint>& joints_;
    std::multimap<int, int> byBone_;
};

void addTangents(ModelContent& content);
/// For each morph target that turns no normal: turns them as far as it turns the faces around them.
void addMorphNormals(ModelContent& content);

} // namespace corbel
