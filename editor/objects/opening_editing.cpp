// Openings in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "operations/building/opening_fitting.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Rgba windowColour{0.55F, 0.85F, 1, 1};
const Rgba doorwayColour{0.12F, 0.13F, 0.15F, 0.9F};

QString openingNoun(const World& /*world*/, const Opening& opening) {
    if (opening.fill == OpeningFill::Glass) {
        return Text::tr("Window", "in a wall");
    }
    return opening.count > 1 ? Text::tr("Arcade") : Text::tr("Opening");
}

/// Of one in its row, in its own space.
Box ownBoxOf(const Opening& opening) {
    return {{-opening.width / 2, 0, -opening.depth / 2}, {opening.width / 2, opening.height, opening.depth / 2}};
}

Box openingBounds(const World& /*world*/, const Opening& opening) {
    Box box;
    for (int copy = 0; copy < opening.count; ++copy) {
        box.add(transformed(ownBoxOf(opening), opening.matrixOf(copy)));
    }
    return box;
}

/// From above it lies on top of its wall, where it is drawn. Elsewhere it is picked by its reveal.
std::optional<double> distanceToOpening(const World& /*world*/, const Opening& opening, const PickRay& pick) {
    for (int copy = 0; copy < opening.count && pick.fromPlan(); ++copy) {
        const glm::dmat4 inverse = glm::inverse(opening.matrixOf(copy));
        if (intersect({inverse * glm::dvec4(pick.ray.origin, 1), inverse * glm::dvec4(pick.ray.direction, 0)},
                      ownBoxOf(opening))) {
            return planeTolerance;
        }
    }
    return std::nullopt;
}

void outlineOpening(Overlay& overlay, const Opening& opening, const Rgba& colour) {
    const std::vector<Vec2> outline = opening.outline();
    for (int copy = 0; copy < opening.count; ++copy) {
        const glm::dmat4 matrix = opening.matrixOf(copy);
        for (const double z : {-opening.depth / 2, opening.depth / 2}) {
            for (std::size_t index = 0; index < outline.size(); ++index) {
                overlay.lines.push_back({matrix * glm::dvec4(outline[index], z, 1),
                                         matrix * glm::dvec4(outline[(index + 1) % outline.size()], z, 1), colour, 2});
            }
        }
    }
}

/// The grid view shows each as a plan does: a gap in the wall, which is blue if it is glazed.
void markOpenings(Overlay& overlay, const Editor& editor, const PickRay& view) {
    for (const Opening& opening : editor.document.shown().all<Opening>()) {
        if (editor.hiding().hides(opening.id, {opening.position, opening.position})) {
            continue;
        }
        for (int copy = 0; copy < opening.count && view.fromPlan(); ++copy) {
            const Box box = ownBoxOf(opening);
            const auto corner = [&](int index) {
                return Vec3(opening.matrixOf(copy) * glm::dvec4(box.corner(index), 1));
            };
            const Rgba& colour = opening.fill == OpeningFill::Glass ? windowColour : doorwayColour;
            overlay.fills.insert(overlay.fills.end(), {{{corner(0), corner(1), corner(5)}, colour},
                                                       {{corner(0), corner(5), corner(4)}, colour}});
        }
        if (editor.document.selection().has(opening.id)) {
            outlineOpening(overlay, opening, selectedColour);
        }
    }
}

void addOpeningGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Opening& opening, const PickRay& view) {
    const glm::dmat3 axes = opening.axes();
    const Vec3 towardsViewer = axes[2] * glm::sign(glm::dot(view.ray.origin - opening.position, axes[2]));
    const Vec3 face = view.isParallel() ? Vec3() : towardsViewer * (opening.depth / 2);
    // `options` says what a drag of that many metres sets.
    const auto add = [&](const Vec3& point, const Vec3& way, const QString& hint,
                         const std::function<Arguments(double)>& options) {
        const auto plan = [=, id = opening.id](double metres, const Pointer&) {
            const Arguments set = options(metres);
            const Value& shown = set.entries()[0].second;
            const QString label = shown.is<int>() ? QString::number(shown.integer()) : metresText(shown.number());
            return settingOf("opening set", id, set, point + way * metres, label);
        };
        addSlidingGrip(grips, view, way, slidingGrip(point + face, way, Text::tr("Change Opening"), hint, plan));
    };
    const auto at = [&](int copy, double across, double up) {
        return Vec3(opening.matrixOf(copy) * glm::dvec4(across, up, 0, 1));
    };
    const double half = opening.height / 2;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 way = axes[0] * side;
        add(at(0, side * opening.width / 2, half), way, Text::tr("Drag: move this side"), [=](double by) {
            return Arguments{{"width", snapped(opening.width + by)},
                             {"position", storedPoint(opening.position + way * (by / 2))}};
        });
    }
    add(at(0, 0, opening.height), axes[1], Text::tr("Drag up or down: the top"), [=](double by) {
        return Arguments{{"height", snapped(opening.height + by)}};
    });
    add(at(0, opening.width / 4, 0), axes[1], Text::tr("Drag up or down: the bottom"), [=](double by) {
        return Arguments{{"height", snapped(opening.height - by)},
                         {"position", storedPoint(opening.position + axes[1] * by)}};
    });

    // A single one can be repeated to either side.
    const int last = opening.count - 1;
    const double gap = std::max(std::abs(opening.spacing), snapped(opening.width + 2 * opening.frame + 0.25));
    for (const double side : {-1.0, 1.0}) {
        if (last > 0 && side != glm::sign(opening.spacing)) {
            continue;
        }
        const Vec3 way = Vec3(opening.matrixOf(last)[0]) * side;
        add(at(last, side * (opening.width / 2 + opening.frame + 0.4), half), way, Text::tr("Drag: repeat it in a row"),
            [=](double by) {
                const int count = std::clamp(opening.count + static_cast<int>(std::lround(by / gap)), 1, arcadeLimit);
                return Arguments{{"count", count}, {"spacing", last > 0 ? opening.spacing : side * gap}};
            });
    }
    if (last > 0) {
        add(at(last, 0, half), Vec3(opening.matrixOf(last)[0]), Text::tr("Drag: spread the row"), [=](double by) {
            return Arguments{{"spacing", snapped(opening.spacing + by / last)}};
        });
    }
}

} // namespace

template <>
const KindEditing<Opening>& editingOf() {
    static const KindEditing<Opening> editing{
        .icon = "opening",
        .noun = openingNoun,
        .plural = Text::tr("Openings: %1"),
        .setCommand = "opening set",
        .addCommands = addOpeningCommands,
        .hasTurnGrip = false,
        .bounds = openingBounds,
        .pick = distanceToOpening,
        .mark = markOpenings,
        .addGrips = addOpeningGrips,
        .afterEdit = seatOpenings,
        .menu = {"tool opening", "brush apply"},
    };
    return editing;
}

} // namespace corbel
