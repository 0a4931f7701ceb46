// Particles in the editor.
#include "document/kind_editing.h"

#include "core/text.h"
#include "operations/building/builder_commands.h"
#include "tools/highlights.h"

namespace corbel {
namespace {

/// A source that is given another kind starts from that kind's preset.
Particles withOptionsAndPreset(const Particles& old, const Arguments& arguments) {
    Particles source = old;
    if (const ParticleKind kind = withArguments(old, arguments).kind; kind != old.kind) {
        source = Particles::preset(kind);
        static_cast<Object&>(source) = old;
        source.on = old.on;
    }
    return withArguments(source, arguments);
}

Result<Value> setParticles(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Particles>(world, arguments["ids"]));
    for (const ObjectId id : idsOf(arguments["ids"])) {
        world.put(withOptionsAndPreset(*world.find<Particles>(id), arguments));
    }
    return {};
}

void addParticlesCommands(Editor& editor) {
    editor.addEdit({.id = "particles add",
                    .title = Text::tr("Add Particles"),
                    .help = Text::tr("Adds a source of particles with the preset of its kind, and returns its id."),
                    .parameters = withOptions<Particles>(
                        {propertyNamed<Particles>("kind").field, propertyNamed<Particles>("position").field})},
                   [](World& world, const Arguments& arguments) {
                       return addChecked(world, withOptionsAndPreset({}, arguments));
                   });
    editor.addEdit({.id = "particles set",
                    .title = Text::tr("Change Particles"),
                    .help = Text::tr("Changes one or a list of them. Another kind brings its preset."),
                    .parameters = withOptions<Particles>({idsField()})},
                   setParticles);
    addBuilderQueries<Particles>(editor);
}

QString particlesNoun(const World& /*world*/, const Particles& source) {
    return propertyNamed<Particles>("kind").field.choiceTitles[static_cast<int>(source.kind)];
}

void markSelectedParticles(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    for (const ObjectId id : selectedOfKind<Particles>(editor)) {
        const Particles& source = *editor.world().find<Particles>(id);
        markBox(overlay, {source.area / -2.0, source.area / 2.0}, faded(selectedColour, 0.6F), source.matrix());
    }
}

} // namespace

template <>
const KindEditing<Particles>& editingOf() {
    static const KindEditing<Particles> editing{
        .icon = "particles",
        .noun = particlesNoun,
        .plural = Text::tr("Particles: %1"),
        .setCommand = "particles set",
        .addCommands = addParticlesCommands,
        .hasTurnGrip = false,
        .mark = markSelectedParticles,
        .isLively = true,
        .menu = {"tool link", "view animate"},
    };
    return editing;
}

} // namespace corbel
