#include "world/part_merger.h"

#include <map>
#include <set>

namespace corbel {

namespace {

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

} // namespace

bool haveOneForm(const Cell& a, const Cell& b) {
    return a.diagonal == b.diagonal && a.halves[0].solid == b.halves[0].solid && a.halves[1].solid == b.halves[1].solid;
}

Paint PartMerger::paint(const Versions<Paint>& paints) {
    Paint paint;
    for (std::size_t half = 0; half < paint.floor.size(); ++half) {
        paint.floor[half] = whole(paints.of(&Paint::floor).at(half));
        paint.ceiling[half] = whole(paints.of(&Paint::ceiling).at(half));
    }
    for (std::size_t side = 0; side < paint.walls.size(); ++side) {
        const Versions<WallPaint> walls = paints.of(&Paint::walls).at(side);
        paint.walls[side] = {.lower = whole(walls.of(&WallPaint::lower)),
                             .upper = whole(walls.of(&WallPaint::upper)),
                             .lowerTrim = whole(walls.of(&WallPaint::lowerTrim)),
                             .upperTrim = whole(walls.of(&WallPaint::upperTrim))};
    }
    return paint;
}

Cell PartMerger::cell(const Versions<Cell>& cells) {
    if (!cells.clash() || !haveOneForm(cells.base, cells.favoured) || !haveOneForm(cells.base, cells.other)) {
        return whole(cells);
    }
    Cell cell = cells.favoured;
    cell.sky = whole(cells.of(&Cell::sky));
    cell.clip = whole(cells.of(&Cell::clip));
    cell.slabs = whole(cells.of(&Cell::slabs));
    cell.coats = whole(cells.of(&Cell::coats));
    cell.paint = paint(cells.of(&Cell::paint));
    for (std::size_t index = 0; index < cell.halves.size(); ++index) {
        const Versions<Half> halves = cells.of(&Cell::halves).at(index);
        cell.halves[index].floor = whole(halves.of(&Half::floor));
        cell.halves[index].ceiling = whole(halves.of(&Half::ceiling));
    }

    Cell sound = cell;
    normalise(sound);
    if (sound != cell) { // One side's floor has passed the other's ceiling, or the like.
        return whole(cells);
    }
    return cell;
}

Value PartMerger::attributes(const Versions<Value>& lists) {
    Attributes base = attributesIn(lists.base);
    Attributes favoured = attributesIn(lists.favoured);
    Attributes other = attributesIn(lists.other);
    Attributes all = favoured;
    all.insert(other.begin(), other.end());

    List pairs;
    for (const auto& [key, unused] : all) {
        const Value value = whole<Value>({base[key], favoured[key], other[key]});
        if (!value.isNothing()) {
            pairs.insert(pairs.end(), {key, value});
        }
    }
    return pairs;
}

Value PartMerger::value(FieldType type, const Versions<Value>& values) {
    if (values.clash() && type == FieldType::Ids) {
        return mergedLinks(values);
    }
    if (values.clash() && type == FieldType::Pairs) {
        return attributes(values);
    }
    return whole(values);
}

} // namespace corbel
