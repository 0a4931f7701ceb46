// Which bones of a skeleton are the hips, the arms and so on of a humanoid.
#pragma once

#include "assets/models/model.h"

namespace corbel {

struct HumanoidJoint {
    QString word; ///< Such as "left-forearm" or "right-index-2".
    QString title;
    QString next; ///< The joint that its bone points at, where it is a limb's.
    bool isFinger = false;
};

const std::vector<HumanoidJoint>& humanoidJoints();

/// A bone for each joint that the skeleton has.
class BoneMap {
public:
    /// Guesses them from the bones' names and their tree, and then applies the corrections.
    explicit BoneMap(const ModelContent& content, const BoneCorrections& corrections = {});

    /// -1 if it has none.
    int operator[](const QString& joint) const { return bones_.contains(joint) ? bones_.at(joint) : -1; }
    /// Whether it has hips, two arms and two legs.
    bool isHumanoid() const;
    /// For a humanoid at rest: the axes that lie nearest to its left, its up and its front.
    glm::mat3 bodyAxesIn(const std::vector<glm::mat4>& matrices) const;

private:
    std::map<QString, int> bones_;
};

/// Without its namespace, in lower case.
QString bareNameOf(const Bone& bone);

} // namespace corbel
