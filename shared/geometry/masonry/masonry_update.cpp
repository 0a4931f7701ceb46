#include "geometry/masonry/masonry_update.h"

#include "core/parallel.h"
#include "geometry/masonry/carving.h"
#include "world/objects/builder.h"
#include "world/objects/family.h"

namespace corbel {

namespace {

template <typename T>
concept MayBeMasonry = Builds<T> || requires(const T& object) { object.hasFineForm(); };

Transparency transparencyIn(const World& world, const QString& name) {
    const Material* material = world.findMaterial(name);
    if (material && material->seeThrough()) {
        return Transparency::Glass;
    }
    const bool isOpen = name == QLatin1String(skyMaterial) || (material && material->cutOut);
    return isOpen ? Transparency::Openwork : Transparency::Opaque;
}

std::map<QString, Transparency> transparenciesOf(const World& world) {
    std::map<QString, Transparency> all;
    for (const Material& material : world.materials()) {
        if (material.seeThrough() || material.cutOut) {
            all[material.name] = transparencyIn(world, material.name);
        }
    }
    return all;
}

/// Adds the ids of the masonry that is not the same in both lists.
template <typename T>
void addChangedIds(std::set<ObjectId>& ids, const std::vector<T>& before, const std::vector<T>& after) {
    auto old = before.begin();
    const auto passOld = [&](ObjectId limit) {
        for (; old != before.end() && old->id < limit; ++old) {
            if (isMasonry(*old)) {
                ids.insert(old->id);
            }
        }
    };
    for (const T& object : after) {
        passOld(object.id);
        if (old != before.end() && *old == object) {
            ++old;
        } else if (isMasonry(object)) {
            ids.insert(object.id);
        }
    }
    passOld(idLimit);
}

/// A body while it is being made.
struct Unbuilt {
    std::shared_ptr<Body> body = std::make_shared<Body>();
    Fabric fabric;
    /// Pillars are carved first, since they make cells that a vault over them must reach too. Openings come last.
    int turn = 2;
};

class MasonryUpdater {
public:
    MasonryUpdater(const World& before, const World& built, const Masonry::Bodies& bodies, const World& after)
        : before_(before), oldBuilt_(built), bodies_(bodies), after_(after), built_(after) {}

    MasonryUpdate run() {
        const std::set<ObjectId> changed = changedIds();
        if (changed.empty() && bodies_.empty()) {
            return {after_};
        }
        redo({changed.begin(), changed.end()});
        redoThoseThatAreCut();
        redoThoseOnChangedCells();
        redoThoseCarvedAlongside();
        keepCarvedCells();
        if (redone_.empty()) {
            return {built_};
        }
        carve();
        return {built_, buildAll()};
    }

private:
    std::set<ObjectId> changedIds() const {
        std::set<ObjectId> ids;
        Kinds::forEach([&]<typename T>() {
            if constexpr (MayBeMasonry<T>) {
                if (bodies_.empty()) {
                    addChangedIds<T>(ids, {}, after_.all<T>());
                } else if (&before_.all<T>() != &after_.all<T>()) {
                    addChangedIds(ids, before_.all<T>(), after_.all<T>());
                }
            }
        });
        return ids;
    }

    /// Nothing if that object is gone, or is no masonry.
    std::optional<Unbuilt> startBody(ObjectId id) const {
        std::optional<Unbuilt> started;
        after_.visitObject(id, [&]<typename T>(const T& object) {
            if (!isMasonry(object)) {
                return;
            }
            Body& body = *started.emplace().body;
            body.owner = id;
            if constexpr (Builds<T>) {
                started->fabric = object.fabric();
                body.carrier = started->fabric.canRide && canCarrySolids(after_, object.parent) ? object.parent : 0;
                body.cuts = started->fabric.cuts;
                body.reach = boxAround(started->fabric.blocks);
                watchRock(body);
            } else if constexpr (MayBeMasonry<T>) {
                body.standsForCells = true;
                body.carved = object.area;
                body.watched = object.area.grown(1);
                started->turn = object.kind == ShapeKind::Pillar ? 0 : 1;
            }
        });
        return started;
    }

    void watchRock(Body& body) const {
        const std::vector<Block>& holes = body.cuts.holes;
        if (!holes.empty()) {
            body.watched =
                after_.cellsUnder(boxAround(holes).grown(after_.cellSize() * 1.5)).intersected(after_.bounds());
        }
        if (std::ranges::any_of(holes, [&](const Block& hole) { return mayMeetRock(after_, hole); })) {
            body.carved = body.watched;
        }
    }

    void redo(const std::vector<ObjectId>& ids) {
        std::vector<std::optional<Unbuilt>> started(ids.size());
        inParallel(static_cast<int>(ids.size()), threadsFor(ids.size()),
                   [&](int index) { started[index] = startBody(ids[index]); });
        for (std::size_t index = 0; index < ids.size(); ++index) {
            redone_.emplace(ids[index], std::move(started[index]));
        }
    }

    static int threadsFor(std::size_t bodies) {
        constexpr std::size_t fewestWorthSharing = 32;
        return bodies >= fewestWorthSharing ? 0 : 1;
    }

    /// Calls `visit(body)` for the old and the new state of each that is being made again.
    void forEachRedone(const auto& visit) const {
        for (const auto& [id, unbuilt] : redone_) {
            const auto old = std::ranges::lower_bound(bodies_, id, {}, &Body::owner);
            if (old != bodies_.end() && (*old)->owner == id) {
                visit(**old);
            }
            if (unbuilt) {
                visit(*unbuilt->body);
            }
        }
    }

