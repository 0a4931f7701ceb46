#include "document/editor.h"

#include "core/text.h"

namespace corbel {

Editor::Editor() {
    connect(this, &Editor::assetsChanged, this, [this] { models_ = Models(document.folder()); });
}

const Models& Editor::models() const {
    if (models_.folder() != document.folder()) {
        models_ = Models(document.folder());
    }
    return models_;
}

Result<Value> Editor::replaceWorld(const World& other, const QString& path, const QByteArray& fileContent) {
    if (document.midEdit()) {
        return fail(Text::tr("A script cannot change the level and then leave it."));
    }
    jobs.finish();
    aim = {};
    document.reset(other, path, fileContent);
    return run({"camera start"});
}

void Editor::replaceModel(const QString& name, const std::shared_ptr<const Model>& model) {
    models_ = models().with(name, model);
    Q_EMIT modelChanged(name);
    Q_EMIT viewChanged();
}

void Editor::addEdit(Command command, EditHandler handler) {
    command.capability = Capability::Edit;
    command.run = [this, id = command.id, title = command.title,
                   handler = std::move(handler)](const Arguments& arguments) -> Result<Value> {
        const CellRect area = arguments.has("area") ? arguments["area"].area().bounds() : CellRect{};
        CORBEL_TRY(checkInGrid(world(), area));
        Transaction transaction(document, title);
        Result<Value> result = handler(transaction.world(), arguments);
        if (result) {
            if (!area.empty() && afterAreaEdit) {
                afterAreaEdit(transaction.world(), area);
            }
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
        return fail(Text::tr("The rectangle %1 %2 %3 %4 leaves the grid, which is %5 x %6 cells.")
                        .arg(area.x)
                        .arg(area.z)
                        .arg(area.width)
                        .arg(area.depth)
                        .arg(grid.width)
                        .arg(grid.depth));
    }
    return {};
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
