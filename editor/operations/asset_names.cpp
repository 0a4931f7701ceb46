#include "operations/asset_names.h"

#include "assets/material_maps.h"
#include "assets/materials.h"

#include <QRegularExpression>

namespace corbel {
namespace {

template <typename T>
void renameIn(World& world, QString T::*member, const std::map<QString, QString>& names) {
    for (T object : std::vector<T>(world.all<T>())) {
        if (names.contains(object.*member)) {
            object.*member = names.at(object.*member);
            world.put(std::move(object));
        }
    }
}

} // namespace

QString renamed(const std::map<QString, QString>& names, const QString& name) {
    return names.contains(name) ? names.at(name) : name;
}

World withScriptedAssets(World world, const Models& models) {
    QString text = world.script();
    for (const Entity& entity : world.all<Entity>()) {
        for (const auto& [key, value] : entity.attributes) {
            text += ' ' + value;
        }
    }
    const auto isNamed = [&](const QString& name) {
        return text.contains(name) && text.contains(QRegularExpression(
                                          R"((?<![^\s{"]))" + QRegularExpression::escape(name) + R"((?![^\s}";\]]))"));
    };
    QStringList materials = listImageMaterials(models.folder());
    std::ranges::transform(world.materials(), std::back_inserter(materials), &Material::name);
    for (const auto& [names, member] : {std::pair(models.names(), &Entity::model), {materials, &Entity::material}}) {
        for (const QString& name : names) {
            if (Entity standIn; isNamed(name)) {
                standIn.*member = name;
                world.put(standIn);
            }
        }
    }
    return world;
}

Result<> replaceMaterials(World& world, const std::map<QString, QString>& names) {
    std::map<qsizetype, MaterialId> ids;
    for (const auto& [from, to] : names) {
        const Result<MaterialId> id = world.materialId(to);
        CORBEL_TRY(id);
        ids[world.materialNames().indexOf(from)] = *id;
    }
    world.changeCells(ids.empty() ? CellRect() : world.openBounds(), [&](Cell& cell) {
        forEachFinish(cell, [&](Finish& finish) {
            finish.material = ids.contains(finish.material) ? ids[finish.material] : finish.material;
        });
    });
    renameIn(world, &Entity::material, names);
    renameIn(world, &Spline::material, names);
    return {};
}

Result<> renameAssets(World& world, const Renaming& renaming) {
    std::map<QString, QString> materials = renaming.images; // An image is a material, unless one of its name is stored.
    std::erase_if(materials, [&](const auto& entry) { return world.findMaterial(entry.first) != nullptr; });
    CORBEL_TRY(replaceMaterials(world, materials));
    for (Material material : std::vector(world.materials())) {
        material.image = renamed(renaming.images, material.image);
        for (const MapKind& kind : mapKinds()) {
            material.*kind.member = renamed(renaming.images, material.*kind.member);
        }
        world.setMaterial(material);
    }
    renameIn(world, &Light::projects, renaming.images);
    renameIn(world, &Entity::model, renaming.models);
    return {};
}

} // namespace corbel
