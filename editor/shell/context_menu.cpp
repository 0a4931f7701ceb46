#include "shell/context_menu.h"

#include "document/kind_editing.h"
#include "operations/view/target.h"

#include <QMenu>

namespace corbel {

namespace {

using MenuGroups = std::vector<std::vector<std::string>>;

MenuGroups groupsForCells() {
    return {{"sculpt solid", "sculpt open", "sculpt diagonal", "sculpt sky"},
            {"brush apply", "brush flood", "brush pick"},
            {"place light", "place start"},
            {"selection connected", "edit copy", "edit paste"},
            {"view hide", "view isolate", "view cut"}};
}

MenuGroups groupsForObject(const World& world, ObjectId id) {
    std::vector<std::string> own;
    visitWithEditing(world, id, [&](const auto& editing, const auto&) { own = editing.menu; });
    return {own,
            {"place drop", "edit turn", "edit delete"},
            {"edit group", "arrange row", "prefab link"},
            {"view hide", "view isolate", "arrange lock"},
            {"edit cut", "edit copy", "camera frame", "panel inspector"}};
}

} // namespace

void showContextMenu(Editor& editor, const CommandActions& actions, QWidget& window, const QPoint& global) {
    const ObjectId object = clickedObject(editor, editor.aim.object);
    if (object != 0 && !editor.document.selection().has(object)) {
        editor.document.select({.objects = {object}});
    }
    auto* menu = new QMenu(&window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const MenuGroups groups = object != 0 ? groupsForObject(editor.world(), object) : groupsForCells();
    for (const std::vector<std::string>& group : groups) {
        menu->addSeparator();
        for (const std::string& id : group) {
            menu->addAction(actions.action(id));
        }
    }
    menu->popup(global);
}

} // namespace corbel
