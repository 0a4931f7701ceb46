// The `clip` commands: renaming, trimming, splitting and leaving out a model's clips.
#include "commands/script_text.h"
#include "core/text.h"
#include "importing/model_shelf.h"

namespace corbel {

namespace {

/// The cut behind the clip that the arguments name. A whole take gets one.
Result<std::vector<Clip>::iterator> cutOf(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const Clip* clip = model.findClip(arguments["clip"].text());
    if (!clip) {
        return fail(
            Text::tr("The model has no clip “%1”. “model get” lists what it has.").arg(arguments["clip"].text()));
    }
    const auto cut = std::ranges::find_if(
        edits.cuts, [&](const Clip& each) { return each.name == clip->name && each.take == clip->take; });
    if (cut != edits.cuts.end()) {
        return cut;
    }
    return edits.cuts.insert(cut, {clip->name, clip->take});
}

Result<> checkCut(const Model& model, const Clip& cut, bool renamed) {
    const double length = std::ranges::find(model.content().takes, cut.take, &Take::name)->duration;
    if (cut.name.trimmed().isEmpty() || (renamed && std::ranges::count(model.clips(), cut.name, &Clip::name) > 0)) {
        return fail(Text::tr("A clip needs a name that no other has."));
    }
    if (length > 0 && cut.from >= std::min(cut.to, length)) {
        return fail(Text::tr("A clip must end after it starts, and its take is %1 s long.").arg(length));
    }
    return {};
}

Result<> setClip(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    return cutOf(model, edits, arguments).and_then([&](std::vector<Clip>::iterator cut) -> Result<> {
        const Clip before = std::exchange(*cut, withArguments(*cut, arguments));
        CORBEL_TRY(checkCut(model, *cut, before.name != cut->name));
        const double length = std::ranges::find(model.content().takes, cut->take, &Take::name)->duration;
        const bool setsLoop = arguments.has("loop-from") || arguments.has("loop-to");
        if (setsLoop && std::max(cut->from, cut->loopFrom) >= std::min({cut->loopTo, cut->to, length})) {
            return fail(Text::tr("A loop must end after it starts, and lie within its clip."));
        }
        return {};
    });
}

Result<> setEvents(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const auto cut = cutOf(model, edits, arguments);
    CORBEL_TRY(cut);
    const Field timeField = numberField(
        "time", {}, 0, std::ranges::find(model.content().takes, (*cut)->take, &Take::name)->duration + 1e-3);
    const List& pairs = arguments["events"].list();
    std::vector<ClipEvent>& events = (*cut)->events;
    events.clear();
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        const Result<Value> time = readChecked(timeField, pairs[index].text());
        CORBEL_TRY(time);
        if (!pairs[index + 1].text().isEmpty()) {
            events.push_back({time->number(), pairs[index + 1].text()});
        }
    }
    std::ranges::stable_sort(events, {}, &ClipEvent::time);
    return {};
}

Result<> splitClip(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    return cutOf(model, edits, arguments).and_then([&](std::vector<Clip>::iterator cut) -> Result<> {
        Clip second = *cut;
        for (int copy = 2; std::ranges::count(model.clips(), second.name, &Clip::name) > 0; ++copy) {
            second.name = cut->name + ' ' + QString::number(copy);
        }
        second.from = cut->to = cut->from + arguments["time"].number();
        if (!checkCut(model, *cut, false) || !checkCut(model, second, false)) {
            return fail(Text::tr("A clip can be split only between its start and its end."));
        }
        edits.cuts.insert(cut + 1, second);
        return {};
    });
}

Result<> removeClip(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    return cutOf(model, edits, arguments).map([&](std::vector<Clip>::iterator cut) {
        if (std::ranges::count(edits.cuts, cut->take, &Clip::take) == 1) {
            edits.skippedTakes.append(cut->take);
        }
        edits.cuts.erase(cut);
    });
}

Result<> useTake(const Model& model, ModelEdits& edits, const Arguments& arguments) {
    const QString& take = arguments["take"].text();
    if (std::ranges::count(model.content().takes, take, &Take::name) == 0) {
        return fail(Text::tr("The model has no clip “%1”. “model get” lists what it has.").arg(take));
    }
    if (arguments["used"].flag()) {
        edits.skippedTakes.removeAll(take);
    } else if (!edits.skippedTakes.contains(take)) {
        edits.skippedTakes.append(take);
    }
    return {};
}

} // namespace

void addClipCommands(Editor& editor, ModelShelf& shelf) {
    const auto seconds = [](const char* name) { return numberField(name, {}, 0, 1e6, Text::tr("s")); };
    addModelEdit(
        editor, shelf, "clip set",
        Text::tr("Renames a clip, trims it, or sets its loop, its fade and what becomes of its travel. Times are "
                 "seconds into its take."),
        withOptions<Clip>({textField("clip")}), setClip);
    addModelEdit(editor, shelf, "clip events",
                 Text::tr("Replaces a clip's events with a list of times into its take, each followed by a name."),
                 {textField("clip"), typedField("events", {}, FieldType::Pairs)}, setEvents);
    addModelEdit(editor, shelf, "clip split", Text::tr("Cuts a clip in two, that many seconds from its start."),
                 {textField("clip"), seconds("time")}, splitClip);
    addModelEdit(editor, shelf, "clip remove", Text::tr("Removes a clip. The model's file keeps its take."),
                 {textField("clip")}, removeClip);
    addModelEdit(editor, shelf, "clip take", Text::tr("Uses or leaves out one of the animations that were imported."),
                 {textField("take"), flagField("used", {})}, useTake);
}

} // namespace corbel
