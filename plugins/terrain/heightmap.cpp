// Land from a grey image. Reading the file and changing the world are two commands, because an edit may depend on
// nothing but the world and its arguments.
#include "assets/materials.h"
#include "core/text.h"
#include "operations/heights.h"
#include "operations/objects.h"
#include "terrain.h"
#include "world/spans.h"

namespace corbel::terrain {
namespace {

constexpr Mm headroom = 4000;

Result<Value> setHeights(World& world, const Arguments& arguments) {
    const Region& area = arguments["area"].area();
    const CellRect box = area.bounds();
    const List& heights = arguments["heights"].list();
    if (const int points = (box.width + 1) * (box.depth + 1); std::ssize(heights) != points) {
        return fail(
            Text::tr("That area has %1 grid points, and there are %2 heights.").arg(points).arg(heights.size()));
    }
    const Result<MaterialId> grass = world.materialId("ground/grass");
    const Result<MaterialId> rock = world.materialId("stone/rock");
    CORBEL_TRY(grass);
    CORBEL_TRY(rock);
    const Mm top = toMm(std::ranges::max(heights, {}, &Value::number).number()) + headroom;
    const World before = world;
    world.changeCells(area, [&](Cell& cell) {
        if (cell.solid()) {
            cell = Cell::open(0, top, Paint::of(*grass, *rock, *rock));
            cell.sky = true;
        }
        for (Half& half : cell.halves) {
            if (half.ceiling.lowest() < top) {
                half.ceiling = Surface{top};
            }
        }
    });
    reshape(world, area, {}, [&](CellPos point, Mm) {
        return toMm(heights[(point.z - box.z) * (box.width + 1) + point.x - box.x].number());
    });
    for (const ObjectId id : objectsIn(world, area)) { // They keep their height over the floor.
        Placement placement = placementOf(world, id).value();
        const Gaps was = gapsAt(before, ground(placement.position));
        const Gaps now = gapsAt(world, ground(placement.position));
        placement.position.y += was.empty() || now.empty() ? 0 : snapped(now[0].floor - was[0].floor);
        place(world, id, placement);
    }
    return {};
}

/// From 0 for black to 1 for white. `at` runs from 0 to 1 between the middles of the outer pixels.
double greyAt(const QImage& grey, const Vec2& at) {
    const Vec2 spot = at * Vec2(grey.width() - 1, grey.height() - 1);
    const CellPos first = cellHolding(spot);
    const Vec2 mix = spot - first.point();
    const auto row = [&](int y) {
        const auto* line = reinterpret_cast<const std::uint16_t*>(grey.constScanLine(std::min(y, grey.height() - 1)));
        return std::lerp(line[first.x], line[std::min(first.x + 1, grey.width() - 1)], mix.x);
    };
    return std::lerp(row(first.z), row(first.z + 1), mix.y) / 65535;
}

Result<Value> importHeightmap(Editor& editor, const Arguments& arguments) {
    const Result<QImage> image = loadImage(arguments["path"].text());
    CORBEL_TRY(image);
    const QImage grey = image->convertToFormat(QImage::Format_Grayscale16);
    const Region& selected = editor.document.selection().cells;
    const Region area = selected.empty() ? Region(editor.world().bounds()) : selected;
    const Vec2 size(area.bounds().width, area.bounds().depth);
    List heights;
    for (const CellPos point : CellRect{0, 0, area.bounds().width + 1, area.bounds().depth + 1}) {
        heights.emplace_back(snapped(
            std::lerp(arguments["low"].number(), arguments["high"].number(), greyAt(grey, point.point() / size))));
    }
    return editor.run({"terrain heights", {{"area", area}, {"heights", heights}}});
}

} // namespace

void addHeightmapCommands(Editor& editor) {
    Field heights = heightField("heights", {});
    heights.type = FieldType::Numbers;
    editor.addEdit({.id = "terrain heights",
                    .title = Text::tr("Set Terrain"),
                    .help = Text::tr("Gives the floor a height at each grid point of the area, row by row. Rock is "
                                     "opened to the sky, and ceilings make room."),
                    .parameters = {areaField(), heights}},
                   setHeights);
    editor.commands.add(
        {.id = "terrain import",
         .title = Text::tr("Import Heightmap…"),
         .help =
             Text::tr("Stretches a grey image over the selected cells as the height of their floor. Rock is opened to "
                      "the sky, and ceilings make room. With nothing selected, the whole level becomes terrain."),
         .parameters = {fileField(Text::tr("Image"), FieldType::FileToOpen, imageEndings().join(' ')),
                        heightField("low", Text::tr("Black")).option().optional(0.0),
                        heightField("high", Text::tr("White")).option().optional(4.0)},
         .capability = Capability::File,
         .menu = "file/exchange",
         .asksInForm = true,
         .run = std::bind_front(importHeightmap, std::ref(editor))});
}

} // namespace corbel::terrain
