#include "formats/cell_json.h"

#include "core/text.h"

#include <QCryptographicHash>
#include <QHash>
#include <QJsonDocument>

namespace corbel {

namespace {

QJsonValue surfaceJson(const Surface& surface) {
    const Corners& by = surface.offsets;
    return by == Corners{} ? QJsonValue(surface.base) : QJsonArray{surface.base, by[0], by[1], by[2], by[3]};
}

/// Lists the items up to the last that is not at its default.
template <typename Item, std::size_t Count, typename Write>
QJsonArray listJson(const std::array<Item, Count>& items, Write write) {
    std::size_t used = Count;
    while (used > 0 && items[used - 1] == Item{}) {
        --used;
    }
    QJsonArray json;
    for (std::size_t index = 0; index < used; ++index) {
        json.append(write(items[index]));
    }
    return json;
}

} // namespace

QJsonValue CellWriter::finish(const Finish& value) const {
    const QString& name = world_.materialName(value.material);
    return value == Finish{value.material} ? QJsonValue(name)
                                           : QJsonArray{name, value.shiftU, value.shiftV, value.scale, value.rotation};
}

QJsonValue CellWriter::wall(const WallPaint& value) const {
    if (value == WallPaint{value.lower, value.lower}) {
        return finish(value.lower);
    }
    QJsonObject json{{"lower", finish(value.lower)}, {"upper", finish(value.upper)}};
    for (const auto& [name, trim] :
         {std::pair("lower-trim", value.lowerTrim), std::pair("upper-trim", value.upperTrim)}) {
        if (trim.height > 0) {
            json.insert(name, QJsonArray{trim.height, finish(trim.finish)});
        }
    }
    return json;
}

QString CellWriter::keyOf(const Paint& paint) {
    auto& [key, lastRow] = known_[paint];
    if (key.isEmpty()) {
        const auto finishes = std::bind_front(&CellWriter::finish, this);
        const QJsonObject json{{"floor", listJson(paint.floor, finishes)},
                               {"ceiling", listJson(paint.ceiling, finishes)},
                               {"walls", listJson(paint.walls, std::bind_front(&CellWriter::wall, this))}};
        const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
        key = QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(6);
        while (!paints_.try_emplace(key, text).second) {
            key += '+';
        }
    }
    if (lastRow < row_ - 1) {
        newInRow_.push_back(key);
    }
    lastRow = row_;
    return key;
}

QJsonArray CellWriter::equalCells(const Cell& cell, int count) {
    QJsonArray json{count, keyOf(cell.paint)};
    const auto addHalf = [](QJsonArray& to, const Half& half) {
        to.append(half.solid ? QJsonValue() : surfaceJson(half.floor));
        to.append(half.solid ? QJsonValue() : surfaceJson(half.ceiling));
    };
    addHalf(json, cell.halves[0]);

    QJsonObject more;
    if (cell.split()) {
        QJsonArray second;
        addHalf(second, cell.halves[1]);
        more.insert("diagonal", cell.diagonal == Diagonal::Main ? "main" : "cross");
        more.insert("half", second);
    }
    if (cell.sky) {
        more.insert("sky", true);
    }
    if (cell.clip) {
        more.insert("clip", true);
    }
    QJsonArray slabs;
    for (const Slab& slab : cell.slabs) {
        slabs.append(QJsonArray{keyOf(slab.paint), surfaceJson(slab.bottom), surfaceJson(slab.top),
                                listJson(slab.edges, std::bind_front(&CellWriter::finish, this))});
    }
    if (!slabs.empty()) {
        more.insert("slabs", slabs);
    }
    QJsonArray coats;
    for (const auto& [material, cover] : cell.coats) {
        coats.append(QJsonArray{finish(material), cover[0], cover[1], cover[2], cover[3]});
    }
    if (!coats.empty()) {
        more.insert("coats", coats);
    }
    if (!more.empty()) {
        json.append(more);
    }
    return json;
}

QJsonArray CellWriter::run(const Region::Run& cells) {
    const int z = cells.z;
    row_ = z;
    newInRow_.clear();
    QJsonArray runs;
    for (int x = cells.x, end = 0; x < cells.endX; x = end) {
        const Cell* cell = &world_.cell({x, z});
        for (end = x + 1; end < cells.endX; ++end) {
            const Cell* next = &world_.cell({end, z});
            if (next != cell && *next != *cell) {
                break;
            }
            cell = next;
        }
        runs.append(cell->solid() ? QJsonValue(end - x) : equalCells(*cell, end - x));
    }
    return runs;
}

namespace {

/// Remembers the first fault and reads on with harmless values, which keeps each reading function short.
class CellReader {
public:
    explicit CellReader(World& world) : world_(world) {}

