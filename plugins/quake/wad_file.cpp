#include "quake/wad_file.h"

#include "assets/image_file.h"
#include "core/text.h"
#include "quake/palette.h"

#include <QtEndian>

namespace corbel::quake {
namespace {

constexpr qsizetype lumpNameSize = 16;
constexpr qsizetype paletteSize = qsizetype{256} * 3;

/// 0 past the end.
qsizetype wholeAt(QByteArrayView bytes, qsizetype at) {
    return at + 4 <= bytes.size() ? qFromLittleEndian<quint32>(bytes.data() + at) : 0;
}

QList<QRgb> paletteFrom(QByteArrayView bytes) {
    QList<QRgb> colours;
    for (qsizetype at = 0; at < paletteSize; at += 3) {
        colours.append(
            qRgb(static_cast<uchar>(bytes[at]), static_cast<uchar>(bytes[at + 1]), static_cast<uchar>(bytes[at + 2])));
    }
    return colours;
}

} // namespace

Result<Wad> Wad::of(QByteArray bytes) {
    constexpr qsizetype entrySize = 32;
    if (!bytes.startsWith("WAD2") && !bytes.startsWith("WAD3")) {
        return fail(Text::tr("It is neither a WAD2 nor a WAD3 file. Check that it is the right file."));
    }
    const qsizetype count = wholeAt(bytes, 4);
    const qsizetype directory = wholeAt(bytes, 8);
    if (directory + count * entrySize > bytes.size()) {
        return fail(Text::tr("It is cut short. Try another copy of the file."));
    }
    Wad wad;
    wad.hasOwnPalettes_ = bytes.startsWith("WAD3");
    for (const std::uint32_t colour : quakePalette) {
        wad.palette_.append(0xFF000000 | colour);
    }
    for (qsizetype entry = directory; entry < directory + count * entrySize; entry += entrySize) {
        const qsizetype start = wholeAt(bytes, entry);
        const char type = bytes[entry + 12];
        const QByteArray padded = bytes.sliced(entry + entrySize - lumpNameSize, lumpNameSize);
        const QString name = QString::fromLatin1(padded.constData()).toLower();
        if (type == 'C' || type == 'D') {
            wad.starts_.emplace(name, start);
        } else if (name == "palette" && start + paletteSize <= bytes.size()) {
            wad.palette_ = paletteFrom(bytes.sliced(start, paletteSize));
        }
    }
    wad.bytes_ = std::move(bytes);
    return wad;
}

std::optional<WadTexture> Wad::texture(const QString& name) const {
    const auto found = starts_.find(name);
    if (found == starts_.end() || found->second >= bytes_.size()) {
        return std::nullopt;
    }
    // After its name come its width, its height, and where each of its four sizes starts.
    const QByteArrayView lump = QByteArrayView(bytes_).sliced(found->second);
    const qsizetype width = wholeAt(lump, lumpNameSize);
    const qsizetype height = wholeAt(lump, lumpNameSize + 4);
    const qsizetype start = wholeAt(lump, lumpNameSize + 8);
    if (std::min(width, height) == 0 || std::max(width, height) > imageSideLimit ||
        start + width * height > lump.size()) {
        return std::nullopt;
    }
    QList<QRgb> colours = palette_;
    if (hasOwnPalettes_) {
        const qsizetype afterSmallest = wholeAt(lump, lumpNameSize + 20) + width / 8 * (height / 8);
        const qsizetype paletteStart = afterSmallest + 2; // Past the count of its colours.
        if (paletteStart + paletteSize > lump.size()) {
            return std::nullopt;
        }
        colours = paletteFrom(lump.sliced(paletteStart));
    }
    if (name.startsWith('{')) {
        colours[clearColour] = qRgba(0, 0, 0, 0);
    }
    const QByteArrayView pixels = lump.sliced(start, width * height);
    QImage image = QImage(reinterpret_cast<const uchar*>(pixels.data()), static_cast<int>(width),
                          static_cast<int>(height), width, QImage::Format_Indexed8)
                       .copy();
    image.setColorTable(colours);
    WadTexture texture{image};

    const auto glows = [&](char byte) {
        const auto index = static_cast<uchar>(byte);
        return index >= firstGlowingColour && qAlpha(colours[index]) > 0;
    };
    if (!hasOwnPalettes_ && std::any_of(pixels.begin(), pixels.end(), glows)) {
        std::fill_n(colours.begin(), firstGlowingColour, qRgb(0, 0, 0));
        image.setColorTable(colours);
        texture.glow = image;
    }
    return texture;
}

} // namespace corbel::quake
