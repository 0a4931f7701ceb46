#include "support/fbx_fixtures.h"

#include "fbx/records.h"

#include <QByteArrayList>

#include <bit>

namespace corbel {

namespace {

constexpr qint64 ticksASecond = 46'186'158'000;

template <typename Number>
QByteArray rawBytesOf(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof(number)};
}

template <typename Stored, typename Written = Stored>
QByteArray binaryArray(char type, const fbx::Record& record) {
    QByteArray plain;
    for (const Written number : record.numbers<Written>()) {
        plain += rawBytesOf(std::bit_cast<Stored>(number));
    }
    const QByteArray packed = qCompress(plain).mid(4);
    return type + rawBytesOf(static_cast<int>(plain.size() / sizeof(Stored))) + rawBytesOf(1) +
           rawBytesOf(static_cast<int>(packed.size())) + packed;
}

QByteArray binaryValues(const fbx::Record& record) {
    if (record["a"] && record.name == "KeyAttrDataFloat") {
        return binaryArray<float, int>('f', record);
    }
    if (record["a"]) {
        return record.name == "KeyTime" ? binaryArray<std::int64_t>('l', record) : binaryArray<double>('d', record);
    }
    QByteArray bytes;
    for (const fbx::Datum& value : record.values()) {
        QByteArray text(value.text.data(), std::ssize(value.text));
        if (const qsizetype mark = text.indexOf("::"); mark >= 0) {
            text = text.mid(mark + 2) + QByteArray("\0\1", 2) + text.left(mark);
        }
        if (value.isText) {
            bytes += 'S' + rawBytesOf(static_cast<int>(text.size())) + text;
        } else if (value.number == std::floor(value.number)) {
            bytes += 'L' + rawBytesOf(value.whole);
        } else {
            bytes += 'D' + rawBytesOf(value.number);
        }
    }
    return bytes;
}

// NOLINTNEXTLINE(misc-no-recursion)
void writeChildren(QByteArray& file, const fbx::Record& parent, qsizetype width) {
    for (const fbx::Record& record : parent.children) {
        const qsizetype start = file.size();
        const QByteArray values = binaryValues(record);
        file += QByteArray(width, 0) + rawBytesOf(record.values().size()).left(width) +
                rawBytesOf(values.size()).left(width) + static_cast<char>(record.name.size()) +
                QByteArray(record.name.data(), std::ssize(record.name)) + values;
        if (!record.children.empty() && !record["a"]) {
            writeChildren(file, record, width);
        }
        file.replace(start, width, rawBytesOf(file.size()).left(width));
    }
    file += QByteArray(3 * width + 1, 0);
}

} // namespace

FbxScene::FbxScene(const QByteArray& points, const QByteArray& polygons, const QByteArray& nodeProperties,
                   const QByteArray& meshRecords) {
    add("Model", "Thing", "Mesh", nodeProperties);
    connect(add("Geometry", {}, "Mesh", {},
                array("Vertices", points) + array("PolygonVertexIndex", polygons) + meshRecords),
            1);
    add("AnimationStack", "Move", {}, property("LocalStop", QByteArray::number(6 * ticksASecond)));
    connect(add("AnimationLayer", "Base", {}), 3);
}

QByteArray FbxScene::property(const QByteArray& name, const QByteArray& values) {
    return "P: \"" + name + R"(", "", "", "",)" + values + '\n';
}

QByteArray FbxScene::array(const QByteArray& name, const QByteArray& numbers) {
    return name + ": *" + QByteArray::number(numbers.count(',') + 1) + " {\na: " + numbers + "\n}\n";
}

int FbxScene::add(const QByteArray& type, const QByteArray& name, const QByteArray& kind, const QByteArray& properties,
                  const QByteArray& records) {
    objects += type + ": " + QByteArray::number(++lastId) + ", \"" + type + "::" + name + "\", \"" + kind +
               "\" {\nProperties70: {\n" + properties + "}\n" + records + "}\n";
    return lastId;
}

void FbxScene::connect(int part, int owner, const QByteArray& property) {
    const QByteArray ids = QByteArray::number(part) + ',' + QByteArray::number(owner);
    connections += property.isEmpty() ? "C: \"OO\"," + ids + '\n' : "C: \"OP\"," + ids + ", \"" + property + "\"\n";
}

