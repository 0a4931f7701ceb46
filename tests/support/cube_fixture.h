// Writes small Cube maps from the format's description.
#pragma once

#include "cube/cgz_file.h"

#include <QByteArray>

namespace corbel {

/// 64 x 64 cells of rock until some are opened.
struct CubeFixture {
    struct Thing {
        int type = 0;
        CellPos at;
        int z = 0;
        std::array<int, 4> values{};
    };

    cube::MapCell& at(CellPos pos) { return cells[pos.z * 64 + pos.x]; }
    void fill(const CellRect& area, const cube::MapCell& cell);
    QByteArray bytes() const;

    int version = 10;
    QByteArray config;
    QByteArray licence;
    int water = -100000; ///< As the file has it.
    std::vector<Thing> things;
    std::vector<cube::MapCell> cells = std::vector<cube::MapCell>(4096);
};

QByteArray gzipped(const QByteArray& bytes);

} // namespace corbel
