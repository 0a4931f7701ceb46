#include "cube/cgz_file.h"

#include "core/text.h"

#include <QScopeGuard>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>

namespace corbel::cube {
namespace {

Error cutShort() {
    return {Text::tr("It is cut short. Try another copy of the file.")};
}

/// Past the end it gives zeros, and remembers that.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, qsizetype at = 0) : bytes_(bytes), at_(at) {}

    QByteArrayView take(qsizetype count) {
        at_ += count;
        if (overran()) {
            return QByteArrayView();
        }
        return bytes_.sliced(at_ - count, count);
    }
    template <typename T>
    T next() {
        const QByteArrayView part = take(sizeof(T));
        return part.empty() ? T() : qFromLittleEndian<T>(part.data());
    }
    std::uint8_t byte() { return next<std::uint8_t>(); }
    int signedByte() { return (byte() ^ 0x80) - 0x80; }
    int varint() {
        int value = 0;
        for (int shift = 0;; shift += 7) {
            const int part = byte();
            value |= (shift < 21 ? part & 0x7F : part) << shift;
            if (part < 0x80 || shift == 21) {
                return value;
            }
        }
    }
    bool overran() const { return at_ > bytes_.size(); }
    bool atEnd() const { return at_ >= bytes_.size(); }

private:
    QByteArrayView bytes_;
    qsizetype at_;
};

QString textUpToNul(QByteArrayView bytes) {
    return QString::fromLatin1(bytes.first(std::ranges::find(bytes, '\0') - bytes.begin()));
}

Result<> readRecords(Map& map, QByteArrayView records) {
    for (ByteReader reader(records); !reader.atEnd();) {
        const int length = reader.varint();
        const int kind = reader.varint() & 0x3F;
        const QByteArrayView payload = reader.take(length);
        if (reader.overran()) {
            return fail(Text::tr("A record runs past the end of its header. Try another copy of the file."));
        }
        if (kind == 1) {
            const QString tag = textUpToNul(payload);
            const QString comment = textUpToNul(payload.sliced(std::min(tag.size() + 1, payload.size())));
            map.licence = (comment.isEmpty() ? tag : tag + " (" + comment + ')').simplified();
        } else if (kind == 5) {
            map.config = textUpToNul(payload);
        }
    }
    return {};
}

ThingKind kindOf(int type, int version) {
    using enum ThingKind;
    static constexpr std::array first{Unused, Light,  Start,  Pickup, Pickup, Pickup, Pickup, Health,
                                      Pickup, Pickup, Pickup, Pickup, Other,  Other,  Model};
    static constexpr std::array later{Unused, Light, Start, Pickup, Pickup, Pickup, Health, Pickup, Pickup,
                                      Pickup, Model, Other, Ladder, Flag,   Sound,  Clip,   Clip};
    if (version <= 5) {
        return type < std::ssize(first) ? first[type] : Other;
    }
    const int index = version < 8 && type >= 7 ? type + 1 : type; // Version 8 put a helmet in at 7.
    return index < std::ssize(later) ? later[index] : Other;
}

MapThing readThing(ByteReader& reader, int version, int numbering) {
    MapThing thing;
    thing.at.x = reader.next<std::int16_t>();
    thing.at.z = reader.next<std::int16_t>();
    thing.z = reader.next<std::int16_t>();
    thing.values[0] = reader.next<std::int16_t>();
    thing.kind = kindOf(reader.byte(), numbering);
    for (int index = 1; index < 4; ++index) {
        thing.values[index] = reader.byte();
    }
    if (version == 10) {
        thing.values[4] = reader.next<std::int16_t>();
        thing.values[5] = reader.signedByte();
        thing.values[6] = reader.byte();
    }
    return thing;
}

MapCell readCell(ByteReader& reader, int record, int version) {
    MapCell cell;
    const int junk = version <= 2 ? 2 : 0;
    if (record == 0) {
        cell.slots.wall = reader.byte();
        cell.slots.upper = cell.slots.wall;
        cell.delta = reader.byte();
        reader.take(junk);
        return cell;
    }
    cell.type = record > 4 ? CellType::Solid : static_cast<CellType>(record);
    const int floor = reader.signedByte();
    cell.ceiling = static_cast<std::int16_t>(reader.signedByte());
    cell.floor = static_cast<std::int16_t>(std::min(floor, cell.ceiling - 1));
    cell.slots.wall = reader.byte();
    cell.slots.floor = reader.byte();
    cell.slots.ceiling = reader.byte();
    reader.take(junk);
    cell.delta = reader.byte();
    cell.slots.upper = version >= 2 ? reader.byte() : cell.slots.wall;
    cell.tag = version >= 5 ? reader.byte() : 0;
    return cell;
}

Result<> readBody(Map& map, ByteReader& reader, int things, int numbering) {
    map.things.clear();
    map.cells.clear();
    for (int index = 0; index < things && !reader.overran(); ++index) {
        map.things.push_back(readThing(reader, map.version, numbering));
    }
    const std::size_t all = static_cast<std::size_t>(map.side) * map.side;
    while (map.cells.size() < all && !reader.overran()) {
        const int record = reader.byte();
        if (record >= 254) {
            const std::size_t copies = record == 255 ? reader.byte() : 1;
            reader.take(record == 254 ? 2 : 0);
            if (map.cells.empty() || copies == 0 || map.cells.size() + copies > all) {
                if (reader.overran()) {
                    return fail(cutShort());
                }
                return fail(Error{
                    Text::tr("The run at cell %1 does not fit. Try another copy of the file.").arg(map.cells.size())});
            }
            map.cells.resize(map.cells.size() + copies, MapCell(map.cells.back()));
        } else if (record <= 5 || record == 253) {
            map.cells.push_back(readCell(reader, record, map.version));
        } else {
            return fail(Text::tr("Cell %1 is of the unknown type %2. Try another copy of the file.")
                            .arg(map.cells.size())
                            .arg(record));
        }
    }
    if (reader.overran()) {
        return fail(cutShort());
    }
    return {};
}

} // namespace

