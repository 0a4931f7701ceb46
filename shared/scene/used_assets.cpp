
#include "scene/used_assets.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/sound_files.h"
#include "world/objects/references.h"

#include <span>

namespace corbel {

namespace {

QStringList tidied(QStringList names) {
    names.removeDuplicates();
    names.removeAll(QString());
    names.sort();
    return names;
}

/// The maps that the parts of the models came with.
QStringList ownImagesOfModels(const World& world, const Models& models) {
    QStringList images;
    for (const QString& name : modelsUsedBy(world)) {
        const std::shared_ptr<const Model> model = models.find(name);
        if (!model) {
            continue;
        }
        for (const ModelPart& part : model->content().parts) {
            if (const std::optional<Material> own = ownMaterialOf(*model, name, part)) {
                images += imagesOf(*own);
            }
        }
    }
    return images;
}

} // namespace

QStringList modelsUsedBy(const World& world) {
    return tidied(assetsNamedIn(world, AssetKind::Model));
}

QStringList materialsUsedBy(const World& world, const Models& models) {
    QStringList names = world.usedMaterials() + assetsNamedIn(world, AssetKind::Material);
    for (const QString& name : modelsUsedBy(world)) {
        const std::shared_ptr<const Model> model = models.find(name);
        if (!model) {
            continue;
        }
        for (const ModelPart& part : model->content().parts) {
            names.append(materialOf(*model, name, part));
        }
    }
    return tidied(names);
}

QStringList soundsUsedBy(const World& world, const Models& models) {
    QStringList names = assetsNamedIn(world, AssetKind::Sound);
    std::ranges::transform(world.materials(), std::back_inserter(names), &Material::footsteps);
    for (const QString& name : modelsUsedBy(world)) {
        const std::shared_ptr<const Model> model = models.find(name);
        if (!model) {
            continue;
        }
        for (const Clip& clip : model->clips()) {
            for (const ClipEvent& event : clip.events) {
                names.append(event.sound());
            }
        }
    }
    return tidied(names);
}

QStringList modelsAtHand(const World& world, const Models& models) {
    QStringList used = modelsUsedBy(world);
    used.removeIf([&](const QString& name) { return models.pathOf(name).isEmpty(); });
    return tidied(models.names() + used);
}

QStringList imagesAtHand(const World& world, const Models& models) {
    QStringList used = materialsUsedBy(world, models);
    used.removeIf([&](const QString& name) { return findMaterialImage(name, models.folder()).isEmpty(); });
    return tidied(listImageMaterials(models.folder()) + used);
}

QStringList unreadableImages(const World& world, const Models& models) {
    QStringList sentences;
    for (const QString& name : imagesUsedBy(world, models)) {
        const QString path = findMaterialImage(name, models.folder());
        if (path.isEmpty()) {
            continue;
        }
        if (const Result<> readable = checkImageFile(path); !readable) {
            sentences.append(readable.error().message);
        }
    }
    return sentences;
}

MissingAssets missingAssets(const World& world, const Models& models) {
    const QStringList used = modelsUsedBy(world);
    MissingAssets missing{used, imagesUsedBy(world, models), soundsUsedBy(world, models)};
    missing.sounds.removeIf([&](const QString& name) { return !findSoundFiles(name, models.folder()).empty(); });
    missing.models.removeIf([&](const QString& name) { return !models.pathOf(name).isEmpty(); });
    missing.images.removeIf([&](const QString& name) {
        return !findMaterialImage(name, models.folder()).isEmpty() ||
               std::ranges::any_of(used, [&](const QString& model) {
                   const std::shared_ptr<const Model> found = models.find(model);
                   return name.startsWith(textureFolderOf(found ? found->edits() : ModelEdits(), model) + '/');
               });
    });
    return missing;
}

QStringList imagesUsedBy(const World& world, const Models& models) {
    return tidied(imagesNeededFor(world, materialsUsedBy(world, models), models.folder()) +
                  ownImagesOfModels(world, models));
}

QStringList imagesNeededFor(const World& world, const QStringList& materials, const QString& folder) {
    QStringList names = assetsNamedIn(world, AssetKind::Image);
    for (const QString& name : materials) {
        const Material* stored = world.findMaterial(name);
        names += imagesOf(resolveMaterial(world, name, folder)) + (stored ? imagesOf(*stored) : QStringList());
    }
    return tidied(names);
}

} // namespace corbel
