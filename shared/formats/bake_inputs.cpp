#include "formats/bake_inputs.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "formats/cell_json.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/sealed_file.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <set>

namespace corbel {

namespace {

class BakeInputs {
public:
    BakeInputs(const World& world, const QString& folder) : world_(world), folder_(folder) {}

    QByteArray hash() {
        CellWriter cells(world_);
        for (int z = 0; z < world_.bounds().depth; ++z) {
            stream_ << QJsonDocument(cells.row(z)).toJson(QJsonDocument::Compact); // A paint's key is a hash of it.
        }
        addProperties(world_.settings());
        world_.forEachObject([this](const auto& object) { addObject(object); });

        // Each of these may name some of those after it.
        for (const QString& name : assets_[AssetKind::Model]) {
            addModel(name);
        }
        const QStringList painted = world_.usedMaterials();
        assets_[AssetKind::Material].insert(painted.begin(), painted.end());
        for (const QString& name : assets_[AssetKind::Material]) {
            addProperties(resolveMaterial(world_, name, folder_));
        }
        for (const QString& name : assets_[AssetKind::Image]) {
            addOwnFile(findMaterialImage(name, folder_), findMaterialImage(name, {}));
        }
        return QCryptographicHash::hash(bytes_, QCryptographicHash::Md5);
    }

private:
    void addValue(const Value& value) {
        if (value.is<List>()) {
            stream_ << static_cast<quint32>(value.list().size());
            for (const Value& item : value.list()) {
                addValue(item);
            }
        } else if (value.is<Vec3>()) {
            addValue(List{value.triple().x, value.triple().y, value.triple().z});
        } else if (value.is<QString>()) {
            stream_ << value.text();
        } else if (value.is<bool>()) {
            stream_ << value.flag();
        } else if (value.is<Region>()) {
            const CellRect cells = value.area().bounds();
            addValue(List{cells.x, cells.z, cells.width, cells.depth});
        } else {
            stream_ << value.number() + 0.0; // A file keeps no -0.
        }
    }

    template <typename Owner>
    void addProperties(const Owner& owner) {
        static const Owner defaults;
        for (const Property<Owner>& property : Owner::properties()) {
            if (!property.isBaked(owner)) {
                continue;
            }
            if (const Value value = property.get(owner); value != property.get(defaults)) {
                stream_ << property.field.name.c_str();
                addValue(value);
            }
            for (const QString& name : property.assetsIn(owner)) {
                assets_[*property.asset].insert(name);
            }
        }
        stream_ << "end";
    }

    template <typename T>
    void addObject(const T& object) {
        const std::optional<Lamp> lamp = object.lamp();
        const bool mayMove = canCarrySolids(world_, object.parent);
        if (isMasonry(object) && mayMove) {
            stream_ << "carried";
        }
        bool isBaked = isMasonry(object) || (lamp && lamp->mode == LightMode::Baked);
        SurfaceRecipes recipes;
        object.addSurfaces(world_.settings(), recipes);
        for (const SurfaceRecipe& recipe : recipes) {
            const bool hasPage = std::holds_alternative<const Net*>(recipe.form);
            if (hasPage) { // The lightmap files its page under its id.
                stream_ << qint64{object.id};
            }
            isBaked = isBaked || hasPage || recipe.role.isStatic;
        }
        if (lamp && lamp->isSwitched) { // So does it that lamp's layer.
            stream_ << qint64{object.id};
        }
        if (isBaked) {
            stream_ << T::word;
            addProperties(object);
        }
    }

    void addModel(const QString& name) {
        const QString path = findModelFile(name, folder_);
        addOwnFile(path, findModelFile(name, {}));
        if (path.isEmpty()) {
            return;
        }
        const Result<Model> model = loadModel(path);
        if (!model) {
            return;
        }
        for (const ModelPart& part : model->content().parts) {
            if (const QString material = materialOf(*model, name, part); !material.isEmpty()) {
                assets_[AssetKind::Material].insert(material);
            }
        }
    }

    /// A built-in asset is known by its name alone.
    void addOwnFile(const QString& path, const QString& builtIn) {
        stream_ << (path == builtIn ? QByteArray() : digestOfFile(path));
    }

    const World& world_;
    const QString& folder_;
    QByteArray bytes_;
    BodyStream stream_{&bytes_};
    std::map<AssetKind, std::set<QString>> assets_;
};

} // namespace

QByteArray hashOfBakeInputs(const World& world, const QString& folder) {
    return BakeInputs(withoutOmitted(world), folder).hash();
}

} // namespace corbel
