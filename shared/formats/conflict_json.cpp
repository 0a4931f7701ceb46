#include "formats/conflict_json.h"

#include "core/text.h"
#include "formats/cell_json.h"
#include "formats/object_json.h"
#include "formats/property_json.h"
#include "world/objects/family.h"
#include "world/objects/references.h"

#include <QHash>
#include <QJsonDocument>

namespace corbel {

namespace {

QStringList subjectWords() {
    return {"cells", "object", "material", "setting", "script"};
}

QByteArray compact(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject conflictJson(const Conflict& conflict) {
    const Subject& subject = conflict.subject;
    QJsonObject json{{"number", conflict.number},
                     {"subject", wordOf(subject.kind)},
                     {"theirs", QJsonDocument::fromJson(conflict.theirs).object()}};
    if (subject.kind == Subject::Kind::Object) {
        json["object"] = qint64{subject.object};
    }
    if (!subject.name.isEmpty()) {
        json["name"] = subject.name;
    }
    if (!subject.properties.empty()) {
        json["properties"] = QJsonArray::fromStringList(subject.properties);
    }
    return json;
}

/// A conflict's cells are those that its side lists.
Result<Region> cellsOfSide(const World& world, const QJsonObject& side) {
    std::vector<CellRect> rects;
    for (const QJsonValue area : side["areas"].toArray()) {
        const CellRect rect{area[0].toInt(), area[1].toInt(), area[2].toInt(),
                            static_cast<int>(area[3].toArray().size())};
        const bool isSmall = std::max({rect.x, rect.z, rect.width, rect.depth}) <= gridLimit;
        if (!isSmall || std::min(rect.x, rect.z) < 0 || rect.empty() || !world.bounds().contains(rect)) {
            return fail(Text::tr("A conflict's cells leave the grid."));
        }
        rects.push_back(rect);
    }
    return Region(rects);
}

Result<Conflict> readConflict(const World& world, const QJsonObject& json) {
    const qsizetype kind = subjectWords().indexOf(json["subject"].toString());
    const int number = json["number"].toInt();
    if (kind < 0 || number < 1 || number > conflictNumberLimit || !json["theirs"].isObject()) {
        return fail(Text::tr("A conflict needs a number, a subject and their side."));
    }
    const QJsonObject theirs = json["theirs"].toObject();
    const Result<Region> cells = cellsOfSide(world, theirs);
    CORBEL_TRY(cells);
    const Subject subject{.kind = static_cast<Subject::Kind>(kind),
                          .cells = *cells,
                          .object = json["object"].toInteger(),
                          .name = json["name"].toString(),
                          .properties = json["properties"].toVariant().toStringList()};
    return Conflict{number, subject, compact(theirs)};
}

/// Empty if the world lacks it.
QJsonObject itemIn(const World& world, const Subject& subject) {
    QJsonObject item;
    if (subject.kind == Subject::Kind::Object) {
        world.visitObject(subject.object, [&](const auto& object) { item = itemJson(object); });
    } else if (const Material* material = world.findMaterial(subject.name)) {
        item = itemJson(*material);
    }
    return item;
}

using LinksByTarget = QHash<ObjectId, QJsonArray>;

LinksByTarget linksByTarget(const World& world) {
    LinksByTarget links;
    for (const ObjectLink& link : linksIn(world)) {
        links[link.to].append(QJsonArray{qint64{link.from}, QString::fromStdString(link.property), link.index});
    }
    return links;
}

QByteArray writeSide(const World& world, const Subject& subject, const LinksByTarget& links) {
    QJsonObject side;
    switch (subject.kind) {
    case Subject::Kind::Cells:
        side = areasJson(world, subject.cells.rects());
        break;
    case Subject::Kind::Object:
        side["item"] = itemIn(world, subject);
        if (subject.properties.empty()) { // The side that deleted it took the links to it too.
            side["links"] = links.value(subject.object);
        }
        break;
    case Subject::Kind::Material:
        side["item"] = itemIn(world, subject);
        break;
    case Subject::Kind::Setting:
        side["item"] = QJsonObject{{subject.name, writeProperties(world.settings()).value(subject.name)}};
        break;
    case Subject::Kind::Script:
        side["script"] = world.script();
        break;
    }
    return compact(side);
}

void removeItem(World& world, const Subject& subject) {
    if (subject.kind == Subject::Kind::Material) {
        world.removeMaterial(subject.name);
        return;
    }
    world.remove(subject.object);
    removeEmptyParents(world);
}

Result<> applyItem(World& world, const Subject& subject, const QJsonObject& side) {
    const QJsonObject theirs = side["item"].toObject();
    if (theirs.isEmpty()) {
        removeItem(world, subject);
        return {};
    }
    QJsonObject item = itemIn(world, subject);
    if (item.isEmpty() || subject.properties.empty()) {
        item = theirs;
    }
    for (const QString& property : subject.properties) {
        item.insert(property, theirs[property]);
    }

    const ObjectId nextId = world.nextId();
    CORBEL_TRY(readItems(world, {{"items", QJsonArray{item}}}));
    world.setNextId(nextId);
    for (const QJsonValue link : side["links"].toArray()) {
        addLink(world, {.from = link[0].toInteger(),
                        .to = subject.object,
                        .property = link[1].toString().toStdString(),
                        .index = std::max(link[2].toInt(), 0)});
    }
    mendFamilies(world);
    return {};
}

Result<> applySetting(World& world, const QString& name, const QJsonObject& side) {
    QJsonObject json = writeProperties(world.settings());
    json.insert(name, side["item"][name]);
    const Result<WorldSettings> settings = readProperties<WorldSettings>(json);
    CORBEL_TRY(settings);
    world.editSettings() = *settings;
    return {};
}

} // namespace

QString wordOf(Subject::Kind kind) {
    return subjectWords().at(static_cast<int>(kind));
}

QJsonArray conflictsJson(const World& world) {
    QJsonArray json;
    std::ranges::transform(world.conflicts(), std::back_inserter(json), conflictJson);
    return json;
}

Result<> readConflicts(World& world, const QJsonValue& json) {
    if (!json.isArray() && !json.isUndefined()) {
        return fail(Text::tr("“%1” must be a list.").arg("conflicts"));
    }
    std::vector<Conflict> conflicts;
    for (const QJsonValue entry : json.toArray()) {
        const Result<Conflict> conflict = readConflict(world, entry.toObject());
        CORBEL_TRY(conflict);
        conflicts.push_back(*conflict);
    }
    world.setConflicts(std::move(conflicts));
    return {};
}

std::vector<Conflict> conflictsOver(const std::vector<Subject>& subjects, const World& theirs) {
    const LinksByTarget links = linksByTarget(theirs);
    std::vector<Conflict> conflicts;
    conflicts.reserve(subjects.size());
    for (const Subject& subject : subjects) {
        conflicts.push_back({.subject = subject, .theirs = writeSide(theirs, subject, links)});
    }
    return conflicts;
}

QJsonObject itemOfSide(const QByteArray& side) {
    return QJsonDocument::fromJson(side).object().value("item").toObject();
}

Result<> applySide(World& world, const Subject& subject, const QByteArray& side) {
    const QJsonObject json = QJsonDocument::fromJson(side).object();
    switch (subject.kind) {
    case Subject::Kind::Cells:
        return readAreas(world, json);
    case Subject::Kind::Object:
    case Subject::Kind::Material:
        return applyItem(world, subject, json);
    case Subject::Kind::Setting:
        return applySetting(world, subject.name, json);
    case Subject::Kind::Script:
        world.setScript(json["script"].toString());
        break;
    }
    return {};
}

} // namespace corbel
