#include "formats/object_json.h"

namespace corbel {

Result<> readAllObjects(World& world, const QJsonObject& file) {
    Result<> result = readEach<Material>(file, "materials", [&](const Material& material, const QJsonValue&) {
        return checkProperties(material).map([&] { world.setMaterial(material); }); // Its name has no default.
    });
    forEachObjectList(
        [&]<typename T>(const T&, const char* key) { result = result ? readObjects<T>(world, file, key) : result; });
    world.reserveIds(std::min(file["next-id"].toInt(), idLimit));
    return result;
}

} // namespace corbel
