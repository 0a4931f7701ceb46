#include "support/model_fixtures.h"

#include <QDataStream>
#include <QIODevice>

#include <numbers>

namespace corbel {

QByteArray ArmFbx::bytes() const {
    const auto bone = [&](int id, const QByteArray& name, const QByteArray& properties) {
        return "Model: " + QByteArray::number(id) + ", \"Model::" + prefix + name +
               "\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n" + properties + "\n}\n}\n";
    };
    const auto cluster = [](int id, int corner, double weight, int y) {
        return QString(
                   "Deformer: %1, \"SubDeformer::\", \"Cluster\" {\nIndexes: *1 {\na: %2\n}\nWeights: *1 {\na: %3\n}\n"
                   "Transform: *16 {\na: 1,0,0,0,0,1,0,0,0,0,1,0,0,%4,0,1\n}\nTransformLink: *16 {\na: "
                   "1,0,0,0,0,1,0,0,0,0,1,0,0,%5,0,1\n}\n}\n")
            .arg(id)
            .arg(corner)
            .arg(weight)
            .arg(-y)
            .arg(y)
            .toUtf8();
    };
    const auto setting = [](const QByteArray& name, int value) {
        return "P: \"" + name + "\", \"int\", \"Integer\", \"\"," + QByteArray::number(value) + '\n';
    };
    QByteArray objects =
        bone(10, "Shoulder", shoulder) +
        bone(11, "Elbow", "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,100,0\n" + elbow) +
        "AnimationStack: 30, \"AnimStack::Bend\", \"\" {\nProperties70: {\nP: \"LocalStop\", \"KTime\", \"Time\", "
        "\"\",46186158000\n}\n}\n"
        "AnimationLayer: 31, \"AnimLayer::Base\", \"\" {\n}\nAnimationCurveNode: 32, \"AnimCurveNode::R\", \"\" "
        "{\nProperties70: {\n}\n}\n"
        "AnimationCurve: 33, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: 0,46186158000\n}\nKeyValueFloat: *2 {\na: "
        "0,90\n}\n}\n";
    QByteArray links = "C: \"OO\",10,0\nC: \"OO\",11,10\nC: \"OO\",31,30\nC: \"OO\",32,31\nC: \"OP\",32,11, \"Lcl "
                       "Rotation\"\nC: \"OP\",33,32, \"d|Z\"\n";
    if (mesh) {
        objects += "Model: 20, \"Model::Skin\", \"Mesh\" {\nVersion: 232\nProperties70: {\n}\n}\n"
                   "Geometry: 21, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: 0,0,0,0," +
                   QByteArray::number(reach) +
                   ",0,0,0,50\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
                   "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\nReferenceInformationType: "
                   "\"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"
                   "Layer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
                   "Material: 25, \"Material::sleeve\", \"\" {\nShadingModel: \"lambert\"\nProperties70: {\n}\n}\n"
                   "Deformer: 22, \"Deformer::\", \"Skin\" {\n}\n" +
                   cluster(23, 0, 1, 0) + cluster(24, 1, 0.5, 100);
        links += "C: \"OO\",20,0\nC: \"OO\",21,20\nC: \"OO\",25,20\nC: \"OO\",22,21\nC: \"OO\",23,22\nC: "
                 "\"OO\",24,22\nC: \"OO\",10,23\nC: \"OO\",11,24\n";
    }
    if (!texture.isEmpty()) {
        const QByteArray names = "FileName: \"" + texture + "\"\nRelativeFilename: \"" + texture + "\"\n";
        objects += "Texture: 26, \"Texture::t\", \"\" {\n" + names + "}\n";
        links += "C: \"OP\",26,25, \"DiffuseColor\"\n";
        if (!embedded.isEmpty()) {
            objects +=
                "Video: 27, \"Video::t\", \"Clip\" {\n" + names + "Content: ,\n\"" + embedded.toBase64() + "\"\n}\n";
            links += "C: \"OO\",27,26\n";
        }
    }
    return "; FBX project file\nFBXHeaderExtension: {\nFBXVersion: " + QByteArray::number(version) +
           "\n}\nGlobalSettings: {\nProperties70: {\n" + setting("UpAxis", zUp ? 2 : 1) + setting("UpAxisSign", 1) +
           setting("FrontAxis", zUp ? 1 : 2) + setting("FrontAxisSign", zUp ? -1 : 1) + setting("CoordAxis", 0) +
           setting("CoordAxisSign", 1) + "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",1\n}\n}\nObjects: {\n" +
           objects + "}\nConnections: {\n" + links + "}\n";
}

namespace {

template <typename... Numbers>
QByteArray packed(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    (stream << ... << numbers);
    return bytes;
}

QByteArray chunk(quint16 id, const QByteArray& body) {
    return packed(id, static_cast<quint32>(body.size() + 6)) + body;
}

} // namespace

QByteArray tumbling3ds() {
    using Word = quint16;
    const QByteArray name("Tumbler\0", 8);
    const QByteArray mesh = chunk(0x4110, packed(Word{3}, 1.0, 0.0, 0.0, 1.0, 0.001, 0.0, 1.0, 0.0, 0.001)) +
                            chunk(0x4160, packed(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0)) +
                            chunk(0x4120, packed(Word{1}, Word{0}, Word{1}, Word{2}, Word{0}));
    // The format's angles run clockwise.
    const auto key = [](int frame, double quarters, const Vec3& axis) {
        return packed(frame, Word{0}, -quarters * std::numbers::pi / 2, axis.x, axis.y, axis.z);
    };
    const QByteArray turns =
        packed(Word{0}, 0, 0, 3) + key(0, 0, {0, 0, 1}) + key(30, 1, {0, 0, 1}) + key(60, 1, {1, 0, 0});
    const QByteArray node = chunk(0xB010, name + packed(Word{0}, Word{0}, Word{0xFFFF})) + chunk(0xB021, turns);
    return chunk(0x4D4D, chunk(0x3D3D, chunk(0x4000, name + chunk(0x4100, mesh))) + chunk(0xB000, chunk(0xB002, node)));
}

Vec3 tipAt(const Model& model, const QString& clip, double time) {
    const std::vector<ModelVertex>& vertices = model.content().vertices;
    const auto tip =
        std::ranges::max_element(vertices, {}, [](const ModelVertex& vertex) { return vertex.position.y; });
    return model.points(model.skin(model.pose(model.findClip(clip), time)))[tip - vertices.begin()];
}

} // namespace corbel