void FbxScene::animate(int element, const QByteArray& property, const std::vector<Key>& keys, const QByteArray& more,
                       int layer, char axis) {
    QByteArrayList times;
    QByteArrayList values;
    QByteArrayList flags;
    QByteArrayList bits;
    for (const Key& key : keys) {
        times.append(QByteArray::number(std::llround(key.time * ticksASecond)));
        values.append(QByteArray::number(key.value));
        flags.append(QByteArray::number(key.flags));
        for (const float number : {key.numbers[0], key.numbers[1], key.numbers[2], 0.0F}) {
            bits.append(QByteArray::number(std::bit_cast<int>(number)));
        }
    }
    const int node = add("AnimationCurveNode", {}, {});
    const int curve = add("AnimationCurve", {}, {}, {},
                          array("KeyTime", times.join(',')) + array("KeyValueFloat", values.join(',')) +
                              array("KeyAttrFlags", flags.join(',')) + array("KeyAttrDataFloat", bits.join(',')) +
                              array("KeyAttrRefCount", QByteArrayList(times.size(), "1").join(',')) + more);
    connect(node, layer);
    connect(node, element, property);
    connect(curve, node, property.startsWith("Lcl") ? QByteArray("d|") + axis : "d|" + property);
}

int FbxScene::addShape(int point, const std::vector<std::pair<int, QByteArray>>& targets, double percent) {
    QByteArrayList percents;
    for (const auto& [whole, move] : targets) {
        percents.append(QByteArray::number(whole));
    }
    const int deformer = add("Deformer", "Face", "BlendShape");
    const int channel =
        add("Deformer", "Face.Smile", "BlendShapeChannel", property("DeformPercent", QByteArray::number(percent)),
            array("FullWeights", percents.join(',')));
    connect(deformer, 2);
    connect(channel, deformer);
    for (const auto& [whole, move] : targets) {
        connect(add("Geometry", {}, "Shape", {}, array("Indexes", QByteArray::number(point)) + array("Vertices", move)),
                channel);
    }
    return channel;
}

int FbxScene::addSkin(const QByteArray& skinRecords, const QByteArray& boneProperties) {
    const int skin = add("Deformer", {}, "Skin", {}, skinRecords);
    const int bone = add("Model", "Bone", "LimbNode", boneProperties);
    connect(skin, 2);
    for (const int each : {1, bone}) {
        const int cluster = add("Deformer", {}, "Cluster", {},
                                array("Indexes", "0,1,2") + array("Weights", "0.5,0.5,0.5") +
                                    array("Transform", "1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1"));
        connect(cluster, skin);
        connect(each, cluster);
    }
    return bone;
}

QByteArray FbxScene::text(int version) const {
    return "; A comment: { \"\nFBXHeaderExtension: {\nFBXVersion: " + QByteArray::number(version) +
           "\n}\nGlobalSettings: {\nProperties70: {\n" + property("UnitScaleFactor", "100") + "}\n}\nObjects: {\n" +
           objects + "}\nConnections: {\n" + connections + "}\n";
}

QByteArray FbxScene::binary(int version) const {
    const QByteArray source = text(version);
    QByteArray file = QByteArray("Kaydara FBX Binary  \0\x1A\0", 23) + rawBytesOf(version);
    writeChildren(file, fbx::parseText({source.begin(), source.end()}).value().root, version < 7500 ? 4 : 8);
    return file;
}

FbxScene variedFbx() {
    FbxScene scene("0,0,0, 2,1,0, 4,0,0, 2,2,0, 1,1.5,0", "0,1,2,3,-5");
    scene.animate(scene.addShape(0, {{50, "0,0,1"}, {100, "0,0,3"}}), "DeformPercent", {{0, 0}, {1, 100}});
    scene.animate(scene.addSkin("SkinningType: \"DualQuaternion\"\n", {}), "Lcl Rotation",
                  {{0, 0, 0x108}, {1, 90, 0x108}}, "Post-Extrapolation: {\nType: M\n}\n");
    return scene;
}

QByteArray oldFbx(const QByteArray& keys) {
    return R"(FBXHeaderExtension: { FBXVersion: 6100 }
Objects: {
  Model: "Model::Thing", "Mesh" {
    Properties60: { Property: "Lift", "Number", "A+",50 }
    Vertices: 0,0,0,1,0
      ,0,0,1,0
    PolygonVertexIndex: 0,1,-3
    Shape: "Lift" { Indexes: 0  Vertices: 0,0,2 }
  }
  GlobalSettings: { Properties60: { Property: "UnitScaleFactor", "double", "",100 } }
}
Connections: { Connect: "OO", "Model::Thing", "Model::Scene" }
Takes: { Take: "Move" {
  LocalTime: 0,277116948000
  Model: "Model::Thing" { Channel: "Transform" { Channel: "T" { Channel: "X" { Default: 0  Key: )" +
           keys + " } } } }\n} }\n";
}

} // namespace corbel
