#include "operations/files/asset_names.h"

#include "assets/material_maps.h"
#include "operations/files/entity_assets.h"
#include "world/objects/references.h"

namespace corbel {
namespace {

void renameInMaterials(World& world, const Renaming& renaming) {
    for (Material material : std::vector(world.materials())) {
        const Material before = material;
        renameImages(material, [&](const QString& image) { return renamed(renaming.images, image); });
        material.footsteps = renamed(renaming.sounds, material.footsteps);
        if (material != before) {
            world.setMaterial(material);
        }
        // A model finds the material of a part by its own name, so what is stored under that must follow it.
        for (const auto& [from, to] : renaming.models) {
            for (const ModelEdits& edits : {ModelEdits(), ModelEdits{.sharesTextures = true}}) {
                const QString folder = textureFolderOf(edits, from);
                if (from != to && before.name.startsWith(folder + '/')) {
                    material.name = textureFolderOf(edits, to) + before.name.mid(folder.size());
                    world.setMaterial(material);
                }
            }
        }
    }
}

} // namespace

QString renamed(const std::map<QString, QString>& names, const QString& name) {
    return names.contains(name) ? names.at(name) : name;
}

Result<> replaceMaterials(World& world, const std::map<QString, QString>& names) {
    std::map<qsizetype, MaterialId> ids;
    for (const auto& [from, to] : names) {
        const Result<MaterialId> id = world.materialId(to);
        CORBEL_TRY(id);
        ids[world.materialNames().indexOf(from)] = *id;
    }
    const auto repaint = [&](Finish& finish) {
        if (const auto found = ids.find(finish.material); found != ids.end()) {
            finish.material = found->second;
        }
    };
    if (!ids.empty()) {
        world.changeCells(world.openBounds(), [&](Cell& cell) { forEachFinish(cell, repaint); });
    }
    renameAssetUses(world, AssetKind::Material, names);
    return {};
}

Result<> renameAssets(World& world, const Renaming& renaming, bool inEveryState) {
    std::map<QString, QString> materials = renaming.images; // An image is a material, unless one of its name is stored.
    std::erase_if(materials, [&](const auto& entry) { return world.findMaterial(entry.first) != nullptr; });
    if (inEveryState) {
        renameAssetUses(world, AssetKind::Material, materials);
        std::erase_if(materials, [&](const auto& entry) { return world.renameMaterialId(entry.first, entry.second); });
    }
    CORBEL_TRY(replaceMaterials(world, materials));
    renameInMaterials(world, renaming);
    renameAssetUses(world, AssetKind::Image, renaming.images);
    renameAssetUses(world, AssetKind::Model, renaming.models);
    renameAssetUses(world, AssetKind::Sound, renaming.sounds);

    Renaming inText = renaming;
    std::erase_if(inText.images, [&](const auto& entry) { return world.findMaterial(entry.first) != nullptr; });
    renameScriptedAssets(world, inText);
    return {};
}

ModelEdits withRenamedMaterials(ModelEdits edits, const World& world, const Renaming& renaming) {
    for (auto& [part, material] : edits.materials) {
        if (!world.findMaterial(material)) {
            material = renamed(renaming.images, material);
        }
    }
    for (Clip& clip : edits.cuts) {
        for (ClipEvent& event : clip.events) {
            if (renaming.sounds.contains(event.sound())) {
                event.name = "sound " + renaming.sounds.at(event.sound());
            }
        }
    }
    return edits;
}

} // namespace corbel
