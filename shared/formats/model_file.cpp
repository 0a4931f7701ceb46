#include "formats/model_file.h"

#include "assets/resources.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/model_header.h"
#include "formats/property_json.h"
#include "formats/sealed_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace corbel {

namespace {

static_assert(sizeof(ModelVertex) == 80 && sizeof(Joint) == 68 && sizeof(Transform) == 40 &&
                  sizeof(MorphOffset) == 28 && sizeof(VertexPaint) == 24,
              "The file holds these.");

SealedFormat modelFormat() {
    return {.magic = "CORBELMD",
            .version = 2,
            .notThis = Text::tr("“%1” is not a Corbel model. Import it first."),
            .compression = 0,
            .quickFrom = 2};
}

/// One description of the layout serves both ways: `Io` is a Writer or a Reader.
template <typename Io, typename Content>
void transfer(Io& io, Content& content) {
    const auto rotations = [&](auto& quaternions) { // glm's order of their four numbers differs between versions.
        io.each(quaternions, [&](auto& turn) { io.plain(turn.x, turn.y, turn.z, turn.w); });
    };
    io.plain(content.fromFile);
    io.each(content.bones, [&](auto& bone) {
        auto& [translation, turn, scale] = bone.rest;
        io.text(bone.name);
        io.plain(bone.parent, bone.inherit, translation, turn.x, turn.y, turn.z, turn.w, scale);
    });
    io.array(content.joints);
    io.array(content.vertices);
    io.array(content.indices);
    io.each(content.parts, [&](auto& part) {
        io.text(part.name);
        io.material(part.material);
        io.plain(part.firstIndex, part.indexCount);
    });
    io.each(content.takes, [&](auto& take) {
        io.text(take.name);
        io.text(take.attached);
        io.plain(take.duration);
        io.each(take.tracks, [&](auto& track) {
            io.plain(track.bone);
            for (auto* times : {&track.translation.times, &track.rotation.times, &track.scale.times}) {
                io.array(*times);
            }
            io.array(track.translation.values);
            rotations(track.rotation.values);
            io.array(track.scale.values);
        });
    });
}

/// What version 2 adds after that, for a model and for each of its donors.
template <typename Io, typename Content>
void transferAdditions(Io& io, Content& content) {
    io.array(content.paints);
    io.each(content.submeshes, [&](auto& submesh) {
        io.text(submesh.name);
        io.plain(submesh.part, submesh.firstIndex, submesh.indexCount);
    });
    io.array(content.dualShares);
    io.each(content.morphs, [&](auto& morph) {
        io.text(morph.name);
        io.plain(morph.rest);
        io.each(morph.targets, [&](auto& target) {
            io.plain(target.weight);
            io.array(target.offsets);
        });
    });
    for (auto& take : content.takes) {
        io.each(take.morphTracks, [&](auto& track) {
            io.plain(track.morph);
            io.array(track.weight.times);
            io.array(track.weight.values);
        });
    }
}

template <typename Io, typename Content>
void transferAll(Io& io, Content& content) {
    transfer(io, content);
    transferAdditions(io, content);
    io.each(content.donors, [&](auto& donor) {
        transfer(io, donor);
        transferAdditions(io, donor);
    });
}

struct Writer {
    BodyStream& stream;

    void material(const Material& value) {
        QJsonObject json = writeProperties(value);
        json.remove("name");
        stream << QJsonDocument(json).toJson(QJsonDocument::Compact);
    }

    void text(const auto& value) { stream << value; }
    void plain(const auto&... values) {
        (stream.writeRawData(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    }
    void array(const auto& items) { stream.writeArray(items); }
    void each(const auto& items, const auto& write) {
        stream << static_cast<quint32>(items.size());
        std::ranges::for_each(items, write);
    }
};

struct Reader {
    BodyStream& stream;
    bool isVersion1 = false;

    void material(Material& value) {
        if (isVersion1) { // An image, or else a colour.
            glm::vec3 colour;
            stream >> value.image;
            plain(colour);
            value.colour = value.image.isEmpty() ? Vec3(colour) : Vec3(1);
            fitToRanges(value);
            return;
        }
        QByteArray json;
        stream >> json;
        if (const Result<Material> read = readProperties<Material>(QJsonDocument::fromJson(json).object())) {
            value = *read;
        } else {
            stream.setStatus(QDataStream::ReadCorruptData);
        }
    }

    void text(auto& value) { stream >> value; }
    void plain(auto&... values) {
        if (((stream.readRawData(reinterpret_cast<char*>(&values), sizeof(values)) != sizeof(values)) || ...)) {
            stream.setStatus(QDataStream::ReadPastEnd);
        }
    }
    void array(auto& items) { stream.readArray(items); }
    void each(auto& items, const auto& read) {
        items.resize(stream.readCount(8));
        std::ranges::for_each(items, read);
    }
};

} // namespace

QByteArray writeModel(const Model& model) {
    QByteArray body;
    body.reserve(std::ssize(model.content().vertices) * qsizetype{sizeof(ModelVertex)} * 3 / 2);
    BodyStream stream(&body);
    stream << QJsonDocument(modelHeaderOf(model)).toJson(QJsonDocument::Compact);
    Writer writer{stream};
    transferAll(writer, model.content());
    return seal(modelFormat(), body);
}

Result<Model> readModel(const QByteArray& bytes, const QString& name) {
    const Result<QByteArray> body = unseal(modelFormat(), bytes, name);
    CORBEL_TRY(body);
    BodyStream stream(*body);
    QByteArray header;
    stream >> header;
    const QJsonObject json = QJsonDocument::fromJson(header).object();
    const auto content = std::make_shared<ModelContent>();
    Reader reader{stream, sealedVersionOf(bytes) == 1};
    if (reader.isVersion1) {
        transfer(reader, *content);
    } else {
        transferAll(reader, *content);
    }
    const Result<ModelEdits> edits = editsInHeader(json);
    if (!stream.ok() || !edits || !checkContent(*content)) {
        return fail(damagedFile(name));
    }
    return Model(content, *edits, sourceInHeader(json));
}

QString findModelFile(const QString& name, const QString& folder) {
    for (const QString& root : {folder, resourcePath({})}) {
        if (QString path = root + '/' + name + modelEnding; !root.isEmpty() && QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

Result<Model> loadModel(const QString& path) {
    return readBytes(path, modelSizeLimit).and_then([&](const QByteArray& bytes) {
        return readModel(bytes, QDir::toNativeSeparators(path));
    });
}

Result<> saveModel(const Model& model, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    return writeBytes(path, writeModel(model));
}

} // namespace corbel
