#include "support/human_fixture.h"

#include "assets/models/box_model.h"
#include "core/placement.h"
#include "support/fbx_fixtures.h"

#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace corbel {

namespace {

struct HumanBone {
    std::array<const char*, 4> names; ///< With % for the side.
    int parent;
    Vec3 offset;
};

/// The trunk, and then the limbs of the left side.
std::vector<HumanBone> humanBones(double armDroop) {
    const Vec3 arm = rotationAbout({0, 0, 1}, -armDroop) * Vec3(0.3, 0, 0);
    return {{{"mixamorig:Hips", "pelvis", "Bip01 Pelvis", "hips"}, -1, {0, 1, 0}},
            {{"mixamorig:Spine", "spine_01", "Bip01 Spine", "spine"}, 0, {0, 0.1, 0}},
            {{"mixamorig:Spine1", "spine_02", "Bip01 Spine1", "chest"}, 1, {0, 0.3, 0}},
            {{"mixamorig:Head", "head", "Bip01 Head", "head"}, 2, {0, 0.25, 0}},
            {{"mixamorig:%Arm", "upperarm_%", "Bip01 % UpperArm", "upper_arm.%"}, 2, {0.2, 0.05, 0}},
            {{"mixamorig:%ForeArm", "lowerarm_%", "Bip01 % Forearm", "forearm.%"}, 4, arm},
            {{"mixamorig:%Hand", "hand_%", "Bip01 % Hand", "hand.%"}, 5, arm},
            {{"mixamorig:%UpLeg", "thigh_%", "Bip01 % Thigh", "thigh.%"}, 0, {0.1, -0.03, 0}},
            {{"mixamorig:%Leg", "calf_%", "Bip01 % Calf", "shin.%"}, 7, {0, -0.45, 0}},
            {{"mixamorig:%Foot", "foot_%", "Bip01 % Foot", "foot.%"}, 8, {0, -0.45, 0}}};
}

QByteArray listOfNumbers(std::span<const double> numbers) {
    QByteArrayList texts;
    for (const double number : numbers) {
        texts.append(QByteArray::number(number));
    }
    return texts.join(',');
}

QByteArray listOfNumbers(const Vec3& point) {
    return listOfNumbers(std::span(&point.x, 3));
}

/// Gives the id of its geometry.
int addBoxMesh(FbxScene& scene, const QByteArray& name, int parent, const Box& box) {
    QByteArrayList points;
    QByteArrayList corners;
    for (const glm::vec3& point : boxTriangles(box, glm::dmat4(1))) {
        corners.append(QByteArray::number(points.size() % 3 == 2 ? ~points.size() : points.size()));
        points.append(listOfNumbers(Vec3(point)));
    }
    const int node = scene.add("Model", name, "Mesh");
    const int geometry = scene.add("Geometry", {}, "Mesh", {},
                                   FbxScene::array("Vertices", points.join(',')) +
                                       FbxScene::array("PolygonVertexIndex", corners.join(',')));
    scene.connect(geometry, node);
    scene.connect(node, parent);
    return geometry;
}

/// A box from the bone to where it hangs from, which is bound to that one.
void addFlesh(FbxScene& scene, int bone, const glm::dmat4& matrix, const Vec3& end, double thickness) {
    const Vec3 start(matrix[3]);
    const int geometry =
        addBoxMesh(scene, "Body", 0, {glm::min(start, end) - thickness, glm::max(start, end) + thickness});
    QByteArrayList points;
    while (points.size() < 36) {
        points.append(QByteArray::number(points.size()));
    }
    const glm::dmat4 offset = glm::inverse(matrix);
    const int skin = scene.add("Deformer", {}, "Skin");
    const int cluster = scene.add(
        "Deformer", {}, "Cluster", {},
        FbxScene::array("Indexes", points.join(',')) + FbxScene::array("Weights", QByteArrayList(36, "1").join(',')) +
            FbxScene::array("Transform", listOfNumbers(std::span(glm::value_ptr(offset), 16))));
    scene.connect(skin, geometry);
    scene.connect(cluster, skin);
    scene.connect(bone, cluster);
}

} // namespace

QByteArray HumanFbx::bytes() const {
    constexpr int trunkBones = 4;
    constexpr int hand = 6;
    constexpr int thigh = 7;
    constexpr std::array<std::array<const char*, 2>, 4> sides{{{"Left", "Right"}, {"l", "r"}, {"L", "R"}, {"L", "R"}}};
    const auto scheme = static_cast<int>(names) % sides.size();
    const glm::dmat3 axes = rotationAbout({0, 1, 0}, hasTurnedBones ? 90 : 0);
    const std::vector<HumanBone> bones = humanBones(armDroop);

    FbxScene scene({}, {});
    std::vector<int> ids(bones.size());
    std::vector<glm::dmat4> matrices(bones.size(), glm::dmat4(axes));
    for (const int side : {0, 1}) {
        for (int index = side * trunkBones; index < std::ssize(bones); ++index) {
            const HumanBone& bone = bones[index];
            const bool isTop = bone.parent < 0;
            const Vec3 offset = bone.offset * size * Vec3(1 - 2 * side, 1, 1);
            QByteArray properties =
                FbxScene::property("Lcl Translation", listOfNumbers(isTop ? offset : offset * axes));
            if (isTop && hasTurnedBones) {
                properties += FbxScene::property("Lcl Rotation", "0,90,0");
            }
            if (isSlouched && index < 2) {
                properties += FbxScene::property("Lcl Rotation", "25,15,0");
            }
            const QByteArray usual = QByteArray(bone.names[scheme]).replace('%', sides[scheme][side]);
            ids[index] = scene.add("Model", names == Names::Numbers ? QByteArray::number(10 * side + index) : usual,
                                   "LimbNode", properties);
            scene.connect(ids[index], isTop ? 0 : ids[bone.parent]);
            matrices[index][3] = glm::dvec4(offset, 0) + (isTop ? glm::dvec4(0, 0, 0, 1) : matrices[bone.parent][3]);
            if (mesh && !isTop) {
                addFlesh(scene, ids[bone.parent], matrices[bone.parent], matrices[index][3], 0.07 * size);
            }
        }
        if (side == 0) {
            scene.animate(ids[0], "Lcl Translation", {{0, 0}, {6, walks ? 6 * size : 0}}, {}, 4, 'Z');
            scene.animate(ids[thigh], "Lcl Rotation", {{0, 0}, {6, walks ? -90.0 : 0}});
        }
    }
    if (mesh) {
        addBoxMesh(scene, "Sword", ids[hand], {{-0.01, -0.01, 0}, {0.01, 0.01, 0.9}});
        addBoxMesh(scene, "Axe", ids[hand], {{-0.02, -0.02, 0}, {0.02, 0.02, 0.4}});
    }
    return scene.text().replace("::Move", "::mixamo.com");
}

} // namespace corbel
