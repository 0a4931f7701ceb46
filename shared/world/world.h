// A world is a value. Copying one is cheap, a copy never changes behind its holder's back, and two copies share
// every chunk that neither has written. Undo, dirty clusters and snapshots for other threads all come from that.
#pragma once

#include "core/region.h"
#include "core/shared_value.h"
#include "world/chunk.h"
#include "world/conflict.h"
#include "world/editing_state.h"
#include "world/material.h"
#include "world/objects/kinds.h"
#include "world/settings.h"

#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace corbel {

inline constexpr int objectLimit = 100000; ///< Of each type.
inline constexpr int materialLimit = 60000;
/// Refuses more than objectLimit.
Result<> checkObjectRoom(std::size_t count);

/// Material 0 of every world.
inline constexpr const char* defaultMaterial = "plain/grid";
/// A wall that is painted with it shows the sky and lets its light in.
inline constexpr const char* skyMaterial = "plain/sky";

class Model;

/// Models by name. A model never changes, so two tables are equal if their pointers are.
using ModelTable = std::map<QString, std::shared_ptr<const Model>>;

class World {
public:
    /// All rock. Each side is from 1 to gridLimit cells.
    explicit World(int width = 64, int depth = 64);

    CellRect bounds() const { return {0, 0, width_, depth_}; }
    CellRect clusters() const { return clustersOf(bounds()); }
    int clusterIndex(CellPos cluster) const {
        return cluster.z * ((width_ + clusterSize - 1) >> clusterShift) + cluster.x;
    }
    int clusterCount() const { return clusters().width * clusters().depth; }
    const Chunk& chunk(CellPos cluster) const { return *(*rows_[cluster.z])[cluster.x]; }

    /// Everything outside the grid is rock. The reference lasts until the next write.
    const Cell& cell(CellPos pos) const {
        return bounds().contains(pos) ? chunk(clusterOf(pos)).at(slotOf(pos)) : rock;
    }
    /// Writes outside the grid are dropped, and so are writes that change nothing.
    void setCell(CellPos pos, Cell cell) { setRun({pos.z, pos.x, pos.x + 1}, std::move(cell)); }
    void setRun(Region::Run run, Cell cell);
    /// Changes each cell of `area`. `change` may be called just once for several equal cells.
    void changeCells(const Region& area, const std::function<void(Cell&)>& change);
    /// Takes the cells of a cluster from a world with the same grid and the same ids for its materials.
    void shareCluster(const World& other, CellPos cluster);
    int openCells() const;
    /// The smallest rectangle that holds every open cell.
    CellRect openBounds() const;
    /// The same world on another grid, with its cells (and nothing else) moved by `shift`.
    World regridded(int width, int depth, CellPos shift) const;

    const WorldSettings& settings() const { return *settings_; }
    WorldSettings& editSettings() { return settings_.write(); }
    double cellSize() const { return settings_->cellSize; }

    /// The level's own entity classes and game logic, in Tcl.
    const QString& script() const { return script_; }
    void setScript(QString text) { script_ = std::move(text); }
    CellPos cellAt(const Vec3& point) const { return cellHolding(ground(point) / cellSize()); }
    /// The cells that a box stands over. They may lie outside the grid.
    CellRect cellsUnder(const Box& box) const { return CellRect::spanning(cellAt(box.min), cellAt(box.max)); }
    /// From cell units and millimetres of height.
    Vec3 toWorld(const Vec3& grid) const { return {grid.x * cellSize(), toMetres(grid.y), grid.z * cellSize()}; }

    const QStringList& materialNames() const { return *materialNames_; }
    const QString& materialName(MaterialId id) const { return (*materialNames_)[id]; }
    /// Names are only ever added, so an id means the same in every later copy of a world.
    Result<MaterialId> materialId(const QString& name);
    /// Gives every face of one material another name at once, without touching a cell. False if `to` has an id already.
    /// Unless all copies of the world are renamed alike, their ids no longer mean the same.
    bool renameMaterialId(const QString& from, const QString& to);
    /// Whether each id that both have means the same material.
    bool numbersMaterialsLike(const World& other) const;
    /// Gives each material its place in `names` as its id. They must include all of materialNames(), the default first.
    void renumberMaterials(const QStringList& names);

    /// The names that some face carries, sorted.
    QStringList usedMaterials() const;
    const std::vector<Material>& materials() const { return *materials_; }
    const Material* findMaterial(const QString& name) const;
    void setMaterial(const Material& material);
    void removeMaterial(const QString& name);
    bool seesThrough(const QString& material) const {
        return findMaterial(material) && findMaterial(material)->seeThrough();
    }

    /// The models that have been edited since the level was opened. They are here so that undo and rollback cover them,
    /// but each is saved to a file of its own.
    const ModelTable& editedModels() const { return *editedModels_; }
    void setEditedModels(ModelTable models) { editedModels_ = SharedValue(std::move(models)); }

