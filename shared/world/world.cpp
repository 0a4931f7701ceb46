#include "world/world.h"

#include "core/text.h"
#include "world/objects/references.h"

#include <span>

#include <QHash>

namespace corbel {

namespace {

/// Calls `visit(pos)` for each cell of a cluster that is not the same in both.
void forEachDifference(const World& a, const World& b, CellPos cluster, const auto& visit) {
    std::pair<const Cell*, const Cell*> compared; // Equal cells of a cluster have one address.
    bool differs = false;
    for (const CellPos pos : cellsOf(cluster)) {
        if (const std::pair pair{&a.cell(pos), &b.cell(pos)}; pair != compared) {
            compared = pair;
            differs = *pair.first != *pair.second;
        }
        if (differs) {
            visit(pos);
        }
    }
}

} // namespace

Result<> checkObjectRoom(std::size_t count) {
    if (count > objectLimit) {
        return fail(
            Text::tr("A world can hold at most %1 objects of a kind. Remove or replace some.").arg(objectLimit));
    }
    return {};
}

World::World(int width, int depth) : width_(width), depth_(depth) {
    Q_ASSERT(width >= 1 && width <= gridLimit && depth >= 1 && depth <= gridLimit);
    const Table<SharedValue<Chunk>> row(std::vector(clusters().width, SharedValue<Chunk>()));
    rows_.assign(clusters().depth, row);
}

void World::setRun(Region::Run run, Cell cell) {
    if (run.z < 0 || run.z >= depth_) {
        return;
    }
    normalise(cell);
    const int end = std::min(run.endX, width_);
    for (int x = std::max(run.x, 0), count = 0; x < end; x += count) {
        count = std::min(end, (x | (clusterSize - 1)) + 1) - x;
        const CellPos cluster = clusterOf({x, run.z});
        const int slot = slotOf({x, run.z});
        const Chunk& old = chunk(cluster);
        bool same = old.at(slot) == cell;
        for (int next = 1; same && next < count; ++next) {
            same = old.kindAt(slot + next) == old.kindAt(slot);
        }
        if (!same) {
            rows_[cluster.z].write()[cluster.x].write().set(slot, count, cell);
        }
    }
}

void World::changeCells(const Region& area, const std::function<void(Cell&)>& change) {
    for (const Region::Run& run : area.runs()) {
        for (int x = run.x, end = x; x < run.endX; x = end) {
            const Cell* alike = &cell({x, run.z});
            for (end = x + 1; end < run.endX; ++end) {
                const Cell* next = &cell({end, run.z});
                if (next != alike && *next != *alike) {
                    break;
                }
                alike = next;
            }
            Cell changed = *alike;
            change(changed);
            setRun({run.z, x, end}, std::move(changed));
        }
    }
}

void World::shareCluster(const World& other, CellPos cluster) {
    if (&chunk(cluster) != &other.chunk(cluster)) {
        rows_[cluster.z].write()[cluster.x] = (*other.rows_[cluster.z])[cluster.x];
    }
}

int World::openCells() const {
    int total = 0;
    for (const CellPos cluster : clusters()) {
        total += chunk(cluster).openCells();
    }
    return total;
}

CellRect World::openBounds() const {
    CellRect found;
    for (const CellPos cluster : clusters()) {
        if (chunk(cluster).openCells() == 0 || found.contains(cellsOf(cluster))) {
            continue;
        }
        for (const CellPos pos : cellsOf(cluster)) {
            if (!cell(pos).solid()) {
                found = found.united(CellRect::of(pos));
            }
        }
    }
    return found;
}

World World::regridded(int width, int depth, CellPos shift) const {
    World result = *this;
    result.width_ = width;
    result.depth_ = depth;
    result.rows_ = World(width, depth).rows_;
    for (const CellPos pos : openBounds()) {
        if (!cell(pos).solid()) {
            result.setCell(pos + shift, cell(pos));
        }
    }
    result.changeEditing().hiddenCells = editing_->hiddenCells.moved(shift).intersected(result.bounds());
    return result;
}

Result<MaterialId> World::materialId(const QString& name) {
    qsizetype id = materialNames_->indexOf(name);
    if (id < 0) {
        if (name.isEmpty()) {
            return fail(Text::tr("A material needs a name."));
        }
        id = materialNames_->size();
        if (id >= materialLimit) {
            return fail(Text::tr("A world can name at most %1 materials. Remove or replace some.").arg(materialLimit));
        }
        materialNames_.write().append(name);
    }
    return static_cast<MaterialId>(id);
}

bool World::renameMaterialId(const QString& from, const QString& to) {
    const qsizetype id = materialNames_->indexOf(from);
    if (id < 0) {
        return true;
    }
    if (id == 0 || materialNames_->contains(to)) {
        return false;
    }
    materialNames_.write()[id] = to;
    return true;
}

bool World::numbersMaterialsLike(const World& other) const {
    const qsizetype common = std::min(materialNames_->size(), other.materialNames_->size());
    return materialNames_.identity() == other.materialNames_.identity() ||
           std::equal(materialNames_->begin(), materialNames_->begin() + common, other.materialNames_->begin());
}

void World::renumberMaterials(const QStringList& names) {
    const QStringList old = std::exchange(materialNames_.write(), names);
    if (names.first(old.size()) == old) {
        return;
    }
    QHash<QString, MaterialId> idOfName;
    for (qsizetype id = 0; id < names.size(); ++id) {
        idOfName[names[id]] = static_cast<MaterialId>(id);
    }
    std::vector<MaterialId> newIds;
    for (const QString& name : old) {
        newIds.push_back(idOfName[name]);
    }

    for (const CellPos cluster : clusters()) {
        if (chunk(cluster).openCells() > 0) {
            rows_[cluster.z].write()[cluster.x].write().renumberMaterials(newIds);
        }
    }
}

QStringList World::usedMaterials() const {
    std::vector<bool> used(materialNames_->size());
    for (const CellPos cluster : clusters()) {
        chunk(cluster).forEachKind([&](const Cell& kind, int) {
            forEachFinish(kind, [&](const Finish& finish) { used[finish.material] = true; });
        });
    }
    QStringList names;
    for (qsizetype id = 0; id < materialNames_->size(); ++id) {
        if (used[id]) {
            names.append((*materialNames_)[id]);
        }
    }
    names.sort();
    return names;
}

const Material* World::findMaterial(const QString& name) const {
    const auto found = std::ranges::lower_bound(*materials_, name, std::less(), &Material::name);
    return found == materials_->end() || found->name != name ? nullptr : &*found;
}

void World::setMaterial(const Material& material) {
    std::vector<Material>& table = materials_.write();
    const auto place = std::ranges::lower_bound(table, material.name, std::less(), &Material::name);
    if (place != table.end() && place->name == material.name) {
        *place = material;
    } else {
        table.insert(place, material);
    }
}

void World::removeMaterial(const QString& name) {
    std::erase_if(materials_.write(), [&](const Material& material) { return material.name == name; });
}

const Object* World::header(ObjectId id) const {
    const Object* found = nullptr;
    visitObject(id, [&](const Object& object) { found = &object; });
    return found;
}

std::vector<ObjectId> World::childrenOf(ObjectId id) const {
    std::vector<ObjectId> children;
    for (auto pair = families_->lower_bound({id, 0}); pair != families_->end() && pair->first == id; ++pair) {
        children.push_back(pair->second);
    }
    return children;
}

void World::noteWrite(ObjectId id, ObjectId oldParent, ObjectId newParent) {
    if (written_) {
        written_->push_back(id);
    }
    if (oldParent == newParent) {
        return;
    }
    if (oldParent != 0) {
        families_.write().erase({oldParent, id});
        if (written_) {
            written_->push_back(oldParent);
        }
    }
    if (newParent != 0) {
        families_.write().emplace(newParent, id);
    }
}

std::vector<ObjectId> World::takeWrites() {
    std::vector<ObjectId> ids = std::exchange(written_, std::nullopt).value_or(std::vector<ObjectId>());
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::erase_if(ids, [this](ObjectId id) { return !contains(id); });
    return ids;
}

void World::remove(std::vector<ObjectId> ids) {
    if (ids.empty()) {
        return;
    }
    std::ranges::sort(ids);
    for (const ObjectId id : ids) {
        if (const Object* object = header(id)) {
            noteWrite(id, object->parent, 0);
        }
    }
    const auto goes = [&](ObjectId id) { return std::ranges::binary_search(ids, id); };
    Kinds::forEach([&]<typename T>() {
        if (std::ranges::any_of(ids, [&](ObjectId id) { return find<T>(id) != nullptr; })) {
            std::erase_if(std::get<Table<T>>(objects_).write(), [&](const T& object) { return goes(object.id); });
        }
    });
    relinkAll(*this, [&](ObjectId id) { return goes(id) ? 0 : id; });
}

bool World::sharesObjectsWith(const World& other) const {
    bool shares = true;
    Kinds::forEach([&]<typename T>() { shares = shares && &all<T>() == &other.all<T>(); });
    return shares;
}

ObjectId World::highestId() const {
    ObjectId highest = 0;
    Kinds::forEach([&]<typename T>() {
        if (!all<T>().empty()) {
            highest = std::max(highest, all<T>().back().id);
        }
    });
    return highest;
}

void World::setNextId(ObjectId id) {
    nextId_ = id;
    while (contains(nextId_)) {
        ++nextId_;
    }
}

std::vector<CellPos> World::clustersChangedSince(const World& older) const {
    const bool sameGrid = bounds() == older.bounds();
    std::vector<CellPos> changed;
    for (int z = 0; z < std::ssize(rows_); ++z) {
        if (sameGrid && rows_[z].identity() == older.rows_[z].identity()) {
            continue;
        }
        for (int x = 0; x < std::ssize(*rows_[z]); ++x) {
            if (!sameGrid || &chunk({x, z}) != &older.chunk({x, z})) {
                changed.push_back({x, z});
            }
        }
    }
    return changed;
}

Region World::cellsThatDifferFrom(const World& older) const {
    std::vector<Region::Run> runs;
    for (const CellPos cluster : clustersChangedSince(older)) {
        forEachDifference(*this, older, cluster, [&](CellPos pos) {
            if (!runs.empty() && runs.back().z == pos.z && runs.back().endX == pos.x) {
                ++runs.back().endX;
            } else {
                runs.push_back({pos.z, pos.x, pos.x + 1});
            }
        });
    }
    return Region(std::move(runs));
}

std::vector<CellRect> World::cellsChangedSince(const World& older) const {
    std::vector<CellRect> changed;
    for (const CellPos cluster : clustersChangedSince(older)) {
        CellRect rect;
        forEachDifference(*this, older, cluster, [&](CellPos pos) { rect = rect.united(CellRect::of(pos)); });
        if (!rect.empty()) {
            changed.push_back(rect);
        }
    }
    return changed;
}

std::size_t World::bytesApartFrom(const World& other) const {
    std::size_t total = sizeof(World) + rows_.size() * sizeof(rows_[0]);
    if (!script_.isSharedWith(other.script_)) {
        total += script_.size() * sizeof(QChar);
    }
    int row = -1;
    for (const CellPos cluster : clustersChangedSince(other)) {
        total += chunk(cluster).bytes();
        if (cluster.z != row) {
            row = cluster.z;
            total += rows_[row]->size() * sizeof(SharedValue<Chunk>);
        }
    }

    if (families_.identity() != other.families_.identity()) {
        constexpr std::size_t bytesOfANode = 64;
        total += families_->size() * bytesOfANode;
    }
    if (&materials() != &other.materials()) {
        total += materials().size() * sizeof(Material);
    }
    Kinds::forEach([&]<typename T>() {
        if (&all<T>() == &other.all<T>()) {
            return;
        }
        total += all<T>().size() * sizeof(T);
        if constexpr (std::derived_from<T, Net>) {
            for (const Net& net : all<T>()) {
                total += net.points.size() * sizeof(Vec3);
            }
        }
    });
    return total;
}

bool World::operator==(const World& other) const {
    if (bounds() != other.bounds() || settings_ != other.settings_ || script_ != other.script_ ||
        objects_ != other.objects_ || materials_ != other.materials_ || editedModels_ != other.editedModels_ ||
        conflicts_ != other.conflicts_) {
        return false;
    }
    if (numbersMaterialsLike(other)) {
        return rows_ == other.rows_;
    }
    // The two number their materials differently.
    for (const CellPos pos : bounds()) {
        Cell renumbered = other.cell(pos);
        forEachFinish(renumbered, [&](Finish& finish) {
            finish.material = static_cast<MaterialId>(materialNames_->indexOf(other.materialName(finish.material)));
        });
        if (renumbered != cell(pos)) {
            return false;
        }
    }
    return true;
}

} // namespace corbel
