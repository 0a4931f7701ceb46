// Mouldings and railings in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/building/ground_line.h"

namespace corbel {

namespace {

QString mouldingNoun(const World& /*world*/, const Moulding& moulding) {
    return propertyNamed<Moulding>("profile").field.choiceTitles[static_cast<int>(moulding.profile)];
}

void addMouldingGrips(std::vector<Grip>& grips, const Editor& editor, const Moulding& moulding,
                      const PickRay& /*view*/) {
    constexpr std::size_t mostGrips = 24; // More are the points of a curve.
    const std::vector<Vec3> path = moulding.path();
    const bool isUpright = static_cast<const Placement&>(moulding) == Placement();
    const bool isRailing = moulding.profile == MouldingProfile::Railing;
    for (std::size_t index = 0; index < path.size() && path.size() <= mostGrips && isUpright; ++index) {
        const auto plan = [path, index, id = moulding.id, isRailing, &editor](const Vec3& target,
                                                                              const Pointer& press) {
            const World& world = editor.document.committed();
            const std::vector<Vec3> way = isRailing ? lineOverGround(world, path[index], target) : std::vector{target};
            std::vector<Vec3> points = path;
            if (!press.control) {
                points[index] = way.back();
            } else if (index == 0) {
                points.insert(points.begin(), way.rbegin(), way.rend());
            } else {
                points.insert(points.begin() + static_cast<std::ptrdiff_t>(index + 1), way.begin(), way.end());
            }
            const Call call{"moulding set", {{"ids", List{id}}, {"points", numbersOf(points)}}};
            return target == path[index] ? Preview() : Preview{{call}};
        };
        grips.push_back(roamingGrip(
            path[index], Text::tr("Change Moulding"),
            Text::tr("Drag: move this point  ·  Shift + drag: up and down  ·  Ctrl + drag: add one"), plan));
    }
}

} // namespace

template <>
const KindEditing<Moulding>& editingOf() {
    static const KindEditing<Moulding> editing{
        .icon = "moulding",
        .noun = mouldingNoun,
        .plural = Text::tr("Mouldings and railings: %1"),
        .setCommand = "moulding set",
        .addCommands = addMouldingCommands,
        .searchWord = &Moulding::material,
        .hasTurnGrip = false,
        .addGrips = addMouldingGrips,
        .menu = {"tool moulding", "brush apply", "build convert"},
    };
    return editing;
}

} // namespace corbel
