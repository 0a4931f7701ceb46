#include "operations/merging/three_way.h"

#include "operations/merging/git.h"
#include "operations/merging/subjects.h"
#include "world/objects/family.h"
#include "world/objects/references.h"

#include <set>

namespace corbel {

namespace {

/// Three versions of one thing.
template <typename T>
struct Versions {
    const T& base;
    const T& favoured;
    const T& other;

    bool clash() const { return favoured != base && other != base && favoured != other; }
    const T& winner() const { return favoured == base ? other : favoured; }

    template <typename Member, typename Owner>
    Versions<Member> of(Member Owner::*member) const {
        return {base.*member, favoured.*member, other.*member};
    }
    auto at(std::size_t index) const {
        return Versions<typename T::value_type>{base[index], favoured[index], other[index]};
    }
};

using Attributes = std::map<QString, Value>;

Attributes attributesIn(const Value& pairs) {
    Attributes attributes;
    for (std::size_t key = 0; key + 1 < pairs.list().size(); key += 2) {
        attributes[pairs.list()[key].text()] = pairs.list()[key + 1];
    }
    return attributes;
}

/// Each link is kept, added or removed by itself, so these never clash.
Value mergedLinks(const Versions<Value>& lists) {
    const auto setOf = [](const Value& list) {
        const std::vector<ObjectId> ids = idsOf(list);
        return std::set(ids.begin(), ids.end());
    };
    const std::set<ObjectId> favoured = setOf(lists.favoured);
    const std::set<ObjectId> other = setOf(lists.other);
    std::set<ObjectId> added = favoured;
    added.insert(other.begin(), other.end());

    std::vector<ObjectId> ids;
    for (const ObjectId id : idsOf(lists.base)) {
        added.erase(id);
        if (favoured.contains(id) && other.contains(id)) {
            ids.push_back(id);
        }
    }
    ids.insert(ids.end(), added.begin(), added.end());
    return listOf(ids);
}

class Merger {
public:
    Merger(const World& base, const World& favoured, const World& other)
        : worlds_{base, favoured, other}, result_{favoured} {}

    FavouredMerge run() {
        World& world = result_.world;
        world.editSettings() = mergedProperties<WorldSettings>(
            {worlds_.base.settings(), worlds_.favoured.settings(), worlds_.other.settings()});
        mergeCells();
        mergeMaterials();
        Kinds::forEach([this]<typename T>() { mergeObjects<T>(); });
        mergeScript();

        restoreLinksToRescued();
        world.remove(deleted_);
        mendFamilies(world);
        removeEmptyParents(world);
        return result_;
    }

private:
    template <typename T>
    T winnerOf(const Versions<T>& versions) {
        result_.mayHaveClashed = result_.mayHaveClashed || versions.clash();
        return versions.winner();
    }

    Paint mergedPaint(const Versions<Paint>& paints) {
        Paint paint;
        for (std::size_t half = 0; half < paint.floor.size(); ++half) {
            paint.floor[half] = winnerOf(paints.of(&Paint::floor).at(half));
            paint.ceiling[half] = winnerOf(paints.of(&Paint::ceiling).at(half));
        }
        for (std::size_t side = 0; side < paint.walls.size(); ++side) {
            const Versions<Wall> walls = paints.of(&Paint::walls).at(side);
            paint.walls[side] = {.lower = winnerOf(walls.of(&Wall::lower)),
                                 .upper = winnerOf(walls.of(&Wall::upper)),
                                 .lowerTrim = winnerOf(walls.of(&Wall::lowerTrim)),
                                 .upperTrim = winnerOf(walls.of(&Wall::upperTrim))};
        }
        return paint;
    }

