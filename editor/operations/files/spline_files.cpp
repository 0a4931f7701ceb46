// Patches and curves from and to text files of control points.
#include "core/text.h"
#include "formats/files.h"
#include "formats/point_file.h"
#include "operations/spline_commands.h"

namespace corbel {
namespace {

Call callThatAdds(const Net& net) {
    const Value basis = propertyNamed<Spline>("basis").get(Spline(net));
    const List points = numbersOf(net.points);
    if (net.isCurve()) {
        return {"curve add", {{"basis", basis}, {"points", points}, {"closed", net.closed}}};
    }
    return {"patch add", {{"basis", basis}, {"points", points}, {"nu", net.columns}, {"nv", net.rows()}}};
}

void addReadAndWrite(Editor& editor, const std::string& noun) {
    const bool curve = noun == "curve";
    const QString files = Text::tr("Control points");
    editor.commands.add({.id = noun + " read",
                         .title = curve ? Text::tr("Curve from a Text File…") : Text::tr("Patch from a Text File…"),
                         .help = Text::tr("Adds one with the control points in a file, and returns its id. The options "
                                          "are for a file that does not say."),
                         .parameters = {fileField(files, FieldType::FileToOpen, "txt csv tsv"),
                                        propertyNamed<Spline>("basis").field.option().optional("bezier"),
                                        propertyNamed<Spline>("columns").field.option().optional()},
                         .capability = Capability::File,
                         .menu = "objects/files",
                         .run = [&editor, curve](const Arguments& arguments) -> Result<Value> {
                             const QString& path = arguments["path"].text();
                             const Result<Net> read = readText(path, 16 * megabyte).and_then([&](const QString& text) {
                                 return readPoints(text, path,
                                                   {curve, withArguments(Spline(), arguments).basis,
                                                    arguments.has("columns") ? arguments["columns"].integer() : 0});
                             });
                             CORBEL_TRY(read);
                             return editor.run(callThatAdds(*read)).map([&](const Value& id) {
                                 editor.document.select({.objects = {id.id()}});
                                 return id;
                             });
                         }});
    editor.commands.add({.id = noun + " write",
                         .help = Text::tr("Writes its control points to a text file."),
                         .parameters = {idField(), fileField(files, FieldType::FileToSave, "txt"), replaceField()},
                         .capability = Capability::File,
                         .run = [&editor](const Arguments& arguments) {
                             return splineFrom(editor.world(), arguments)
                                 .and_then([&](const Spline& spline) {
                                     return writeOutput(outputOf(arguments, editor.document.path()),
                                                        writePoints(spline).toUtf8());
                                 })
                                 .map([] { return Value(); });
                         }});
}

} // namespace

void addPointFileCommands(Editor& editor) {
    editor.commands.add(
        {.id = "net write",
         .title = Text::tr("Write Control Points…"),
         .help = Text::tr("Writes those of the selected patch or curve to a text file."),
         .parameters = {fileField(Text::tr("Control points"), FieldType::FileToSave, "txt"), replaceField()},
         .capability = Capability::File,
         .menu = "objects/files",
         .enabled = [&editor] { return selectedSpline(editor) != nullptr; },
         .run =
             [&editor](const Arguments& arguments) {
                 return editor.run({"patch write",
                                    {{"id", selectedSpline(editor) ? selectedSpline(editor)->id : 0},
                                     {"path", arguments["path"]},
                                     {"replace", arguments["replace"]}}});
             }});
    addReadAndWrite(editor, "patch");
    addReadAndWrite(editor, "curve");
}

} // namespace corbel