    /// What a merge has left open.
    const std::vector<Conflict>& conflicts() const { return *conflicts_; }
    void setConflicts(std::vector<Conflict> conflicts) { conflicts_ = SharedValue(std::move(conflicts)); }

    /// Comparing worlds leaves it out.
    const EditingState& editing() const { return *editing_; }
    EditingState& changeEditing() { return editing_.write(); }

    /// Every object of one kind, in order of id.
    template <typename T>
    const std::vector<T>& all() const {
        return *std::get<Table<T>>(objects_);
    }
    template <typename T>
    const T* find(ObjectId id) const {
        const auto found = std::ranges::lower_bound(all<T>(), id, {}, &T::id);
        return found != all<T>().end() && found->id == id ? &*found : nullptr;
    }
    /// Adds an object, or replaces the one with its id. An id of 0 gets a new one.
    template <typename T>
    ObjectId put(T object) {
        if (object.id == 0) {
            object.id = nextId_;
        }
        const ObjectId id = object.id;

        std::vector<T>& table = std::get<Table<T>>(objects_).write();
        const auto place = std::ranges::lower_bound(table, id, {}, &T::id);
        const bool isThere = place != table.end() && place->id == id;
        noteWrite(id, isThere ? place->parent : 0, object.parent);
        if (isThere) {
            *place = std::move(object);
        } else {
            table.insert(place, std::move(object));
            setNextId(nextId_);
        }
        return id;
    }
    /// Calls `visit(object)` for each, kind by kind.
    void forEachObject(auto&& visit) const {
        Kinds::forEach([&]<typename T>() {
            for (const T& object : all<T>()) {
                visit(object);
            }
        });
    }
    /// Calls `visit(object)` with the one of this id, if there is one.
    void visitObject(ObjectId id, auto&& visit) const {
        Kinds::forEach([&]<typename T>() {
            if (const T* object = find<T>(id)) {
                visit(*object);
            }
        });
    }
    /// Likewise, for `change` to edit. It must leave the id as it is.
    void changeObject(ObjectId id, auto&& change) {
        visitObject(id, [&](auto object) {
            change(object);
            put(std::move(object));
        });
    }
    /// Null if there is no such object.
    const Object* header(ObjectId id) const;
    bool contains(ObjectId id) const { return header(id) != nullptr; }
    /// In order of id. For 0 there are none.
    std::vector<ObjectId> childrenOf(ObjectId id) const;
    /// The links to them go too.
    void remove(std::vector<ObjectId> ids);
    void remove(ObjectId id) { remove(std::vector{id}); }
    /// Starts a list of the objects that are put, and of those that lose a child. It lets an edit find out what it
    /// touched without holding a copy of the world, which would cost a copy of each table that it writes to.
    void watchWrites() { written_.emplace(); }
    /// Ends that list and gives it, sorted.
    std::vector<ObjectId> takeWrites();

    /// Whether neither has written an object since one was copied from the other.
    bool sharesObjectsWith(const World& other) const;

    /// 0 if there are no objects.
    ObjectId highestId() const;
    /// The id that the next new object gets. No file holds it, and comparing worlds leaves it out.
    ObjectId nextId() const { return nextId_; }
    /// Takes the first from `id` on that is free.
    void setNextId(ObjectId id);

    /// The clusters that were written since `older` was copied. All of them if the grid is another.
    std::vector<CellPos> clustersChangedSince(const World& older) const;
    /// The cells of those clusters that differ.
    Region cellsThatDifferFrom(const World& older) const;
    /// For each of those clusters, the smallest rectangle around the cells that differ.
    std::vector<CellRect> cellsChangedSince(const World& older) const;
    /// About how much memory this world holds that `other` does not share.
    std::size_t bytesApartFrom(const World& other) const;

    /// Material names that nothing uses do not count.
    bool operator==(const World& other) const;

private:
    template <typename T>
    using Table = SharedValue<std::vector<T>>;

    void noteWrite(ObjectId id, ObjectId oldParent, ObjectId newParent);

    inline static const Cell rock;

    int width_;
    int depth_;
    std::vector<Table<SharedValue<Chunk>>> rows_;
    SharedValue<WorldSettings> settings_;
    QString script_;
    SharedValue<QStringList> materialNames_{QStringList{defaultMaterial}};
    Table<Material> materials_;
    SharedValue<ModelTable> editedModels_;
    Table<Conflict> conflicts_;
    Kinds::Each<Table> objects_;
    SharedValue<std::set<std::pair<ObjectId, ObjectId>>> families_; ///< Each parent with each of its children.
    ObjectId nextId_ = 1;
    SharedValue<EditingState> editing_;
    std::optional<std::vector<ObjectId>> written_;
};

} // namespace corbel
