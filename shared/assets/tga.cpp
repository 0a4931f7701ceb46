#include "assets/tga.h"

#include "core/text.h"

#include <QIODevice>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#include <stb_image.h>

namespace corbel {

std::optional<QSize> tgaSize(const QByteArray& head) {
    QSize size;
    const auto* bytes = reinterpret_cast<const stbi_uc*>(head.constData());
    if (stbi_info_from_memory(bytes, static_cast<int>(head.size()), &size.rwidth(), &size.rheight(), nullptr) == 0) {
        return std::nullopt;
    }
    return size;
}

Result<QImage> readTga(QIODevice& device) {
    constexpr int channels = 4;
    // stb_image makes up the pixels of a file that is cut short. It shows only in a read that finds nothing left.
    struct Source {
        QIODevice& device;
        bool ranOut = false;
    };
    const stbi_io_callbacks callbacks{
        .read =
            [](void* user, char* bytes, int wanted) {
                Source& source = *static_cast<Source*>(user);
                const qint64 count = std::max<qint64>(source.device.read(bytes, wanted), 0);
                source.ranOut = source.ranOut || (count == 0 && wanted > 0);
                return static_cast<int>(count);
            },
        .skip = [](void* user, int count) { static_cast<Source*>(user)->device.skip(count); },
        .eof = [](void* user) { return static_cast<int>(static_cast<Source*>(user)->device.atEnd()); }};

    Source source{device};
    int width = 0;
    int height = 0;
    int channelsInFile = 0;
    stbi_uc* pixels = stbi_load_from_callbacks(&callbacks, &source, &width, &height, &channelsInFile, channels);
    if (!pixels || source.ranOut) {
        stbi_image_free(pixels);
        return fail(Text::tr("it is damaged or cut short"));
    }
    const bool hasAlpha = channelsInFile % 2 == 0;
    return QImage(pixels, width, height, hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888, stbi_image_free,
                  pixels);
}

} // namespace corbel
