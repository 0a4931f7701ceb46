#include "formats/object_json.h"
#include "formats/prefab_table.h"

#include <unordered_set>

namespace corbel {

namespace {

class ItemReader {
public:
    explicit ItemReader(World& world) : world_(world) {}

    /// With no `type`, each entry names its own.
    Result<> readList(const QJsonObject& file, const char* key, const QString& type = {}) {
        const QJsonValue list = file[key];
        if (!list.isArray() && !list.isUndefined()) {
            return fail(Text::tr("“%1” must be a list.").arg(key));
        }
        for (const QJsonValue json : list.toArray()) {
            prefabs_.read(json);
        }
        int number = 0;
        for (const QJsonValue json : list.toArray()) {
            if (json.isString() && type.isEmpty()) { // A divider.
                continue;
            }
            ++number;
            const Result<> read = readEntry(json, type.isEmpty() ? json[u"type"].toString() : type);
            if (!read) {
                return fail(Text::tr("Entry %1 of “%2”: %3").arg(QString::number(number), key, read.error().message));
            }
        }
        return {};
    }

    /// Hands all over in the order of their tables. Any other would take quadratic time.
    void finish() {
        for (const auto& [name, material] : materials_) {
            world_.setMaterial(material);
        }
        Kinds::forEach([this]<typename T>() {
            for (auto& [id, object] : std::get<ById<T>>(objects_)) {
                world_.put(std::move(object));
            }
        });
    }

private:
    template <typename T>
    using ById = std::map<ObjectId, T>;

    Result<> readEntry(const QJsonValue& json, const QString& type) {
        if (!json.isObject()) {
            return fail(Text::tr("It is not an object."));
        }
        if (type == QLatin1String(materialType)) {
            return readMaterial(json.toObject());
        }
        if (type == QLatin1String(prefabType)) {
            return {};
        }
        std::optional<Result<>> read;
        Kinds::forEach([&]<typename T>() {
            if (type == QLatin1String(T::word)) {
                read = readObject<T>(json.toObject());
            }
        });
        if (!read) {
            return fail(Text::tr("This Corbel knows no type “%1”. A newer one may.").arg(type));
        }
        return *read;
    }

    Result<> readMaterial(const QJsonObject& json) {
        const Result<Material> material = readProperties<Material>(json);
        CORBEL_TRY(material);
        CORBEL_TRY(checkProperties(*material)); // Its name has no default.
        materials_[material->name] = *material;
        if (materials_.size() > materialLimit) {
            return fail(Text::tr("A world can name at most %1 materials. Remove or replace some.").arg(materialLimit));
        }
        return {};
    }

    template <typename T>
    Result<> readObject(const QJsonObject& json) {
        Result<T> object = readProperties<T>(json);
        CORBEL_TRY(object);
        const ObjectId id = json[u"id"].toInteger();
        const bool isOfAnotherKind = world_.contains(id) && !world_.find<T>(id);
        if (id < 1 || id >= idLimit || isOfAnotherKind || !ids_.insert(id).second) {
            return fail(Text::tr("Its id is missing or used twice."));
        }
        object->id = id;
        prefabs_.putTextsInto(*object);
        CORBEL_TRY(object->checkForm(world_.bounds()));
        auto& table = std::get<ById<T>>(objects_);
        table.emplace(id, std::move(*object));
        return checkObjectRoom(table.size());
    }

    World& world_;
    std::map<QString, Material> materials_;
    PrefabTable prefabs_;
    Kinds::Each<ById> objects_;
    std::unordered_set<ObjectId> ids_;
};

} // namespace

Result<> readItems(World& world, const QJsonObject& file) {
    ItemReader reader(world);
    CORBEL_TRY(reader.readList(file, "items"));
    for (const auto& [key, type] : {std::pair("materials", materialType),
                                    {"lights", "light"},
                                    {"entities", "entity"},
                                    {"shapes", "shape"},
                                    {"splines", "spline"}}) {
        CORBEL_TRY(reader.readList(file, key, type));
    }
    reader.finish();
    world.setNextId(world.highestId() + 1);
    return {};
}

} // namespace corbel
