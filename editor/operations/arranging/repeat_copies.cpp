#include "operations/arranging/repeat_copies.h"

#include "geometry/path.h"
#include "operations/arranging/parenting.h"
#include "operations/objects.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_members.h"
#include "world/objects/references.h"

namespace corbel {

namespace {

Motion ringMotion(const Repeat& repeat, const Vec3& pivot, int number) {
    const int shares = std::abs(repeat.degrees) == 360 ? repeat.count : repeat.count - 1;
    const Vec3 axis = glm::normalize(repeat.axis);
    const Motion turn = Motion::about(repeat.centre, rotationAbout(axis, repeat.degrees * number / shares));
    const Motion rise = Motion::by(axis * glm::dot(repeat.step, axis) * static_cast<double>(number));
    const Motion both{.matrix = rise.matrix * turn.matrix};
    return repeat.turns ? both : Motion::by(both.moved(pivot) - pivot);
}

Motion curveMotion(const Repeat& repeat, const Path& path, int number) {
    const double distance = path.length() * number / (path.closed() ? repeat.count : repeat.count - 1);
    const double turn = repeat.turns ? yawOf(path.directionAt(distance)) - yawOf(path.directionAt(0)) : 0;
    const Motion along = Motion::by(path.at(distance) - path.at(0));
    return {.matrix = along.matrix * Motion::about(path.at(0), rotationAbout({0, 1, 0}, turn)).matrix};
}

/// From the originals to each copy.
std::vector<Motion> copyMotions(const World& world, const Repeat& repeat, const std::vector<ObjectId>& originals) {
    const std::optional<Path> path = Path::find(world, repeat.curve);
    const Vec3 pivot = sharedPivotOf(world, originals);
    std::vector<Motion> motions;
    for (int number = 1; number < repeat.count; ++number) {
        if (repeat.pattern == Pattern::Ring) {
            motions.push_back(ringMotion(repeat, pivot, number));
        } else if (repeat.pattern == Pattern::Curve) {
            motions.push_back(curveMotion(repeat, *path, number));
        } else {
            motions.push_back(Motion::by(repeat.step * static_cast<double>(number)));
        }
    }
    return motions;
}

/// Makes the copies of one repeat in `made`, which starts out as a copy of `world`.
class CopyMaker {
public:
    CopyMaker(const World& world, World& made, const Repeat& repeat)
        : world_(world), made_(made), repeat_(repeat), originals_(movableAmong(world, originalsOf(world, repeat))),
          sources_(copiedWith(world, originals_)), holders_(cellHoldersAmong(world, originals_)),
          held_(withDescendants(world, holders_)) {
        std::ranges::sort(sources_);
        std::ranges::sort(held_);
        std::vector<ObjectId> old = repeat.copies;
        std::erase_if(old, [&](ObjectId id) { return !isRepeatedCopy(world, id); });
        oldCopies_ = old;
        for (const ObjectId id : withDescendants(world, old)) {
            world.visitObject(id, [&]<typename T>(const T&) { spareIds_[T::word].insert(id); });
        }
    }

    Result<> run() {
        CORBEL_TRY(checkObjectRoom(sources_.size() * repeat_.count));
        CORBEL_TRY(uncoverInstances(made_, oldCopies_, pieces_));
        repeat_.copies.clear();
        if (!originals_.empty()) {
            for (const Motion& motion : copyMotions(world_, repeat_, originals_)) {
                CORBEL_TRY(makeCopy(motion));
            }
        }
        made_.put(repeat_);
        std::vector<ObjectId> unused;
        for (const auto& [word, ids] : spareIds_) {
            unused.insert(unused.end(), ids.begin(), ids.end());
        }
        made_.remove(unused);
        removeEmptyParents(made_);
        return {};
    }

private:
    ObjectId takeId(const std::string& word) {
        if (std::set<ObjectId>& spare = spareIds_[word]; !spare.empty()) {
            return spare.extract(spare.begin()).value();
        }
        const ObjectId id = made_.nextId();
        made_.setNextId(id + 1);
        return id;
    }

    /// A copy is a member of the prefabs inside the repeat as its original is, and of those around it as it was before.
    QString originFor(const Object& source, ObjectId copy) const {
        const auto depth = instancesAround(world_, source.id).size() - instancesAround(world_, repeat_.id).size();
        const Object* old = world_.header(copy);
        return splicedOrigin(source.origin, static_cast<int>(depth), old ? old->origin : QString());
    }