Result<QByteArray> gunzip(const QByteArray& packed) {
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int status = inflateInit2(&stream, 16 + MAX_WBITS);
    const QScopeGuard end([&] { inflateEnd(&stream); });
    QByteArray bytes;
    for (std::array<char, 1 << 16> piece{}; status == Z_OK && bytes.size() <= mapSizeLimit;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece.data(), std::ssize(piece) - stream.avail_out);
    }
    if (bytes.size() > mapSizeLimit) {
        return fail(
            Text::tr("It unpacks to more than the limit of %1 MB. Simplify or split it in the program that made it.")
                .arg(mapSizeLimit >> 20));
    }
    if (status != Z_STREAM_END) {
        return fail(status == Z_BUF_ERROR
                        ? cutShort()
                        : Error{Text::tr("It is damaged, or not a gzip file. Try another copy of the file.")});
    }
    return bytes;
}

Result<Map> readMap(const QByteArray& bytes) {
    if (bytes.startsWith("ACRM")) {
        return fail(Text::tr("It is an AssaultCube Reloaded map, which has a format of its own."));
    }
    if (!bytes.startsWith("CUBE") && !bytes.startsWith("ACMP")) {
        return fail(Text::tr("It is not a Cube or AssaultCube map. Check that it is the right file."));
    }
    ByteReader header(bytes, 4);
    Map map{.version = header.next<std::int32_t>()};
    const int statedLength = header.next<std::int32_t>();
    const int factor = header.next<std::int32_t>();
    const int things = header.next<std::int32_t>();
    map.title = textUpToNul(header.take(128)).simplified();
    header.take(768);
    if (map.version >= 4) {
        map.water = map.fine(header.next<std::int32_t>(), 10);
        for (std::uint8_t& part : map.waterColour) {
            part = header.next<std::uint8_t>();
        }
        header.take(4);
        map.ambient = header.next<std::int32_t>() & 0xFFFFFF;
        map.configIsWhole = (header.next<std::int32_t>() & 1) != 0 && map.version == 10;
    }
    constexpr int usualLength = 980;
    int length = usualLength;
    if (map.version < 4) {
        length = 916;
    } else if (map.version == 7 || map.version == 8) {
        length = usualLength + 128;
    } else if (map.version == 10) {
        length = std::max(statedLength, usualLength);
    }
    if (header.overran()) {
        return fail(cutShort());
    }
    if (map.version < 1 || map.version > 10) {
        return fail(Text::tr("It has version %1, and only 1 to 10 are known. Check that it is the right file.")
                        .arg(map.version));
    }
    if (factor < 6 || factor > 11 || things < 0 || things > 65535 || length > usualLength + (1 << 20)) {
        return fail(Text::tr("Its header gives a size or a count that no map can have. Try another copy of the file."));
    }
    if (length > bytes.size()) {
        return fail(cutShort());
    }
    map.side = 1 << factor;
    if (map.version == 10) {
        CORBEL_TRY(readRecords(map, QByteArrayView(bytes).first(length).sliced(usualLength)));
    }
    ByteReader body(bytes, length);
    const Result<> read = readBody(map, body, things, map.version);
    if (map.version == 7 && !(read && body.atEnd())) { // A fork wrote this number on a layout of its own.
        Map forked = map;
        if (ByteReader other(bytes, usualLength); readBody(forked, other, things, 8) && other.atEnd()) {
            return forked;
        }
    }
    return read.map([&] { return std::move(map); });
}

} // namespace corbel::cube
