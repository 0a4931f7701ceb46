#include "operations/spline_commands.h"

#include "core/text.h"
#include "geometry/path.h"
#include "operations/heights.h"
#include "operations/objects.h"
#include "operations/spline_edits.h"

namespace corbel {

namespace {

using Reshape = std::function<Result<>(Spline&, const Arguments&)>;

Result<Spline> withSettings(const Spline& old, const Arguments& arguments) {
    if (arguments.has("points") && arguments["points"].list().size() % 3 != 0) {
        return fail(Text::tr("Points are three numbers each, and there are %1 numbers.")
                        .arg(arguments["points"].list().size()));
    }
    Spline spline = withArguments(old, arguments);
    std::vector<Vec3>& points = spline.points;
    if (!arguments.has("points") && spline.closed != old.closed && spline.basis == Basis::Bezier && old.isCurve() &&
        old.columns > 3) {
        // The piece that closes it has two handles of its own.
        const std::array handles{2.0 * points.back() - points.end()[-2], 2.0 * points[0] - points[1]};
        if (spline.closed) {
            points.insert(points.end(), handles.begin(), handles.end());
        } else {
            points.resize(points.size() - 2);
        }
    }
    if (old.isCurve() && !arguments.has("columns")) {
        spline.columns = std::max(static_cast<int>(points.size()), 1);
    }
    CORBEL_TRY(checkNet(spline));
    if (arguments.has("smooth") || arguments.has("points")) {
        smoothJoins(spline);
    }
    return spline;
}

Result<Value> addSpline(World& world, const Net& start, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Spline>().size() + 1));
    return withSettings(Spline(start), arguments).map([&](const Spline& spline) { return Value(world.put(spline)); });
}

Result<Value> setSplines(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Spline>(world, arguments["ids"]));
    World changed = world;
    for (const ObjectId id : idsOf(arguments["ids"])) {
        const Result<Spline> spline = withSettings(*world.find<Spline>(id), arguments);
        CORBEL_TRY(spline);
        changed.put(*spline);
    }
    world = changed;
    return {};
}

Editor::EditHandler reshaping(Reshape reshape) {
    return [reshape = std::move(reshape)](World& world, const Arguments& arguments) -> Result<Value> {
        Result<Spline> spline = splineFrom(world, arguments);
        CORBEL_TRY(spline);
        const bool wasCurve = spline->isCurve();
        CORBEL_TRY(reshape(*spline, arguments));
        CORBEL_TRY(checkPointCount(spline->basis, spline->columns, spline->closed));
        if (!wasCurve) {
            CORBEL_TRY(checkPointCount(spline->basis, spline->rows(), false));
        }
        CORBEL_TRY(checkNet(*spline));
        world.put(std::move(*spline));
        return {};
    };
}

Reshape onLine(void (*change)(Net&, int, int)) {
    return [change](Spline& spline, const Arguments& arguments) -> Result<> {
        const int axis = arguments["line"] == "row" && !spline.isCurve() ? 1 : 0;
        CORBEL_TRY(check(integerField("index", {}, 0, spline.count(axis) - 1), arguments["index"]));
        change(spline, axis, arguments["index"].integer());
        return {};
    };
}

