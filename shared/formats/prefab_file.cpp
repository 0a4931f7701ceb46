#include "formats/prefab_file.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/property_json.h"
#include "formats/world_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace corbel {

namespace {
constexpr const char* prefabFormatName = "corbel-prefab";
constexpr int prefabFormatVersion = 1;

QJsonObject originJson(const PieceOrigin& origin) {
    QJsonArray incoming;
    for (const PieceOrigin::Link& link : origin.incoming) {
        incoming.append(QJsonArray{link.from, link.to, link.index});
    }
    QJsonArray neighbours;
    for (const auto& [id, mark] : origin.neighbours) {
        neighbours.append(QJsonArray{id, mark});
    }
    return {{"next-id", origin.nextId}, {"incoming", incoming}, {"neighbours", neighbours}};
}

PieceOrigin originFrom(const QJsonObject& json) {
    PieceOrigin origin{.nextId = json["next-id"].toInt()};
    for (const QJsonValue link : json["incoming"].toArray()) {
        origin.incoming.push_back({link[0].toInt(), link[1].toInt(), std::max(link[2].toInt(), 0)});
    }
    for (const QJsonValue neighbour : json["neighbours"].toArray()) {
        origin.neighbours[neighbour[0].toInt()] = neighbour[1].toString();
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
                           {"origin", originJson(piece.origin)},
                           {"world", QJsonDocument::fromJson(writeWorld(piece.world)).object()}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

Result<Piece> readPrefab(const QByteArray& bytes, const QString& name) {
    const QJsonObject file = QJsonDocument::fromJson(bytes).object();
    if (file["format"] != prefabFormatName) {
        return fail(Text::tr("“%1” is not a Corbel prefab, or it is damaged.").arg(name));
    }
    if (file["version"].toInt() > prefabFormatVersion) {
        return fail(Text::tr("“%1” was saved by a newer Corbel.").arg(name));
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
            return fail(Text::tr("“%1” is not a Corbel prefab, or it is damaged.").arg(name));
        }
        rects.push_back(rect);
    }
    return Piece{*world, Region(rects), originFrom(file["origin"].toObject())};
}

Result<Piece> loadPrefab(const QString& path) {
    return readBytes(path, 64 * megabyte).and_then([&](const QByteArray& bytes) { return readPrefab(bytes, path); });
}

} // namespace corbel
