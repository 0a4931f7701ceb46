#include "views/comparison.h"

#include "core/text.h"
#include "formats/world_file.h"
#include "operations/heights.h"
#include "operations/merging/git.h"
#include "operations/objects.h"
#include "tools/highlights.h"
#include "world/objects/family.h"

#include <QFileInfo>

namespace corbel {

namespace {

/// More are listed but not marked, so that a frame stays quick.
constexpr std::size_t mostMarked = 2000;

} // namespace

Comparison::Comparison(Editor& editor) : editor_(editor) {
    connect(&editor.document, &Document::replaced, this, &Comparison::stop);
    connect(&editor.document, &Document::stateChanged, this, [this] {
        if (other_) {
            isStale_ = true;
            Q_EMIT changed();
        }
    });
}

void Comparison::addCommands() {
    editor_.commands.add(
        {.id = "compare file",
         .title = Text::tr("Compare With File…"),
         .help = Text::tr("Marks and lists what has changed since another version of the level."),
         .parameters = {fileField(Text::tr("Corbel worlds"), FieldType::FileToOpen, "corbel")},
         .capability = Capability::File,
         .menu = "file/team",
         .run = [this](const Arguments& arguments) { return compareWithFile(arguments["path"].text()); }});
    editor_.commands.add(
        {.id = "compare revision",
         .title = Text::tr("Compare With Git Revision…"),
         .help = Text::tr("Marks and lists what has changed since a commit, a branch or a tag."),
         .parameters = {textField("revision", Text::tr("Revision"))},
         .capability = Capability::File,
         .menu = "file/team",
         .suggest =
             [] {
                 return Arguments{{"revision", "HEAD"}};
             },
         .run = [this](const Arguments& arguments) { return compareWithRevision(arguments["revision"].text()); }});
    editor_.commands.add({.id = "compare stop",
                          .title = Text::tr("Stop Comparing"),
                          .help = Text::tr("Takes the marks of a comparison away."),
                          .menu = "file/team",
                          .enabled = [this] { return other_.has_value(); },
                          .run =
                              [this](const Arguments&) {
                                  stop();
                                  return Value();
                              }});
}

Rgba Comparison::colourOf(Difference::Change change) {
    switch (change) {
    case Difference::Change::Added:
        return {0.3F, 0.95F, 0.45F, 1};
    case Difference::Change::Removed:
        return {1, 0.3F, 0.3F, 1};
    case Difference::Change::Changed:
        break;
    }
    return {0.8F, 0.5F, 1, 1};
}

const std::vector<Difference>& Comparison::differences() {
    update();
    return diff_.differences;
}

const Overlay& Comparison::overlay() {
    update();
    return overlay_;
}

Box Comparison::placeOf(const Difference& difference) {
    const World& world = difference.change == Difference::Change::Removed ? diff_.before : editor_.document.committed();
    const Subject& subject = difference.subject;
    if (world.contains(subject.object)) {
        return boundsOf(editor_, world, {subject.object}, Fit::Rough);
    }
    Box box;
    for (const CellPos pos : subject.cells.cells()) {
        const Cell& cell = world.cell(pos);
        if (!cell.solid()) {
            const Half& half = cell.halves[cell.openHalf()];
            box.add(world.toWorld(atHeight(pos.point(), half.floor.lowest())));
            box.add(world.toWorld(atHeight(pos.point() + 1.0, half.ceiling.highest())));
        }
    }
    return box;
}

Result<Value> Comparison::compareWithFile(const QString& path) {
    return start(loadWorld(path), QFileInfo(path).fileName());
}

Result<Value> Comparison::compareWithRevision(const QString& revision) {
    if (editor_.document.path().isEmpty()) {
        return fail(Text::tr("Save the level in a git repository first."));
    }
    const Result<QByteArray> content = contentAtRevision(editor_.document.path(), revision);
    CORBEL_TRY(content);
    return start(readWorld(*content, revision), revision);
}

Result<Value> Comparison::start(const Result<World>& other, const QString& title) {
    CORBEL_TRY(other);
    CORBEL_TRY(diffWorlds(*other, editor_.document.committed()));
    other_ = *other;
    title_ = title;
    isStale_ = true;
    Q_EMIT started();
    Q_EMIT changed();
    Q_EMIT editor_.viewChanged();

    List sentences;
    std::ranges::transform(differences(), std::back_inserter(sentences), &Difference::sentence);
    return sentences;
}

void Comparison::stop() {
    other_.reset();
    title_.clear();
    isStale_ = true;
    Q_EMIT changed();
    Q_EMIT editor_.viewChanged();
}

void Comparison::update() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    diff_ = {World(1, 1), {}};
    overlay_ = {};
    if (other_) {
        diff_ = diffWorlds(*other_, editor_.document.committed()).value_or(diff_);
    }
    const std::span all(diff_.differences);
    for (const Difference& difference : all.first(std::min(all.size(), mostMarked))) {
        mark(difference);
    }
}

void Comparison::mark(const Difference& difference) {
    const World& after = editor_.document.committed();
    const Subject& subject = difference.subject;
    const Rgba colour = colourOf(difference.change);
    if (subject.kind == Subject::Kind::Cells) {
        const World& world = difference.change == Difference::Change::Removed ? diff_.before : after;
        markArea(overlay_, world, subject.cells, Level{}, colour);
    }
    if (subject.kind != Subject::Kind::Object) {
        return;
    }
    if (const Box box = placeOf(difference); !box.empty()) {
        markBox(overlay_, box, colour);
    }
    if (difference.change == Difference::Change::Changed) { // The way that it has moved.
        overlay_.lines.push_back({pivotOf(diff_.before, subject.object), pivotOf(after, subject.object), colour});
    }
}

} // namespace corbel
