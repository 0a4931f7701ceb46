#include "tools/paste.h"

#include "core/text.h"
#include "operations/files/instance_files.h"
#include "operations/piece_links.h"
#include "operations/pieces.h"
#include "operations/view/target.h"
#include "prefabs/instance_refresh.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// The ids that the piece's outermost objects will have in `world`.
std::vector<ObjectId> idsOncePasted(const Piece& piece, const World& world) {
    const bool keepsIds = wasCutFrom(piece, world);
    std::vector<ObjectId> ids;
    ObjectId nextId = world.nextId();
    for (const ObjectId id : looseObjectsOf(piece)) {
        if (!piece.world.contains(piece.world.header(id)->parent)) {
            ids.push_back(keepsIds ? id : nextId);
        }
        ++nextId;
    }
    return ids;
}

/// `put` gets the place and the turn besides its own arguments. With `isLinked`, it makes one object.
Gesture ghostGesture(const Editor& editor, const Piece& piece, const Call& put, bool isLinked) {
    struct Ghost {
        Piece piece;
        Mm base;
        Turn turn;
        Piece shown = piece;
    };
    const auto ghost = std::make_shared<Ghost>(Ghost{piece, baseOf(piece)});
    const auto plan = [ghost, put, isLinked, &world = editor.document.committed()](const Pointer& now) {
        if (!now.aim.cell) {
            return Preview{};
        }
        const Piece& shown = ghost->shown;
        const CellPos under = now.aim.surface ? world.cellAt(now.aim.surface->point) : *now.aim.cell;
        const CellRect size = shown.world.bounds();
        const CellPos origin = under - CellPos{size.width / 2, size.depth / 2};
        // Shift stands it on the floor under the pointer; otherwise it keeps the heights that it was copied with.
        const bool isOnFloor = now.aim.hit && now.aim.hit->face.kind == FaceKind::Floor;
        const bool lands = now.shift && (isOnFloor || now.aim.surface);
        const double rise =
            snapped((lands ? now.aim.seenPoint().y - toMetres(ghost->base) : 0) + now.wheel * coarseStep);
        Call call = put;
        call.arguments.set("x", origin.x);
        call.arguments.set("z", origin.z);
        call.arguments.set("rise", rise);
        call.arguments.set("quarters", ghost->turn.quarters);
        call.arguments.set("mirror", ghost->turn.mirrored);
        Preview preview{.calls = {call}, .selection = Selection{shown.mask.moved(origin)}};
        if (isLinked) {
            preview.selection = Selection{.objects = {world.nextId()}};
        } else if (shown.mask.empty()) {
            preview.selection->objects = idsOncePasted(shown, world);
        }
        labelSize(preview.overlay, world, size.moved(origin), toMetres(ghost->base) + rise);
        return preview;
    };
    const auto intercept = [ghost](const std::string& id) {
        if (id != "edit turn" && id != "edit mirror") {
            return false;
        }
        ghost->turn = id == "edit turn" ? ghost->turn.thenQuarter() : ghost->turn.thenMirror();
        ghost->shown = turned(ghost->piece, ghost->turn);
        return true;
    };
    return Gesture{
        .title = isLinked ? Text::tr("Place Prefab") : Text::tr("Paste"),
        .hint = Text::tr(
            "Click: put it down  ·  R: turn  ·  X: mirror  ·  Wheel: raise  ·  Shift: onto this floor  ·  Esc: cancel"),
        .plan = plan,
        .intercept = intercept,
        .sticky = true};
}

} // namespace

Result<Gesture> pasteGesture(Editor& editor) {
    if (editor.clipboard.isEmpty()) {
        return fail(Text::tr("Copy something first."));
    }
    return readPrefab(editor.clipboard.toUtf8(), Text::tr("The clipboard")).map([&](const Piece& piece) {
        return ghostGesture(editor, piece, {"piece put", {{"piece", editor.clipboard}}}, false);
    });
}

Result<Gesture> placePrefabGesture(Editor& editor, const QString& path) {
    const QString folder = editor.document.folder();
    const QString name = prefabPathFrom(folder, path);
    const Result<std::optional<QString>> text = newestPrefabs(editor.world(), folder)(name);
    CORBEL_TRY(text);
    if (!*text) {
        return fail(Text::tr("The prefab “%1” is missing. Put its file back, or choose another.").arg(name));
    }
    return readPrefab((*text)->toUtf8(), name).map([&](const Piece& piece) {
        return ghostGesture(editor, piece, {"instance add", {{"prefab", name}}}, true);
    });
}

} // namespace corbel