    const std::optional<Error>& fault() const { return fault_; }

    void addPaint(const QString& key, const QJsonValue& json) {
        expect(json.isObject(), Text::tr("A paint must be an object."));
        Paint& paint = *paints_.insert(key, {});
        readList(json[u"floor"], paint.floor, &CellReader::finish);
        readList(json[u"ceiling"], paint.ceiling, &CellReader::finish);
        readList(json[u"walls"], paint.walls, &CellReader::wall);
    }

    void addRow(CellPos first, int width, const QJsonArray& runs) {
        int x = 0;
        for (qsizetype index = 0; index < runs.size() && x <= width && !fault_; ++index) {
            const QJsonValue run = runs.at(index);
            const int count = integer(run.isArray() ? run[0] : run, 1, gridLimit);
            world_.setRun({first.z, first.x + x, first.x + x + count}, run.isArray() ? cell(run.toArray()) : Cell());
            x += count;
        }
        expect(x == width, Text::tr("Its runs do not add up to the width of the grid."));
    }

private:
    void expect(bool holds, const QString& otherwise) {
        if (!holds && !fault_) {
            fault_ = Error{otherwise};
        }
    }

    int integer(const QJsonValue& json, int low, int high) {
        const int number = json.toInt(low - 1);
        if (number < low || number > high) {
            expect(false, Text::tr("A whole number from %1 to %2 is missing.").arg(low).arg(high));
            return low;
        }
        return number;
    }

    template <typename Item, std::size_t Count>
    void readList(const QJsonValue& json, std::array<Item, Count>& items, Item (CellReader::*read)(const QJsonValue&)) {
        const QJsonArray list = json.toArray();
        if (!json.isArray() || list.size() > std::ssize(items)) {
            expect(false, Text::tr("A list of at most %1 finishes is missing.").arg(Count));
            return;
        }
        for (qsizetype index = 0; index < list.size(); ++index) {
            items[index] = (this->*read)(list.at(index));
        }
    }

    Finish finish(const QJsonValue& json) {
        const QJsonValue given = json.isArray() ? json[0] : json;
        QString name = given.toString();
        if (name.isEmpty() && given.isString()) { // Files of version 1 can have one.
            name = defaultMaterial;
        }
        if (!materials_.contains(name)) {
            const Result<MaterialId> id = world_.materialId(name);
            expect(id.has_value(), id ? QString() : id.error().message);
            materials_.insert(name, id.value_or(0));
        }
        if (!json.isArray()) {
            return {materials_[name]};
        }
        const auto part = [&](int index) {
            return static_cast<std::int16_t>(integer(json[index], INT16_MIN, INT16_MAX));
        };
        return {materials_[name], part(1), part(2), static_cast<std::uint16_t>(integer(json[3], 1, UINT16_MAX)),
                part(4)};
    }

    WallPaint wall(const QJsonValue& json) {
        if (!json.isObject()) {
            return {finish(json), finish(json)};
        }
        const auto trim = [&](const QJsonValue& strip) {
            if (strip.isUndefined()) {
                return Trim{};
            }
            return Trim{finish(strip[1]), static_cast<std::uint16_t>(integer(strip[0], 0, UINT16_MAX))};
        };
        return {finish(json[u"lower"]), finish(json[u"upper"]), trim(json[u"lower-trim"]), trim(json[u"upper-trim"])};
    }

    Surface surface(const QJsonValue& json) {
        Surface result{integer(json.isArray() ? json[0] : json, -heightLimitMm, heightLimitMm)};
        for (int corner = 0; corner < 4 && json.isArray(); ++corner) {
            result.offsets[corner] =
                integer(json[corner + 1], -heightLimitMm - result.base, heightLimitMm - result.base);
        }
        return result;
    }

    Half half(const QJsonValue& floor, const QJsonValue& ceiling) {
        if (floor.isNull() && ceiling.isNull()) {
            return Half{};
        }
        return Half{false, surface(floor), surface(ceiling)};
    }

    Paint paint(const QJsonValue& key) {
        const auto found = paints_.constFind(key.toString());
        if (found == paints_.cend()) {
            expect(false, Text::tr("There is no paint “%1”.").arg(key.toString()));
            return {};
        }
        return *found;
    }

