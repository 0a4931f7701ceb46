#include "panels/object_tree.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/arranging/repeat_copies.h"
#include "operations/objects.h"
#include "views/icons.h"
#include "world/objects/layers.h"

#include <QApplication>
#include <QFont>
#include <QMimeData>
#include <QPalette>

namespace corbel {

namespace {

constexpr const char* objectsMimeType = "application/x-corbel-objects";

/// Whether it is hidden, for a layer too.
bool isEyeShut(const World& world, ObjectId id) {
    const Layer* layer = world.find<Layer>(id);
    return layer ? layer->hidden : isHidden(world, id);
}

} // namespace

std::size_t ObjectTree::addNode(std::vector<Node>& nodes, std::size_t parent, ObjectId id) {
    nodes.push_back({.id = id, .parent = parent, .row = static_cast<int>(nodes[parent].children.size())});
    nodes[parent].children.push_back(nodes.size() - 1);
    return nodes.size() - 1;
}

/// A repeat's copies have no rows, since it is the originals that are worked on.
void ObjectTree::addFamily(std::vector<Node>& nodes, std::size_t parent, ObjectId id) const {
    const std::size_t place = addNode(nodes, parent, id);
    const auto* repeat = world_.find<Repeat>(id);
    const std::vector<ObjectId> children = repeat ? originalsOf(world_, *repeat) : world_.childrenOf(id);
    for (const ObjectId child : children) {
        addFamily(nodes, place, child);
    }
}

std::vector<ObjectTree::Node> ObjectTree::wholeTree() const {
    std::vector<Node> nodes(1);
    std::map<ObjectId, std::size_t> layers;
    for (const Layer& layer : world_.all<Layer>()) {
        layers[layer.id] = addNode(nodes, 0, layer.id);
    }
    // The default layer comes last, since it is often the longest. It needs no row while it is the only one.
    const std::size_t defaultLayer = layers.empty() ? 0 : addNode(nodes, 0, 0);
    layers[0] = defaultLayer;
    world_.forEachObject([&]<typename T>(const T& object) {
        if (object.parent == 0 && !layers.contains(object.id)) {
            addFamily(nodes, T::anchor == Anchor::Nowhere ? 0 : layers.at(layerOf(world_, object.id)), object.id);
        }
    });
    return nodes;
}

std::vector<ObjectTree::Node> ObjectTree::matches(const QString& search) const {
    std::vector<Node> nodes(1);
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        for (const T& object : world_.all<T>()) {
            const QString words = editing.searchWord ? editing.searchWord(object) : QString();
            const QStringList texts{titleOf(world_, object.id), editing.noun(world_, object), words};
            if (texts.join(' ').contains(search, Qt::CaseInsensitive) && !isRepeatedCopy(world_, object.id)) {
                addNode(nodes, 0, object.id);
            }
        }
    });
    return nodes;
}

void ObjectTree::show(const World& world, const QString& search) {
    const bool isAsShown =
        world.sharesObjectsWith(world_) && world.editing() == world_.editing() && world.script() == world_.script();
    if (isAsShown && search == search_) { // Telling a view of a change would wipe a name that is being typed.
        return;
    }
    world_ = world;
    search_ = search;
    std::vector<Node> nodes = search.isEmpty() ? wholeTree() : matches(search);
    if (nodes == nodes_) {
        if (rowCount() > 0) { // For a range of several items, a view paints all of itself again.
            Q_EMIT dataChanged(index(0, Title), index(rowCount() - 1, Lock), {Qt::DisplayRole, Qt::DecorationRole});
        }
        return;
    }
    beginResetModel();
    nodes_ = std::move(nodes);
    places_.clear();
    for (std::size_t place = 1; place < nodes_.size(); ++place) {
        places_[nodes_[place].id] = place;
    }
    endResetModel();
}

QModelIndex ObjectTree::indexOf(ObjectId id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? QModelIndex() : createIndex(nodes_[found->second].row, Title, found->second);
}

std::optional<Call> ObjectTree::toggleAt(const QModelIndex& index) const {
    const ObjectId id = nodeAt(index).id;
    const bool isLayer = world_.find<Layer>(id) != nullptr;
    if (index.column() == Title || !world_.contains(id) || (anchorOf(world_, id) == Anchor::Nowhere && !isLayer)) {
        return std::nullopt;
    }
    const List ids{id};
    if (index.column() == Lock) {
        return Call{"object lock", {{"ids", ids}, {"locked", !world_.header(id)->locked}}};
    }
    if (isLayer) {
        return Call{"layer set", {{"ids", ids}, {"hidden", !isEyeShut(world_, id)}}};
    }
    return Call{isEyeShut(world_, id) ? "hidden remove" : "hidden add", {{"objects", ids}}};
}

