#include "operations/files/entity_assets.h"

#include "assets/materials.h"
#include "assets/sound_files.h"
#include "commands/script_text.h"
#include "formats/world_file.h"
#include "game/scripting/entity_classes.h"

#include <QRegularExpression>

namespace corbel {

namespace {

/// A pattern for `word` where it is a whole word of Tcl.
QString asWholeWord(const QString& word) {
    return R"((?<![^\s{"]))" + word + R"((?![^\s}";\]]))";
}

/// A name with no folder is left alone, since it could be any word.
QString renamedInTcl(QString text, const Renaming& renaming) {
    for (const std::map<QString, QString>* names : {&renaming.images, &renaming.models, &renaming.sounds}) {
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
            if (field && field->type == FieldType::Sound) {
                value = renamed(renaming.sounds, value);
            } else {
                value = mayBeName && asName != value ? asName : renamedInTcl(value, renaming);
            }
        }
        if (attributes != entity.attributes) {
            changed.emplace_back(entity).attributes = attributes;
        }
    }
    for (const Entity& entity : changed) {
        world.put(entity);
    }
}

} // namespace

World withScriptedAssets(World world, const Models& models) {
    QStringList sounds = soundsOfEntities(world);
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
        } else if (!findSoundFiles(match.captured(), models.folder()).empty()) {
            sounds.append(match.captured());
        }
    }
    std::ranges::copy_if(listSounds(models.folder()), std::back_inserter(sounds), isNamed);
    sounds.removeDuplicates();
    for (const QString& name : sounds) {
        world.put(Sound{.file = name});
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

QStringList soundsOfEntities(const World& world) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    QStringList names;
    for (const Entity& entity : world.all<Entity>()) {
        const EntityClass& kind = classes->of(entity);
        for (const Field& field : kind.properties) {
            if (field.type == FieldType::Sound) {
                names.append(kind.valueOf(entity, QString::fromStdString(field.name)).text());
            }
        }
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

void renameScriptedAssets(World& world, const Renaming& renaming) {
    renameInAttributes(world, renaming);
    world.setScript(renamedInTcl(world.script(), renaming));
}

QStringList worldsLedTo(const World& world, const QString& folder) {
    QStringList names;
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const Entity& entity : world.all<Entity>()) {
        names.append(classes->of(entity).textOf(entity, Passage::LeadsTo));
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
