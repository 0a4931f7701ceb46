// The Scatter tool: a brush that strews props over the ground, and with Ctrl takes them away.
#include "core/hash.h"
#include "core/text.h"
#include "operations/arranging/entity_scatter.h"
#include "tools/highlights.h"
#include "tools/tool.h"

namespace corbel {

namespace {

/// The choice of model that stands for those of the selected entities.
constexpr const char* selectedModels = "selected";

QStringList modelsMeant(const Editor& editor, const Arguments& settings) {
    if (settings["model"] == selectedModels) {
        return modelsAmong(editor.world(), editor.document.selection().objects);
    }
    return {settings["model"].text()};
}

/// On a prop it is the floor behind that, so that a stroke does not climb what it has strewn before.
std::optional<Vec3> brushCentre(const Editor& editor, const Pointer& pointer) {
    const World& world = editor.document.committed();
    const auto isGround = [](const ObjectSurface& surface) { return surface.isFixture || surface.isBox(); };
    if (const auto hit = firstSurface(editor.surfacesOf(world), editor.hiding(), pointer.pick.ray, isGround)) {
        return hit->point + hit->normal * 0.001;
    }
    return std::nullopt;
}

void markBrush(Overlay& overlay, const Vec3& centre, const Arguments& settings) {
    const double radius = settings["radius"].number();
    markCircle(overlay, centre, {radius, 0, 0}, {0, 0, radius}, guideColour);
}

/// `dab(centre, calls)` adds to the calls of the stroke. It comes each time that the brush has moved some way.
Gesture strokeGesture(const Editor& editor, const Arguments& settings, const QString& title,
                      std::function<void(const Vec3&, std::vector<Call>&)> dab) {
    const double stride = settings["radius"].number() / 3;
    const auto plan = [&editor, settings, stride, dab = std::move(dab), calls = std::vector<Call>(),
                       last = Vec3(infinity)](const Pointer& now) mutable {
        Overlay overlay;
        if (const std::optional<Vec3> centre = brushCentre(editor, now)) {
            markBrush(overlay, *centre, settings);
            if (glm::distance(*centre, last) >= stride) {
                last = *centre;
                dab(*centre, calls);
            }
        }
        return Preview{calls, overlay};
    };
    return {.title = title, .hint = Text::tr("Esc: cancel"), .plan = plan};
}

std::optional<Gesture> pressScatter(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const QStringList models = modelsMeant(editor, settings);
    if (models.empty()) {
        Q_EMIT editor.notice(Text::tr("Choose a model, or select props whose models should be scattered."));
        return std::nullopt;
    }
    if (start.control) {
        const auto erase = [&world, settings, models, gone = std::set<ObjectId>()](const Vec3& centre,
                                                                                   std::vector<Call>& calls) mutable {
            std::ranges::copy(propsAround(world, centre, settings["radius"].number(), models),
                              std::inserter(gone, gone.end()));
            if (!gone.empty()) {
                calls = {{"object delete", {{"ids", listOf(gone)}}}};
            }
        };
        return strokeGesture(editor, settings, Text::tr("Delete"), erase);
    }
    const auto stroke = std::make_shared<ScatterStroke>(editor, world, settings, models,
                                                        static_cast<std::uint32_t>(hashOf({world.nextId()})));
    return strokeGesture(editor, settings, Text::tr("Scatter"), [stroke](const Vec3& centre, std::vector<Call>& calls) {
        std::ranges::move(stroke->dab(centre), std::back_inserter(calls));
    });
}

void hoverScatter(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Vec3> centre = brushCentre(editor, pointer)) {
        markBrush(overlay, *centre, settings);
    }
}

std::vector<Field> scatterToolOptions(const QStringList& models) {
    Field model = choiceField("model", Text::tr("Model"), QStringList{selectedModels} + models);
    model.choiceTitles = QStringList{Text::tr("Those of the selection")};
    std::vector<Field> options = scatterOptions();
    options.insert(options.begin(), model.optional(models.value(0, selectedModels)));
    return options;
}

} // namespace

Tool scatterTool(const Editor& editor) {
    // Listing the models reads folders, and this is asked after every edit.
    const auto optionsIn = [&editor, listed = std::optional<Models>(), names = QStringList()](const World&) mutable {
        if (listed != editor.models()) {
            listed = editor.models();
            names = listed->names();
        }
        return scatterToolOptions(names);
    };
    return {.id = "scatter",
            .title = Text::tr("Scatter"),
            .hint = Text::tr("Drag: strew props  ·  Ctrl + drag: take them away"),
            .key = "Shift+J",
            .press = pressScatter,
            .hover = hoverScatter,
            .optionsIn = optionsIn};
}

} // namespace corbel