QModelIndex ObjectTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex ObjectTree::parent(const QModelIndex& child) const {
    const std::size_t place = nodeAt(child).parent;
    return place == 0 ? QModelIndex() : createIndex(nodes_[place].row, Title, place);
}

int ObjectTree::rowCount(const QModelIndex& parent) const {
    return parent.column() > Title ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

QIcon ObjectTree::iconNamed(const QString& name) const {
    const auto [entry, isNew] = icons_.try_emplace(name);
    if (isNew) {
        entry->second = themedIcon(name);
    }
    return entry->second;
}

QVariant ObjectTree::titleData(ObjectId id, int role) const {
    const Layer* layer = world_.find<Layer>(id);
    switch (role) {
    case Qt::DisplayRole:
        if (layer && layer->omitted) {
            return Text::tr("%1 (not in the game)").arg(titleOf(world_, id));
        }
        return id == 0 ? Text::tr("Default layer") : titleOf(world_, id);
    case Qt::EditRole:
        return titleOf(world_, id);
    case Qt::ToolTipRole:
        return Text::tr("Its id in scripts is %1.").arg(id);
    case Qt::DecorationRole: {
        QString name = editingOf<Layer>().icon;
        visitWithEditing(world_, id, [&](const auto& editing, const auto&) { name = editing.icon; });
        return iconNamed(name);
    }
    case Qt::FontRole: {
        const ObjectId current = world_.find<Layer>(world_.editing().currentLayer) ? world_.editing().currentLayer : 0;
        QFont font;
        font.setBold(id == current || (id != 0 && id == world_.editing().openInstance));
        return font;
    }
    case Qt::ForegroundRole:
        return isEyeShut(world_, id) ? QApplication::palette().placeholderText() : QVariant();
    default:
        return {};
    }
}

QVariant ObjectTree::data(const QModelIndex& index, int role) const {
    const ObjectId id = nodeAt(index).id;
    if (index.column() == Title) {
        return titleData(id, role);
    }
    const bool isEye = index.column() == Eye;
    if (!toggleAt(index)) {
        return {};
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return isEye ? Text::tr("Hide or show") : Text::tr("Lock or unlock");
    }
    if (role != Qt::DecorationRole) {
        return {};
    }
    if (isEye) {
        return iconNamed(isEyeShut(world_, id) ? "hidden" : "shown");
    }
    return iconNamed(isLocked(world_, id) ? "locked" : "unlocked");
}

bool ObjectTree::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ObjectId id = idAt(index);
    if (role != Qt::EditRole || value.toString() == titleOf(world_, id)) {
        return false;
    }
    return workspace_.trigger({"object rename", {{"ids", List{id}}, {"name", value.toString()}}});
}

Qt::ItemFlags ObjectTree::flags(const QModelIndex& index) const {
    const ObjectId id = nodeAt(index).id;
    const bool isPlaced = id != 0 && anchorOf(world_, id) != Anchor::Nowhere;
    Qt::ItemFlags flags;
    flags.setFlag(Qt::ItemIsEnabled, index.isValid());
    flags.setFlag(Qt::ItemIsSelectable, id != 0 && !(isPlaced && isLocked(world_, id)));
    flags.setFlag(Qt::ItemIsEditable, id != 0 && index.column() == Title);
    flags.setFlag(Qt::ItemIsDragEnabled, isPlaced && !isLocked(world_, id));
    flags.setFlag(Qt::ItemIsDropEnabled, id == 0 || world_.find<Layer>(id) || canHaveChildren(world_, id));
    return flags;
}

QStringList ObjectTree::mimeTypes() const {
    return {objectsMimeType};
}

QMimeData* ObjectTree::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList ids;
    for (const QModelIndex& index : indexes) {
        if (index.column() == Title) {
            ids.append(QByteArray::number(idAt(index)));
        }
    }
    auto* data = new QMimeData;
    data->setData(objectsMimeType, ids.join(' '));
    return data;
}

bool ObjectTree::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                              const QModelIndex& parent) {
    List ids;
    for (const QByteArray& id : data->data(objectsMimeType).split(' ')) {
        ids.emplace_back(ObjectId{id.toLongLong()});
    }
    const ObjectId target = nodeAt(parent).id;
    if (target == 0) {
        return workspace_.trigger({"layer put", {{"id", 0}, {"ids", ids}}});
    }
    return workspace_.trigger({"object reparent", {{"ids", ids}, {"parent", target}}});
}

} // namespace corbel
