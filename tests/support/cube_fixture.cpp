#include "support/cube_fixture.h"

#include <QtEndian>

#include <zlib.h>

namespace corbel {
namespace {

QByteArray littleEndian(int value, int size) {
    QByteArray bytes(4, 0);
    qToLittleEndian(value, bytes.data());
    return bytes.left(size);
}

QByteArray bytesOf(std::initializer_list<int> values) {
    QByteArray bytes;
    for (const int value : values) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

QByteArray extraRecord(int kind, const QByteArray& payload) {
    const auto size = static_cast<int>(payload.size());
    return (size < 128 ? bytesOf({size, kind}) : bytesOf({size | 0x80, size >> 7, kind})) + payload;
}

QByteArray cellRecord(const cube::MapCell& cell, int version) {
    const QByteArray junk(version <= 2 ? 2 : 0, 'x');
    if (cell.solid()) {
        return bytesOf({0, cell.slots.wall, cell.delta}) + junk;
    }
    QByteArray tail = bytesOf({cell.delta});
    if (version >= 2) {
        tail += bytesOf({cell.slots.upper});
    }
    if (version >= 5) {
        tail += bytesOf({cell.tag});
    }
    return bytesOf({static_cast<int>(cell.type), cell.floor, cell.ceiling, cell.slots.wall, cell.slots.floor,
                    cell.slots.ceiling}) +
           junk + tail;
}

} // namespace

void CubeFixture::fill(const CellRect& area, const cube::MapCell& cell) {
    for (const CellPos pos : area) {
        at(pos) = cell;
    }
}

QByteArray CubeFixture::bytes() const {
    const QByteArray records =
        version == 10 ? extraRecord(1, licence + '\0' + '\0') + extraRecord(5, config + '\0') : "";
    QByteArray file = "CUBE";
    for (const int number : {version, 980 + static_cast<int>(records.size()), 6, static_cast<int>(things.size())}) {
        file += littleEndian(number, 4);
    }
    int headerLength = 980;
    if (version < 4) {
        headerLength = 916;
    } else if (version == 7 || version == 8) {
        headerLength = 1108;
    }
    file = ((file + "A yard").leftJustified(916, 0) + littleEndian(water, 4)).leftJustified(headerLength, 0, true) +
           records;
    for (const Thing& thing : things) {
        for (const int number : {thing.at.x, thing.at.z, thing.z, thing.values[0]}) {
            file += littleEndian(number, 2);
        }
        file += bytesOf({thing.type, thing.values[1], thing.values[2], thing.values[3]}) +
                QByteArray(version == 10 ? 4 : 0, 0);
    }
    for (std::size_t index = 0; index < cells.size();) {
        const QByteArray record = cellRecord(cells[index], version);
        int copies = 0;
        while (++index < cells.size() && copies < 255 && cellRecord(cells[index], version) == record) {
            ++copies;
        }
        file += record + (copies > 0 ? bytesOf({255, copies}) : "");
    }
    return file;
}

QByteArray gzipped(const QByteArray& bytes) {
    const QByteArray deflated = qCompress(bytes).mid(4 + 2).chopped(4); // Less Qt's length and zlib's own frame.
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return bytesOf({0x1F, 0x8B, 8}).leftJustified(10, 0) + deflated + littleEndian(static_cast<int>(sum), 4) +
           littleEndian(static_cast<int>(bytes.size()), 4);
}

} // namespace corbel
