#include "tools/paste.h"

#include "core/text.h"
#include "operations/piece_links.h"
#include "operations/pieces.h"
#include "operations/view/target.h"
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

} // namespace

Result<Gesture> pasteGesture(Editor& editor) {
    if (editor.clipboard.isEmpty()) {
        return fail(Text::tr("Copy something first."));
    }
    const Result<Piece> piece = readPrefab(editor.clipboard.toUtf8(), Text::tr("The clipboard"));
    CORBEL_TRY(piece);
    struct Ghost {
        Piece piece;
        Mm base;
        Turn turn;
        Piece shown = piece;
    };
    const auto ghost = std::make_shared<Ghost>(Ghost{*piece, baseOf(*piece)});
    const auto plan = [ghost, text = editor.clipboard, &world = editor.document.committed()](const Pointer& now) {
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
        Preview preview{{{"piece put",
                          {{"x", origin.x},
                           {"z", origin.z},
                           {"piece", text},
                           {"rise", rise},
                           {"quarters", ghost->turn.quarters},
                           {"mirror", ghost->turn.mirrored}}}},
                        {},
                        Selection{shown.mask.moved(origin)}};
        if (shown.mask.empty()) {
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
        .title = Text::tr("Paste"),
        .hint = Text::tr(
            "Click: put it down  ·  R: turn  ·  X: mirror  ·  Wheel: raise  ·  Shift: onto this floor  ·  Esc: cancel"),
        .plan = plan,
        .intercept = intercept,
        .sticky = true};
}

} // namespace corbel
