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
} // namespace

QByteArray writePrefab(const Piece& piece) {
    QJsonArray mask;
    for (const CellRect& rect : piece.mask.rects()) {
        mask.append(toJson(rect));
    }
    const QJsonObject file{{"format", prefabFormatName},
                           {"version", prefabFormatVersion},
                           {"mask", mask},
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
    return Piece{*world, Region(rects)};
}

Result<Piece> loadPrefab(const QString& path) {
    return readBytes(path, 64 * megabyte).and_then([&](const QByteArray& bytes) { return readPrefab(bytes, path); });
}

} // namespace corbel
