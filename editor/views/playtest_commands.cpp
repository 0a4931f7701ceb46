// The commands that list, show and review recorded runs.
#include "core/text.h"
#include "game/runs/trail_file.h"
#include "views/playtests.h"

namespace corbel {

namespace {

Value describeRun(const Run& run) {
    List mishaps;
    for (const Mishap& mishap : run.mishaps) {
        mishaps.emplace_back(
            List{"kind", mishapWords[static_cast<int>(mishap.kind)], "time", mishap.time, "position", mishap.place});
    }
    return List{"seconds", run.seconds, "finished", run.isFinished,
                "mishaps", mishaps,     "path",     trailValue(trailOf(run.path))};
}

Result<Value> closeNoteNamed(Playtests& playtests, const Arguments& arguments) {
    for (const Note& note : playtests.notes()) {
        if (arguments["note"] == QFileInfo(note.path).completeBaseName()) {
            CORBEL_TRY(closeNote(note));
            playtests.scan();
            return {};
        }
    }
    return fail(Text::tr("There is no note “%1”. “playtest list” names the runs, and “playtest notes” the notes.")
                    .arg(arguments["note"].text()));
}

void addRunQueries(Editor& editor, Playtests& playtests) {
    editor.addQuery(
        "play trail", Text::tr("The path of the last playtest: a list of stretches, each a list of points."), {},
        [&playtests](const World&, const Arguments&) {
            return trailValue(playtests.runs().empty() ? Trail() : trailOf(playtests.runs().rbegin()->second.path));
        });
    editor.addQuery("playtest list", Text::tr("The names of the level's recorded runs, the oldest first."), {},
                    [&playtests](const World&, const Arguments&) {
                        playtests.scan();
                        return Value(listOf(QMap(playtests.runs()).keys()));
                    });
    editor.addQuery(
        "playtest get", Text::tr("A dict of a run's seconds, whether it finished, its mishaps and its path."),
        {textField("run")}, [&playtests](const World&, const Arguments& arguments) -> Result<Value> {
            if (!playtests.runs().contains(arguments["run"].text())) {
                return fail(
                    Text::tr("There is no run “%1”. “playtest list” names the runs, and “playtest notes” the notes.")
                        .arg(arguments["run"].text()));
            }
            return describeRun(playtests.runs().at(arguments["run"].text()));
        });
    editor.addQuery("playtest notes", Text::tr("The testers' open notes, each a dict of its name, text and position."),
                    {}, [&playtests](const World&, const Arguments&) {
                        playtests.scan();
                        List notes;
                        for (const Note& note : playtests.notes()) {
                            notes.emplace_back(List{"name", QFileInfo(note.path).completeBaseName(), "text", note.text,
                                                    "position", snapped(note.camera.eye)});
                        }
                        return Value(notes);
                    });
}

} // namespace

void Playtests::addCommands() {
    const auto done = [](const Result<>& result) { return result.map([] { return Value(); }); };
    Registry& commands = editor_.commands;
    addRunQueries(editor_, *this);
    commands.add({.id = "playtest show",
                  .help = Text::tr("Lays a run over both views, or with no name none."),
                  .parameters = {textField("run").optional("")},
                  .run = [=, this](const Arguments& arguments) { return done(choose(arguments["run"].text())); }});
    commands.add({.id = "playtest seek",
                  .help = Text::tr("Shows the game as the tester saw it at that moment of the run."),
                  .parameters = {numberField("seconds", {}, 0, 1e6)},
                  .run = [=, this](const Arguments& arguments) { return done(seek(arguments["seconds"].number())); }});
    commands.add({.id = "playtest leave",
                  .title = Text::tr("End the Review"),
                  .help = Text::tr("Shows the level as it is being edited again."),
                  .menu = "play/trail",
                  .enabled = [this] { return review_.has_value(); },
                  .run =
                      [this](const Arguments&) {
                          endReview();
                          return Value();
                      }});
    commands.add({.id = "playtest delete",
                  .title = Text::tr("Delete the Run"),
                  .help = Text::tr("Deletes a run's file."),
                  .parameters = {textField("run")},
                  .capability = Capability::File,
                  .run = [=, this](const Arguments& arguments) { return done(remove(arguments["run"].text())); }});
    commands.add({.id = "playtest close-note",
                  .help = Text::tr("Takes a note off the list. Its picture goes into the folder “done”."),
                  .parameters = {textField("note")},
                  .capability = Capability::File,
                  .run = std::bind_front(closeNoteNamed, std::ref(*this))});
}

} // namespace corbel
