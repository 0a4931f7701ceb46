// The Light menu, and the baked light as scripts see it.
#include "bake/live_bake.h"
#include "core/text.h"

namespace corbel {

namespace {

Value describeStatus(const LiveBake& bake) {
    const BakeStatus status = bake.status();
    return List{"state",   std::array{"draft", "baking", "stale", "fresh", "refused"}[static_cast<int>(status.state)],
                "quality", bakeQualityWords()[static_cast<int>(bake.quality())],
                "done",    status.state == BakeStatus::State::Fresh ? 1.0 : status.done,
                "texels",  static_cast<int>(status.size.texels)};
}

Result<Value> sampleLight(LiveBake& bake, const Arguments& arguments) {
    const Vec3& normal = arguments["normal"].triple();
    if (normal == Vec3()) {
        return fail(Text::tr("A normal cannot be zero."));
    }
    const std::optional<Vec3> light = bake.sample(arguments["point"].triple(), glm::normalize(normal));
    if (!light) {
        return fail(Text::tr("There is no surface at that point that faces that way. “ray cast” finds one."));
    }
    return glm::round(*light * 1e7) / 1e7;
}

} // namespace

void addBakeCommands(Editor& editor, LiveBake& bake) {
    const auto does = [](auto act) {
        return [act](const Arguments&) {
            act();
            return Value();
        };
    };
    const std::array titles{Text::tr("Draft Light"), Text::tr("Preview Light"), Text::tr("Final Light")};
    const std::array helps{Text::tr("Shows direct light at one lumel a cell, and bakes nothing."),
                           Text::tr("Bakes with a quarter of the samples, and follows every edit."),
                           Text::tr("Bakes with all the samples, and follows every edit.")};
    for (int index = 0; index < std::ssize(titles); ++index) {
        const auto quality = static_cast<BakeQuality>(index);
        editor.commands.add({.id = "bake " + bakeQualityWords()[index].toStdString(),
                             .title = titles[index],
                             .help = helps[index],
                             .menu = "light/quality",
                             .key = quality == BakeQuality::Final ? "Ctrl+L" : "",
                             .checked = [&bake, quality] { return bake.quality() == quality; },
                             .run = does([&bake, quality] { bake.setQuality(quality); })});
    }
    editor.commands.add({.id = "bake all",
                         .title = Text::tr("Rebake All"),
                         .help = Text::tr("Bakes the whole level again, in the background."),
                         .menu = "light/bake",
                         .run = does([&bake] { bake.rebake(); })});
    editor.commands.add({.id = "bake selection",
                         .title = Text::tr("Rebake Selection"),
                         .help = Text::tr("Bakes the selected cells again, and what their light falls on."),
                         .menu = "light/bake",
                         .enabled = [&editor] { return !editor.document.selection().cells.empty(); },
                         .run = [&](const Arguments&) -> Result<Value> {
                             if (editor.document.selection().cells.empty()) {
                                 return fail(Text::tr("Select some cells first."));
                             }
                             bake.rebake(editor.document.selection().cells);
                             return {};
                         }});
    editor.commands.add({.id = "bake cancel",
                         .title = Text::tr("Cancel Bake"),
                         .help = Text::tr("Stops baking until the next edit. What is baked so far stays."),
                         .menu = "light/bake",
                         .run = does([&bake] { bake.cancel(); })});
    editor.commands.add({.id = "bake wait",
                         .help = Text::tr("Bakes whatever is not baked yet, and returns when that is done."),
                         .run = [&bake](const Arguments&) { return bake.wait().map([] { return Value(); }); }});
    editor.addQuery(
        "bake status",
        Text::tr("A dict of the state (draft, baking, stale, fresh or refused), the quality, the share that "
                 "is done, and the number of texels."),
        {}, [&bake](const World&, const Arguments&) { return describeStatus(bake); });
    editor.addQuery("light sample",
                    Text::tr("The light at a point of the surface with that normal, before material colour and "
                             "exposure. Where nothing is baked it is the draft's."),
                    {typedField("point", {}, FieldType::Point), typedField("normal", {}, FieldType::Point)},
                    [&bake](const World&, const Arguments& arguments) { return sampleLight(bake, arguments); });
}

} // namespace corbel
