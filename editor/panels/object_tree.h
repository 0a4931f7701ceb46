// The level's objects as a Qt model: layers, what is in them, and what is under that.
#pragma once

#include "views/workspace.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace corbel {

/// Renaming and dropping run commands, and it shows their result at the next show().
class ObjectTree : public QAbstractItemModel {
public:
    enum Column { Title, Eye, Lock, ColumnCount };

    ObjectTree(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {}

    /// With a search, it lists the objects that match in place of the tree. While the rows stay the same, so does what
    /// a view has open.
    void show(const World& world, const QString& search);
    /// 0 for the default layer.
    ObjectId idAt(const QModelIndex& index) const { return nodes_[index.internalId()].id; }
    /// Invalid for an object that has no row.
    QModelIndex indexOf(ObjectId id) const;
    /// What a click on the eye or the lock of a row runs. Nothing if it has none.
    std::optional<Call> toggleAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    /// The first is the root.
    struct Node {
        ObjectId id = 0;
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children;

        bool operator==(const Node&) const = default;
    };

    static std::size_t addNode(std::vector<Node>& nodes, std::size_t parent, ObjectId id);
    void addFamily(std::vector<Node>& nodes, std::size_t parent, ObjectId id) const;
    std::vector<Node> wholeTree() const;
    std::vector<Node> matches(const QString& search) const;
    const Node& nodeAt(const QModelIndex& index) const { return nodes_[index.isValid() ? index.internalId() : 0]; }
    QVariant titleData(ObjectId id, int role) const;
    QIcon iconNamed(const QString& name) const;

    Workspace& workspace_;
    World world_{1, 1};
    QString search_;
    std::vector<Node> nodes_{Node{}};
    std::unordered_map<ObjectId, std::size_t> places_;
    mutable std::map<QString, QIcon> icons_;
};

} // namespace corbel
