// The toolbox's commands: one for each tool, and those that start or end a gesture.
#include "core/text.h"
#include "tools/paste.h"
#include "tools/tool_groups.h"
#include "tools/toolbox.h"

namespace corbel {

namespace {

/// The gizmo of what another tool has left selected would take the press that is meant to make something.
void deselectFor(const Tool& tool, Document& document) {
    const auto isSpline = [&](ObjectId id) { return document.world().find<Spline>(id) != nullptr; };
    const bool hindersCurve = tool.id == "curve" && !std::ranges::all_of(document.selection().objects, isSpline);
    if (tool.placesOnObjects || hindersCurve) {
        document.select({.cells = document.selection().cells});
    }
}

} // namespace

void Toolbox::addToolCommand(std::size_t index) {
    Tool& tool = tools_[index];
    Command command{.id = "tool " + tool.id,
                    .title = Text::tr("%1 Tool").arg(tool.title),
                    .help = tool.hint,
                    .menu = groupOfTool(tool.id).menu,
                    .key = tool.key,
                    .icon = tool.id,
                    .checked = [this, index] { return current_ == index; }};
    for (const Field& option : tool.options) {
        if (!check(option, tool.settings[option.name])) {
            tool.settings.set(option.name, option.fallback);
        }
        command.parameters.push_back(option.option().optional());
    }
    command.run = [this, index](const Arguments& arguments) {
        if (current_ != index) {
            deselectFor(tools_[index], editor_.document);
        }
        current_ = index;
        for (const auto& [name, value] : arguments.entries()) {
            tools_[index].settings.set(name, value);
        }
        Q_EMIT editor_.viewChanged();
        return Value();
    };
    editor_.commands.add(command);
}

void Toolbox::refreshOptions() {
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        Tool& tool = tools_[index];
        const std::vector<Field> options = tool.optionsIn ? tool.optionsIn(editor_.world()) : tool.options;
        if (!std::ranges::equal(options, tool.options, {}, &Field::choices, &Field::choices)) {
            tool.options = options;
            addToolCommand(index);
            Q_EMIT editor_.viewChanged();
        }
    }
}

void Toolbox::addGhostCommands() {
    const auto hang = [this](const QString& refusal, const std::function<Result<Gesture>()>& make) -> Result<Value> {
        if (editor_.document.inTransaction()) {
            return fail(refusal);
        }
        return make().map([this](Gesture gesture) {
            begin(std::move(gesture));
            return Value();
        });
    };
    editor_.commands.add({.id = "edit paste",
                          .title = Text::tr("Paste"),
                          .help = Text::tr("Hangs the clipboard on the pointer, until a click puts it down."),
                          .menu = "edit/clipboard",
                          .key = "Ctrl+V",
                          .scope = KeyScope::View,
                          .run = [this, hang](const Arguments&) {
                              return hang(Text::tr("A script pastes with piece put."),
                                          [this] { return pasteGesture(editor_); });
                          }});
    editor_.commands.add(
        {.id = "prefab place",
         .title = Text::tr("Place Linked Prefab…"),
         .help = Text::tr("Hangs a linked copy of a prefab file on the pointer, until a click puts it down."),
         .parameters = {fileField(Text::tr("Corbel prefabs"), FieldType::FileToOpen, "cprefab")},
         .capability = Capability::File,
         .menu = "edit/prefab",
         .run = [this, hang](const Arguments& arguments) {
             return hang(Text::tr("A script places one with instance add."),
                         [&] { return placePrefabGesture(editor_, arguments["path"].text()); });
         }});
}

void Toolbox::addGizmoCommands() {
    const auto addCycle = [this](const char* option, const QString& title, const QString& help, const char* key) {
        const auto takeNext = [this, option](const Arguments&) {
            const QStringList choices = std::ranges::find(tools_.front().options, option, &Field::name)->choices;
            const qsizetype next = (choices.indexOf(selectSettings()[option].text()) + 1) % choices.size();
            return editor_.run({"tool select", {{option, choices[next]}}});
        };
        editor_.commands.add({.id = std::string("next ") + option,
                              .title = title,
                              .help = help,
                              .menu = "tools/gizmo",
                              .key = key,
                              .scope = KeyScope::View,
                              .run = takeNext});
    };
    addCycle("gizmo", Text::tr("Next Gizmo"), Text::tr("Goes round the gizmos that move, rotate and scale."),
             "Shift+R");
    addCycle("axes", Text::tr("World or Local Axes"),
             Text::tr("Has the gizmo follow the level's axes or the object's own."), "Shift+X");
}

void Toolbox::addCommands() {
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        addToolCommand(index);
    }
    refreshOptions();
    addGhostCommands();
    addGizmoCommands();
    editor_.commands.add({.id = "edit cancel",
                          .title = Text::tr("Cancel or Deselect"),
                          .help = Text::tr("Takes back the drag in progress, or else selects nothing."),
                          .menu = "/",
                          .key = "Esc",
                          .scope = KeyScope::View,
                          .run = [this](const Arguments&) { return editor_.run({"selection clear"}); }});
}

} // namespace corbel
