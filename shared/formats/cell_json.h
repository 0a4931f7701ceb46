// The cells of a world file. A row is a list of runs of equal cells; each names its paint by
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

    QJsonArray run(const Region::Run& cells);
    QJsonArray row(int z) { return run({z, 0, world_.bounds().width}); }
    /// The paints that the rows so far refer to, each as JSON text.
    const std::map<QString, QByteArray>& paints() const { return paints_; }
    /// The keys of those that the last row refers to and the row above it does not.
    const std::vector<QString>& newInRow() const { return newInRow_; }

private:
    QJsonArray equalCells(const Cell& cell, int count);
    QString keyOf(const Paint& paint);
    QJsonValue finish(const Finish& value) const;
    QJsonValue wall(const WallPaint& value) const;

    const World& world_;
    struct Known {
        QString key;
        int lastRow = INT32_MIN;
    };

    int row_ = 0;
    std::vector<QString> newInRow_;
    std::map<Paint, Known> known_;
    std::map<QString, QByteArray> paints_;
};

/// A rectangle of cells, as CellWriter::run() gives each row of it.
struct CellRows {
    CellPos origin;
    int width = 0;
    QJsonArray rows; ///< Each is a list of runs, or an object with those and the paints that are new in it.
};

Result<> readCells(World& world, const QJsonObject& paints, const std::vector<CellRows>& areas);

/// Some cells by themselves, as "areas" and "paints".
QJsonObject areasJson(const World& world, const std::vector<CellRect>& areas);
Result<> readAreas(World& world, const QJsonObject& json);

} // namespace corbel
