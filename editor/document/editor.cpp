#include "document/editor.h"

#include "assets/resources.h"
#include "core/text.h"
#include "document/kind_editing.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

#include <QDir>

namespace corbel {

namespace {

bool isShipped(const QString& path) {
    const QString folder = QFileInfo(path).absoluteDir().canonicalPath();
    return !path.isEmpty() && std::ranges::any_of(std::array{"samples", "templates"}, [&](const char* name) {
        return folder == QDir(resourcePath(name)).canonicalPath();
    });
}

} // namespace

Editor::Editor() {
    connect(this, &Editor::assetsChanged, this, &Editor::reloadModels);
    connect(&document, &Document::worldChanged, this, &Editor::announceModels);
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        if (!announced_.empty()) {
            models_ = Models(); // What it has read may have been saved over since.
        }
        modelFiles = {};
        announced_.clear();
    });
}

void Editor::reloadModels() {
    models_ = Models(document.folder());
    const QStringList released = modelFiles.releaseChanged(world(), document.folder());
    if (released.empty()) {
        return;
    }
    // Undoing an earlier edit of these would now take back somebody else's work.
    document.rewrite([&](World& state) {
        ModelTable edited = state.editedModels();
        std::erase_if(edited, [&](const auto& entry) { return released.contains(entry.first); });
        state.setEditedModels(edited);
    });
    Q_EMIT document.worldChanged();
}

void Editor::announceModels() {
    const ModelTable now = modelFiles.current(world());
    ModelTable before = std::exchange(announced_, now);
    for (const auto& [name, model] : now) {
        if (before[name] != model) {
            Q_EMIT modelChanged(name);
            Q_EMIT viewChanged();
        }
    }
}

const Models& Editor::models() const {
    if (models_.folder() != document.folder()) {
        models_ = Models(document.folder());
    }
    if (ModelTable edited = modelFiles.current(world()); edited != models_.edited()) {
        models_ = models_.with(std::move(edited));
    }
    return models_;
}

const Surfaces& Editor::surfacesOf(const World& state) const {
    Surfaces& surfaces = state.sharesObjectsWith(document.committed()) ? committedSurfaces_ : previewSurfaces_;
    surfaces.update(state, models());
    if (!surfaces.masonry().isOf(state)) {
        latestMasonry_.update(state);
        surfaces.setMasonry(latestMasonry_);
    }
    return surfaces;
}

const Hiding& Editor::hiding() const {
    const World& state = document.shown();
    if (!hidingSource_ || !hidingSource_->sharesObjectsWith(state) || &hidingSource_->editing() != &state.editing()) {
        hidingSource_ = state;
        hiding_ = hidingOf(state);
    }
    hiding_.cut = cut;
    return hiding_;
}

Aim Editor::aimAlong(const PickRay& pick) const {
    return corbel::aimAlong(document.committed(), surfacesOf(document.committed()), hiding(), pick);
}

bool Editor::keepWaiting() {
    bool givesUp = false;
    Q_EMIT waiting(&givesUp);
    return !givesUp;
}

Result<Value> Editor::replaceWorld(const World& other, const QString& path, const QByteArray& fileContent) {
    if (document.midEdit()) {
        return fail(Text::tr("A script cannot change the level and then leave it. Use two scripts."));
    }
    jobs.finish();
    aim = {};
    cut = infinity;
    section.reset();
    sample_ = isShipped(path) ? path : QString();
    document.reset(other, sample_.isEmpty() ? path : QString(), fileContent);
    return run({"camera start"});
}

Result<> Editor::editModel(const QString& name, const std::shared_ptr<const Model>& model, const Call& call) {
    Transaction transaction(document, Text::tr("Change %1").arg(name.section('/', -1)));
    ModelTable edited = world().editedModels();
    edited[name] = model;
    transaction.world().setEditedModels(std::move(edited));
    transaction.record(call);
    CORBEL_TRY(transaction.commit());
    announceModels(); // Inside a script, the commit has told nobody yet.
    return {};
}

