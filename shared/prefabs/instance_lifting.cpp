#include "prefabs/instance_lifting.h"

#include "prefabs/instance_cells.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_members.h"
#include "world/cell_copier.h"
#include "world/objects/family.h"
#include "world/part_merger.h"

namespace corbel {

namespace {

std::vector<ObjectId> allUnder(const World& world, ObjectId id) {
    std::vector<ObjectId> ids = withDescendants(world, world.childrenOf(id));
    std::ranges::sort(ids);
    return ids;
}

/// Gives those that lack one an id in the prefab. It is the id that they have in the level where that is free, since
/// no other level will choose it.
void makeMembers(World& world, ObjectId instance, const std::vector<ObjectId>& ids, const Piece* definition) {
    ObjectId highest = definition ? definition->world.highestId() : 0;
    for (const ObjectId id : ids) {
        const int depth = depthWithin(world, id, instance);
        if (originAt(world.header(id)->origin, depth) == 0) {
            highest = std::max(highest + 1, id);
            world.changeObject(id,
                               [&](Object& object) { object.origin = withOriginAt(object.origin, depth, highest); });
        }
    }
}

std::vector<Motion> inverseOf(std::vector<Motion> motions) {
    std::ranges::reverse(motions);
    for (Motion& motion : motions) {
        motion.matrix = glm::inverse(motion.matrix);
        std::swap(motion.oldCellSize, motion.newCellSize);
    }
    return motions;
}

/// These cells and the copy's members, as a prefab.
QString liftedText(const World& world, const Instance& instance, const Region& cells, const Piece* definition) {
    const CellRect ownBounds = definition ? definition->world.bounds().moved(definition->corner) : CellRect();
    Piece piece = liftCells(world, cells, CellFrame(instance, world.cellSize()), ownBounds);
    const std::vector<Motion> motions = inverseOf(motionsOf(instance, piece, world.cellSize()));
    const std::map<ObjectId, ObjectId> members = membersOf(world, instance.id);
    std::map<ObjectId, ObjectId> ownIds;
    for (const auto& [own, member] : members) {
        ownIds[member] = own;
    }
    for (const auto& [own, member] : members) {
        world.visitObject(member, [&, ownId = own]<typename T>(T object) {
            object.origin = splicedOrigin(object.origin, depthWithin(world, object.id, instance.id));
            object.id = ownId;
            relinkMembers(object, [&](ObjectId id) { return ownIds.contains(id) ? ownIds.at(id) : 0; });
            for (const Motion& motion : motions) {
                object.transform(motion);
            }
            if constexpr (std::same_as<T, Instance>) {
                object.editedFrom.clear();
            }
            if (const T* old = definition ? definition->world.find<T>(ownId) : nullptr) {
                object = withoutRounding(object, *old);
            }
            if (object.checkForm(piece.world.bounds())) {
                piece.world.put(std::move(object));
            }
        });
    }
    mendFamilies(piece.world);
    for (const QString& name : assetsNamedIn(piece.world, AssetKind::Material)) {
        copyStoredMaterial(world, name, piece.world);
    }
    return QString::fromUtf8(writePrefab(piece));
}

/// One edit of an open copy.
class InstanceEdit {
public:
    InstanceEdit(const World& before, World& after, ObjectId id, Pieces& pieces)
        : before_(before), after_(after), instance_(*after.find<Instance>(id)), pieces_(pieces),
          definition_(pieces.of(instance_.definition)), held_(cellsOfInstance(after, id, pieces)) {}

    Result<std::optional<QString>> run() {
        findCells();
        adoptNewObjects();
        findObjects();
        if (changedCells_.empty() && changedObjects_.empty() && removedOrigins_.empty()) {
            return std::nullopt;
        }
        World plain = after_;
        CORBEL_TRY(revertInstance(plain, instance_.id, pieces_));
        repeatEditOn(plain);
        const QString text = liftedText(plain, instance_, held_.united(changedCells_), definition_);
        for (const CellPos pos : changedCells_.without(held_).cells()) {
            after_.setCell(pos, before_.cell(pos));
        }
        return text;
    }

private:
    void findCells() {
        const Region changed = after_.cellsThatDifferFrom(before_);
        const auto touches = [&](CellPos step) { return !changed.intersected(held_.moved(step)).empty(); };
        if (touches({}) || std::ranges::any_of(sideSteps, touches)) {
            changedCells_ = changed;
        }
    }

