// The Wall tool: clicks lay a path, one segment and one undo step each. A drag makes a rectangle or a circle.

#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

constexpr double arcStep = 15;
constexpr double closingPixels = 10;

/// The options of `wall add` for a wall that starts at a point.
Arguments wallOptions(const Editor& editor, const Arguments& settings, const Vec3& start, int wheel = 0) {
    const double height = std::max(settings["height"].number() + wheel * coarseStep, coarseStep);
    return {{"bottom", start.y},
            {"top", snapped(start.y + height)},
            {"thickness", settings["thickness"]},
            {"material", editor.brush},
            {"floor", settings["floor"]}};
}

void labelSegment(Overlay& overlay, const Vec3& from, const Vec3& to, double arc) {
    QString text = metresText(snapped(glm::distance(from, to)));
    if (arc != 0) {
        text = Text::tr("%1, curved by %2°").arg(text, QLocale().toString(std::abs(arc)));
    }
    overlay.labels.push_back({(from + to) / 2.0, text});
    overlay.handles.insert(overlay.handles.end(), {{from, selectedColour, 4}, {to, selectedColour, 5}});
}

/// A path as far as it has been laid.
struct LaidPath {
    ObjectId id = 0; ///< Of its wall, once it has a segment.
    std::vector<Vec3> points;
    List arcs;

    List numbers() const {
        List all;
        for (const Vec3& point : points) {
            all.insert(all.end(), {point.x, point.z});
        }
        return all;
    }
};

Gesture layingNextSegment(Editor& editor, const Arguments& settings, const LaidPath& laid) {
    const auto latest = std::make_shared<LaidPath>();
    const auto bend = std::make_shared<double>(settings["form"] == "arc" ? 90 : 0);
    const auto plan = [=, &editor](const Pointer& now) {
        const Vec3& last = laid.points.back();
        const double arc = std::clamp(*bend + now.wheel * arcStep, -330.0, 330.0);
        const bool closes =
            (laid.points.size() > 2 || (laid.points.size() == 2 && (arc != 0 || laid.arcs[0] != 0.0))) &&
            now.pick.pixelsFrom(laid.points[0]) < closingPixels;
        const Vec3 point = closes ? laid.points[0] : snappedOnLevel(now, last.y);
        Preview preview;
        preview.overlay.handles.push_back({laid.points[0], hoverColour, closes ? 8.0F : 5.0F});
        if (!now.dragged || point == last || now.pick.pixelsFrom(last) < closingPixels / 2) {
            return preview;
        }
        *latest = laid;
        latest->points.push_back(point);
        latest->arcs.emplace_back(arc);
        Arguments arguments = laid.id == 0 ? wallOptions(editor, settings, last) : Arguments{{"ids", List{laid.id}}};
        arguments.set("points", latest->numbers());
        arguments.set("arcs", latest->arcs);
        preview.calls = {{laid.id == 0 ? "wall add" : "wall set", arguments}};
        preview.selection = Selection{.objects = {laid.id == 0 ? editor.document.committed().nextId() : laid.id}};
        labelSegment(preview.overlay, last, point, arc);
        return preview;
    };
    const auto next = [=, &editor](const Value& made) -> std::optional<Gesture> {
        if (latest->points.back() == latest->points.front()) {
            return std::nullopt;
        }
        latest->id = laid.id == 0 ? made.id() : laid.id;
        return layingNextSegment(editor, settings, *latest);
    };
    const auto intercept = [bend](const std::string& id) {
        *bend = id == "edit turn" ? 0 - *bend : *bend;
        return id == "edit turn";
    };
    return {.title = Text::tr("Add Wall"),
            .hint = Text::tr(
                "Click: next corner  ·  First corner: close  ·  Wheel: curve  ·  R: curve the other way  ·  Esc: end"),
            .plan = plan,
            .next = next,
            .intercept = intercept,
            .sticky = true};
}

/// A rectangle's corners snap to those of cells, so that floors and stairs, which are made of cells, fit inside it.
/// With Shift they snap as other masonry does.
Vec3 cornerOfRoom(const Editor& editor, const Pointer& pointer, double height) {
    Pointer exact = pointer;
    exact.control = true;
    const double step = pointer.control || pointer.shift ? buildingStep(pointer) : editor.world().cellSize();
    return atHeight(ground(snapped(snappedOnLevel(exact, height), step)), height);
}

