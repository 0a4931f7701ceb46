// Small FBX files, put together from pieces of text.
#pragma once

#include <QByteArray>

#include <array>
#include <vector>

namespace corbel {

/// A file of version 7 in metres. Element 1 is the node "Thing", and 2 its mesh. The clip "Move", element 3, lasts six
/// seconds and has the layer 4.
struct FbxScene {
    struct Key {
        double time = 0;
        double value = 0;
        int flags = 0x4; ///< Straight.
        std::array<float, 3> numbers{};
    };

    /// `points` is a list of X, Y and Z, and `polygons` is as a file has it.
    explicit FbxScene(const QByteArray& points = "0,0,0, 1,0,0, 0,1,0", const QByteArray& polygons = "0,1,-3",
                      const QByteArray& nodeProperties = {}, const QByteArray& meshRecords = {});

    static QByteArray property(const QByteArray& name, const QByteArray& values);
    static QByteArray array(const QByteArray& name, const QByteArray& numbers);

    /// Returns its id.
    int add(const QByteArray& type, const QByteArray& name, const QByteArray& kind, const QByteArray& properties = {},
            const QByteArray& records = {});
    void connect(int part, int owner, const QByteArray& property = {});
    /// Animates one axis of a property, or its one number.
    void animate(int element, const QByteArray& property, const std::vector<Key>& keys, const QByteArray& more = {},
                 int layer = 4, char axis = 'X');
    /// Returns the id of its channel. Each target moves one point, and comes with the percent at which it is whole.
    int addShape(int point, const std::vector<std::pair<int, QByteArray>>& targets, double percent = 0);
    /// Binds each point half to "Thing" and half to a new bone, which is returned.
    int addSkin(const QByteArray& skinRecords, const QByteArray& boneProperties);

    QByteArray text(int version = 7400) const;
    /// With its arrays compressed.
    QByteArray binary(int version = 7400) const;

    QByteArray objects;
    QByteArray connections;
    int lastId = 0;
};

/// One with a little of everything.
FbxScene variedFbx();

/// Version 6100, in metres: a triangle whose X has these keys for six seconds, and whose shape "Lift" raises its first
/// point by 2 at the weight that it has, which is 50 percent.
QByteArray oldFbx(const QByteArray& keys);

} // namespace corbel
