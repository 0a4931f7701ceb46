#include "prefabs/instance_following.h"

#include "prefabs/instance_cells.h"
#include "prefabs/instance_members.h"
#include "world/cell_copier.h"
#include "world/objects/family.h"
#include "world/part_merger.h"

namespace corbel {

namespace {

using MemberIds = std::map<ObjectId, ObjectId>;

/// One version of a prefab, as one copy would have it in the level.
class PlacedPrefab {
public:
    PlacedPrefab(const World& world, const Instance& instance, const Piece& piece, const MemberIds& ids)
        : world_(world), instance_(instance.id), piece_(piece), ids_(ids),
          motions_(motionsOf(instance, piece, world.cellSize())) {}

    /// The object must have a member.
    template <typename T>
    T placed(T object) const {
        const ObjectId ownId = object.id;
        const int depth = static_cast<int>(instancesAround(piece_.world, ownId).size());
        for (const Motion& motion : motions_) {
            object.transform(motion);
        }
        relinkMembers(object,
                      [this](ObjectId id) { return piece_.world.contains(id) && ids_.contains(id) ? ids_.at(id) : 0; });
        object.id = ids_.at(ownId);
        if (object.parent == 0) {
            object.parent = instance_;
        }
        // What concerns the level alone stays as the member has it.
        const T* member = world_.find<T>(object.id);
        object.origin =
            withOriginAt(splicedOrigin(object.origin, depth, member ? member->origin : QString()), depth, ownId);
        if constexpr (std::same_as<T, Instance>) {
            object.editedFrom = member ? member->editedFrom : QString();
        }
        return object;
    }

private:
    const World& world_;
    ObjectId instance_;
    const Piece& piece_;
    const MemberIds& ids_;
    std::vector<Motion> motions_;
};

bool hasOfSameKind(const World& one, ObjectId id, const World& other, ObjectId otherId) {
    bool has = false;
    one.visitObject(id, [&]<typename T>(const T&) { has = other.find<T>(otherId) != nullptr; });
    return has;
}

class Follower {
public:
    /// Without an old version, nothing counts as an override.
    Follower(World& world, ObjectId id, const Piece* old, const Piece& next, Pieces& pieces)
        : world_(world), instance_(*world.find<Instance>(id)), old_(old), next_(next), pieces_(pieces),
          frame_(instance_, world.cellSize()), ids_(membersOf(world, id)) {}

    Result<> run(const QString& text) {
        followMaterials();
        CORBEL_TRY(followCells());
        removeMembers();
        giveIds();
        CORBEL_TRY(followObjects());
        instance_.definition = text;
        world_.put(instance_);
        return {};
    }

private:
    void followMaterials() {
        for (const Material& material : next_.world.materials()) {
            const Material* own = world_.findMaterial(material.name);
            const Material* base = old_ ? old_->world.findMaterial(material.name) : nullptr;
            if (!own) {
                world_.setMaterial(material);
            } else if (base && *base != material) {
                world_.setMaterial(PartMerger().properties<Material>({*base, *own, material}));
            }
        }
    }

    Result<> followCells() {
        const Region before = cellsOfInstance(world_, instance_.id, pieces_);
        const Region after = frame_.toLevel(ownCellsOf(next_)).intersected(world_.bounds());
        if (before != after) {
            World bare = world_;
            CORBEL_TRY(uncoverInstance(bare, instance_.id, pieces_));
            instance_.covered = coveredText(bare, after, frame_);
            const Region left = before.without(after);
            CORBEL_TRY(layCells(world_, left, liftCells(bare, left, frame_), frame_));
        }
        instance_.area = after.empty() ? CellRect() : after.bounds();
        const Region kept = old_ ? after.intersected(before) : Region();
        CORBEL_TRY(layCells(world_, after.without(kept), next_, frame_));
        return kept.empty() ? Result<>() : mergeCells(kept);
    }

