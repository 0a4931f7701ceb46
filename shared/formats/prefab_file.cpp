#include "formats/prefab_file.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/property_json.h"
#include "formats/world_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace corbel {

namespace {
constexpr const char* prefabFormatName = "corbel-prefab";
constexpr int prefabFormatVersion = 2;
constexpr qint64 prefabSizeLimit = 64 * megabyte;

QJsonObject worldJson(const World& world) {
    QJsonObject json = QJsonDocument::fromJson(writeWorld(world)).object();
    QJsonArray items;
    for (const QJsonValue item : json["items"].toArray()) {
        if (item.isObject()) { // A prefab is one line, so dividers are of no use in it.
            items.append(item);
        }
    }
    json["items"] = items;
    return json;
}

QJsonObject originJson(const PieceOrigin& origin) {
    QJsonArray crossing;
    for (const ObjectLink& link : origin.crossing) {
        crossing.append(QJsonArray{qint64{link.from}, qint64{link.to}, link.index, link.property.c_str()});
    }
    QJsonArray neighbours;
    for (const auto& [id, mark] : origin.neighbours) {
        neighbours.append(QJsonArray{qint64{id}, mark});
    }
    return {{"cut", origin.wasCut}, {"crossing", crossing}, {"neighbours", neighbours}};
}

PieceOrigin originFrom(const QJsonObject& json) {
    PieceOrigin origin{.wasCut = json["cut"].toBool()};
    for (const QJsonValue link : json["crossing"].toArray()) {
        origin.crossing.push_back({.from = link[0].toInteger(),
                                   .to = link[1].toInteger(),
                                   .property = link[3].toString().toStdString(),
                                   .index = std::max(link[2].toInt(), 0)});
    }
    for (const QJsonValue neighbour : json["neighbours"].toArray()) {
        origin.neighbours[neighbour[0].toInteger()] = neighbour[1].toString();
    }
    return origin;
}
} // namespace

QByteArray writePrefab(const Piece& piece) {
    QJsonArray mask;
    for (const CellRect& rect : piece.mask.rects()) {
        mask.append(toJson(rect));
    }
    const QJsonObject file{{"format", prefabFormatName},
                           {"version", prefabFormatVersion},
                           {"mask", mask},
                           {"corner", QJsonArray{piece.corner.x, piece.corner.z}},
                           {"origin", originJson(piece.origin)},
                           {"world", worldJson(piece.world)}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

Result<Piece> readPrefab(const QByteArray& bytes, const QString& name) {
    const QJsonObject file = QJsonDocument::fromJson(bytes).object();
    if (file["format"] != prefabFormatName) {
        return fail(
            Text::tr("“%1” is not a Corbel prefab, or it is damaged. Check that it is the right file.").arg(name));
    }
    if (file["version"].toInt() > prefabFormatVersion) {
        return fail(Text::tr("“%1” was saved by a newer Corbel. Update Corbel to open it.").arg(name));
    }
    const Result<World> world = readWorld(QJsonDocument(file["world"].toObject()).toJson(QJsonDocument::Compact), name);
    CORBEL_TRY(world);
    std::vector<CellRect> rects;
    std::int64_t cells = 0;
    for (const QJsonValue json : file["mask"].toArray()) {
        const CellRect rect =
            fromJson(typedField("mask", {}, FieldType::Area), json).value_or(Region()).area().bounds();
        cells += rect.width * rect.depth;
        if (rect.empty() || !world->bounds().contains(rect) || cells > world->bounds().width * world->bounds().depth) {
            return fail(
                Text::tr("“%1” is not a Corbel prefab, or it is damaged. Check that it is the right file.").arg(name));
        }
        rects.push_back(rect);
    }
    const auto cornerAlong = [&](int axis) { return std::clamp(file["corner"][axis].toInt(), -gridLimit, gridLimit); };
    return Piece{.world = *world,
                 .mask = Region(rects),
                 .origin = originFrom(file["origin"].toObject()),
                 .corner = {cornerAlong(0), cornerAlong(1)}};
}

Result<Piece> loadPrefab(const QString& path) {
    return readBytes(path, prefabSizeLimit).and_then([&](const QByteArray& bytes) { return readPrefab(bytes, path); });
}

Result<QString> loadPrefabText(const QString& path) {
    const Result<QByteArray> bytes = readBytes(path, prefabSizeLimit);
    CORBEL_TRY(bytes);
    CORBEL_TRY(readPrefab(*bytes, QDir::toNativeSeparators(path)));
    return QString::fromUtf8(QJsonDocument::fromJson(*bytes).toJson(QJsonDocument::Compact));
}

} // namespace corbel
