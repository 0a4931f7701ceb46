// Reads image files, for levels and for models alike: every format that Qt has a reader for, TGA and Radiance HDR.
#pragma once

#include "core/result.h"

#include <QImage>
#include <QStringList>

namespace corbel {

inline constexpr int imageSideLimit = 8192;

/// In lower case, the most usual first.
const QStringList& imageEndings();
bool isImageEnding(const QString& ending);

/// The image whose path without its ending is `stem`. Empty if there is none. Any thread may call this.
QString findImageFile(const QString& stem);

/// `name` is what errors call it. Its ending matters only for TGA, whose content does not say what it is.
Result<QImage> readImage(QIODevice& device, const QString& name);
Result<QImage> loadImage(const QString& path);

/// These give the error that reading would, as far as the header shows it, at a small part of the cost.
Result<> checkImage(QIODevice& device, const QString& name);
Result<> checkImageFile(const QString& path);

QByteArray pngOf(const QImage& image);

} // namespace corbel
