// Sounds in the editor.
#include "document/kind_editing.h"

#include "assets/sound_files.h"
#include "core/text.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"
#include "tools/links.h"

namespace corbel {

namespace {

/// An area fades out over less than a point does.
Result<Value> addSound(World& world, const Arguments& arguments) {
    constexpr double areaFade = 3;
    Sound sound = withArguments(Sound(), arguments);
    if (sound.fillsArea() && !arguments.has("range")) {
        sound.range = areaFade;
    }
    return addChecked(world, sound);
}

Result<Value> setSounds(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Sound>(world, arguments["ids"]));
    for (const ObjectId id : idsOf(arguments["ids"])) {
        world.put(withArguments(*world.find<Sound>(id), arguments));
    }
    return {};
}

void addSoundObjectCommands(Editor& editor) {
    editor.addEdit(
        {.id = "sound add",
         .title = Text::tr("Add Sound"),
         .help = Text::tr("Adds a sound that is heard from a point or all through an area, and returns its id."),
         .parameters =
             withOptions<Sound>({propertyNamed<Sound>("sound").field, propertyNamed<Sound>("position").field})},
        addSound);
    editor.addEdit({.id = "sound set",
                    .title = Text::tr("Change Sound"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Sound>({idsField()})},
                   setSounds);
    addBuilderQueries<Sound>(editor);
}

void markSoundRange(Overlay& overlay, const Sound& sound, const PickRay& view, const Rgba& colour) {
    if (sound.fillsArea()) {
        const Box area{sound.area / -2.0, sound.area / 2.0};
        markBox(overlay, area, colour, sound.matrix());
        markBox(overlay, area.grown(sound.range), faded(colour, 0.3F), sound.matrix());
        return;
    }
    const glm::dmat3 radii(sound.range);
    markCircle(overlay, sound.position, radii[0], radii[2], colour);
    if (!view.fromPlan()) {
        markCircle(overlay, sound.position, radii[0], radii[1], faded(colour, 0.5F));
        markCircle(overlay, sound.position, radii[2], radii[1], faded(colour, 0.5F));
    }
}

/// The grid view has the range of each, and the 3D view of those that are selected or pointed at.
void markSounds(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const Rgba teal(0.2F, 0.85F, 0.75F, 0.9F);
    for (const Sound& sound : editor.document.shown().all<Sound>()) {
        if (editor.hiding().hides(sound.id, {sound.position, sound.position})) {
            continue;
        }
        if (editor.document.selection().has(sound.id) || editor.aim.object == sound.id) {
            markSoundRange(overlay, sound, view, teal);
        } else if (view.fromPlan()) {
            markSoundRange(overlay, sound, view, faded(teal, 0.25F));
        }
    }
}

void addSoundGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Sound& sound, const PickRay& view) {
    const QString title = Text::tr("Change Sound");
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 way = sound.axes()[axis] * side;
            const double size = sound.fillsArea() ? sound.area[axis] : sound.range;
            const Vec3 point = sound.position + way * (sound.fillsArea() ? size / 2 : size);
            const auto plan = [=](double metres, const Pointer&) {
                Vec3 extent = sound.area;
                extent[axis] = snapped(size + metres);
                const Arguments forArea{{"extent", extent},
                                        {"position", storedPoint(sound.position + way * (metres / 2))}};
                const Arguments forPoint{{"range", extent[axis]}};
                return settingOf("sound set", sound.id, sound.fillsArea() ? forArea : forPoint, point + way * metres,
                                 metresText(size + metres));
            };
            const QString hint =
                sound.fillsArea() ? Text::tr("Drag: move this side") : Text::tr("Drag: change the range");
            if (sound.fillsArea() || axis != 1) {
                addSlidingGrip(grips, view, way, slidingGrip(point, way, title, hint, plan));
            }
        }
    }
}

} // namespace

template <>
const KindEditing<Sound>& editingOf() {
    static const KindEditing<Sound> editing{
        .icon = "sound",
        .noun = [](const World&,
                   const Sound& sound) { return Text::tr("Sound “%1”").arg(sound.file.section('/', -1)); },
        .plural = Text::tr("Sounds: %1"),
        .setCommand = "sound set",
        .addCommands = addSoundObjectCommands,
        .searchWord = [](const Sound& sound) { return sound.file; },
        .hasTurnGrip = false,
        .mark = markSounds,
        .addGrips = addSoundGrips,
        .menu = {"tool link", "view sounds"},
    };
    return editing;
}

} // namespace corbel