LitLevel Editor::snapshot() const {
    const QString name = QFileInfo(document.path()).fileName();
    return {.fileName = name.isEmpty() ? "level.corbel" : name,
            .folder = document.folder(),
            .world = world(),
            .lightmap = lightKeeper ? lightKeeper->finishedLight() : nullptr,
            .unsavedModels = modelFiles.unsaved(world())};
}

Result<Value> Editor::applyEdit(World& changed, const EditHandler& handler, const Arguments& arguments,
                                const CellRect& area) const {
    EditTrace trace{.firstNewId = changed.nextId()};
    if (changed.editing().openInstance != 0) {
        trace.before = changed;
    }
    changed.watchWrites();
    Result<Value> result = handler(changed, arguments);
    trace.written = changed.takeWrites();
    CORBEL_TRY(result);

    const auto afterCellEdit = [&](const CellRect& cells) {
        forEachKindEditing([&](const auto& editing) {
            if (!cells.empty() && editing.afterCellEdit) {
                editing.afterCellEdit(changed, cells);
            }
        });
    };
    afterCellEdit(area);
    for (const ObjectId id : trace.written) {
        afterCellEdit(cellsHeldBy(changed, id));
    }
    Result<> followed;
    forEachKindEditing([&](const auto& editing) {
        if (followed && editing.afterEdit && (trace.before || !trace.written.empty())) {
            followed = editing.afterEdit(*this, changed, trace);
        }
    });
    if (!followed && trace.before) {
        changed = *trace.before;
    }
    CORBEL_TRY(followed);
    return result;
}

void Editor::addEdit(Command command, EditHandler handler) {
    command.capability = Capability::Edit;
    command.run = [this, id = command.id, title = command.title,
                   handler = std::move(handler)](const Arguments& arguments) -> Result<Value> {
        const CellRect area = arguments.has("area") ? arguments["area"].area().bounds() : CellRect{};
        CORBEL_TRY(checkInGrid(world(), area));
        Transaction transaction(document, title);
        Result<Value> result = applyEdit(transaction.world(), handler, arguments, area);
        if (result) {
            transaction.record({id, arguments});
            CORBEL_TRY(transaction.commit());
        }
        return result;
    };
    commands.add(std::move(command));
}

void Editor::addQuery(std::string id, QString help, std::vector<Field> parameters,
                      std::function<Result<Value>(const World&, const Arguments&)> handler) {
    commands.add({.id = std::move(id),
                  .help = std::move(help),
                  .parameters = std::move(parameters),
                  .capability = Capability::Query,
                  .run = [this, handler = std::move(handler)](const Arguments& arguments) {
                      return handler(world(), arguments);
                  }});
}

Result<Value> Editor::runAll(const QString& title, const std::vector<Call>& calls, int burst) {
    Transaction transaction(document, title);
    Result<Value> result;
    for (const Call& call : calls) {
        result = run(call);
        CORBEL_TRY(result);
    }
    CORBEL_TRY(transaction.commit(burst));
    return result;
}

bool Editor::succeeded(const Result<Value>& result) {
    if (!result) {
        Q_EMIT notice(result.error().message);
    }
    return result.has_value();
}

Result<> checkInGrid(const World& world, const CellRect& area) {
    if (const CellRect grid = world.bounds(); !grid.contains(area)) {
        return fail(
            Text::tr("The rectangle %1 %2 %3 %4 leaves the grid, which is %5 x %6 cells. Move it, or resize the grid.")
                .arg(area.x)
                .arg(area.z)
                .arg(area.width)
                .arg(area.depth)
                .arg(grid.width)
                .arg(grid.depth));
    }
    return {};
}

Field replaceField() {
    return flagField("replace", Text::tr("Replace edited files")).option().optional(false);
}

OutputFile outputOf(const Arguments& arguments, const QString& source) {
    return {arguments["path"].text(), source, arguments["replace"].flag()};
}

Field areaField() {
    return typedField("area", Text::tr("Area"), FieldType::Area);
}

Field idsField() {
    return typedField("ids", Text::tr("Objects"), FieldType::Ids);
}

Field materialField(std::string name) {
    return typedField(std::move(name), Text::tr("Material"), FieldType::Material);
}

} // namespace corbel

#include "moc_editor.cpp"