    Cell cell(const QJsonArray& run) {
        Cell result{.halves = {half(run.at(2), run.at(3))}, .paint = paint(run.at(1))};
        if (run.size() < 5) {
            return result;
        }
        const QJsonValue more = run.at(4);
        result.sky = more[u"sky"].toBool();
        result.clip = more[u"clip"].toBool();
        if (const QJsonValue diagonal = more[u"diagonal"]; !diagonal.isUndefined()) {
            if (diagonal != "main" && diagonal != "cross") {
                expect(false, Text::tr("A diagonal must be “main” or “cross”."));
            }
            result.diagonal = diagonal == "main" ? Diagonal::Main : Diagonal::Cross;
            result.halves[1] = half(more[u"half"][0], more[u"half"][1]);
        }
        for (const QJsonValue json : more[u"coats"].toArray()) {
            if (std::ssize(result.coats) == coatLimit) {
                expect(false, Text::tr("A cell can blend at most %1 materials over its floor.").arg(coatLimit));
                break;
            }
            Coat& coat = result.coats.emplace_back(Coat{finish(json[0])});
            for (int corner = 0; corner < 4; ++corner) {
                coat.cover[corner] = static_cast<std::uint8_t>(integer(json[corner + 1], 0, Coat::whole));
            }
        }
        for (const QJsonValue json : more[u"slabs"].toArray()) {
            if (std::ssize(result.slabs) == slabLimit) {
                expect(false, Text::tr("A cell can hold at most %1 slabs.").arg(slabLimit));
                break;
            }
            Slab& slab = result.slabs.emplace_back(Slab{surface(json[1]), surface(json[2]), paint(json[0])});
            readList(json[3], slab.edges, &CellReader::finish);
        }
        return result;
    }

    World& world_;
    QHash<QString, MaterialId> materials_;
    QHash<QString, Paint> paints_;
    std::optional<Error> fault_;
};

Result<> readPaints(CellReader& reader, const QJsonObject& paints) {
    for (auto paint = paints.begin(); paint != paints.end(); ++paint) {
        reader.addPaint(paint.key(), paint.value());
        if (reader.fault()) {
            return fail(Text::tr("Paint “%1”: %2").arg(paint.key(), reader.fault()->message));
        }
    }
    return {};
}

Result<> readRow(CellReader& reader, CellPos first, int width, const QJsonValue& row) {
    if (row.isObject() && row[u"z"] != first.z) {
        return fail(Text::tr("It is missing or out of order."));
    }
    CORBEL_TRY(readPaints(reader, row[u"paints"].toObject()));
    reader.addRow(first, width, row.isObject() ? row[u"runs"].toArray() : row.toArray());
    if (reader.fault()) {
        return fail(reader.fault()->message);
    }
    return {};
}

} // namespace

Result<> readCells(World& world, const QJsonObject& paints, const std::vector<CellRows>& areas) {
    CellReader reader(world);
    CORBEL_TRY(readPaints(reader, paints));
    for (const CellRows& area : areas) {
        for (int z = 0; z < area.rows.size() && world.bounds().contains(area.origin); ++z) {
            const CellPos first = area.origin + CellPos{0, z};
            if (const Result<> read = readRow(reader, first, area.width, area.rows.at(z)); !read) {
                return fail(Text::tr("Row %1: %2").arg(first.z).arg(read.error().message));
            }
        }
    }
    return {};
}

QJsonObject areasJson(const World& world, const std::vector<CellRect>& areas) {
    CellWriter cells(world);
    QJsonArray list;
    for (const CellRect& area : areas) {
        QJsonArray rows;
        for (int z = area.z; z < area.endZ(); ++z) {
            rows.append(cells.run({z, area.x, area.endX()}));
        }
        list.append(QJsonArray{area.x, area.z, area.width, rows});
    }
    QJsonObject paints;
    for (const auto& [key, paint] : cells.paints()) {
        paints[key] = QJsonDocument::fromJson(paint).object();
    }
    return {{"areas", list}, {"paints", paints}};
}

Result<> readAreas(World& world, const QJsonObject& json) {
    std::vector<CellRows> areas;
    for (const QJsonValue area : json["areas"].toArray()) {
        areas.push_back({{area[0].toInt(), area[1].toInt()}, area[2].toInt(), area[3].toArray()});
    }
    return readCells(world, json["paints"].toObject(), areas);
}

} // namespace corbel
