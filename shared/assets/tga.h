// TGA images of every kind, through stb_image.
#pragma once

#include "core/result.h"

#include <QImage>

#include <optional>

namespace corbel {

/// Nothing unless `head` is the start of a TGA file.
std::optional<QSize> tgaSize(const QByteArray& head);

/// The error is only the cause, without the file's name.
Result<QImage> readTga(QIODevice& device);

} // namespace corbel
