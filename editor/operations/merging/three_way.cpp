#include "operations/merging/three_way.h"

#include "operations/merging/git.h"
#include "prefabs/instance_members.h"
#include "world/objects/family.h"
#include "world/objects/references.h"
#include "world/part_merger.h"

#include <set>

namespace corbel {

namespace {

class Merger {
public:
    Merger(const World& base, const World& favoured, const World& other)
        : worlds_{base, favoured, other}, result_{favoured} {}

    FavouredMerge run() {
        World& world = result_.world;
        world.editSettings() = parts_.properties<WorldSettings>(
            {worlds_.base.settings(), worlds_.favoured.settings(), worlds_.other.settings()});
        mergeCells();
        mergeMaterials();
        Kinds::forEach([this]<typename T>() { mergeObjects<T>(); });
        mergeScript();

        restoreLinksToRescued();
        world.remove(deleted_);
        mendFamilies(world);
        removeTwinMembers(world);
        removeEmptyParents(world);
        result_.mayHaveClashed = parts_.mayHaveClashed();
        return result_;
    }

private:
    void mergeCells() {
        const Region changed = worlds_.other.cellsThatDifferFrom(worlds_.base);
        const auto cellsAt = [this](CellPos pos) {
            return std::array{&worlds_.base.cell(pos), &worlds_.favoured.cell(pos), &worlds_.other.cell(pos)};
        };
        for (const Region::Run& run : changed.runs()) {
            for (int x = run.x, end = x; x < run.endX; x = end) {
                const auto cells = cellsAt({x, run.z});
                while (end < run.endX && cellsAt({end, run.z}) == cells) {
                    ++end;
                }
                result_.world.setRun({run.z, x, end}, parts_.cell({*cells[0], *cells[1], *cells[2]}));
            }
        }
    }

    /// Each is null where that version lacks it. Gives nothing for one that is deleted.
    template <typename T>
    std::optional<T> mergedItem(const T* base, const T* favoured, const T* other) {
        const auto copyOf = [](const T* item) { return item ? std::optional(*item) : std::nullopt; };
        const std::array copies{copyOf(base), copyOf(favoured), copyOf(other)};
        const Versions<std::optional<T>> whole{copies[0], copies[1], copies[2]};
        if (!base || !favoured || !other || !whole.clash()) {
            return parts_.whole(whole);
        }
        T item = parts_.properties<T>({*base, *favoured, *other});
        if constexpr (ObjectKind<T>) {
            // Cells were built from one side's properties or the other's, never from a mixture.
            if (T::anchor == Anchor::Cells || !item.checkForm(result_.world.bounds())) {
                return parts_.whole(whole);
            }
        }
        return item;
    }

    void mergeMaterials() {
        std::set<QString> names;
        for (const World* world : {&worlds_.base, &worlds_.other}) {
            std::ranges::transform(world->materials(), std::inserter(names, names.end()), &Material::name);
        }
        for (const QString& name : names) {
            const std::optional<Material> material = mergedItem(
                worlds_.base.findMaterial(name), worlds_.favoured.findMaterial(name), worlds_.other.findMaterial(name));
            if (material) {
                result_.world.setMaterial(*material);
            } else {
                result_.world.removeMaterial(name);
            }
        }
    }

    template <typename T>
    void mergeObjects() {
        std::set<ObjectId> ids;
        for (const World* world : {&worlds_.base, &worlds_.other}) {
            std::ranges::transform(world->all<T>(), std::inserter(ids, ids.end()), &T::id);
        }
        for (const ObjectId id : ids) {
            std::optional<T> object =
                mergedItem(worlds_.base.find<T>(id), worlds_.favoured.find<T>(id), worlds_.other.find<T>(id));
            if (object) {
                result_.world.put(std::move(*object));
            } else {
                deleted_.push_back(id);
            }
        }
    }

    /// The other side's deleting an object took the links to it. If the object stays after all, so do they.
    void restoreLinksToRescued() {
        for (const ObjectLink& link : linksIn(worlds_.favoured)) {
            if (worlds_.base.contains(link.to) && !worlds_.other.contains(link.to)) {
                addLink(result_.world, link);
            }
        }
    }

    void mergeScript() {
        const Versions<QString> scripts{worlds_.base.script(), worlds_.favoured.script(), worlds_.other.script()};
        result_.world.setScript(parts_.whole(scripts));
        if (scripts.clash()) {
            result_.world.setScript(mergeLines(scripts.base, scripts.favoured, scripts.other));
        }
    }

    Versions<World> worlds_;
    PartMerger parts_;
    FavouredMerge result_;
    std::vector<ObjectId> deleted_;
};

} // namespace

FavouredMerge mergeFavouring(const World& base, const World& favoured, const World& other) {
    return Merger(base, favoured, other).run();
}

} // namespace corbel
