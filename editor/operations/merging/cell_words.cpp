// describeCells() of words.h.
#include "core/text.h"
#include "operations/heights.h"
#include "operations/merging/words.h"
#include "world/part_merger.h"

#include <set>

namespace corbel {

namespace {

/// How the corners of some floors or ceilings have moved.
class Movement {
public:
    void add(const Surface& before, const Surface& after) {
        if (before == after) {
            return;
        }
        for (int corner = 0; corner < 4; ++corner) {
            rises_.insert(after.at(corner) - before.at(corner));
        }
    }

    /// The first two phrases have %1 for the distance.
    void describe(QStringList& phrases, const QString& raised, const QString& lowered, const QString& reshaped) const {
        if (rises_.empty()) {
            return;
        }
        const Mm rise = *rises_.begin();
        if (rises_.size() > 1 || rise == 0) {
            phrases.append(reshaped);
        } else {
            phrases.append((rise > 0 ? raised : lowered).arg(metresText(toMetres(std::abs(rise)))));
        }
    }

private:
    std::set<Mm> rises_;
};

std::vector<Finish> finishesOf(const Cell& cell) {
    std::vector<Finish> finishes;
    forEachFinish(cell, [&](const Finish& finish) { finishes.push_back(finish); });
    return finishes;
}

class CellChanges {
public:
    void add(const Cell& before, const Cell& after) {
        if (before == after) {
            return;
        }
        if (before.solid() || after.solid()) {
            note(true, before.solid() ? Text::tr("opened") : Text::tr("filled"));
            return;
        }
        note(before.sky != after.sky, after.sky ? Text::tr("opened to the sky") : Text::tr("roofed"));
        note(before.clip != after.clip, after.clip ? Text::tr("blocked to bodies") : Text::tr("unblocked"));
        note(before.coats != after.coats, Text::tr("blended paint changed"));
        note(before.slabs.size() < after.slabs.size(), Text::tr("slab added"));
        note(before.slabs.size() > after.slabs.size(), Text::tr("slab removed"));
        if (!haveOneForm(before, after)) {
            note(true, Text::tr("diagonal changed"));
            return;
        }

        for (int half = 0; half < before.halfCount(); ++half) {
            floors_.add(before.halves[half].floor, after.halves[half].floor);
            ceilings_.add(before.halves[half].ceiling, after.halves[half].ceiling);
        }
        const bool hasSameSlabCount = before.slabs.size() == after.slabs.size();
        note(hasSameSlabCount && before.slabs != after.slabs, Text::tr("slab changed"));
        if (before.paint != after.paint) {
            addPaint(before, after);
        }
    }

    QStringList phrases(const World& world) const {
        QStringList all = notes_;
        floors_.describe(all, Text::tr("floor raised by %1"), Text::tr("floor lowered by %1"),
                         Text::tr("floor reshaped"));
        ceilings_.describe(all, Text::tr("ceiling raised by %1"), Text::tr("ceiling lowered by %1"),
                           Text::tr("ceiling reshaped"));
        QStringList names;
        for (const MaterialId material : materials_) {
            names.append(world.materialName(material));
        }
        if (!names.empty()) {
            names.sort();
            all.append(Text::tr("painted with %1").arg(names.join(", ")));
        }
        return all;
    }

private:
    void note(bool applies, const QString& phrase) {
        if (applies && !notes_.contains(phrase)) {
            notes_.append(phrase);
        }
    }

    void addPaint(Cell before, Cell after) {
        for (Cell* cell : {&before, &after}) {
            cell->slabs.clear();
            cell->coats.clear();
        }
        const std::vector<Finish> from = finishesOf(before);
        const std::vector<Finish> to = finishesOf(after);
        if (from.size() != to.size() || from == to) {
            note(true, Text::tr("trim changed"));
            return;
        }
        for (std::size_t index = 0; index < to.size(); ++index) {
            if (from[index].material != to[index].material) {
                materials_.insert(to[index].material);
            } else {
                note(from[index] != to[index], Text::tr("texture moved"));
            }
        }
    }

    QStringList notes_;
    Movement floors_;
    Movement ceilings_;
    std::set<MaterialId> materials_;
};

} // namespace

QStringList describeCells(const World& before, const World& after, const Region& cells) {
    CellChanges changes;
    std::set<std::pair<const Cell*, const Cell*>> seen; // Equal cells of a cluster have one address.
    for (const CellPos pos : cells.cells()) {
        if (seen.emplace(&before.cell(pos), &after.cell(pos)).second) {
            changes.add(before.cell(pos), after.cell(pos));
        }
    }
    return changes.phrases(after);
}

} // namespace corbel
