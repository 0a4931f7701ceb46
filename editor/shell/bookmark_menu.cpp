#include "shell/bookmark_menu.h"

#include "core/text.h"
#include "operations/objects.h"

#include <QMenu>

namespace corbel {

void addBookmarkMenu(QWidget& window, Workspace& workspace, CommandActions& actions) {
    auto* menu = new QMenu(Text::tr("Go to Bookmark"), &window);
    menu->setObjectName("bookmarks");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] {
        const World& world = workspace.editor.world();
        menu->clear();
        for (const Bookmark& bookmark : world.all<Bookmark>()) {
            menu->addAction(titleOf(world, bookmark.id).replace('&', "&&"), menu, [&workspace, id = bookmark.id] {
                workspace.trigger({"bookmark go", {{"id", id}}});
            });
        }
        if (menu->isEmpty()) {
            menu->addAction(Text::tr("The level has no bookmarks. Add one in the View menu."))->setEnabled(false);
        }
    });
    actions.addSubmenu("view/bookmarks", menu);
}

} // namespace corbel
