#include "importing/humanoid.h"

#include "core/text.h"

#include <QRegularExpression>

namespace corbel {

namespace {

constexpr std::array sideWords{"left", "right"};
constexpr std::array fingerWords{"thumb", "index", "middle", "ring", "little"};
constexpr int bonesOfAFinger = 3;

/// What a bone's name says.
struct BoneName {
    explicit BoneName(const Bone& bone) {
        static const QRegularExpression gap(
            "[^[:alnum:]]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=\\D)(?=\\d)");
        static const QRegularExpression sideFirst("^(left|right)(?=.)");
        static const QStringList helperWords{"ik",  "pole", "target", "ctrl", "end",  "nub",  "twist",  "roll",
                                             "tip", "top",  "mch",    "org",  "slot", "mesh", "socket", "weapon"};
        const QString name = bone.name.section(':', -1).section('|', -1);
        words = name.split(gap, Qt::SkipEmptyParts).join(' ').toLower().replace(sideFirst, "\\1 ").split(' ');
        for (const char* word : sideWords) {
            if (words.contains(word) || words.contains(QString(word).left(1))) {
                side = word;
            }
        }
        isHelper = std::ranges::any_of(helperWords, [this](const QString& word) { return words.contains(word); });
    }

    /// Whether one of its words, or two that follow each other, is one of these.
    bool has(const QStringList& wanted) const {
        for (qsizetype index = 0; index < words.size(); ++index) {
            if (wanted.contains(words[index]) || wanted.contains(words[index] + words.value(index + 1))) {
                return true;
            }
        }
        return false;
    }

    QStringList words;
    QString side;
    bool isHelper = false;
};

/// The joints of a limb from the body outward, each with the words for it.
using LimbWords = std::vector<std::pair<QString, QStringList>>;

/// Names find the ends of the limbs and the head. The rest follows from the tree, since names for it conflict: a "leg"
/// is a thigh in one rig and a shin in the next.
class HumanoidGuesser {
public:
    explicit HumanoidGuesser(const ModelContent& content)
        : bones_(content.bones), names_(bones_.begin(), bones_.end()) {}

    std::map<QString, int> guess() {
        const LimbWords arm{{"shoulder", {}},
                            {"upper-arm", {"arm", "upperarm"}},
                            {"forearm", {"forearm", "lowerarm", "elbow"}},
                            {"hand", {"hand", "wrist"}}};
        const LimbWords leg{{"thigh", {"leg", "thigh", "upleg", "upperleg"}},
                            {"shin", {"shin", "calf", "lowerleg", "knee"}},
                            {"foot", {"foot", "ankle"}}};
        const int chest = findLimbs(arm);
        const int hips = findLimbs(leg);
        findTrunk(hips, chest);
        for (const QString side : sideWords) {
            if (found_.contains(side + "-foot")) {
                note(side + "-toes", firstUnder(found_.at(side + "-foot"), {"toe", "toes", "ball"}));
            }
            if (found_.contains(side + "-hand")) {
                findFingers(side);
            }
        }
        return found_;
    }

private:
    void note(const QString& joint, int bone) {
        if (bone >= 0) {
            found_[joint] = bone;
        }
    }

    /// Every bone lies under -1.
    bool liesUnder(int bone, int ancestor) const {
        while (bone > ancestor) {
            bone = bones_[bone].parent;
        }
        return bone == ancestor;
    }

    int sharedAncestorOf(int a, int b) const {
        while (a >= 0 && !liesUnder(b, a)) {
            a = bones_[a].parent;
        }
        return a;
    }

    int firstUnder(int ancestor, const QStringList& words) const {
        for (int bone = ancestor + 1; bone < std::ssize(bones_); ++bone) {
            if (!names_[bone].isHelper && names_[bone].has(words) && liesUnder(bone, ancestor)) {
                return bone;
            }
        }
        return -1;
    }

