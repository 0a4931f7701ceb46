#include "objects/entity_problems.h"

#include "commands/script_text.h"
#include "formats/world_file.h"
#include "game/motion/walker.h"
#include "game/scripting/entity_classes.h"
#include "objects/entity_holds.h"
#include "operations/objects.h"
#include "world/spans.h"

#include <set>

namespace corbel {

namespace {

class EntityChecker {
public:
    EntityChecker(const World& world, const Models& models, std::vector<Problem>& problems)
        : world_(world), models_(models), problems_(problems) {
        for (const Entity& entity : world.all<Entity>()) {
            keys_.insert(classes_->of(entity).textOf(entity, Passage::GivesKey));
            linked_.insert(entity.targets.begin(), entity.targets.end());
        }
    }

    void run() {
        for (const ScriptError& error : classes_->errors) {
            problems_.push_back({.kind = "script-error", .message = error.message()});
        }
        for (const Entity& entity : world_.all<Entity>()) {
            checkPlace(entity);
            checkClip(entity);
            checkClass(entity);
            checkLinks(entity);
            checkPassage(entity);
        }
        findLostHolds(world_, models_, problems_);
    }

private:
    Problem& warn(const Entity& entity, const char* kind, const QString& sentence) {
        return problems_.emplace_back(Problem{.kind = kind,
                                              .error = false,
                                              .message = Text::tr("%1: %2").arg(titleOf(world_, entity.id), sentence),
                                              .object = entity.id});
    }

    bool isInScript(const QString& name) const { return !name.isEmpty() && world_.script().contains(name); }
    bool mayBeTriggered(const Entity& entity) const { return linked_.contains(entity.id) || isInScript(entity.name); }

    /// A box may stand in a wall and stick out of it.
    bool reachesAir(const Entity& entity) const {
        const Vec3 middle = entity.position + Vec3(0, entity.size.y / 2, 0);
        const std::optional<Vec3> air = entity.isBox() ? openPointNear(world_, middle, 0) : std::nullopt;
        return air && glm::distance(*air, middle) < glm::length(entity.size) / 2 + world_.cellSize();
    }

    void checkPlace(const Entity& entity) {
        const auto add = [&](const char* kind, const QString& sentence, const std::optional<Vec3>& better) {
            problems_.push_back(misplaced(world_, entity.id, kind, sentence, "entity set", better));
        };
        const double maySink = entity.isBox() ? entity.size.y + 0.01 : 0.01;
        const bool isInRock = !gapAround(world_, entity.position, maySink);
        if (!entity.isPlayerStart()) {
            if (isInRock && !reachesAir(entity)) {
                add("entity-in-rock", Text::tr("%1 is inside rock. Move it, or open the cells around it."),
                    openPointNear(world_, entity.position, 0));
            }
            return;
        }
        const Result<Walker> walker = Walker::spawn(world_, entity.position, 0);
        const std::optional<Vec3> room = walker ? std::optional(snapped(walker->feet())) : std::nullopt;
        const double mayShift = world_.settings().playerWidth * 0.75;
        if (isInRock) {
            add("entity-in-rock", Text::tr("%1 is inside rock. Move it, or open the cells around it."), room);
        } else if (!room || glm::distance(ground(*room), ground(entity.position)) > mayShift) {
            add("no-room-at-start", Text::tr("The player does not fit at %1."), room);
        }
    }

    void checkClip(const Entity& entity) {
        const bool playsOne = !entity.model.isEmpty() && !entity.clip.isEmpty();
        const std::shared_ptr<const Model> model = playsOne ? models_.find(entity.model) : nullptr;
        if (model && !model->findClip(entity.clip)) {
            problems_.push_back(
                {.kind = "missing-clip",
                 .error = false,
                 .message =
                     Text::tr("%1 plays “%2”, which its model lacks.").arg(titleOf(world_, entity.id), entity.clip),
                 .object = entity.id,
                 .fixes = {{Text::tr("Play nothing"), {"entity set", {{"ids", List{entity.id}}, {"clip", ""}}}}}});
        }
    }

    void checkClass(const Entity& entity) {
        const EntityClass& kind = classes_->of(entity);
        if (kind.name.isEmpty()) {
            warn(entity, "unknown-class",
                 Text::tr("There is no class “%1”, so it does nothing. Its data is kept.").arg(entity.className));
        }
        for (const auto& [name, text] : entity.attributes) {
            if (const Field* field = kind.findProperty(name); field && !readChecked(*field, text)) {
                warn(entity, "bad-property", readChecked(*field, text).error().message);
            }
        }
    }

    void checkLinks(const Entity& entity) {
        for (const ObjectId id : entity.targets) {
            if (const auto* light = world_.find<Light>(id); light && !light->isDynamic() && !light->isSwitched()) {
                Problem& problem =
                    warn(entity, "baked-light-link", Text::tr("It links to a baked light that is not switchable."));
                problem.fixes.push_back(
                    {Text::tr("Make it switchable"), {"light set", {{"ids", List{id}}, {"switchable", true}}}});
            } else if (!world_.contains(id)) {
                Problem& problem = warn(entity, "broken-link", noSuchObject(id).message);
                problem.fixes.push_back(
                    {Text::tr("Unlink"), {"entity unlink", {{"ids", List{entity.id}}, {"to", id}}}});
            }
        }
        const EntityClass& kind = classes_->of(entity);
        const bool isThereToLink = kind.isA("switch") || kind.isA("target") || kind.holds(entity, Passage::Teleports);
        const Value message = kind.valueOf(entity, "message");
        const bool saysSomething = message.is<QString>() && !message.text().isEmpty();
        if (isThereToLink && entity.targets.empty() && !mayBeTriggered(entity) && !saysSomething) {
            warn(entity, "no-link", Text::tr("It links to nothing. Pick it with the Link tool, then its target."));
        }
    }

    void checkPassage(const Entity& entity) {
        const EntityClass& kind = classes_->of(entity);
        if (kind.holds(entity, Passage::NeedsLink) && !mayBeTriggered(entity)) {
            warn(entity, "never-triggered", Text::tr("It waits for a link, and nothing links to it."));
        }
        const QString key = kind.textOf(entity, Passage::NeedsKey);
        if (!key.isEmpty() && !keys_.contains(key) && !isInScript(key)) {
            warn(entity, "missing-key", Text::tr("It needs the key “%1”, which the level does not have.").arg(key));
        }
        if (const QString next = kind.textOf(entity, Passage::LeadsTo); !next.isEmpty()) {
            if (const Result<QString> path = linkedWorldPath(next, models_.folder()); !path) {
                warn(entity, "missing-world", path.error().message);
            }
        }
    }

    const World& world_;
    const Models& models_;
    std::vector<Problem>& problems_;
    std::shared_ptr<const Classes> classes_ = classesOf(world_);
    std::set<QString> keys_;
    std::set<ObjectId> linked_;
};

} // namespace

void findEntityProblems(const World& world, const Models& models, std::vector<Problem>& problems) {
    EntityChecker(world, models, problems).run();
}

} // namespace corbel
