// The Cells menu: keys that shape whatever is selected or pointed at.
#include "core/text.h"
#include "operations/carve.h"
#include "operations/operations.h"
#include "operations/view/target.h"

namespace corbel {

namespace {

/// The level that the pointer is on, or that the selection was made on.
Level aimedLevel(const Editor& editor) {
    if (const std::optional<SurfaceTarget> target = wheelTarget(editor)) {
        return target->level;
    }
    const std::optional<Face>& face = editor.document.selection().face;
    if (face && !face->isWall()) {
        return Level{face->kind == FaceKind::Ceiling, face->slab};
    }
    return Level{};
}

/// The corner with the most rock along its two sides; or, if the area has a diagonal, the next one round.
int nextCut(const World& world, const Region& area) {
    for (const CellPos pos : area.cells()) {
        if (const std::optional<int> corner = cutCornerOf(world.cell(pos))) {
            return nextCorner(*corner);
        }
    }
    std::array<int, 4> rock{};
    for (const CellPos pos : area.cells()) {
        for (int side = 0; side < 4; ++side) {
            rock[side] += !area.contains(pos + sideSteps[side]) && world.cell(pos + sideSteps[side]).solid() ? 1 : 0;
        }
    }
    return std::ranges::max({0, 1, 2, 3}, {}, [&](int corner) { return rock[corner] + rock[(corner + 3) & 3]; });
}

/// The nearest height above or below the area's own at which a neighbour has the same surface.
std::optional<Mm> neighbourHeight(const World& world, const Region& area, const Level& level, int direction) {
    std::optional<Mm> best;
    Mm bestGap = INT32_MAX;
    for (const CellPos pos : area.cells()) {
        const Surface* own = level.in(world.cell(pos));
        for (int side = 0; side < 4 && own; ++side) {
            const Cell& beside = world.cell(pos + sideSteps[side]);
            for (int slab = -1; slab < std::ssize(beside.slabs) && !area.contains(pos + sideSteps[side]); ++slab) {
                const Surface* other = Level{level.ceiling, slab}.in(beside);
                const Mm gap = other ? (other->at(opposite(side)) - own->at(nextCorner(side))) * direction : 0;
                if (gap > 0 && gap < bestGap) {
                    bestGap = gap;
                    best = other->at(opposite(side));
                }
            }
        }
    }
    return best;
}

class SculptMenu {
public:
    explicit SculptMenu(Editor& editor) : editor_(editor) {}

