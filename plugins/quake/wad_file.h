// The textures in a WAD file: Quake's WAD2, or Half-Life's WAD3, in which each has a palette of its own.
#pragma once

#include "core/result.h"

#include <QImage>
#include <map>

namespace corbel::quake {

struct WadTexture {
    QImage colour;
    QImage glow; ///< Null unless some of it shines by itself.
};

class Wad {
public:
    static Result<Wad> of(QByteArray bytes);

    /// By a name in lower case. Nothing if there is none, or it is cut short.
    std::optional<WadTexture> texture(const QString& name) const;

private:
    QByteArray bytes_;
    bool hasOwnPalettes_ = false;
    QList<QRgb> palette_;
    std::map<QString, qsizetype> starts_;
};

} // namespace corbel::quake
