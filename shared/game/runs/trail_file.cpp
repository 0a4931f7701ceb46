#include "game/runs/trail_file.h"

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

} // namespace corbel