    void add(const char* verb, const QString& title, const QString& help, const char* group, const char* key,
             std::function<Result<Call>(const Region&)> plan) const {
        editor_.commands.add(
            {.id = std::string("sculpt ") + verb,
             .title = title,
             .help = help,
             .menu = std::string("cells/") + group,
             .key = key,
             .scope = KeyScope::View,
             .run = [&editor = editor_, title, plan = std::move(plan)](const Arguments&) -> Result<Value> {
                 const Region area = targetCells(editor);
                 if (area.empty()) {
                     return fail(Text::tr("Select some cells or point at one first."));
                 }
                 return plan(area).and_then([&](const Call& call) { return editor.runAll(title, {call}); });
             }});
    }

private:
    Editor& editor_;
};

void addFormCommands(Editor& editor, const SculptMenu& menu) {
    menu.add("solid", Text::tr("Make Solid"), Text::tr("Fills the cells with rock."), "form", "F",
             [](const Region& area) {
                 return Call{"cells solid", {{"area", area}}};
             });
    menu.add("open", Text::tr("Make Open"),
             Text::tr("Carves the cells to match their neighbours, and clears diagonals and slabs."), "form", "G",
             [](const Region& area) {
                 return Call{"cells open", {{"area", area}}};
             });
    const auto diagonal = [&editor](bool fill) {
        return [&editor, fill](const Region& area) {
            const char* corner = std::array{"nw", "ne", "se", "sw"}[nextCut(editor.world(), area)];
            return Call{"cells diagonal", {{"area", area}, {"corner", corner}, {"fill", fill}}};
        };
    };
    menu.add("diagonal", Text::tr("Diagonal Wall"),
             Text::tr("Fills a corner of the cells along a diagonal. Again turns it."), "form", "K", diagonal(true));
    menu.add("split", Text::tr("Split Diagonally"),
             Text::tr("Splits the cells into two open halves with their own heights. Again turns it."), "form",
             "Shift+K", diagonal(false));
    const auto toggle = [&editor](const char* name, bool Cell::*flag) {
        return [&editor, name, flag](const Region& area) {
            const bool any =
                std::ranges::any_of(area.cells(), [&](CellPos pos) { return editor.world().cell(pos).*flag; });
            return Call{"cells set", {{"area", area}, {name, !any}}};
        };
    };
    menu.add("sky", Text::tr("Toggle Sky"), Text::tr("Opens the cells to the sky, or gives them their ceiling back."),
             "flags", "Y", toggle("sky", &Cell::sky));
    menu.add("clip", Text::tr("Toggle Clip"), Text::tr("Makes the cells block bodies unseen, or stop doing so."),
             "flags", "", toggle("clip", &Cell::clip));
    menu.add("remove-slabs", Text::tr("Remove Slabs"),
             Text::tr("Takes bridges, balconies and other slabs out of the cells."), "flags", "",
             [](const Region& area) {
                 return Call{"slab remove", {{"area", area}}};
             });
}

} // namespace

void addSculptCommands(Editor& editor) {
    const SculptMenu menu(editor);
    addFormCommands(editor, menu);

    // A wall of rock has no floor of its own, so these take the cell in front of it.
    const auto withSurface = [&editor](const Region& area) {
        const std::optional<SurfaceTarget> target = wheelTarget(editor);
        return target && area.count() == 1 ? target->area : area;
    };
    const auto step = [&editor, withSurface](bool ceiling, double by) {
        return [&editor, withSurface, ceiling, by](const Region& area) {
            const Level aimed = aimedLevel(editor);
            const Level level{ceiling, aimed.ceiling == ceiling ? aimed.slab : -1, aimed.half};
            return Call{"cells raise", level.with({{"area", withSurface(area)}, {"by", by}})};
        };
    };
    menu.add("raise-floor", Text::tr("Raise Floor"), Text::tr("Moves the floor up a step."), "height", "]",
             step(false, coarseStep));
    menu.add("lower-floor", Text::tr("Lower Floor"), Text::tr("Moves the floor down a step."), "height", "[",
             step(false, -coarseStep));
    menu.add("raise-ceiling", Text::tr("Raise Ceiling"), Text::tr("Moves the ceiling up a step."), "height", "P",
             step(true, coarseStep));
    menu.add("lower-ceiling", Text::tr("Lower Ceiling"), Text::tr("Moves the ceiling down a step."), "height", "O",
             step(true, -coarseStep));
    const auto snap = [&editor, withSurface](int direction) {
        return [&editor, withSurface, direction](const Region& area) -> Result<Call> {
            const std::optional<Mm> height =
                neighbourHeight(editor.world(), withSurface(area), aimedLevel(editor), direction);
            if (!height) {
                if (direction > 0) {
                    return fail(Text::tr("No neighbour is higher. Use the wheel instead."));
                }
                return fail(Text::tr("No neighbour is lower. Use the wheel instead."));
            }
            return Call{"cells flatten",
                        aimedLevel(editor).with({{"area", withSurface(area)}, {"to", toMetres(*height)}})};
        };
    };
    menu.add("snap-up", Text::tr("Snap Up to Neighbour"),
             Text::tr("Levels the surface with the next higher one beside it."), "level", "PgUp", snap(1));
    menu.add("snap-down", Text::tr("Snap Down to Neighbour"),
             Text::tr("Levels the surface with the next lower one beside it."), "level", "PgDown", snap(-1));
    const auto onLevel = [&editor, withSurface](const char* id) {
        return [&editor, withSurface, id](const Region& area) {
            return Call{id, aimedLevel(editor).with({{"area", withSurface(area)}})};
        };
    };
    menu.add("smooth", Text::tr("Smooth"), Text::tr("Evens out the surface's steps and bumps."), "level", "M",
             onLevel("cells smooth"));
    menu.add("flatten", Text::tr("Flatten"), Text::tr("Levels the surface at its mean height."), "level", "N",
             onLevel("cells flatten"));
}

} // namespace corbel