    Result<> makeCopy(const Motion& motion) {
        std::map<ObjectId, ObjectId> ids;
        for (const ObjectId source : sources_) {
            world_.visitObject(source, [&]<typename T>(const T&) { ids[source] = takeId(T::word); });
        }
        for (const ObjectId source : sources_) {
            world_.visitObject(source, [&](auto copy) {
                copy.origin = originFor(copy, ids.at(source));
                copy.id = ids.at(source);
                relinkMembers(copy, [&](ObjectId id) { return ids.contains(id) ? ids.at(id) : id; });
                if (!std::ranges::binary_search(held_, source)) {
                    copy.transform(motion);
                }
                made_.put(std::move(copy));
            });
        }
        for (const ObjectId holder : holders_) {
            CORBEL_TRY(carryInstance(made_, ids.at(holder), motion, world_, holder, pieces_));
        }
        for (const ObjectId original : originals_) {
            repeat_.copies.push_back(ids.at(original));
        }
        return {};
    }

    const World& world_;
    World& made_;
    Repeat repeat_;
    std::vector<ObjectId> originals_;
    std::vector<ObjectId> sources_; ///< The originals with all under them.
    std::vector<ObjectId> holders_;
    std::vector<ObjectId> held_;
    std::vector<ObjectId> oldCopies_;
    std::map<std::string, std::set<ObjectId>> spareIds_; ///< By kind.
    Pieces pieces_;
};

/// What an edit has touched of one repeat.
struct Touch {
    bool itself = false;
    bool originals = false;
    bool copies = false;
};

void noteTouch(const World& world, ObjectId id, std::map<ObjectId, Touch>& touches) {
    if (world.find<Repeat>(id)) {
        touches[id].itself = true;
    }
    ObjectId child = id;
    for (const ObjectId ancestor : ancestorsOf(world, id)) {
        if (world.find<Repeat>(ancestor)) {
            bool& touched = isRepeatedCopy(world, child) ? touches[ancestor].copies : touches[ancestor].originals;
            touched = true;
        }
        child = ancestor;
    }
}

Result<> keepInStep(World& world, ObjectId id, const Touch& touch) {
    const Repeat* repeat = world.find<Repeat>(id);
    const auto isCopy = std::bind_front(isRepeatedCopy, std::cref(world));
    if (!repeat || isCopy(id) || std::ranges::any_of(ancestorsOf(world, id), isCopy)) {
        return {};
    }
    const std::size_t due = movableAmong(world, originalsOf(world, *repeat)).size() * (repeat->count - 1);
    const auto present = static_cast<std::size_t>(std::ranges::count_if(repeat->copies, isCopy));
    if (touch.originals || present > due) {
        return remakeCopies(world, id);
    }
    if (present < due || (touch.copies && !touch.itself)) {
        turnIntoGroup(world, id);
    }
    return {};
}

} // namespace

std::vector<ObjectId> originalsOf(const World& world, const Repeat& repeat) {
    const std::set<ObjectId> copies(repeat.copies.begin(), repeat.copies.end());
    std::vector<ObjectId> ids = world.childrenOf(repeat.id);
    std::erase_if(ids, [&](ObjectId id) { return copies.contains(id); });
    return ids;
}

bool isRepeatedCopy(const World& world, ObjectId id) {
    const Object* object = world.header(id);
    const Repeat* repeat = object ? world.find<Repeat>(object->parent) : nullptr;
    return repeat && std::ranges::find(repeat->copies, id) != repeat->copies.end();
}

ObjectId originalOf(const World& world, ObjectId id) {
    if (!isRepeatedCopy(world, id)) {
        return id;
    }
    const Repeat& repeat = *world.find<Repeat>(world.header(id)->parent);
    const std::vector<ObjectId> originals = movableAmong(world, originalsOf(world, repeat));
    const auto place = std::ranges::find(repeat.copies, id) - repeat.copies.begin();
    return originals.empty() ? id : originals[place % std::ssize(originals)];
}

Result<> remakeCopies(World& world, ObjectId repeat) {
    const Repeat& settings = *world.find<Repeat>(repeat);
    if (settings.pattern == Pattern::Curve && !findCurve(world, settings.curve)) {
        return {}; // They stay where the curve has left them.
    }
    World made = world;
    CORBEL_TRY(CopyMaker(world, made, settings).run());
    world = std::move(made);
    return {};
}

Result<> keepRepeatsInStep(World& world, const std::vector<ObjectId>& written) {
    if (world.all<Repeat>().empty()) {
        return {};
    }
    std::map<ObjectId, Touch> touches;
    for (const ObjectId id : written) {
        noteTouch(world, id, touches);
    }
    for (const Repeat& repeat : world.all<Repeat>()) {
        if (repeat.pattern == Pattern::Curve && std::ranges::binary_search(written, repeat.curve)) {
            noteTouch(world, repeat.id, touches);
            touches[repeat.id].originals = true;
        }
    }
    std::vector<std::pair<ObjectId, Touch>> innermostFirst(touches.begin(), touches.end());
    std::ranges::stable_sort(innermostFirst, std::greater(),
                             [&](const auto& entry) { return ancestorsOf(world, entry.first).size(); });
    for (const auto& [id, touch] : innermostFirst) {
        CORBEL_TRY(keepInStep(world, id, touch));
    }
    return {};
}

} // namespace corbel