Preview addingRing(const Editor& editor, Arguments arguments, const Vec3& middle, const QString& size) {
    arguments.set("closed", true);
    Preview preview{{{"wall add", arguments}}, {}, Selection{.objects = {editor.document.committed().nextId()}}};
    preview.overlay.labels.push_back({middle, size});
    return preview;
}

/// The wall stands around what is dragged, which is the room inside it.
Preview planRectangle(const Editor& editor, const Arguments& settings, const Pointer& press, double bottom,
                      const Pointer& now) {
    const Vec3 start = cornerOfRoom(editor, press, bottom);
    const Vec3 end = cornerOfRoom(editor, now, bottom);
    const Vec2 size = ground(end - start);
    if (!now.dragged || size.x == 0 || size.y == 0) {
        return selectingMasonry(press);
    }
    const Vec3 outward = atHeight(glm::sign(size) * (settings["thickness"].number() / 2), 0);
    const Vec3 from = snapped(start - outward);
    const Vec3 to = snapped(end + outward);
    Arguments arguments = wallOptions(editor, settings, start, now.wheel);
    arguments.set("points", List{from.x, from.z, from.x, to.z, to.x, to.z, to.x, from.z});
    return addingRing(editor, arguments, (start + end) / 2.0,
                      Text::tr("%1 × %2").arg(metresText(std::abs(size.x)), metresText(std::abs(size.y))));
}

Preview planCircle(const Editor& editor, const Arguments& settings, const Pointer& press, const Vec3& middle,
                   const Pointer& now) {
    const double radius = snapped(glm::distance(middle, snappedOnLevel(now, middle.y)), buildingStep(now));
    if (!now.dragged || radius == 0) {
        return selectingMasonry(press);
    }
    Arguments arguments = wallOptions(editor, settings, middle, now.wheel);
    arguments.set("points", List{middle.x + radius, middle.z, middle.x - radius, middle.z});
    arguments.set("arcs", List{180.0, 180.0});
    return addingRing(editor, arguments, middle, Text::tr("Radius %1").arg(metresText(radius)));
}

Gesture draggingRing(const Editor& editor, const Arguments& settings, const Pointer& press, const Vec3& start) {
    const auto plan = [=, &editor](const Pointer& now) {
        if (settings["form"] == "circle") {
            return planCircle(editor, settings, press, start, now);
        }
        return planRectangle(editor, settings, press, start.y, now);
    };
    QString hint = Text::tr("Wheel: height  ·  Esc: cancel");
    if (settings["form"] == "rectangle") {
        hint = Text::tr("Wheel: height  ·  Shift: fine steps  ·  Esc: cancel");
    }
    return {.title = Text::tr("Add Wall"), .hint = hint, .plan = plan};
}

std::optional<Gesture> pressWall(Editor& editor, const Arguments& settings, const Pointer& press) {
    const std::optional<Vec3> start = footingAt(editor, press);
    if (!start) {
        return std::nullopt;
    }
    if (settings["form"] == "rectangle" || settings["form"] == "circle") {
        return draggingRing(editor, settings, press, *start);
    }
    return layingNextSegment(editor, settings, {.points = {*start}});
}

void hoverWall(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (std::optional<Vec3> start = footingAt(editor, pointer)) {
        if (settings["form"] == "rectangle") {
            start = cornerOfRoom(editor, pointer, start->y);
        }
        overlay.handles.push_back({*start, guideColour, 4});
        overlay.lines.push_back({*start, *start + Vec3(0, settings["height"].number(), 0), guideColour});
    }
}

} // namespace

Tool wallTool() {
    const Field form = titledChoiceField("form", Text::tr("Makes"),
                                         {{"path", Text::tr("Path")},
                                          {"arc", Text::tr("Arcs")},
                                          {"rectangle", Text::tr("Rectangle")},
                                          {"circle", Text::tr("Circle")}});
    return {.id = "wall",
            .title = Text::tr("Wall"),
            .hint = Text::tr("Click the corners of a path, or drag a rectangle or a circle"),
            .key = "Shift+L",
            .options = {form.optional("path"), lengthField("height", Text::tr("Height"), coarseStep, 100).optional(3.0),
                        propertyNamed<Wall>("thickness").field.optional(Wall().thickness),
                        propertyNamed<Wall>("floor").field.optional(true)},
            .press = pressWall,
            .hover = hoverWall};
}

} // namespace corbel
