#include "game/trail_file.h"

#include "formats/files.h"
#include "formats/property_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace corbel {

Value trailValue(const Trail& trail) {
    List stretches;
    for (const std::vector<Vec3>& stretch : trail) {
        List points;
        std::ranges::transform(stretch, std::back_inserter(points), [](const Vec3& point) { return snapped(point); });
        stretches.emplace_back(points);
    }
    return stretches;
}

QByteArray writeTrail(const Trail& trail) {
    return QJsonDocument(toJson(trailValue(trail)).toArray()).toJson(QJsonDocument::Compact);
}

Result<Trail> loadTrail(const QString& path) {
    return readBytes(path, 64 * megabyte).map([](const QByteArray& bytes) {
        Trail trail;
        for (const QJsonValue stretch : QJsonDocument::fromJson(bytes).array()) {
            trail.emplace_back();
            for (const QJsonValue point : stretch.toArray()) {
                trail.back().emplace_back(point[0].toDouble(), point[1].toDouble(), point[2].toDouble());
            }
        }
        return trail;
    });
}

} // namespace corbel
