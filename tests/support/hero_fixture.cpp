#include "support/hero_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <vector>

namespace corbel {

namespace {

class HeroWriter {
public:
    /// Gives the accessor's index.
    template <typename Number>
    int add(const std::vector<Number>& numbers, const char* type, int width) {
        constexpr int floatType = 5126;
        constexpr int shortType = 5123;
        const auto bytes = std::ssize(std::as_bytes(std::span(numbers)));
        views_.append(QJsonObject{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", qint64{bytes}}});
        buffer_.append(reinterpret_cast<const char*>(numbers.data()), bytes);
        accessors_.append(QJsonObject{{"bufferView", views_.size() - 1},
                                      {"type", type},
                                      {"count", static_cast<int>(numbers.size()) / width},
                                      {"componentType", std::is_same_v<Number, float> ? floatType : shortType}});
        return static_cast<int>(accessors_.size()) - 1;
    }

    /// The hips are 1 m up, and go ahead by `travel` and up by `rise` in a cycle.
    void addClip(const char* name, float cycle, float speed, float travel = 0, float rise = 0) {
        const float reach = speed * cycle / 4;
        const float lift = speed > 0 ? -0.8F : -1;
        const int times = add<float>({0, cycle / 4, cycle / 2, 3 * cycle / 4, cycle}, "SCALAR", 1);
        std::vector<float> hips;
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            hips.insert(hips.end(), {0, 1 + rise * share, travel * share});
        }
        const std::vector<float> left{0.1F, -1, reach, 0.1F, -1, 0, 0.1F, -1, -reach, 0.1F, lift, 0, 0.1F, -1, reach};
        const std::vector<float> right{-0.1F, -1,    -reach, -0.1F, lift,  0,  -0.1F, -1,
                                       reach, -0.1F, -1,     0,     -0.1F, -1, -reach};
        QJsonArray samplers;
        QJsonArray channels;
        for (const std::vector<float>& keys : {hips, left, right}) {
            channels.append(QJsonObject{{"sampler", samplers.size()},
                                        {"target", QJsonObject{{"node", samplers.size()}, {"path", "translation"}}}});
            samplers.append(QJsonObject{{"input", times}, {"output", add(keys, "VEC3", 3)}});
        }
        animations_.append(QJsonObject{{"name", name}, {"samplers", samplers}, {"channels", channels}});
    }

    QByteArray finish(QJsonObject json) const {
        json["bufferViews"] = views_;
        json["accessors"] = accessors_;
        json["animations"] = animations_;
        const QString uri = "data:application/octet-stream;base64," + buffer_.toBase64();
        json["buffers"] = QJsonArray{QJsonObject{{"byteLength", buffer_.size()}, {"uri", uri}}};
        return QJsonDocument(json).toJson();
    }

private:
    QByteArray buffer_;
    QJsonArray views_;
    QJsonArray accessors_;
    QJsonArray animations_;
};

} // namespace

QByteArray heroGltf() {
    HeroWriter writer;
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const int vertex : {0, 0, 0, 1, 1, 1, 2, 2, 2}) {
        joints.insert(joints.end(), {static_cast<std::uint16_t>(vertex), 0, 0, 0});
        weights.insert(weights.end(), {1, 0, 0, 0});
    }
    std::vector<float> unbinds;
    for (const auto& [x, y] : {std::pair(0.0F, 1.0F), {0.1F, 0.0F}, {-0.1F, 0.0F}}) {
        unbinds.insert(unbinds.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, 0, 1});
    }
    writer.add<float>({-0.3F,  0.5F, 0, 0.3F,  0.5F, 0,    0,      1.8F, 0, // The body.
                       0.05F,  0,    0, 0.1F,  0,    0.2F, 0.15F,  0,    0, // The left foot.
                       -0.15F, 0,    0, -0.1F, 0,    0.2F, -0.05F, 0,    0},
                      "VEC3", 3);
    writer.add(joints, "VEC4", 4);
    writer.add(weights, "VEC4", 4);
    writer.add(unbinds, "MAT4", 16);
    writer.addClip("Walking Backwards", 1, 1);
    writer.addClip("Walking", 1, 1.5F);
    writer.addClip("Running", 0.6F, 4, 2.4F);
    writer.addClip("Crouched Walking", 1, 1);
    writer.addClip("Climbing Ladder", 1, 0, 0, 0.6F);
    for (const char* name : {"Falling Idle", "Crouch Idle", "Breathing Idle", "Jump", "Swimming", "Dying"}) {
        writer.addClip(name, 1, 0);
    }
    return writer.finish(
        QJsonDocument::fromJson(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 3]}],
        "nodes": [{"name": "Hips", "translation": [0, 1, 0], "children": [1, 2]},
                  {"name": "LeftFoot", "translation": [0.1, -1, 0]}, {"name": "RightFoot", "translation": [-0.1, -1, 0]},
                  {"name": "Body", "mesh": 0, "skin": 0}],
        "skins": [{"joints": [0, 1, 2], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}]})")
            .object());
}

} // namespace corbel
