// A Quake map as its `.map` file has it. Its x runs east, y north and z up.
#pragma once

#include "core/geometry.h"
#include "core/result.h"

#include <QStringList>
#include <array>
#include <map>
#include <vector>

namespace corbel::quake {

inline constexpr double unitsToAMetre = 32;
inline constexpr qsizetype mapSizeLimit = 128 << 20;

/// From the map's axes to the level's, and back.
inline Vec3 levelAxesOf(const Vec3& way) {
    return {way.x, way.z, -way.y};
}
inline Vec3 mapAxesOf(const Vec3& way) {
    return {way.x, -way.z, way.y};
}

/// Gives one coordinate of a texture, in pixels.
struct TextureAxis {
    Vec3 gradient;
    double shift = 0;

    double at(const Vec3& point) const { return glm::dot(point, gradient) + shift; }
};

struct MapFace {
    std::array<Vec3, 3> points; ///< Clockwise from outside.
    QString texture;
    std::array<TextureAxis, 2> axes;

    /// Not of unit length.
    Vec3 outward() const { return glm::cross(points[0] - points[1], points[2] - points[1]); }
};

struct MapBrush {
    std::vector<MapFace> faces;
    int line = 0;
};

struct MapEntity {
    std::map<QString, QString> keys;
    std::vector<MapBrush> brushes;
    int line = 0;

    bool has(const QString& key) const { return !text(key).isEmpty(); }
    QString text(const QString& key) const;
    QString className() const { return text("classname"); }
    /// The words of a value. One that is no finite number counts as 0.
    std::vector<double> numbers(const QString& key) const;
    double number(const QString& key, double otherwise = 0) const;
    Vec3 triple(const QString& key, const Vec3& otherwise = {}) const;
    bool hasFlag(int bit) const;
};

struct Map {
    std::vector<MapEntity> entities;
    int patches = 0; ///< Those of Quake III, which are passed over.
};

/// Reads the standard and the Valve 220 format. An error starts with the number of its line.
Result<Map> readMap(QStringView text);

/// In the Valve 220 format.
QString writeMap(const Map& map);

/// As short as it can be, to a millionth.
QString textOf(double number);
QString textOf(const Vec3& triple);

} // namespace corbel::quake