    void adoptNewObjects() {
        const Region cells = held_.united(changedCells_);
        std::vector<ObjectId> fresh;
        after_.forEachObject([&]<typename T>(const T& object) {
            bool belongs = T::anchor != Anchor::Nowhere &&
                           Region(object.heldCells()).intersected(cells) == Region(object.heldCells());
            if constexpr (T::anchor == Anchor::Cells) {
                belongs = Region(object.area).without(cells).empty();
            }
            if (belongs && object.parent == 0 && !before_.find<T>(object.id) &&
                !liesUnder(after_, instance_.id, object.id)) {
                fresh.push_back(object.id);
            }
        });
        for (const ObjectId id : fresh) {
            after_.changeObject(id, [this](Object& object) {
                object.parent = instance_.id;
                object.layer = 0;
            });
        }
    }

    void findObjects() {
        std::vector<ObjectId> joined;
        std::ranges::set_difference(allUnder(after_, instance_.id), allUnder(before_, instance_.id),
                                    std::back_inserter(joined));
        makeMembers(after_, instance_.id, joined, definition_);
        const std::map<ObjectId, ObjectId> members = membersOf(after_, instance_.id);
        for (const auto& [own, member] : members) {
            after_.visitObject(member, [this]<typename T>(const T& object) {
                if (const T* old = before_.find<T>(object.id); !old || *old != object) {
                    changedObjects_.push_back(object.id);
                }
            });
        }
        for (const auto& [own, member] : membersOf(before_, instance_.id)) {
            if (!members.contains(own)) {
                removedOrigins_.insert(own);
            }
        }
    }

    void repeatEditOn(World& plain) const {
        for (const CellPos pos : changedCells_.intersected(held_).cells()) {
            plain.setCell(pos, PartMerger().cell({before_.cell(pos), after_.cell(pos), plain.cell(pos)}));
        }
        for (const ObjectId id : changedObjects_) {
            after_.visitObject(id, [&]<typename T>(const T& object) {
                const T* old = before_.find<T>(id);
                const T* unchanged = plain.find<T>(id);
                plain.put(old && unchanged ? PartMerger().properties<T>({*old, object, *unchanged}) : object);
            });
        }
        std::vector<ObjectId> removed;
        for (const auto& [own, member] : membersOf(plain, instance_.id)) {
            if (removedOrigins_.contains(own)) {
                removed.push_back(member);
            }
        }
        plain.remove(removed);
    }

    const World& before_;
    World& after_;
    Instance instance_;
    Pieces& pieces_;
    const Piece* definition_;
    Region held_;
    Region changedCells_;
    std::vector<ObjectId> changedObjects_;
    std::set<ObjectId> removedOrigins_;
};

} // namespace

QString prefabAsCopyStands(World& world, ObjectId instance, Pieces& pieces) {
    const Piece* definition = pieces.of(world.find<Instance>(instance)->definition);
    makeMembers(world, instance, allUnder(world, instance), definition);
    return liftedText(world, *world.find<Instance>(instance), cellsOfInstance(world, instance, pieces), definition);
}

Result<std::optional<QString>> prefabAfterEdit(const World& before, World& after, ObjectId instance, Pieces& pieces) {
    const auto* was = before.find<Instance>(instance);
    const auto* now = after.find<Instance>(instance);
    // Moving the copy, or giving it another version, changes all of it and nothing of the prefab.
    if (!was || !now || *was != *now || before.bounds() != after.bounds()) {
        return std::nullopt;
    }
    return InstanceEdit(before, after, instance, pieces).run();
}

} // namespace corbel
