#include "support/random_objects.h"

#include "document/kind_editing.h"
#include "formats/property_json.h"
#include "operations/arranging/repeat_copies.h"
#include "operations/building/solid_edits.h"
#include "operations/operations.h"
#include "prefabs/instance_following.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "world/objects/family.h"

namespace corbel {

namespace {

constexpr int objectsOfAKind = 3;

template <typename Items>
auto anyOf(const Items& items, Random& random) {
    return items[random.integer(0, static_cast<int>(items.size()) - 1)];
}

double randomNumber(const Field& field, Random& random) {
    if (field.unit == "°" && field.min < 0) { // Turning brings an angle into this range, so it starts there.
        return 15.0 * random.integer(field.max > 90 ? -11 : -5, field.max > 90 ? 12 : 5);
    }
    return std::clamp(snapped(random.real(0.25, 2)), field.min, field.max);
}

/// Those of a curve or a patch.
List randomPoints(const World& world, Random& random) {
    const Vec3 corner = randomAirPoint(world, random);
    std::vector<Vec3> points;
    for (const CellPos at : CellRect{0, 0, 4, random.chance(0.5) ? 1 : 4}) {
        points.push_back(snapped(corner + atHeight(at.point() * 0.2, random.real(0, 0.3))));
    }
    return numbersOf(points);
}

/// A sound one, for a kind whose lists of numbers are not just any points.
template <typename T>
std::optional<T> randomForm(const World& /*world*/, Random& /*random*/) {
    return std::nullopt;
}

template <>
std::optional<Solid> randomForm(const World& world, Random& random) {
    Solid solid;
    solid.setFaces(randomBlock(randomAirPoint(world, random), 0.6, random).faces);
    solid.faceMaterials.resize(solid.planes.size() / 9);
    solid.faceMaterials[0] = "brick/red";
    return solid;
}

template <>
std::optional<Wall> randomForm(const World& world, Random& random) {
    const Vec2 start = ground(snapped(randomAirPoint(world, random)));
    Wall wall;
    wall.points = numbersOfSpots({start, start + Vec2(1.5, 0.25), start + Vec2(0.75, 1.5)});
    wall.arcs = {0, 15.0 * random.integer(0, 4)};
    return wall;
}

template <>
std::optional<Roof> randomForm(const World& /*world*/, Random& /*random*/) {
    return Roof();
}

/// Each property gets a random value, unless that would make the object unsound.
template <typename T>
T randomObject(const World& world, Random& random) {
    const std::optional<T> formed = randomForm<T>(world, random);
    T object = formed.value_or(T());
    for (const bool isForm : {true, false}) { // It is not sound until it has its points or its area.
        for (const Property<T>& property : T::properties()) {
            const FieldType type = property.field.type;
            if (property.isInternal || (isForm && formed) ||
                isForm != (type == FieldType::Numbers || type == FieldType::Area)) {
                continue;
            }
            T changed = object;
            property.set(changed, randomValue(property.field, property.asset, world, random));
            if (isForm || (checkProperties(changed) && changed.checkForm(world.bounds()))) {
                object = changed;
            }
        }
    }
    return object;
}

/// One that describes cells lasts only while they are as it says, so its own command has to build them.
template <typename T>
void addOnCells(World& world, Random& random) {
    const std::size_t wanted = world.all<T>().size() + 1;
    while (world.all<T>().size() < wanted) {
        const T object = randomObject<T>(world, random);
        World tried = world;
        tried.changeCells(object.area, [](Cell& cell) { cell = Cell::open(0, 4000); });
        const ObjectId id = tried.put(object);
        Editor editor;
        addObjectCommands(editor);
        editor.document.reset(tried);
        if (editor.run({editingOf<T>().setCommand, {{"ids", listOf(std::array{id})}}}) &&
            editor.world().all<T>().size() == wanted) {
            world = editor.world();
            world.setNextId(tried.nextId());
        }
    }
}

template <typename T>
void addWithMembers(World& world, Random& random) {
    std::vector<ObjectId> loose = allIdsOf(world);
    const ObjectId parent = world.put(randomObject<T>(world, random));
    std::erase_if(loose, [&](ObjectId id) {
        return world.header(id)->parent != 0 || anchorOf(world, id) == Anchor::Nowhere ||
               !cellsHeldBy(world, id).empty();
    });
    for (int member = 0; member < 3; ++member) {
        world.changeObject(anyOf(loose, random), [&](Object& object) { object.parent = parent; });
    }
}

/// Its copies must be those that its settings give.
template <>
void addWithMembers<Repeat>(World& world, Random& random) {
    auto repeat = randomObject<Repeat>(world, random);
    repeat.pattern = Pattern::Row;
    repeat.count = 2;
    repeat.step = {0, 0.25, 0};
    auto original = randomObject<Light>(world, random);
    original.parent = world.put(repeat);
    world.put(original);
    VERIFY_OK(remakeCopies(world, original.parent));
}

/// Its members must be those of its prefab, whose file is missing.
template <>
void addWithMembers<Instance>(World& world, Random& random) {
    Piece piece{World(1, 1)};
    piece.world.editSettings().cellSize = world.cellSize();
    piece.world.put(Light({.position = {0.1, 1, 0.2}, .power = snapped(random.real(10, 90))}));
    const QString text = QString::fromUtf8(writePrefab(piece));
    const Turn turn{random.integer(0, 3), random.chance(0.5)};
    Pieces pieces;
    const QString path = QStringLiteral("lamp %1.cprefab").arg(world.all<Instance>().size());
    addInstance(world, path, text, world.cellAt(randomAirPoint(world, random)), turn, 0, pieces).value();
}

} // namespace

Block randomBlock(const Vec3& middle, double reach, Random& random) {
    std::vector<Vec3> points(random.integer(5, 12));
    for (Vec3& point : points) {
        point = snapped(middle + Vec3{random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)} * reach);
    }
    return hullBlock(points, defaultMaterial).value();
}

