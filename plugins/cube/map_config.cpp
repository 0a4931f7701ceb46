#include "cube/map_config.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace corbel::cube {
namespace {

constexpr std::size_t slotLimit = 256;

void take(Config& config, const QStringList& words) {
    static const QStringList cosmetic{"", "loadsky", "fog", "fogcolour", "shadowyaw", "loadnotexture", "watercolour"};
    static const QRegularExpression modifier("<[^>]*>");
    const auto number = [&](int index) {
        const double value = words.value(index).toDouble();
        return std::isfinite(value) ? std::clamp(value, -500.0, 500.0) : 0;
    };
    const QString verb = words.value(0);
    if (verb == "texturereset") {
        config.textures.clear();
    } else if (verb == "mapmodelreset") {
        config.models.clear();
    } else if (verb == "mapsoundreset") {
        config.sounds.clear();
    } else if (verb == "mapsound") {
        config.sounds.append(words.value(1).replace('\\', '/'));
        config.sounds.resize(std::min<qsizetype>(config.sounds.size(), slotLimit));
    } else if (verb == "texture") {
        config.textures.push_back(
            {words.value(2).remove(modifier).replace('\\', '/'), number(1) > 0 && number(1) <= 4 ? number(1) : 1});
        config.textures.resize(std::min(config.textures.size(), slotLimit));
    } else if (verb == "mapmodel") {
        config.models.push_back({words.value(5), number(1), number(2), number(3)});
        config.models.resize(std::min(config.models.size(), slotLimit));
    } else if (!cosmetic.contains(verb) && config.unknown.size() < 20 && !config.unknown.contains(verb.left(40))) {
        config.unknown.append(verb.left(40));
    }
}

} // namespace

void Config::read(const QString& text) {
    // A comment, the end of a statement, a quoted word or a bare one.
    static const QRegularExpression token(R"re(//[^\r\n]*|([;\r\n])|"([^"\r\n]*)"?|((?:(?!//)[^\s;"])++))re");
    QStringList words;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            take(*this, std::exchange(words, {}));
        } else if (match.lastCapturedIndex() > 1) {
            words.append(match.captured(match.lastCapturedIndex()));
        }
    }
    take(*this, words);
}

} // namespace corbel::cube
