// The Inspector's rows for selected cells.
#include "core/text.h"
#include "operations/heights.h"
#include "operations/paint.h"
#include "panels/inspector_rows.h"

namespace corbel {

namespace {

/// Builds rows over the distinct open cells of a selection.
class CellRows {
public:
    /// Gives nothing for a cell that has no such value.
    using Read = std::function<std::optional<Value>(const Cell&)>;

    CellRows(const World& world, const Region& area) : area_(area) {
        for (const Region::Run& run : area.runs()) {
            for (int x = run.x; x < run.endX; ++x) {
                if (const Cell* cell = &world.cell({x, run.z}); cells_.empty() || cell != cells_.back()) {
                    cells_.push_back(cell);
                }
            }
        }
        std::ranges::sort(cells_);
        cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
    }

    /// Changing it makes `call`, with the area and with the new value as `argument`. Left out if no cell has it.
    void add(InspectorSection& section, const Field& field, const Read& read, Call call, const char* argument) const {
        InspectorRow row{field};
        bool first = true;
        for (const Cell* cell : cells_) {
            if (const std::optional<Value> value = cell->solid() ? std::nullopt : read(*cell)) {
                foldValue(row.value, *value, first);
                first = false;
            }
        }
        call.arguments.set("area", area_);
        row.change = [call, argument](const Value& value, int) {
            std::vector calls{call};
            calls[0].arguments.set(argument, value);
            return calls;
        };
        if (!first) {
            section.rows.push_back(row);
        }
    }

    void addHeight(InspectorSection& section, const char* name, const QString& title, const Level& level) const {
        const auto read = [level](const Cell& cell) -> std::optional<Value> {
            const Surface* surface = level.in(cell);
            if (!surface) {
                return std::nullopt;
            }
            return surface->level() ? Value(toMetres(surface->base)) : Value();
        };
        add(section, heightField(name, title), read, {"cells flatten", level.with({})}, "to");
    }

    const std::vector<const Cell*>& cells() const { return cells_; }

private:
    const Region& area_;
    std::vector<const Cell*> cells_;
};

QString cellsTitle(const Region& cells) {
    const CellRect bounds = cells.bounds();
    if (cells != bounds) {
        return Text::tr("Cells: %1").arg(cells.count());
    }
    return Text::tr("Cells: %1 × %2 at %3, %4").arg(bounds.width).arg(bounds.depth).arg(bounds.x).arg(bounds.z);
}

InspectorSection formSection(const CellRows& rows, const Selection& selection) {
    InspectorSection section{cellsTitle(selection.cells)};
    InspectorRow& solid = section.rows.emplace_back(InspectorRow{flagField("solid", Text::tr("Solid"))});
    for (const Cell* cell : rows.cells()) {
        foldValue(solid.value, cell->solid(), cell == rows.cells().front());
    }
    solid.change = [area = selection.cells](const Value& value, int) {
        return std::vector<Call>{{value.flag() ? "cells solid" : "cells open", {{"area", area}}}};
    };
    rows.addHeight(section, "floor", Text::tr("Floor"), {});
    rows.addHeight(section, "ceiling", Text::tr("Ceiling"), {.ceiling = true});
    const int slab = selection.face ? std::max(selection.face->slab, 0) : 0;
    rows.addHeight(section, "slab-top", Text::tr("Slab top"), {false, slab});
    rows.addHeight(section, "slab-bottom", Text::tr("Slab bottom"), {true, slab});
    rows.add(section, flagField("sky", Text::tr("Sky")), &Cell::sky, {"cells set"}, "sky");
    rows.add(section, flagField("clip", Text::tr("Clip")), &Cell::clip, {"cells set"}, "clip");
    return section;
}

InspectorSection paintSection(const CellRows& rows, const World& world) {
    InspectorSection section{Text::tr("Materials")};
    const auto addMaterial = [&](const std::string& name, const QString& title,
                                 const std::function<const Finish*(const Cell&)>& finishIn, const Call& call) {
        const auto read = [&](const Cell& cell) -> std::optional<Value> {
            const Finish* finish = finishIn(cell);
            if (!finish) {
                return std::nullopt;
            }
            return world.materialName(finish->material);
        };
        rows.add(section, typedField(name, title, FieldType::Material), read, call, "material");
    };
    addMaterial("floor-material", Text::tr("Floor"),
                [](const Cell& cell) { return &cell.paint.floor[cell.openHalf()]; },
                {"cells paint", {{"surface", "floor"}, {"slab", -1}}});
    addMaterial("ceiling-material", Text::tr("Ceiling"),
                [](const Cell& cell) { return &cell.paint.ceiling[cell.openHalf()]; },
                {"cells paint", {{"surface", "ceiling"}, {"slab", -1}}});
    addMaterial("wall-material", Text::tr("Walls"), [](const Cell& cell) { return &cell.paint.walls[0].lower; },
                {"cells paint", {{"surface", "walls"}}});
    const auto addTrim = [&](const char* edge, Trim WallPaint::*trim, const QString& title,
                             const QString& materialTitle) {
        const Call call{"cells trim", {{"edge", edge}}};
        rows.add(
            section, numberField(std::string(edge) + "-trim", title, 0, 60, Text::tr("m"), 0.05),
            [=](const Cell& cell) { return toMetres((cell.paint.walls[0].*trim).height); }, call, "height");
        addMaterial(
            std::string(edge) + "-trim-material", materialTitle,
            [=](const Cell& cell) {
                const Trim& strip = cell.paint.walls[0].*trim;
                return strip.height > 0 ? &strip.finish : nullptr;
            },
            call);
    };
    addTrim("lower", &WallPaint::lowerTrim, Text::tr("Lower trim"), Text::tr("Its material"));
    addTrim("upper", &WallPaint::upperTrim, Text::tr("Upper trim"), Text::tr("Its material"));
    return section;
}

QString alignmentTitle(const Face& face) {
    if (face.isWall()) {
        return Text::tr("Wall alignment");
    }
    if (face.kind == FaceKind::Floor) {
        return Text::tr("Floor alignment");
    }
    return Text::tr("Ceiling alignment");
}

InspectorSection alignmentSection(const World& world, const Selection& selection, const Face& face,
                                  const Finish& finish) {
    InspectorSection section{alignmentTitle(face)};
    const List values = alignmentOf(finish);
    for (const Field& field : alignmentFields()) {
        section.rows.push_back({field, values[section.rows.size()], [=](const Value& value, int) {
                                    return finishCalls(world, face, selection.cells, {{field.name, value}});
                                }});
    }
    return section;
}

} // namespace

std::vector<InspectorSection> cellSections(const World& world, const Selection& selection) {
    const CellRows rows(world, selection.cells);
    std::vector sections{formSection(rows, selection), paintSection(rows, world)};
    const CellPos first{selection.cells.runs()[0].x, selection.cells.runs()[0].z};
    const Face face = selection.face.value_or(Face{first});
    if (const Finish* finish = finishOf(world.cell(face.cell), face)) {
        sections.push_back(alignmentSection(world, selection, face, *finish));
    }
    std::erase_if(sections, [](const InspectorSection& section) { return section.rows.empty(); });
    return sections;
}

} // namespace corbel