    /// Starts again on each other body whose box overlaps one of `boxes`. Says whether there was one.
    bool redoWhere(const std::vector<Box>& boxes, const std::function<Box(const Body&)>& boxOf) {
        const BoxTree tree(boxes);
        std::vector<ObjectId> ids;
        for (std::size_t index = 0; index < bodies_.size() && !boxes.empty(); ++index) {
            const Body& body = *bodies_[index];
            if (!tree.overlapping(boxOf(body)).empty() && !redone_.contains(body.owner)) {
                ids.push_back(body.owner);
            }
        }
        redo(ids);
        return !ids.empty();
    }

    /// Two such boxes overlap if the rectangles share a cell.
    static Box boxOfCells(const CellRect& cells) {
        if (cells.empty()) {
            return {};
        }
        return {{cells.x, 0, cells.z}, {cells.endX() - 1, 0, cells.endZ() - 1}};
    }

    void redoThoseThatAreCut() {
        std::vector<Box> holes;
        std::vector<Box> roofs;
        forEachRedone([&](const Body& body) {
            std::ranges::transform(body.cuts.trimHoles, std::back_inserter(holes), &Block::bounds);
            if (body.cuts.attic) {
                roofs.push_back(body.reach);
            }
        });
        redoWhere(holes, &Body::reach);
        redoWhere(roofs, [](const Body& body) { return body.cuts.attic ? body.reach : Box(); });
    }

    void redoThoseOnChangedCells() {
        if (!bodies_.empty()) {
            std::vector<Box> boxes;
            std::ranges::transform(after_.cellsChangedSince(before_), std::back_inserter(boxes), boxOfCells);
            redoWhere(boxes, [](const Body& body) { return boxOfCells(body.watched); });
        }
    }

    /// Carving goes in a fixed order, so all that share a cell are done together.
    void redoThoseCarvedAlongside() {
        do {
            restored_.clear();
            forEachRedone([&](const Body& body) {
                if (!body.carved.empty()) {
                    restored_.push_back(boxOfCells(body.carved));
                }
            });
        } while (redoWhere(restored_, [](const Body& body) { return boxOfCells(body.carved); }));
    }

    void keepCarvedCells() {
        const BoxTree restored(restored_);
        for (const std::shared_ptr<const Body>& body : bodies_) {
            if (body->carved.empty() || redone_.contains(body->owner)) {
                continue;
            }
            for (const CellPos cluster : clustersOf(body->carved)) {
                const bool isUntouched = &after_.chunk(cluster) == &before_.chunk(cluster) &&
                                         restored.overlapping(boxOfCells(cellsOf(cluster))).empty();
                if (isUntouched) {
                    built_.shareCluster(oldBuilt_, cluster);
                    continue;
                }
                for (const CellPos pos : body->carved.intersected(cellsOf(cluster))) {
                    built_.setCell(pos, oldBuilt_.cell(pos));
                }
            }
        }
    }

    void carve() {
        for (const int turn : {0, 1, 2}) {
            for (auto& [id, unbuilt] : redone_) {
                if (!unbuilt || unbuilt->turn != turn) {
                    continue;
                }
                Body& body = *unbuilt->body;
                if (body.standsForCells) {
                    unbuilt->fabric = carveForShape(built_, after_, id);
                } else if (!body.carved.empty()) {
                    carveForHoles(built_, body.cuts.holes, unbuilt->fabric);
                }
                body.reach = boxAround(unbuilt->fabric.blocks);
            }
        }
    }

    Masonry::Bodies buildAll() {
        Masonry::Bodies all;
        std::vector<Unbuilt*> work;
        auto old = bodies_.begin();
        for (auto& [id, unbuilt] : redone_) {
            for (; old != bodies_.end() && (*old)->owner <= id; ++old) {
                if ((*old)->owner != id) {
                    all.push_back(*old);
                }
            }
            if (unbuilt) {
                all.push_back(unbuilt->body);
                work.push_back(&*unbuilt);
            }
        }
        all.insert(all.end(), old, bodies_.end());

        std::vector<const Body*> cutters;
        std::vector<Box> boxes;
        for (const std::shared_ptr<const Body>& body : all) {
            if (!body->cuts.holes.empty() || body->cuts.attic) {
                cutters.push_back(body.get());
                boxes.push_back(body->cuts.attic ? body->reach : boxAround(body->cuts.trimHoles));
            }
        }
        const BoxTree tree(boxes);
        const auto transparencyOf = [this](const QString& material) { return transparencyIn(after_, material); };
        inParallel(static_cast<int>(work.size()), threadsFor(work.size()), [&](int index) {
            Body& body = *work[index]->body;
            std::vector<const Body*> nearby;
            for (const int cutter : tree.overlapping(body.reach)) {
                nearby.push_back(cutters[cutter]);
            }
            body.build(std::move(work[index]->fabric), nearby, transparencyOf);
        });
        return all;
    }

    const World& before_;
    const World& oldBuilt_;
    const Masonry::Bodies& bodies_;
    const World& after_;
    World built_;
    /// Nothing for one that is gone.
    std::map<ObjectId, std::optional<Unbuilt>> redone_;
    std::vector<Box> restored_; ///< The cells that are carved afresh.
};

} // namespace

bool haveOneBasis(const World& a, const World& b) {
    const bool hasSameGlass = &a.materials() == &b.materials() || transparenciesOf(a) == transparenciesOf(b);
    return a.bounds() == b.bounds() && a.cellSize() == b.cellSize() && a.numbersMaterialsLike(b) && hasSameGlass;
}

MasonryUpdate updateMasonry(const World& before, const World& built, const Masonry::Bodies& bodies,
                            const World& after) {
    return MasonryUpdater(before, built, bodies, after).run();
}

} // namespace corbel