    Result<> mergeCells(const Region& cells) {
        Result<CellCopier> olds = CellCopier::of(old_->world, old_->mask, world_, frame_.turn, frame_.rise);
        Result<CellCopier> nexts = CellCopier::of(next_.world, next_.mask, world_, frame_.turn, frame_.rise);
        CORBEL_TRY(olds);
        CORBEL_TRY(nexts);
        for (const CellPos pos : cells.cells()) {
            const CellPos own = frame_.toOwn(pos);
            const Cell& base = olds->at(own - old_->corner);
            if (const Cell& next = nexts->at(own - next_.corner); next != base) {
                world_.setCell(pos, PartMerger().cell({base, world_.cell(pos), next}));
            }
        }
        return {};
    }

    /// Those that the prefab no longer has. What this copy has put under them stays.
    void removeMembers() {
        std::vector<ObjectId> gone;
        std::erase_if(ids_, [&](const auto& entry) {
            const auto& [own, member] = entry;
            const bool stays = hasOfSameKind(world_, member, next_.world, own);
            if (!stays) {
                gone.push_back(member);
            }
            return !stays;
        });
        for (const ObjectId id : gone) {
            for (const ObjectId child : world_.childrenOf(id)) {
                world_.changeObject(child, [this](Object& object) { object.parent = instance_.id; });
            }
        }
        world_.remove(gone);
    }

    /// An object that was added to a nested copy while that was open is in the level before it is in the outer prefab.
    ObjectId memberOfNested(ObjectId own) const {
        const std::vector<ObjectId> around = instancesAround(next_.world, own);
        if (around.empty() || !ids_.contains(around[0])) {
            return 0;
        }
        const MemberIds inner = membersOf(world_, ids_.at(around[0]));
        const auto found = inner.find(originAt(next_.world.header(own)->origin, 0));
        return found != inner.end() && hasOfSameKind(world_, found->second, next_.world, own) ? found->second : 0;
    }

    /// To the objects that are new to the prefab. One that this copy has deleted stays deleted.
    void giveIds() {
        std::vector<ObjectId> fresh;
        next_.world.forEachObject([&]<typename T>(const T& object) {
            if (T::anchor != Anchor::Nowhere && !ids_.contains(object.id) &&
                !(old_ && old_->world.find<T>(object.id))) {
                fresh.push_back(object.id);
            }
        });
        std::ranges::sort(fresh);
        for (const ObjectId own : fresh) {
            ObjectId id = memberOfNested(own);
            if (id == 0) {
                id = world_.nextId();
                world_.setNextId(id + 1);
            }
            ids_[own] = id;
        }
    }

    template <typename T>
    T merged(const T& object, const PlacedPrefab& nexts, const std::optional<PlacedPrefab>& olds) const {
        T next = nexts.placed(object);
        const T* member = world_.find<T>(next.id);
        const T* old = olds ? old_->world.find<T>(object.id) : nullptr;
        if (!member || !old) {
            return member ? withoutRounding(next, *member) : next;
        }
        const T base = olds->placed(*old);
        if (base == next) {
            return *member;
        }
        const T mixed = PartMerger().properties<T>({base, withoutRounding(*member, base), next});
        return mixed.checkForm(world_.bounds()) ? mixed : *member;
    }

    Result<> followObjects() {
        const PlacedPrefab nexts(world_, instance_, next_, ids_);
        std::optional<PlacedPrefab> olds;
        if (old_) {
            olds.emplace(world_, instance_, *old_, ids_);
        }
        Result<> result;
        next_.world.forEachObject([&]<typename T>(const T& object) {
            if (!result || !ids_.contains(object.id)) {
                return;
            }
            T member = merged(object, nexts, olds);
            if (const T* present = world_.find<T>(member.id); !present || *present != member) {
                result =
                    member.checkForm(world_.bounds()).and_then([&] { return checkObjectRoom(world_.all<T>().size()); });
                world_.put(std::move(member));
            }
        });
        return result;
    }

