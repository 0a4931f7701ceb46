// Camera bookmarks in the editor.
#include "document/kind_editing.h"
#include "operations/objects.h"

namespace corbel {

namespace {

Result<Value> addBookmark(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Bookmark>().size() + 1));
    return world.put(withArguments(Bookmark(), arguments));
}

Result<Value> goToBookmark(Editor& editor, ObjectId id) {
    const Bookmark* bookmark = editor.world().find<Bookmark>(id);
    if (!bookmark) {
        return fail(noSuchObject(id));
    }
    Q_EMIT editor.notice(titleOf(editor.world(), id));
    return editor.run(
        {"camera set", {{"position", bookmark->position}, {"yaw", bookmark->yaw}, {"pitch", bookmark->pitch}}});
}

/// The one after that which the camera is at, or else the first.
Result<Value> goToNextBookmark(Editor& editor) {
    const std::vector<Bookmark>& all = editor.world().all<Bookmark>();
    if (all.empty()) {
        return fail(Text::tr("The level has no bookmarks. Add one in the View menu."));
    }
    const auto isHere = [&camera = editor.camera](const Bookmark& bookmark) {
        return bookmark.position == camera.eye && wrapDegrees(bookmark.yaw) == camera.yaw &&
               bookmark.pitch == camera.pitch;
    };
    const auto here = std::ranges::find_if(all.rbegin(), all.rend(), isHere);
    const bool startsOver = here == all.rend() || here == all.rbegin();
    return goToBookmark(editor, startsOver ? all.front().id : here.base()->id);
}

void addBookmarkCommands(Editor& editor) {
    editor.addEdit({.id = "bookmark add",
                    .title = Text::tr("Add Bookmark"),
                    .help = Text::tr("Adds a place for the camera, and returns its id."),
                    .parameters = withOptions<Bookmark>({propertyNamed<Bookmark>("position").field})},
                   addBookmark);
    editor.addEdit({.id = "bookmark set",
                    .title = Text::tr("Change Bookmark"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Bookmark>({idsField()})},
                   setObjects<Bookmark>);
    addObjectQueries<Bookmark>(editor, "bookmark", Text::tr("A dict of its properties."),
                               Text::tr("The ids of them all."));
    editor.commands.add(
        {.id = "bookmark go",
         .help = Text::tr("Puts the camera at a bookmark."),
         .parameters = {idField()},
         .run = [&editor](const Arguments& arguments) { return goToBookmark(editor, arguments["id"].id()); }});
    editor.commands.add(
        {.id = "bookmark here",
         .title = Text::tr("Add Bookmark…"),
         .help = Text::tr("Keeps the camera's place in the level, under a name."),
         .parameters = {propertyNamed<Bookmark>("name").field},
         .menu = "view/bookmarks",
         .key = "Ctrl+B",
         .suggest =
             [&editor] {
                 return Arguments{{"name", Text::tr("View %1").arg(editor.world().all<Bookmark>().size() + 1)}};
             },
         .run =
             [&editor](Arguments arguments) {
                 arguments.set("position", snapped(editor.camera.eye));
                 arguments.set("yaw", snapped(editor.camera.yaw));
                 arguments.set("pitch", snapped(editor.camera.pitch));
                 return editor.run({"bookmark add", arguments});
             }});
    editor.commands.add({.id = "bookmark next",
                         .title = Text::tr("Next Bookmark"),
                         .help = Text::tr("Takes the camera round the level's bookmarks."),
                         .menu = "view/bookmarks",
                         .key = "Ctrl+Shift+B",
                         .run = [&editor](const Arguments&) { return goToNextBookmark(editor); }});
}

} // namespace

template <>
const KindEditing<Bookmark>& editingOf() {
    static const KindEditing<Bookmark> editing{
        .icon = "bookmark",
        .noun = [](const World&, const Bookmark&) { return Text::tr("Bookmark"); },
        .plural = Text::tr("Bookmarks: %1"),
        .setCommand = "bookmark set",
        .addCommands = addBookmarkCommands,
        .openCommand = "bookmark go",
    };
    return editing;
}

} // namespace corbel
