#include "assets/texture_sets.h"

#include "assets/image_file.h"

#include <QDir>
#include <QRegularExpression>

#include <array>
#include <span>

namespace corbel {

namespace {

struct UseWords {
    MapUse use;
    const char* words; ///< A pattern, in which _ stands for any separator or none.
};

constexpr std::array<UseWords, 13> useWords{{
    {MapUse::Colour, "base_colou?r|colou?r|col|diffuse|diff|albedo|bc|d"},
    {MapUse::Normal, "(?:normal|nor|nrm|n)_(?:gl|ogl|opengl)"},
    {MapUse::NormalDirectX, "(?:normal|nor|nrm|n)_(?:dx|directx)"},
    {MapUse::Bump, "normal|nor|norm|nrm|n"},
    {MapUse::Height, "height|displacement|disp|h"},
    {MapUse::Specular, "specular|spec|s"},
    {MapUse::Glow, "glow|emissive|emission|emit"},
    {MapUse::Roughness, "roughness|rough"},
    {MapUse::Gloss, "glossiness|gloss|smoothness"},
    {MapUse::Metallic, "metallic|metalness|metal"},
    {MapUse::Occlusion, "ambient_occlusion|mixed_ao|occlusion|occ|ao"},
    {MapUse::Packed, "occlusion_roughness_metallic|orm|arm"},
    {MapUse::Opacity, "opacity|alpha"},
}};

/// It captures the stem, if there is one, and then one of the uses. A size or a variant may follow.
QRegularExpression memberPattern() {
    QStringList uses;
    for (const UseWords& each : useWords) {
        uses.append('(' + QString(each.words).replace('_', "[-_. ]?") + ')');
    }
    const QString after = R"((?:[-_. ](?:\d{1,2}k(?:_metalness|_specular)?|256|512|1024|2048|4096|8192|var1))*$)";
    return QRegularExpression("^(?:(.+?)[-_. ])?\?(?:" + uses.join('|') + ')' + after,
                              QRegularExpression::CaseInsensitiveOption);
}

/// Enough to tell which way the green of a normal map points.
constexpr int mostRowsRead = 256;

bool isGrey(const QImage& map) {
    const QColor mean = map.scaled(16, 16).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    return std::abs(mean.blue() - mean.red()) < 16 && std::abs(mean.blue() - mean.green()) < 16;
}

/// The slopes of a real surface have no curl: red changes down the image as green changes across it. With green
/// the wrong way up, those two changes are opposed instead.
bool greenPointsDown(const QImage& map) {
    double agreement = 0;
    double energy = 0;
    for (int y = 1; y + 1 < map.height(); y += map.height() / mostRowsRead + 1) {
        for (int x = 1; x + 1 < map.width(); ++x) {
            const double redDown = qRed(map.pixel(x, y - 1)) - qRed(map.pixel(x, y + 1));
            const double greenAcross = qGreen(map.pixel(x + 1, y)) - qGreen(map.pixel(x - 1, y));
            agreement += 2 * redDown * greenAcross;
            energy += redDown * redDown + greenAcross * greenAcross;
        }
    }
    constexpr double clearly = 0.2;
    return agreement < -clearly * energy;
}

QImage withGreenFlipped(const QImage& map) {
    QImage flipped = map.convertToFormat(QImage::Format_RGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(flipped.bits()), flipped.sizeInBytes() / sizeof(QRgb))) {
        pixel ^= qRgba(0, 255, 0, 0);
    }
    return flipped;
}

QImage normalsOfHeights(const QImage& map) {
    constexpr double depth = 0.01; // From white to black, as a share of the image's width.
    const QImage heights = map.convertToFormat(QImage::Format_Grayscale8);
    const int width = heights.width();
    const int height = heights.height();
    const auto at = [&](int x, int y) {
        return heights.constScanLine((y + height) % height)[(x + width) % width] * depth * width / 255;
    };
    QImage normals(heights.size(), QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec3 normal = glm::normalize(Vec3(at(x - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y - 1), 2));
            const glm::ivec3 bytes(glm::round(127.5 + 127.5 * normal));
            normals.setPixel(x, y, qRgb(bytes.x, bytes.y, bytes.z));
        }
    }
    return normals;
}

} // namespace