void addSharedVerbs(Editor& editor, const std::string& noun) {
    const bool curve = noun == "curve";
    const QStringList shapes = curve ? startingShapes().mid(5) : startingShapes().mid(0, 5);
    editor.addEdit(
        {.id = noun + " make",
         .title = curve ? Text::tr("Add Curve") : Text::tr("Add Patch"),
         .help = Text::tr("Adds a starting shape that fills a box of SIZE standing on a point, and returns its id."),
         .parameters =
             withOptions<Spline>({choiceField("shape", {}, shapes), typedField("position", {}, FieldType::Point),
                                  typedField("size", {}, FieldType::Point)})},
        [](World& world, const Arguments& arguments) {
            return addSpline(world,
                             startingSpline(arguments["shape"].text(), withArguments(Spline(), arguments).basis,
                                            arguments["position"].triple(), arguments["size"].triple()),
                             arguments);
        });
    editor.addEdit({.id = noun + " set",
                    .title = Text::tr("Change Spline"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Spline>({idsField()})},
                   setSplines);
    editor.addEdit(
        {.id = noun + " move",
         .title = Text::tr("Move Control Points"),
         .help =
             Text::tr("Moves the control points with these numbers, counted from 0, and any that coincide with them."),
         .parameters = {idField(), typedField("indices", {}, FieldType::Ids), typedField("by", {}, FieldType::Point)}},
        reshaping([](Spline& spline, const Arguments& arguments) -> Result<> {
            for (const Value& index : arguments["indices"].list()) {
                CORBEL_TRY(check(integerField("indices", {}, 0, static_cast<int>(spline.points.size()) - 1), index));
            }
            movePoints(spline, integersOf(arguments["indices"]), arguments["by"].triple());
            return {};
        }));
    std::vector<Field> line{idField(), choiceField("line", {}, {"row", "column"}),
                            integerField("index", {}, 0, curvePointLimit)};
    line.erase(line.begin() + 1, line.begin() + (curve ? 2 : 1));
    editor.addEdit({.id = noun + " insert",
                    .title = Text::tr("Insert Control Points"),
                    .help = Text::tr(
                        "Adds control points after those at INDEX. A Bezier piece is cut in two, and keeps its shape."),
                    .parameters = line},
                   reshaping(onLine(insertLine)));
    editor.addEdit({.id = noun + " remove",
                    .title = Text::tr("Remove Control Points"),
                    .help = Text::tr("Takes out the control points at INDEX; of Bezier pieces, the nearest join."),
                    .parameters = line},
                   reshaping(onLine(removeLine)));
    addObjectQueries<Spline>(editor, noun, Text::tr("A dict of its properties."), {});
    editor.addQuery(noun + " list", Text::tr("The ids of them all."), {},
                    [curve](const World& world, const Arguments&) { return Value(listOf(splineIds(world, curve))); });
}

/// For the menu: they act on the selected control point.
void addLineEntries(Editor& editor) {
    for (const auto& [verb, row, title, key] : {std::tuple("insert", false, Text::tr("Insert Column or Point"), "Ins"),
                                                {"insert", true, Text::tr("Insert Row"), "Shift+Ins"},
                                                {"remove", false, Text::tr("Remove Column or Point"), "Backspace"},
                                                {"remove", true, Text::tr("Remove Row"), "Shift+Backspace"}}) {
        editor.commands.add(
            {.id = std::string("net ") + verb + (row ? "-row" : "-column"),
             .title = title,
             .help = Text::tr("Does so at the selected control point, or else in the middle."),
             .menu = "objects/net",
             .key = key,
             .scope = KeyScope::View,
             .enabled = [&editor] { return selectedSpline(editor) != nullptr; },
             .run = [&editor, id = std::string("patch ") + verb, rows = row](const Arguments&) -> Result<Value> {
                 if (!selectedSpline(editor)) {
                     return fail(Text::tr("Select a patch or a curve first."));
                 }
                 const Spline& spline = *selectedSpline(editor);
                 const std::vector<int>& points = editor.document.selection().points;
                 const int middle = (spline.rows() - 1) / 2 * spline.columns + (spline.columns - 1) / 2;
                 const int point = points.empty() ? middle : points[0];
                 return editor.run(
                     {id,
                      {{"id", spline.id},
                       {"line", rows ? "row" : "column"},
                       {"index", rows && !spline.isCurve() ? point / spline.columns : point % spline.columns}}});
             }});
    }
}

} // namespace

Result<Spline> splineFrom(const World& world, const Arguments& arguments) {
    const auto* spline = world.find<Spline>(arguments["id"].id());
    if (!spline) {
        return fail(noSuchObject(arguments["id"].id()));
    }
    return *spline;
}

const Spline* selectedSpline(const Editor& editor) {
    const std::vector<ObjectId>& objects = editor.document.selection().objects;
    if (objects.size() != 1) {
        return nullptr;
    }
    return editor.world().find<Spline>(objects[0]);
}

