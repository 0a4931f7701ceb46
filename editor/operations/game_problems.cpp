// What is wrong with a level as a game.
#include "commands/script_text.h"
#include "core/text.h"
#include "formats/world_file.h"
#include "game/scripting/entity_classes.h"
#include "operations/objects.h"
#include "operations/problems.h"

namespace corbel {

void findGameProblems(const World& world, const QString& folder, std::vector<Problem>& problems) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const ScriptError& error : classes->errors) {
        problems.push_back({"script-error", true, error.message()});
    }
    std::set<QString> keys{{}};
    std::set<ObjectId> linked;
    for (const Entity& entity : world.all<Entity>()) {
        if (const EntityClass& kind = classes->of(entity);
            kind.isA("key") && kind.valueOf(entity, "key").is<QString>()) {
            keys.insert(kind.valueOf(entity, "key").text());
        }
        linked.insert(entity.targets.begin(), entity.targets.end());
    }
    const auto scripted = [&](const QString& name) { return !name.isEmpty() && world.script().contains(name); };
    for (const Entity& entity : world.all<Entity>()) {
        const EntityClass& kind = classes->of(entity);
        const auto textOf = [&](const char* name) {
            return kind.valueOf(entity, name).is<QString>() ? kind.valueOf(entity, name).text() : QString();
        };
        const auto warn = [&](const char* word, const QString& sentence) {
            problems.push_back(
                {word, false, Text::tr("%1: %2").arg(titleOf(world, entity.id), sentence), {}, entity.id});
        };
        if (kind.name.isEmpty()) {
            warn("unknown-class",
                 Text::tr("There is no class “%1”, so it does nothing. Its data is kept.").arg(entity.className));
        }
        for (const auto& [name, text] : entity.attributes) {
            if (const Field* field = kind.findProperty(name); field && !readChecked(*field, text)) {
                warn("bad-property", readChecked(*field, text).error().message);
            }
        }
        for (const ObjectId id : entity.targets) {
            if (const auto* light = world.find<Light>(id); light && !light->isDynamic()) {
                warn("baked-light-link", Text::tr("It links to a baked light, which cannot be switched."));
                problems.back().fixTitle = Text::tr("Make it dynamic");
                problems.back().fix = {"light set", {{"ids", List{id}}, {"mode", "dynamic"}}};
            } else if (!world.contains(id)) {
                warn("broken-link", noSuchObject(id).message);
                problems.back().fixTitle = Text::tr("Unlink");
                problems.back().fix = {"entity unlink", {{"ids", List{entity.id}}, {"to", id}}};
            }
        }
        if ((kind.isA("switch") || kind.isA("target") || kind.isA("teleporter")) && entity.targets.empty() &&
            !linked.contains(entity.id) && !scripted(entity.name) && textOf("message").isEmpty()) {
            warn("no-link", Text::tr("It links to nothing. Pick it with the Link tool, then its target."));
        }
        if ((textOf("opens") == "trigger" || textOf("moves") == "trigger") && !linked.contains(entity.id) &&
            !scripted(entity.name)) {
            warn("never-triggered", Text::tr("It waits for a link, and nothing links to it."));
        }
        if (kind.isA("door") && !keys.contains(textOf("key")) && !scripted(textOf("key"))) {
            warn("missing-key", Text::tr("It needs the key “%1”, which the level does not have.").arg(textOf("key")));
        }
        if (kind.isA("exit") && !textOf("world").isEmpty() && !linkedWorldPath(textOf("world"), folder)) {
            warn("missing-world", linkedWorldPath(textOf("world"), folder).error().message);
        }
    }
}

} // namespace corbel