std::vector<ObjectId> allIdsOf(const World& world) {
    std::vector<ObjectId> ids;
    world.forEachObject([&](const Object& object) { ids.push_back(object.id); });
    return ids;
}

Value randomValue(const Field& field, std::optional<AssetKind> asset, const World& world, Random& random) {
    if (asset == AssetKind::Model) {
        return anyOf(QStringList{"", "models/crate", "models/barrel"}, random);
    }
    if (asset == AssetKind::Sound) {
        return "sounds/door";
    }
    if (asset) {
        return asset == AssetKind::Image ? "light/rose" : anyOf(QStringList{"stored", "brick/red"}, random);
    }
    const std::vector<ObjectId> ids = allIdsOf(world);
    switch (field.type) {
    case FieldType::Flag:
        return random.chance(0.5);
    case FieldType::Integer:
        return std::clamp(random.integer(2, 4), static_cast<int>(field.min), static_cast<int>(field.max));
    case FieldType::Number:
        return randomNumber(field, random);
    case FieldType::Choice:
        return anyOf(field.choices, random);
    case FieldType::Colour:
        return Vec3{random.unit(), random.unit(), 1};
    case FieldType::Point:
        if (field.name == "position") {
            return snapped(randomAirPoint(world, random));
        }
        return Vec3{randomNumber(field, random), randomNumber(field, random), randomNumber(field, random)};
    case FieldType::Area:
        return CellRect{random.integer(4, 14), random.integer(4, 14), 4, 3}.intersected(world.bounds());
    case FieldType::Id:
        return ids.empty() ? 0 : anyOf(ids, random);
    case FieldType::Ids:
        return ids.empty() ? List() : List{anyOf(ids, random)};
    case FieldType::Numbers:
        return randomPoints(world, random);
    case FieldType::Texts:
        return List{"frame", "a \"b\" [c]"};
    case FieldType::Pairs:
        return List{"say", "a \"b\"\n[c] $d"};
    default:
        return QStringLiteral("“Tür” %1").arg(random.integer(0, 999));
    }
}

void addRandomObjects(World& world, Random& random) {
    // Those on cells come first, since they move the floors that others stand over.
    Kinds::forEach([&]<typename T>() {
        if constexpr (T::anchor == Anchor::Cells) {
            addOnCells<T>(world, random);
        }
    });
    for (int round = 0; round < objectsOfAKind; ++round) {
        Kinds::forEach([&]<typename T>() {
            if constexpr (T::anchor == Anchor::Point || T::anchor == Anchor::Nowhere) {
                world.put(randomObject<T>(world, random));
            } else if constexpr (T::anchor == Anchor::Members) {
                addWithMembers<T>(world, random);
            }
        });
    }
}

} // namespace corbel
