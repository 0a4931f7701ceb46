// The cells around a map. They are open where it has air, and reach a little way into its walls. All the rest stays
// rock, which buries the faces that look out of the map, so those are not drawn and get no texels.
#include "core/box_tree.h"
#include "quake/conversion.h"
#include "quake/inside.h"

namespace corbel::quake {
namespace {

constexpr int linesToACell = 2;
constexpr double heightStep = 0.25;

using Storeys = std::vector<Stretch>;

std::vector<const Block*> blocksWhere(const Conversion& conversion,
                                      const std::function<bool(const Source&, const Brush&)>& counts) {
    std::vector<const Block*> blocks;
    for (const Source& source : conversion.sources) {
        for (const Brush& brush : source.shapes) {
            if (!source.isLeftOut && counts(source, brush)) {
                blocks.push_back(&brush.block);
            }
        }
    }
    return blocks;
}

/// Nothing if a place where players start is not sealed in.
std::optional<Inside> findInside(const Conversion& conversion, bool withDetail) {
    const auto seals = [&](const Source& source, const Brush& brush) {
        const bool isWall = source.isPartOfWorld() || (withDetail && source.className() == "func_detail");
        const auto isOpenwork = [](const Facet& face) { return face.material.startsWith('{'); };
        return isWall && (brush.content == Content::Matter || brush.content == Content::Sky) &&
               std::ranges::none_of(brush.block.faces, isOpenwork);
    };
    const CellRect cells = conversion.world.bounds();
    Inside inside(blocksWhere(conversion, seals), {0, 0, cells.width * linesToACell, cells.depth * linesToACell},
                  conversion.world.cellSize() / linesToACell);
    bool hasAir = false;
    for (const Source& source : conversion.sources) {
        if (!source.has("origin") || !source.shapes.empty() || source.isLeftOut) {
            continue;
        }
        const Inside::Finding finding = inside.spreadFrom(conversion.pointOf(source.triple("origin")));
        if (finding == Inside::Finding::Leaks && source.className().startsWith("info_player")) {
            return std::nullopt;
        }
        hasAir = hasAir || finding == Inside::Finding::Sealed;
    }
    if (!hasAir) {
        return std::nullopt;
    }
    return inside;
}

void addAir(Storeys& storeys, Stretch air) {
    constexpr double margin = 0.02;
    air = {std::floor((air.low - margin) / heightStep) * heightStep,
           std::ceil((air.high + margin) / heightStep) * heightStep};
    std::erase_if(storeys, [&](const Stretch& other) {
        const bool joins = other.low <= air.high && air.low <= other.high;
        if (joins) {
            air = {std::min(air.low, other.low), std::max(air.high, other.high)};
        }
        return joins;
    });
    storeys.insert(std::ranges::upper_bound(storeys, air.low, {}, &Stretch::low), air);
}

/// For each cell, row by row. Air may reach as far as the next line, so it counts for the cells of those too.
std::vector<Storeys> storeysOf(const Inside& inside, const CellRect& grid) {
    std::vector<Storeys> all(static_cast<std::size_t>(grid.width) * grid.depth);
    inside.forEachStretch([&](CellPos line, const Stretch& air) {
        const CellRect cells = CellRect::spanning({(line.x - 1) / linesToACell, (line.z - 1) / linesToACell},
                                                  {(line.x + 1) / linesToACell, (line.z + 1) / linesToACell});
        for (const CellPos pos : cells.intersected(grid)) {
            addAir(all[pos.z * grid.width + pos.x], air);
        }
    });
    return all;
}

/// That of the most floor, for the rock to show wherever a mapper lays it bare.
QString commonestTextureOf(const std::vector<const Block*>& blocks) {
    std::map<QString, double> areas;
    for (const Block* block : blocks) {
        for (const Facet& face : block->faces) {
            areas[face.material] += std::max(areaOf(face.points).y, 0.0);
        }
    }
    const auto most = std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; });
    return most == areas.end() ? QString() : most->first;
}

class CellMaker {
public:
    explicit CellMaker(Conversion& conversion)
        : world_(conversion.world), sky_(world_.materialId(skyMaterial).value()),
          skies_(blocksWhere(conversion,
                             [](const Source&, const Brush& brush) { return brush.content == Content::Sky; })) {
        const QString texture = commonestTextureOf(blocksWhere(
            conversion, [](const Source&, const Brush& brush) { return brush.content == Content::Matter; }));
        if (!texture.isEmpty()) {
            rock_ = world_.materialId(conversion.textures.materialOf(texture)).value();
        }
        std::vector<Box> boxes;
        std::ranges::transform(skies_, std::back_inserter(boxes), &Block::bounds);
        skyTree_ = BoxTree(boxes);
    }

    Cell outdoors(const Stretch& air) const {
        Cell cell = Cell::open(toMm(air.low), toMm(air.high), Paint::of(rock_, rock_, sky_));
        cell.sky = true;
        return cell;
    }

    Cell cellAt(CellPos pos, Storeys storeys) const {
        while (storeys.size() > slabLimit + 1) {
            storeys[1].low = storeys[0].low;
            storeys.erase(storeys.begin());
        }
        const auto paintOf = [&](const Stretch& air) {
            return Paint::of(rock_, rock_, meetsSky(pos, air) ? sky_ : rock_);
        };
        const double top = storeys.back().high;
        Cell cell = Cell::open(toMm(storeys[0].low), toMm(top), paintOf(storeys[0]));
        cell.sky = meetsSky(pos, {top - heightStep, top});
        for (std::size_t above = 1; above < storeys.size(); ++above) {
            Slab& slab = cell.slabs.emplace_back(
                Slab{{toMm(storeys[above - 1].high)}, {toMm(storeys[above].low)}, paintOf(storeys[above])});
            slab.edges.fill({meetsSky(pos, storeys[above - 1]) ? sky_ : rock_});
        }
        return cell;
    }

private:
    bool meetsSky(CellPos pos, const Stretch& air) const {
        const double size = world_.cellSize();
        const Box box{atHeight(pos.point() * size, air.low), atHeight((pos.point() + 1.0) * size, air.high)};
        return skyTree_.any([&](const Box& bounds) { return bounds.overlaps(box); },
                            [&](int index) { return skies_[index]->mayTouch(box); });
    }

    World& world_;
    MaterialId sky_;
    MaterialId rock_ = 0;
    std::vector<const Block*> skies_;
    BoxTree skyTree_;
};

} // namespace

void openCells(Conversion& conversion) {
    World& world = conversion.world;
    const CellMaker maker(conversion);
    std::optional<Inside> inside = findInside(conversion, false);
    if (!inside) {
        inside = findInside(conversion, true);
    }
    if (!inside) {
        constexpr double headroom = 8;
        Box box;
        for (const Source& source : conversion.sources) {
            box.add(source.bounds);
        }
        const Cell open = maker.outdoors({box.min.y - heightStep, std::min(box.max.y + headroom, heightLimit)});
        world.changeCells(world.bounds(), [&](Cell& cell) { cell = open; });
        conversion.report.append(
            Text::tr("The map is not sealed, so it stands in the open air, and its outside is lit too."));
        return;
    }
    const std::vector<Storeys> storeys = storeysOf(*inside, world.bounds());
    for (const CellPos pos : world.bounds()) {
        if (const Storeys& own = storeys[pos.z * world.bounds().width + pos.x]; !own.empty()) {
            world.setCell(pos, maker.cellAt(pos, own));
        }
    }
}

} // namespace corbel::quake
