#include "formats/model_header.h"

#include "formats/property_json.h"

#include <QJsonArray>

namespace corbel {

namespace {

template <typename T>
QJsonObject jsonOfTable(const std::map<QString, T>& table) {
    QJsonObject json;
    for (const auto& [key, value] : table) {
        json[key] = value;
    }
    return json;
}

template <typename T>
std::map<QString, T> tableInJson(const QJsonValue& json) {
    std::map<QString, T> table;
    for (const auto& [key, value] : json.toObject().toVariantMap().toStdMap()) {
        table[key] = value.template value<T>();
    }
    return table;
}

/// Its name, take, start and end, and then the rest. An end that is not set is null.
QJsonArray jsonOfCut(const Clip& cut) {
    QJsonObject rest = writeProperties(cut);
    for (const char* key : {"name", "from", "to"}) {
        rest.remove(QLatin1String(key));
    }
    if (std::isinf(cut.loopTo)) {
        rest.remove("loop-to");
    }
    QJsonArray events;
    for (const ClipEvent& event : cut.events) {
        events.append(QJsonArray{event.time, event.name});
    }
    rest["events"] = events;
    return {cut.name, cut.take, cut.from, cut.to, rest};
}

Result<Clip> cutInJson(const QJsonValue& json) {
    return readProperties<Clip>(json[4].toObject()).map([&](Clip cut) {
        cut.name = json[0].toString();
        cut.take = json[1].toString();
        cut.from = json[2].toDouble();
        cut.to = json[3].toDouble(infinity);
        for (const QJsonValue event : json[4]["events"].toArray()) {
            cut.events.push_back({event[0].toDouble(), event[1].toString()});
        }
        return cut;
    });
}

QJsonArray jsonOfFiles(const std::vector<SourceFile>& files) {
    QJsonArray json;
    for (const SourceFile& file : files) {
        json.append(QJsonArray{file.path, file.stamp});
    }
    return json;
}

std::vector<SourceFile> filesInJson(const QJsonValue& json) {
    std::vector<SourceFile> files;
    for (const QJsonValue file : json.toArray()) {
        files.push_back({file[0].toString(), file[1].toString()});
    }
    return files;
}

} // namespace

QJsonObject modelHeaderOf(const Model& model) {
    const ModelEdits& edits = model.edits();
    QJsonObject json = writeProperties(edits);
    QJsonArray cuts;
    for (const Clip& cut : edits.cuts) {
        cuts.append(jsonOfCut(cut));
    }
    QJsonArray sockets;
    for (const Socket& socket : edits.sockets) {
        sockets.append(writeProperties(socket));
    }
    json["cuts"] = cuts;
    json["sockets"] = sockets;
    json["materials"] = jsonOfTable(edits.materials);
    json["shapes"] = jsonOfTable(edits.morphs);
    json["own-bones"] = jsonOfTable(edits.ownBones);
    json["donor-bones"] = jsonOfTable(edits.donorBones);
    json["skipped"] = QJsonArray::fromStringList(edits.skippedTakes);
    json["still"] = QJsonArray::fromStringList(edits.stillBones);
    json["hidden"] = QJsonArray::fromStringList(edits.hiddenSubmeshes);
    json["shares-textures"] = edits.sharesTextures;

    const ModelSource& source = model.source();
    json["source"] = source.path;
    json["stamp"] = source.stamp;
    json["digest"] = source.digest;
    json["report"] = QJsonArray::fromStringList(source.report);
    json["textures"] = jsonOfFiles(source.textures);
    json["clip-files"] = jsonOfFiles(source.clipFiles);
    return json;
}

Result<ModelEdits> editsInHeader(const QJsonObject& json) {
    Result<ModelEdits> edits = readProperties<ModelEdits>(json);
    CORBEL_TRY(edits);
    for (const QJsonValue each : json["cuts"].toArray()) {
        const Result<Clip> cut = cutInJson(each);
        CORBEL_TRY(cut);
        edits->cuts.push_back(*cut);
    }
    for (const QJsonValue each : json["sockets"].toArray()) {
        const Result<Socket> socket = readProperties<Socket>(each.toObject());
        CORBEL_TRY(socket);
        edits->sockets.push_back(*socket);
    }
    edits->materials = tableInJson<QString>(json["materials"]);
    edits->morphs = tableInJson<double>(json["shapes"]);
    edits->ownBones = tableInJson<QString>(json["own-bones"]);
    edits->donorBones = tableInJson<QString>(json["donor-bones"]);
    edits->skippedTakes = json["skipped"].toVariant().toStringList();
    edits->stillBones = json["still"].toVariant().toStringList();
    edits->hiddenSubmeshes = json["hidden"].toVariant().toStringList();
    edits->sharesTextures = json["shares-textures"].toBool();
    return edits;
}

ModelSource sourceInHeader(const QJsonObject& json) {
    return {.path = json["source"].toString(),
            .stamp = json["stamp"].toString(),
            .report = json["report"].toVariant().toStringList(),
            .digest = json["digest"].toString(),
            .textures = filesInJson(json["textures"]),
            .clipFiles = filesInJson(json["clip-files"])};
}

} // namespace corbel
