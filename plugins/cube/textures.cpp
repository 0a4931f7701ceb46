// A material for each texture slot: the game's own image, or a built-in stand-in.
#include "assets/image_file.h"
#include "assets/materials.h"
#include "core/git_lfs.h"
#include "core/text.h"
#include "cube/conversion.h"
#include "formats/files.h"

#include <QDir>
#include <QPainter>
#include <QRegularExpression>

#include <numbers>

namespace corbel::cube {
namespace {

enum class Use { None, Ceiling, WallPaint, Floor };

/// The most telling use of each slot.
std::array<Use, 256> usesIn(const Map& map) {
    std::array<Use, 256> uses{};
    const auto note = [&](int slot, Use use) { uses[slot] = std::max(uses[slot], use); };
    for (const MapCell& cell : map.cells) {
        note(cell.slots.wall, Use::WallPaint);
        note(cell.slots.upper, Use::WallPaint);
        if (!cell.solid()) {
            note(cell.slots.floor, Use::Floor);
            note(cell.slots.ceiling, Use::Ceiling);
        }
    }
    return uses;
}

/// By a word in the texture's name, or else by where it is used.
QString standIn(int slot, const QString& path, Use use) {
    static const std::vector<std::pair<QRegularExpression, QStringList>> byWord{
        {QRegularExpression("door"), {"wood/door"}},
        {QRegularExpression("grass|moss|leaf|leaves|hedge"), {"ground/grass"}},
        {QRegularExpression("wood|plank|box|crate|beam|board"), {"wood/planks", "wood/dark"}},
        {QRegularExpression("brick"), {"brick/buff", "brick/red"}},
        {QRegularExpression("sandstone"), {"stone/sandstone"}},
        {QRegularExpression("sand"), {"ground/sand"}},
        {QRegularExpression("dirt|mud|earth|ground|soil"), {"ground/dirt"}},
        {QRegularExpression("metal|steel|rust|iron|grat"), {"metal/plates", "metal/tread"}},
        {QRegularExpression("rock|cliff"), {"stone/rock"}},
        {QRegularExpression("tile|roof"), {"tile/terracotta"}},
        {QRegularExpression("concrete|cement"), {"plaster/concrete"}},
        {QRegularExpression("plaster|stucco"), {"plaster/white", "plaster/ochre"}},
        {QRegularExpression("cobble|pave"), {"stone/cobbles"}},
    };
    static const QStringList floors{"stone/flagstones", "stone/sandstone", "plaster/concrete", "stone/rubble"};
    static const QStringList walls{"stone/ashlar", "plaster/white", "stone/sandstone", "brick/buff", "plaster/ochre"};
    const auto found =
        std::ranges::find_if(byWord, [&](const auto& each) { return path.toLower().contains(each.first); });
    const QStringList& usual = use == Use::Floor ? floors : walls;
    const QStringList& choices = found != byWord.end() ? found->second : usual;
    return choices[slot % choices.size()];
}

/// Slight, and no two slots share one.
Vec3 tintOf(int slot) {
    const double hue = 2 * std::numbers::pi * slot * std::numbers::phi;
    return snapped(0.93 - slot / 4000.0 + 0.07 * glm::cos(hue + Vec3(0, 2.094, 4.189)));
}

/// A material covers a square, so an image that is not one is repeated to fill it.
QByteArray squared(const QImage& image, int side) {
    QImage square(side, side, QImage::Format_RGB32);
    QPainter(&square).fillRect(square.rect(), QBrush(image));
    return pngOf(square);
}

std::optional<Finish> realTexture(const TextureSlot& slot, const QString& assets, ImportedWorld& result) {
    const QString path = assets + "/packages/textures/" + slot.path;
    const Result<QImage> image = staysInside(slot.path) ? loadImage(path) : fail(Error());
    const Result<QByteArray> bytes = image ? readBytes(path, 64 * megabyte) : fail(Error());
    if (!bytes) {
        if (const Result<> fetched = refuseLfsPointer(path); !fetched) {
            result.report.append(fetched.error().message);
        }
        return std::nullopt;
    }
    const QFileInfo file(QDir::cleanPath(QString(textureFolder) + "/cube/" + slot.path));
    const QString name = file.path() + '/' + file.completeBaseName();
    const int side = std::max(image->width(), image->height());
    if (image->width() == image->height() && QStringList{"jpg", "png"}.contains(file.suffix())) {
        result.files[file.filePath()] = *bytes;
    } else {
        result.files[name + ".png"] = squared(*image, side);
    }
    const double metres = side / (32 * slot.scale) * unit;
    return Finish{.material = result.world.materialId(name).value(),
                  .scale =
                      static_cast<std::uint16_t>(std::clamp(std::round(metres / textureSpan * 1000), 1.0, 65535.0))};
}

} // namespace

Finishes convertTextures(const Map& map, const Config& config, const QString& assets, ImportedWorld& result) {
    const std::array<Use, 256> uses = usesIn(map);
    Finishes finishes{Finish{result.world.materialId(skyMaterial).value()}};
    QStringList missing;
    for (int slot = 1; slot < std::ssize(uses); ++slot) {
        if (uses[slot] == Use::None) {
            continue;
        }
        const TextureSlot texture = slot < std::ssize(config.textures) ? config.textures[slot] : TextureSlot();
        if (const std::optional<Finish> real = assets.isEmpty() ? std::nullopt : realTexture(texture, assets, result)) {
            finishes[slot] = *real;
            continue;
        }
        const QString name = QStringLiteral("slots/%1 %2")
                                 .arg(slot, 3, 10, QChar('0'))
                                 .arg(QFileInfo(texture.path).baseName())
                                 .trimmed();
        result.world.setMaterial(
            {.name = name, .colour = tintOf(slot), .image = standIn(slot, texture.path, uses[slot])});
        finishes[slot] = {result.world.materialId(name).value()};
        missing.append(texture.path.isEmpty() ? name : texture.path);
    }
    if (assets.isEmpty()) {
        result.report.append(Text::tr("Built-in materials stand in for the textures, which are in the game's folder."));
    } else if (!missing.empty()) {
        result.report.append(
            Text::tr("Built-in materials stand in for textures that were not found: %1").arg(missing.join(", ")));
    }
    return finishes;
}

} // namespace corbel::cube
