#include "operations/files/asset_names.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "commands/script_text.h"
#include "formats/world_file.h"
#include "game/scripting/entity_classes.h"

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

/// A pattern for `word` where it is a whole word of Tcl.
QString asWholeWord(const QString& word) {
    return R"((?<![^\s{"]))" + word + R"((?![^\s}";\]]))";
}

/// A name with no folder is left alone, since it could be any word.
QString renamedInTcl(QString text, const Renaming& renaming) {
    for (const std::map<QString, QString>* names : {&renaming.images, &renaming.models}) {
        for (const auto& [from, to] : *names) {
            if (from == to || !from.contains('/') || !text.contains(from)) {
                continue;
            }
            const QString word = toText(List{to});
            const QString escaped = QRegularExpression::escape(from);
            QString pattern = asWholeWord(escaped);
            if (word != to) { // It brings its own quoting, in place of any that the old name had.
                pattern = R"(\{)" + escaped + R"(\}|")" + escaped + R"("|)" + pattern;
            }
            text = text.split(QRegularExpression(pattern)).join(word);
        }
    }
    return text;
}

void renameInAttributes(World& world, const Renaming& renaming) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    std::vector<Entity> changed;
    for (const Entity& entity : world.all<Entity>()) {
        std::map<QString, QString> attributes = entity.attributes;
        for (auto& [key, value] : attributes) {
            const Field* field = classes->of(entity).findProperty(key);
            const bool mayBeName = value.contains('/') || (field && field->type == FieldType::Material);
            const QString asName = renamed(renaming.models, renamed(renaming.images, value));
            value = mayBeName && asName != value ? asName : renamedInTcl(value, renaming);
        }
        if (attributes != entity.attributes) {
            changed.emplace_back(entity).attributes = attributes;
        }
    }
    for (const Entity& entity : changed) {
        world.put(entity);
    }
}

void renameInMaterials(World& world, const Renaming& renaming) {
    for (Material material : std::vector(world.materials())) {
        const Material before = material;
        material.image = renamed(renaming.images, material.image);
        for (const MapKind& kind : mapKinds()) {
            material.*kind.member = renamed(renaming.images, material.*kind.member);
        }
        if (material != before) {
            world.setMaterial(material);
        }
        // A model finds the material of a part by its own name, so what is stored under that must follow it.
        for (const auto& [from, to] : renaming.models) {
            if (from != to && before.name.startsWith(textureFolderOf(from) + '/')) {
                material.name = textureFolderOf(to) + before.name.mid(textureFolderOf(from).size());
                world.setMaterial(material);
            }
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
        return text.contains(name) && text.contains(QRegularExpression(asWholeWord(QRegularExpression::escape(name))));
    };
    QStringList materials = listImageMaterials(models.folder());
    std::ranges::transform(world.materials(), std::back_inserter(materials), &Material::name);
    QStringList modelNames = models.names();
    static const QRegularExpression leadsOutside(asWholeWord(R"(\.\./[^\s}";\]]+)"));
    for (const QRegularExpressionMatch& match : leadsOutside.globalMatch(text)) {
        if (!models.pathOf(match.captured()).isEmpty()) {
            modelNames.append(match.captured());
        } else if (!findMaterialImage(match.captured(), models.folder()).isEmpty()) {
            materials.append(match.captured());
        }
    }
    modelNames.removeDuplicates();
    materials.removeDuplicates();
    for (const auto& [names, member] : {std::pair(modelNames, &Entity::model), {materials, &Entity::material}}) {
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
    const auto repaint = [&](Finish& finish) {
        if (const auto found = ids.find(finish.material); found != ids.end()) {
            finish.material = found->second;
        }
    };
    if (!ids.empty()) {
        world.changeCells(world.openBounds(), [&](Cell& cell) { forEachFinish(cell, repaint); });
    }
    renameIn(world, &Entity::material, names);
    renameIn(world, &Spline::material, names);
    return {};
}

Result<> renameAssets(World& world, const Renaming& renaming, bool inEveryState) {
    std::map<QString, QString> materials = renaming.images; // An image is a material, unless one of its name is stored.
    std::erase_if(materials, [&](const auto& entry) { return world.findMaterial(entry.first) != nullptr; });
    if (inEveryState) {
        renameIn(world, &Entity::material, materials);
        renameIn(world, &Spline::material, materials);
        std::erase_if(materials, [&](const auto& entry) { return world.renameMaterialId(entry.first, entry.second); });
    }
    CORBEL_TRY(replaceMaterials(world, materials));
    renameInMaterials(world, renaming);
    renameIn(world, &Light::projects, renaming.images);
    renameIn(world, &Entity::model, renaming.models);

    Renaming inText = renaming;
    std::erase_if(inText.images, [&](const auto& entry) { return world.findMaterial(entry.first) != nullptr; });
    renameInAttributes(world, inText);
    world.setScript(renamedInTcl(world.script(), inText));
    return {};
}

ModelEdits withRenamedMaterials(ModelEdits edits, const World& world, const Renaming& renaming) {
    for (auto& [part, material] : edits.materials) {
        if (!world.findMaterial(material)) {
            material = renamed(renaming.images, material);
        }
    }
    return edits;
}

QStringList worldsLedTo(const World& world, const QString& folder) {
    QStringList names;
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const Entity& entity : world.all<Entity>()) {
        const EntityClass& kind = classes->of(entity);
        if (const Value name = kind.valueOf(entity, "world"); kind.isA("exit") && name.is<QString>()) {
            names.append(name.text());
        }
    }
    static const QRegularExpression finish(R"re(game\s+finish\s+(?|\{([^{}]+)\}|"([^"$\[]+)"|([^\s;{}"$\[\]]+)))re");
    for (const QRegularExpressionMatch& match : finish.globalMatch(world.script())) {
        if (linkedWorldPath(match.captured(1), folder)) {
            names.append(match.captured(1));
        }
    }
    names.removeAll(QString());
    return names;
}

} // namespace corbel
