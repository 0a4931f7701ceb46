#include "shell/guide.h"

#include "core/text.h"

namespace corbel {

Guide::Guide(Workspace& workspace, Banners& banners) : workspace_(workspace), banners_(banners) {
    Editor& editor = workspace.editor;
    editor.commands.add({.id = "world guided",
                         .title = Text::tr("Guided First Level"),
                         .help = Text::tr("Starts a new level, and leads you through building a house in it."),
                         .capability = Capability::File,
                         .menu = "help/guide",
                         .icon = "walkability",
                         .replacesWorld = true,
                         .run = [this](const Arguments&) { return start(); }});
    connect(&editor.document, &Document::replaced, this, &Guide::end);
    connect(&editor.document, &Document::stateChanged, this, &Guide::follow, Qt::QueuedConnection);
    connect(&editor, &Editor::viewChanged, this, &Guide::follow);
}

std::vector<Guide::Step> Guide::makeSteps() const {
    Editor& editor = workspace_.editor;
    const auto key = [this](const char* command) { return workspace_.keymap.keyText(command); };
    const auto has = [&editor](const char* list, std::size_t count) {
        return [&editor, list, count] {
            return !editor.document.midEdit() && editor.run({list}).value_or(List()).list().size() >= count;
        };
    };
    const auto brush = [](const char* material) { return Call{"brush set", {{"material", material}}}; };
    return {
        {Text::tr("Look around: drag with the right button in the 3D view. W, A, S and D fly."),
         {},
         [&editor, yaw = editor.camera.yaw] { return std::abs(editor.camera.yaw - yaw) > 5; }},
        {Text::tr("Take the Wall tool (%1), set Makes to Rectangle, and drag over the ground in either view.")
             .arg(key("tool wall")),
         {brush("plaster/ochre"), {"tool wall", {{"form", "rectangle"}}}},
         has("wall list", 1)},
        {Text::tr("Take the Opening tool (%1), and click the wall in the 3D view. That cuts a door.")
             .arg(key("tool opening")),
         {{"tool opening"}},
         has("opening list", 1)},
        {Text::tr("For a window, drag a rectangle over the wall with the same tool."),
         {{"tool opening", {{"fill", "glass"}}}},
         has("opening list", 2)},
        {Text::tr("Take the Roof tool (%1), and click the wall.").arg(key("tool roof")),
         {{"tool roof"}},
         has("roof list", 1)},
        {Text::tr("Take the Light tool (%1), and click the ground by the door, or the floor inside.")
             .arg(key("tool light")),
         {{"tool light"}},
         has("light list", 1)},
        {Text::tr("Drag a bench or a tree from the Assets panel into the 3D view."),
         {{"tool select"}, {"panel assets"}},
         has("entity list", 2)},
        {Text::tr("Click Dusk in the Lighting panel."),
         {{"panel lighting"}},
         [&editor, pitch = editor.world().settings().sunPitch] { return editor.world().settings().sunPitch < pitch; }},
        {Text::tr("Point at the 3D view and press %1 to walk in your level. Esc goes back to editing.")
             .arg(key("play walk")),
         {{"play walk"}},
         [this] { return workspace_.walk.has_value(); }},
        {Text::tr("Save the level with %1, in a folder of its own.").arg(key("world save")),
         {},
         [&editor] { return !editor.document.path().isEmpty(); }},
    };
}

Result<Value> Guide::start() {
    Editor& editor = workspace_.editor;
    constexpr int cellsAcross = 64;
    CORBEL_TRY(editor.run({"world outdoors", {{"width", cellsAcross}, {"depth", cellsAcross}}}));
    CORBEL_TRY(editor.run({"camera set", {{"position", Vec3(19, 5, 28)}, {"yaw", 14}, {"pitch", -18}}}));
    CORBEL_TRY(editor.run({"layout building"}));
    steps_ = makeSteps();
    step_ = 0;
    showStep();
    return {};
}

void Guide::follow() {
    const std::size_t before = step_;
    while (step_ < steps_.size() && steps_[step_].isDone()) {
        ++step_;
    }
    if (step_ != before) {
        showStep();
    }
}

void Guide::showStep() {
    std::vector<Banners::Button> buttons;
    QString text;
    if (step_ < steps_.size()) {
        const Step& step = steps_[step_];
        text = Text::tr("Step %1 of %2. %3").arg(step_ + 1).arg(steps_.size()).arg(step.text);
        if (!step.setUp.empty()) {
            buttons.push_back({Text::tr("Show Me"), [this, calls = step.setUp] {
                                   for (const Call& call : calls) {
                                       workspace_.trigger(call);
                                   }
                               }});
        }
        buttons.push_back({Text::tr("Skip"), [this] {
                               ++step_;
                               showStep();
                               follow();
                           }});
    } else {
        text = Text::tr("That is a level. %1 explains the tool in your hand, and %2 starts the player.")
                   .arg(workspace_.keymap.keyText("manual tool"), workspace_.keymap.keyText("play start"));
    }
    buttons.push_back({Text::tr("Close"), [this] { end(); }});
    banners_.post("guide", text, buttons);
}

void Guide::end() {
    steps_.clear();
    step_ = 0;
    banners_.post("guide", {});
}

} // namespace corbel
