// Makes a take of one skeleton play on another.
#pragma once

#include "importing/humanoid.h"

namespace corbel {

/// Copies each track to the bone or the blend shape of its name. Those that `to` lacks are dropped.
Take takeByNames(Take take, const ModelContent& from, const ModelContent& to);

/// Between two humanoids. Each bone turns away from its bind pose as its counterpart does, once their limbs have been
/// lined up. The hips move as far for the length of the legs, and all other bones keep their lengths.
class Retargeter {
public:
    /// Both must outlast it.
    Retargeter(const ModelContent& from, const ModelContent& to, const ModelEdits& edits);

    /// False if either is no humanoid, or if they are one skeleton, for which names are exact.
    bool isNeeded() const;
    /// By names, unless it is needed.
    Take retargeted(const Take& take) const;

private:
    void pairBones();
    void lineUpLimbs();
    float legRatio() const;
    void addFrame(const std::vector<glm::mat4>& posed, float time, std::map<int, Track>& tracks) const;

    const ModelContent& from_;
    const ModelContent& to_;
    BoneMap fromMap_;
    BoneMap toMap_;
    std::vector<Transform> toPose_; ///< Its bind pose. The next two are the matrices of each one's.
    std::vector<glm::mat4> fromRest_;
    std::vector<glm::mat4> toRest_;
    glm::mat3 facing_{1}; ///< Turns the source to stand as the target does.
    // For each of the target's bones.
    std::vector<int> counterparts_;  ///< -1 for none.
    std::vector<glm::mat3> linings_; ///< Turns it from its bind pose into the source's.
};

/// Makes the attached takes again from those of its donors.
void retargetDonors(ModelContent& content, const ModelEdits& edits);

} // namespace corbel