    World& world_;
    Instance instance_;
    const Piece* old_;
    const Piece& next_;
    Pieces& pieces_;
    CellFrame frame_;
    MemberIds ids_;
};

template <typename T>
std::vector<Field> fieldsThatDiffer(const T& a, const T& b) {
    std::vector<Field> fields;
    for (const Property<T>& property : T::properties()) {
        if (!isNearlyEqual(property.field, property.get(a), property.get(b))) {
            fields.push_back(property.field);
        }
    }
    return fields;
}

} // namespace

bool isNearlyEqual(const Field& field, const Value& a, const Value& b) {
    constexpr double tolerance = 5e-4; // Half of the finest step that a tool or the Inspector takes.
    if (a.is<Vec3>() && b.is<Vec3>()) {
        return glm::distance(a.triple(), b.triple()) < tolerance;
    }
    if (a.is<double>() && b.is<double>()) {
        const double difference = a.number() - b.number();
        return std::abs(field.unit == u'°' ? wrapDegrees(difference) : difference) < tolerance;
    }
    if (field.type == FieldType::Numbers) {
        return std::ranges::equal(a.list(), b.list(), std::bind_front(isNearlyEqual, std::cref(field)));
    }
    return a == b;
}

Result<ObjectId> addInstance(World& world, const QString& path, const QString& text, CellPos corner, const Turn& turn,
                             Mm rise, Pieces& pieces) {
    CORBEL_TRY(checkObjectRoom(world.all<Instance>().size() + 1));
    const Piece& piece = *pieces.of(text);
    const CellPos origin = corner - turned(piece.world.bounds().moved(piece.corner), turn).origin();
    const Region cells = turned(ownCellsOf(piece), turn).moved(origin);
    if (!cells.empty() && !world.bounds().contains(cells.bounds())) {
        return fail(Text::tr("“%1” would leave the grid there. Move it, or resize the grid.").arg(path));
    }
    Instance instance{.prefab = path, .mirrored = turn.mirrored};
    instance.position = storedPoint(atHeight(origin.point() * world.cellSize(), toMetres(rise)));
    instance.yaw = wrapDegrees(-90.0 * turn.quarters) + 0.0;
    const ObjectId id = world.put(instance);
    CORBEL_TRY(followPrefab(world, id, text, pieces));
    return id;
}

Result<> followPrefab(World& world, ObjectId instance, const QString& text, Pieces& pieces) {
    const Piece* old = pieces.of(world.find<Instance>(instance)->definition);
    return Follower(world, instance, old, *pieces.of(text), pieces).run(text);
}

Result<> revertInstance(World& world, ObjectId instance, Pieces& pieces) {
    const QString text = world.find<Instance>(instance)->definition;
    const Piece* piece = pieces.of(text);
    return piece ? Follower(world, instance, nullptr, *piece, pieces).run(text) : Result<>();
}

void revertMember(World& world, ObjectId member, Pieces& pieces) {
    const std::vector<ObjectId> around = instancesAround(world, member);
    if (around.empty()) {
        return;
    }
    const Instance instance = *world.find<Instance>(around.back());
    const Piece* piece = pieces.of(instance.definition);
    const MemberIds ids = membersOf(world, instance.id);
    const auto entry = std::ranges::find(ids, member, &MemberIds::value_type::second);
    if (piece && entry != ids.end() && hasOfSameKind(world, member, piece->world, entry->first)) {
        piece->world.visitObject(entry->first, [&](const auto& object) {
            world.put(PlacedPrefab(world, instance, *piece, ids).placed(object));
        });
    }
}

Overrides overridesOf(const World& world, ObjectId instance, Pieces& pieces) {
    World reverted = world;
    Overrides overrides;
    if (!revertInstance(reverted, instance, pieces)) {
        return overrides;
    }
    overrides.cells = world.cellsThatDifferFrom(reverted);
    for (const ObjectId id : withDescendants(reverted, reverted.childrenOf(instance))) {
        reverted.visitObject(id, [&]<typename T>(const T& plain) {
            const T* member = world.find<T>(id);
            if (!member) {
                ++overrides.removed;
            } else if (originAt(plain.origin, depthWithin(reverted, id, instance)) == 0) {
                overrides.added.push_back(id);
            } else if (std::vector<Field> fields = fieldsThatDiffer(*member, plain); !fields.empty()) {
                overrides.changed[id] = std::move(fields);
            }
        });
    }
    return overrides;
}

} // namespace corbel