    Cell mergedCell(const Versions<Cell>& cells) {
        if (!cells.clash() || !haveOneForm(cells.base, cells.favoured) || !haveOneForm(cells.base, cells.other)) {
            return winnerOf(cells);
        }
        Cell cell = cells.favoured;
        cell.sky = winnerOf(cells.of(&Cell::sky));
        cell.clip = winnerOf(cells.of(&Cell::clip));
        cell.slabs = winnerOf(cells.of(&Cell::slabs));
        cell.paint = mergedPaint(cells.of(&Cell::paint));
        for (std::size_t index = 0; index < cell.halves.size(); ++index) {
            const Versions<Half> halves = cells.of(&Cell::halves).at(index);
            cell.halves[index].floor = winnerOf(halves.of(&Half::floor));
            cell.halves[index].ceiling = winnerOf(halves.of(&Half::ceiling));
        }

        Cell sound = cell;
        normalise(sound);
        if (sound != cell) { // One side's floor has passed the other's ceiling, or the like.
            return winnerOf(cells);
        }
        return cell;
    }

    void mergeCells() {
        const Region changed = cellsThatDiffer(worlds_.other, worlds_.base);
        const auto cellsAt = [this](CellPos pos) {
            return std::array{&worlds_.base.cell(pos), &worlds_.favoured.cell(pos), &worlds_.other.cell(pos)};
        };
        for (const Region::Run& run : changed.runs()) {
            for (int x = run.x, end = x; x < run.endX; x = end) {
                const auto cells = cellsAt({x, run.z});
                while (end < run.endX && cellsAt({end, run.z}) == cells) {
                    ++end;
                }
                result_.world.setRun({run.z, x, end}, mergedCell({*cells[0], *cells[1], *cells[2]}));
            }
        }
    }

    Value mergedAttributes(const Versions<Value>& lists) {
        Attributes base = attributesIn(lists.base);
        Attributes favoured = attributesIn(lists.favoured);
        Attributes other = attributesIn(lists.other);
        Attributes all = favoured;
        all.insert(other.begin(), other.end());

        List pairs;
        for (const auto& [key, unused] : all) {
            const Value value = winnerOf<Value>({base[key], favoured[key], other[key]});
            if (!value.isNothing()) {
                pairs.insert(pairs.end(), {key, value});
            }
        }
        return pairs;
    }

    Value mergedValue(FieldType type, const Versions<Value>& values) {
        if (values.clash() && type == FieldType::Ids) {
            return mergedLinks(values);
        }
        if (values.clash() && type == FieldType::Pairs) {
            return mergedAttributes(values);
        }
        return winnerOf(values);
    }

    template <typename T>
    T mergedProperties(const Versions<T>& items) {
        T item = items.favoured;
        for (const Property<T>& property : T::properties()) {
            const Value base = property.get(items.base);
            const Value favoured = property.get(items.favoured);
            const Value other = property.get(items.other);
            property.set(item, mergedValue(property.field.type, {base, favoured, other}));
        }
        return item;
    }

    /// Each is null where that version lacks it. Gives nothing for one that is deleted.
    template <typename T>
    std::optional<T> mergedItem(const T* base, const T* favoured, const T* other) {
        const auto copyOf = [](const T* item) { return item ? std::optional(*item) : std::nullopt; };
        const std::array copies{copyOf(base), copyOf(favoured), copyOf(other)};
        const Versions<std::optional<T>> whole{copies[0], copies[1], copies[2]};
        if (!base || !favoured || !other || !whole.clash()) {
            return winnerOf(whole);
        }
        T item = mergedProperties<T>({*base, *favoured, *other});
        if constexpr (ObjectKind<T>) {
            // Cells were built from one side's properties or the other's, never from a mixture.
            if (T::anchor == Anchor::Cells || !item.checkForm(result_.world.bounds())) {
                return winnerOf(whole);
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
        result_.world.setScript(winnerOf(scripts));
        if (scripts.clash()) {
            result_.world.setScript(mergeLines(scripts.base, scripts.favoured, scripts.other));
        }
    }

    Versions<World> worlds_;
    FavouredMerge result_;
    std::vector<ObjectId> deleted_;
};

} // namespace

FavouredMerge mergeFavouring(const World& base, const World& favoured, const World& other) {
    return Merger(base, favoured, other).run();
}

} // namespace corbel
