#include "formats/journal_file.h"

#include "formats/cell_json.h"
#include "formats/conflict_json.h"
#include "formats/model_file.h"
#include "formats/object_json.h"
#include "formats/sealed_file.h"
#include "formats/world_file.h"
#include "world/objects/family.h"

#include <QJsonDocument>
#include <QtEndian>

#include <span>

namespace corbel {
namespace {

constexpr qsizetype lengthSize = 4;
/// A model's record starts with this, and that of a change, which is JSON, cannot.
constexpr char modelMark = 'M';
constexpr char worldMark = 'W';

SealedFormat journalFormat() {
    return {"CORBELJN", 1, Text::tr("“%1” is damaged or cut short. Restore it from a backup, or make it again."), 0};
}

QByteArray record(const QByteArray& body) {
    QByteArray bytes = QByteArray(lengthSize, 0) + seal(journalFormat(), body);
    qToLittleEndian(static_cast<quint32>(bytes.size() - lengthSize), bytes.data());
    return bytes;
}

Result<QByteArray> takeRecord(QByteArrayView& rest, const QString& name) {
    if (rest.size() < lengthSize || qFromLittleEndian<quint32>(rest.data()) > rest.size() - lengthSize) {
        return fail(damagedFile(name));
    }
    const QByteArrayView sealed = rest.sliced(lengthSize, qFromLittleEndian<quint32>(rest.data()));
    rest = rest.sliced(lengthSize + sealed.size());
    return unseal(journalFormat(), sealed.toByteArray(), name);
}

/// Adds those of `after` that are new or differ. All of `before` are among them, in the same order.
template <typename T>
void addChanged(QJsonArray& items, const std::vector<T>& before, const std::vector<T>& after) {
    if (&before == &after) {
        return;
    }
    auto old = before.begin();
    for (const T& object : after) {
        const bool known = old != before.end() && old->id == object.id;
        if (!known || *old != object) {
            items.append(itemJson(object));
        }
        if (known) {
            ++old;
        }
    }
}

std::vector<ObjectId> removedBetween(const World& before, const World& after) {
    std::vector<ObjectId> removed;
    Kinds::forEach([&]<typename T>() {
        if (&before.all<T>() == &after.all<T>()) {
            return;
        }
        for (const T& object : before.all<T>()) {
            if (!after.find<T>(object.id)) {
                removed.push_back(object.id);
            }
        }
    });
    return removed;
}

void writeItems(QJsonObject& json, const World& before, const World& after) {
    const std::vector<ObjectId> removed = removedBetween(before, after);
    json["removed"] = toJson(listOf(removed));
    World left = before;
    left.remove(removed); // That also takes the links to them.

    QJsonArray items;
    Kinds::forEach([&]<typename T>() { addChanged(items, left.all<T>(), after.all<T>()); });
    if (&before.materials() != &after.materials()) {
        json["materials"] = QJsonArray(); // All are among the items, and any other is gone.
        std::ranges::transform(after.materials(), std::back_inserter(items), itemJson<Material>);
    }
    json["items"] = items;
}

Result<World> changed(World world, const QJsonObject& json) {
    const Result<WorldSettings> settings = readProperties<WorldSettings>(json["settings"].toObject());
    CORBEL_TRY(settings);
    world.editSettings() = *settings;
    world.setScript(json["script"].toString(world.script()));
    CORBEL_TRY(readAreas(world, json));
    if (json.contains("conflicts")) {
        CORBEL_TRY(readConflicts(world, json["conflicts"]));
    }
    std::vector<ObjectId> removed;
    for (const QJsonValue id : json["removed"].toArray()) {
        removed.push_back(id.toInteger());
    }
    world.remove(removed);
    while (json.contains("materials") && !world.materials().empty()) {
        world.removeMaterial(QString(world.materials().back().name));
    }
    CORBEL_TRY(readItems(world, json));
    mendFamilies(world);
    return world;
}

Result<> applyRecord(Journal& journal, const QByteArray& body) {
    if (body.startsWith(worldMark)) {
        return readWorld(body.mid(1), {}).map([&](const World& next) { journal.world = next; });
    }
    if (!body.startsWith(modelMark)) {
        return changed(journal.world, QJsonDocument::fromJson(body).object()).map([&](const World& next) {
            journal.world = next;
        });
    }
    const qsizetype nameEnd = body.indexOf('\0');
    const QString name = QString::fromUtf8(body.mid(1, nameEnd - 1));
    const QByteArray file = body.mid(nameEnd + 1);
    if (file.isEmpty()) {
        journal.unsavedModels.erase(name);
        return {};
    }
    return readModel(file, name).map([&](const Model& model) {
        journal.unsavedModels[name] = std::make_shared<Model>(model);
    });
}

} // namespace

QByteArray journalStart(const QString& path, const QByteArray& world) {
    return record(path.toUtf8() + '\0' + world);
}

QByteArray journalChange(const World& before, const World& after) {
    QJsonObject json = areasJson(after, after.cellsChangedSince(before));
    json["settings"] = writeProperties(after.settings());
    if (before.script() != after.script()) {
        json["script"] = after.script();
    }
    if (before.conflicts() != after.conflicts()) {
        json["conflicts"] = conflictsJson(after);
    }
    writeItems(json, before, after);
    return record(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QByteArray journalModel(const QString& name, const Model* model) {
    return record(modelMark + name.toUtf8() + '\0' + (model ? writeModel(*model) : QByteArray()));
}

QByteArray journalWorld(const World& world) {
    return record(worldMark + writeWorld(world));
}

qsizetype continueJournal(Journal& journal, QByteArrayView records) {
    QByteArrayView rest = records;
    qsizetype applied = 0;
    while (const Result<QByteArray> body = takeRecord(rest, {})) {
        if (!applyRecord(journal, *body)) {
            break;
        }
        applied = records.size() - rest.size();
    }
    return applied;
}

Result<Journal> readJournal(const QByteArray& bytes, const QString& name) {
    QByteArrayView rest = bytes;
    const Result<QByteArray> start = takeRecord(rest, name);
    CORBEL_TRY(start);
    const qsizetype pathEnd = start->indexOf('\0');
    const Result<World> world = readWorld(start->mid(pathEnd + 1), name);
    CORBEL_TRY(world);

    Journal journal{QString::fromUtf8(start->left(pathEnd)), *world};
    continueJournal(journal, rest);
    return journal;
}

} // namespace corbel
