// The cells of a world file. A row is a list of runs of equal cells; their paint stands in a table of its own, under
// a key made from its content, so that changing one room never renumbers another. resources/docs/formats.md has the
// grammar.
#pragma once

#include "world/world.h"

#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

class CellWriter {
public:
    explicit CellWriter(const World& world) : world_(world) {}

    QJsonArray row(int z);
    /// The paints that the rows so far refer to.
    const std::map<QString, QJsonObject>& paints() const { return paints_; }

private:
    QJsonArray run(const Cell& cell, int count);
    QString keyOf(const Paint& paint);
    QJsonValue finish(const Finish& value) const;
    QJsonValue wall(const Wall& value) const;

    const World& world_;
    std::map<Paint, QString> keys_;
    std::map<QString, QJsonObject> paints_;
};

/// Fills an empty world's grid.
Result<> readCells(World& world, const QJsonObject& paints, const QJsonArray& rows);

} // namespace corbel
