// What the user has made of a model since it was imported. Edits go by name, so they outlast a new import.
#pragma once

#include "assets/models/clip.h"

#include <map>

namespace corbel {

enum class UpAxis { File, X, Y, Z };
/// The axis along which a model looks, once it stands upright. It is turned to look the way that its entity does.
enum class Front { None, PlusZ, MinusZ, PlusX, MinusX };
enum class Origin { File, Feet, Centre };
enum class Collision { None, Box, Mesh, Convex, Nodes };

/// The degrees about the upright that take a front to -Z, along which an entity looks.
double turnOf(Front front);

/// A place on a bone, to which props and lights attach. It is given as it lies in the rest pose, in metres and along
/// the model's own upright axes, so it does not depend on which way the artist's bones point.
struct Socket {
    QString name;
    QString bone;
    Vec3 offset;
    double yaw = 0;
    double pitch = 0;
    double roll = 0;

    static const Properties<Socket>& properties();
    bool operator==(const Socket&) const = default;
};

/// For bones by name: the joint of a humanoid that each is, where that is not as guessed. Empty for none.
using BoneCorrections = std::map<QString, QString>;

struct ModelEdits {
    double scale = 1;
    UpAxis up = UpAxis::File;
    Front front = Front::None;
    double yaw = 0;
    Origin origin = Origin::File;
    Collision collision = Collision::None;
    bool interpolates = true;
    bool simplifies = true; ///< From afar it is drawn with fewer triangles.

    std::vector<Clip> cuts; ///< A take with none is one whole clip.
    QStringList skippedTakes;
    QStringList stillBones;               ///< These keep their rest pose, and still carry their children.
    std::map<QString, QString> materials; ///< A level's material for each part that has been given one.
    QStringList hiddenSubmeshes;
    std::map<QString, double> morphs; ///< Weights, where no clip sets them.
    std::vector<Socket> sockets;
    BoneCorrections ownBones;
    BoneCorrections donorBones;
    /// Its images are in the one folder that all models of its kit use.
    bool sharesTextures = false;

    /// The single values.
    static const Properties<ModelEdits>& properties();
    /// Degrees about the upright, in all.
    double turn() const { return turnOf(front) + yaw; }
    bool operator==(const ModelEdits&) const = default;
};

} // namespace corbel