    /// From just under `top` down to `tip`, without helpers and the second halves of split bones.
    std::vector<int> chainBetween(int top, int tip) const {
        std::vector<int> chain;
        for (int bone = tip; bone > top; bone = bones_[bone].parent) {
            const int parent = bones_[bone].parent;
            const bool isSecondHalf = parent >= 0 && bones_[bone].name == bones_[parent].name + ".001";
            if (!names_[bone].isHelper && !isSecondHalf) {
                chain.insert(chain.begin(), bone);
            }
        }
        return chain;
    }

    /// A foot that hangs from the root, and not from a leg, only steers one.
    int limbBone(const QString& side, const QStringList& words, bool mustHangFromLimb) const {
        for (int bone = 0; bone < std::ssize(bones_); ++bone) {
            const BoneName& name = names_[bone];
            const int parent = bones_[bone].parent;
            const bool hangsFromLimb = parent >= 0 && names_[parent].side == side;
            if (name.side == side && !name.isHelper && name.has(words) && (hangsFromLimb || !mustHangFromLimb)) {
                return bone;
            }
        }
        return -1;
    }

    /// Gives the bone that both hang from.
    int findLimbs(const LimbWords& limb) {
        for (auto tip = std::ssize(limb) - 1; tip >= 0; --tip) {
            const bool isLowerPart = tip >= std::ssize(limb) - 2;
            const std::array ends{limbBone(sideWords[0], limb[tip].second, isLowerPart),
                                  limbBone(sideWords[1], limb[tip].second, isLowerPart)};
            if (ends[0] < 0 || ends[1] < 0) {
                continue;
            }
            const int trunk = sharedAncestorOf(ends[0], ends[1]);
            for (const int side : {0, 1}) {
                std::vector<int> chain = chainBetween(trunk, ends[side]);
                for (auto joint = tip; joint >= 0 && !chain.empty(); --joint) {
                    note(sideWords[side] + ('-' + limb[joint].first), chain.back());
                    chain.pop_back();
                }
            }
            return trunk;
        }
        return -1;
    }

    void findTrunk(int hips, int chest) {
        if (hips < 0 || chest < 0) {
            return;
        }
        // Max's biped hangs its legs from the spine, and its arms from the neck.
        if (const int above = bones_[hips].parent;
            above >= 0 && names_[hips].has({"spine"}) && names_[above].has({"pelvis"})) {
            hips = above;
        }
        if (names_[chest].has({"neck"}) && bones_[chest].parent >= 0) {
            chest = bones_[chest].parent;
        }
        hips = sharedAncestorOf(hips, chest);
        note("hips", hips);
        const std::vector<int> back = chainBetween(hips, chest);
        note("chest", back.empty() ? -1 : chest);
        note("spine", back.size() < 2 ? -1 : back[0]);
        const int head = firstUnder(chest, {"head"});
        const std::vector<int> throat = chainBetween(chest, head);
        note("head", head);
        note("neck", throat.size() < 2 ? -1 : throat[0]);
    }

    void findFingers(const QString& side) {
        const int hand = found_.at(side + "-hand");
        for (const QString finger : fingerWords) {
            const QStringList words = finger == "little" ? QStringList{finger, "pinky"} : QStringList{finger};
            int bone = firstUnder(hand, words);
            if (bone >= 0 && names_[bone].has({"metacarpal"})) {
                bone = firstUnder(bone, words);
            }
            for (int number = 1; number <= bonesOfAFinger && bone >= 0; ++number) {
                note(side + '-' + finger + '-' + QString::number(number), bone);
                bone = firstUnder(bone, words);
            }
        }
    }