QStringList slotsOf(MapUse use) {
    switch (use) {
    case MapUse::Normal:
    case MapUse::NormalDirectX:
    case MapUse::Bump:
        return {"normal-map"};
    case MapUse::Height:
        return {"height-map"};
    case MapUse::Specular:
        return {"specular-map"};
    case MapUse::Glow:
        return {"glow-map"};
    case MapUse::Roughness:
    case MapUse::Gloss:
        return {"roughness-map"};
    case MapUse::Metallic:
        return {"metallic-map"};
    case MapUse::Occlusion:
        return {"occlusion-map"};
    case MapUse::Packed:
        return {"occlusion-map", "roughness-map", "metallic-map"};
    case MapUse::Colour:
    case MapUse::Opacity:
        break;
    }
    return {"image"};
}

std::optional<SetMember> setMemberOf(const QString& path) {
    static const QRegularExpression pattern = memberPattern();
    const QRegularExpressionMatch match = pattern.match(QFileInfo(path).completeBaseName());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return SetMember{match.captured(1), useWords[match.lastCapturedIndex() - 2].use};
}

std::map<MapUse, QString> mapsBeside(const QString& colourImage) {
    const QFileInfo source(colourImage);
    const std::optional<SetMember> own = setMemberOf(colourImage);
    const bool isNamedAsColour = own && own->use == MapUse::Colour;
    const QString stem = isNamedAsColour ? own->stem : source.completeBaseName();
    std::map<MapUse, QString> maps;
    for (const QFileInfo& file : source.dir().entryInfoList(QDir::Files, QDir::Name)) {
        const std::optional<SetMember> member = setMemberOf(file.fileName());
        if (!member || member->use == MapUse::Colour || !isImageEnding(file.suffix())) {
            continue;
        }
        // Beside "door", "door_metal" and "door_rough" are more likely other doors.
        const QString word = file.completeBaseName().mid(member->stem.size() + 1).toLower();
        const bool isDoubtful = !isNamedAsColour && QStringList{"metal", "rough", "arm", "gloss"}.contains(word);
        const bool belongs = member->stem.compare(stem, Qt::CaseInsensitive) == 0 ||
                             member->stem.compare(source.completeBaseName(), Qt::CaseInsensitive) == 0;
        if (belongs && !isDoubtful) {
            maps.try_emplace(member->use, file.filePath());
        }
    }
    QStringList filled;
    std::erase_if(maps, [&](const auto& entry) {
        const QStringList wanted = slotsOf(entry.first);
        const bool isNeeded = std::ranges::any_of(wanted, [&](const QString& slot) { return !filled.contains(slot); });
        filled += wanted;
        return !isNeeded;
    });
    return maps;
}

bool mayNeedConverting(MapUse use) {
    return use == MapUse::NormalDirectX || use == MapUse::Bump || use == MapUse::Gloss;
}

std::optional<QImage> convertedMap(const QImage& map, MapUse use) {
    if (use == MapUse::Gloss) {
        QImage roughness = map.convertToFormat(QImage::Format_Grayscale8);
        roughness.invertPixels();
        return roughness;
    }
    if (use == MapUse::Bump && isGrey(map)) {
        return normalsOfHeights(map);
    }
    if (use == MapUse::NormalDirectX || (use == MapUse::Bump && greenPointsDown(map))) {
        return withGreenFlipped(map);
    }
    return std::nullopt;
}

QImage withOpacity(const QImage& colour, const QImage& opacity) {
    QImage whole = colour.convertToFormat(QImage::Format_ARGB32);
    if (colour.isNull()) {
        whole = QImage(opacity.size(), QImage::Format_ARGB32);
        whole.fill(Qt::white);
    }
    const QImage fitted = opacity.scaled(whole.size());
    const QImage alpha = fitted.convertToFormat(QImage::Format_Alpha8);
    bool hasAlpha = false;
    for (int y = 0; y < alpha.height() && !hasAlpha; ++y) {
        const std::span line(alpha.constScanLine(y), alpha.width());
        hasAlpha = std::ranges::min(line) < UINT8_MAX;
    }
    for (int y = 0; y < whole.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(whole.scanLine(y));
        for (int x = 0; x < whole.width(); ++x) {
            const int cover = hasAlpha ? alpha.constScanLine(y)[x] : qGray(fitted.pixel(x, y));
            line[x] = qRgba(qRed(line[x]), qGreen(line[x]), qBlue(line[x]), cover);
        }
    }
    return whole;
}

} // namespace corbel
