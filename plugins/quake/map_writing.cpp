#include "quake/map_file.h"

#include <QRegularExpression>

namespace corbel::quake {
namespace {

/// Quake reads a backslash and an n as a line break. Its compilers would end the value at any quote.
QString quotedValue(QString text) {
    text.replace('"', '\'').replace('\n', "\\n").remove('\r');
    return '"' + text + (text.endsWith('\\') ? " \"" : "\"");
}

QString lineOf(const MapFace& face) {
    static const QRegularExpression unfit(R"([\s"]|//|^;)");
    QString line;
    for (const Vec3& point : face.points) {
        line += "( " + textOf(point) + " ) ";
    }
    line += QString(face.texture).replace(unfit, "_");
    QString scales;
    for (const TextureAxis& axis : face.axes) {
        const double length = glm::length(axis.gradient);
        const double scale = length > 0 ? 1 / length : 1;
        line += " [ " + textOf(axis.gradient * scale) + ' ' + textOf(axis.shift) + " ]";
        scales += ' ' + textOf(scale);
    }
    return line + " 0" + scales + '\n';
}

} // namespace

QString textOf(double number) {
    constexpr int digits = 15;
    return QString::number(std::round(number * 1e6) / 1e6 + 0.0, 'g', digits);
}

QString textOf(const Vec3& triple) {
    return textOf(triple.x) + ' ' + textOf(triple.y) + ' ' + textOf(triple.z);
}

QString writeMap(const Map& map) {
    QString text = "// Game: Quake\n// Format: Valve\n"; // TrenchBroom goes by these.
    for (const MapEntity& entity : map.entities) {
        text += "{\n\"classname\" " + quotedValue(entity.className()) + '\n';
        for (const auto& [key, value] : entity.keys) {
            if (key != "classname") {
                text += quotedValue(key) + ' ' + quotedValue(value) + '\n';
            }
        }
        for (const MapBrush& brush : entity.brushes) {
            text += "{\n";
            for (const MapFace& face : brush.faces) {
                text += lineOf(face);
            }
            text += "}\n";
        }
        text += "}\n";
    }
    return text;
}

} // namespace corbel::quake