    const std::vector<Bone>& bones_;
    std::vector<BoneName> names_;
    std::map<QString, int> found_;
};

glm::vec3 nearestAxisTo(const glm::vec3& way) {
    const int axis = std::ranges::max({1, 0, 2}, {}, [&](int each) { return std::abs(way[each]); });
    return glm::mat3(way[axis] < 0 ? -1.0F : 1.0F)[axis];
}

std::vector<HumanoidJoint> jointsOfOneSide(const QString& side, const QString& titlePattern) {
    std::vector<HumanoidJoint> joints{{"shoulder", Text::tr("Shoulder")},
                                      {"upper-arm", Text::tr("Upper arm"), "forearm"},
                                      {"forearm", Text::tr("Forearm"), "hand"},
                                      {"hand", Text::tr("Hand"), "middle-1"},
                                      {"thigh", Text::tr("Thigh"), "shin"},
                                      {"shin", Text::tr("Shin"), "foot"},
                                      {"foot", Text::tr("Foot")},
                                      {"toes", Text::tr("Toes")}};
    const std::array titles{Text::tr("Thumb %1"), Text::tr("Index finger %1"), Text::tr("Middle finger %1"),
                            Text::tr("Ring finger %1"), Text::tr("Little finger %1")};
    for (std::size_t finger = 0; finger < fingerWords.size(); ++finger) {
        const QString word = QString(fingerWords[finger]) + "-%1";
        for (int number = 1; number <= bonesOfAFinger; ++number) {
            joints.push_back({.word = word.arg(number),
                              .title = titles[finger].arg(number),
                              .next = word.arg(number + 1),
                              .isFinger = true});
        }
    }
    for (HumanoidJoint& joint : joints) {
        joint.word.prepend(side + '-');
        joint.title = titlePattern.arg(joint.title);
        joint.next = joint.next.isEmpty() ? QString() : side + '-' + joint.next;
    }
    return joints;
}

} // namespace

const std::vector<HumanoidJoint>& humanoidJoints() {
    static const std::vector<HumanoidJoint> all = [] {
        std::vector<HumanoidJoint> joints{{"hips", Text::tr("Hips")},
                                          {"spine", Text::tr("Spine")},
                                          {"chest", Text::tr("Chest")},
                                          {"neck", Text::tr("Neck")},
                                          {"head", Text::tr("Head")}};
        std::ranges::copy(jointsOfOneSide("left", Text::tr("%1, left")), std::back_inserter(joints));
        std::ranges::copy(jointsOfOneSide("right", Text::tr("%1, right")), std::back_inserter(joints));
        return joints;
    }();
    return all;
}

BoneMap::BoneMap(const ModelContent& content, const BoneCorrections& corrections)
    : bones_(HumanoidGuesser(content).guess()) {
    for (int bone = 0; bone < std::ssize(content.bones); ++bone) {
        const auto corrected = corrections.find(content.bones[bone].name);
        if (corrected == corrections.end()) {
            continue;
        }
        std::erase_if(bones_, [&](const auto& entry) { return entry.second == bone; });
        if (!corrected->second.isEmpty()) {
            bones_[corrected->second] = bone;
        }
    }
}

bool BoneMap::isHumanoid() const {
    return std::ranges::all_of(std::array{"hips", "left-upper-arm", "right-upper-arm", "left-thigh", "right-thigh"},
                               [this](const char* joint) { return bones_.contains(joint); });
}

glm::mat3 BoneMap::bodyAxesIn(const std::vector<glm::mat4>& matrices) const {
    const auto at = [&](const char* joint) { return glm::vec3(matrices[bones_.at(joint)][3]); };
    const glm::vec3 up =
        nearestAxisTo(at("left-upper-arm") + at("right-upper-arm") - at("left-thigh") - at("right-thigh"));
    const glm::vec3 left =
        nearestAxisTo(at("left-upper-arm") - at("right-upper-arm") + at("left-thigh") - at("right-thigh"));
    return glm::dot(up, left) == 0 ? glm::mat3(left, up, glm::cross(left, up)) : glm::mat3(1);
}

QString bareNameOf(const Bone& bone) {
    return bone.name.section(':', -1).toLower();
}

} // namespace corbel