std::vector<ObjectId> splineIds(const World& world, bool curves) {
    std::vector<ObjectId> ids;
    for (const Spline& spline : world.all<Spline>()) {
        if (spline.isCurve() == curves) {
            ids.push_back(spline.id);
        }
    }
    return ids;
}

void addSplineCommands(Editor& editor) {
    const Field basis = propertyNamed<Spline>("basis").field;
    const Field points = propertyNamed<Spline>("points").field;
    const auto share = [](const char* name) { return numberField(name, {}, 0, 1); };
    const auto asking = [](const std::function<Value(const Spline&, const Arguments&)>& ask) {
        return [ask](const World& world, const Arguments& arguments) {
            return splineFrom(world, arguments).map([&](const Spline& spline) { return ask(spline, arguments); });
        };
    };
    editor.addEdit(
        {.id = "patch add",
         .title = Text::tr("Add Patch"),
         .help = Text::tr("Adds a patch and returns its id. POINTS is a flat list of x y z, with U varying fastest."),
         .parameters = withOptions<Spline>(
             {basis, integerField("nu", {}, 4, netSideLimit), integerField("nv", {}, 4, netSideLimit), points})},
        [](World& world, const Arguments& arguments) -> Result<Value> {
            const int wanted = 3 * arguments["nu"].integer() * arguments["nv"].integer();
            if (std::ssize(arguments["points"].list()) != wanted) {
                return fail(Text::tr("That takes %1 numbers, and there are %2.")
                                .arg(wanted)
                                .arg(arguments["points"].list().size()));
            }
            return addSpline(world, {.columns = arguments["nu"].integer()}, arguments);
        });
    editor.addQuery("patch eval", Text::tr("The point at U and V, which run from 0 to 1 over the whole surface."),
                    {idField(), share("u"), share("v")}, asking([](const Spline& spline, const Arguments& at) {
                        return evaluate(spline, at["u"].number(), at["v"].number()).position;
                    }));
    editor.addQuery("patch normal", Text::tr("The normal at U and V."), {idField(), share("u"), share("v")},
                    asking([](const Spline& spline, const Arguments& at) {
                        return normalAt(spline, at["u"].number(), at["v"].number());
                    }));
    editor.addEdit({.id = "curve add",
                    .title = Text::tr("Add Curve"),
                    .help = Text::tr("Adds a curve and returns its id. POINTS is a flat list of x y z."),
                    .parameters = withOptions<Spline>({basis, points})},
                   [](World& world, const Arguments& arguments) {
                       return addSpline(world, {.columns = 1, .points = {Vec3()}}, arguments);
                   });
    editor.addEdit({.id = "curve extend",
                    .title = Text::tr("Extend Curve"),
                    .help = Text::tr("Has it go on to a point."),
                    .parameters = {idField(), typedField("position", {}, FieldType::Point)}},
                   reshaping([](Spline& spline, const Arguments& arguments) -> Result<> {
                       if (!spline.isCurve()) {
                           return fail(Text::tr("This is a patch, not a curve."));
                       }
                       extendCurve(spline, arguments["position"].triple());
                       return {};
                   }));
    editor.addQuery(
        "curve eval", Text::tr("The point at T, which runs from 0 to 1 over the whole curve."), {idField(), share("t")},
        asking([](const Spline& spline, const Arguments& at) { return evaluate(spline, at["t"].number()).position; }));
    editor.addQuery("curve length", Text::tr("Its length in metres."), {idField()},
                    asking([](const Spline& spline, const Arguments&) { return Path(spline).length(); }));
    editor.addQuery(
        "curve along", Text::tr("The point so many metres along it."),
        {idField(), numberField("metres", {}, -1e6, 1e6)},
        asking([](const Spline& spline, const Arguments& at) { return Path(spline).at(at["metres"].number()); }));
    addLineEntries(editor);
    addSharedVerbs(editor, "patch");
    addSharedVerbs(editor, "curve");
}

} // namespace corbel
