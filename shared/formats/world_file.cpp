#include "formats/world_file.h"

#include "assets/resources.h"
#include "core/hash.h"
#include "core/text.h"
#include "formats/cell_json.h"
#include "formats/conflict_json.h"
#include "formats/files.h"
#include "formats/object_json.h"
#include "formats/prefab_table.h"
#include "formats/property_json.h"
#include "world/objects/family.h"

#include <QByteArrayList>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonValue>

namespace corbel {

namespace {

constexpr const char* worldFormatName = "corbel-world";

template <typename Json>
QByteArray line(const Json& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray block(const char* brackets, const QByteArrayList& lines) {
    if (lines.empty()) {
        return brackets;
    }
    return brackets[0] + ("\n    " + lines.join(",\n    ") + "\n  ") + brackets[1];
}

QByteArray settingsBlock(const WorldSettings& settings) {
    QByteArrayList lines;
    const QJsonObject json = writeProperties(settings);
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        lines.append(line(QJsonObject{{entry.key(), entry.value()}}).chopped(1).mid(1));
    }
    return block("{}", lines);
}

/// A row holds each paint that the row above it does not use. git never takes two lines that touch from different
/// sides of a merge, so no merge leaves a row without its paints.
QByteArray rowsBlock(const World& world) {
    CellWriter cells(world);

    QByteArrayList lines;
    for (int z = 0; z < world.bounds().depth; ++z) {
        QByteArray text = R"({"z":)" + QByteArray::number(z) + R"(,"runs":)" + line(cells.row(z));
        QByteArrayList paints;
        for (const QString& key : cells.newInRow()) {
            paints.append('"' + key.toLatin1() + "\":" + cells.paints().at(key));
        }
        if (!paints.empty()) {
            text += R"(,"paints":{)" + paints.join(',') + '}';
        }
        lines.append(text + '}');
    }
    return block("[]", lines);
}

/// git cannot merge two insertions at one place, nor changes to two lines that touch. So the items stand between
/// fixed dividers, and the properties of each have a line that never changes above and below them.
QByteArray itemsBlock(const World& world) {
    constexpr int dividers = 256;
    std::array<std::map<ObjectId, QByteArray>, dividers> shelves;
    const auto itemText = [](const char* type, const QByteArray& id, const QJsonObject& properties) {
        return R"({"type":")" + QByteArray(type) + "\"," + id + "\n      " + line(properties).chopped(1).mid(1) +
               "\n    }";
    };
    ObjectId beforeAllIds = -std::ssize(world.materials());
    for (const Material& material : world.materials()) {
        const quint16 checksum = qChecksum(material.name.toUtf8());
        shelves[checksum % dividers][beforeAllIds] = itemText(materialType, {}, writeProperties(material));
        ++beforeAllIds;
    }
    PrefabTable prefabs;
    world.forEachObject([&]<typename T>(const T& object) {
        // The objects of one sitting stay together, so that two branches seldom meet on a shelf.
        const std::uint64_t sitting = hashOf({object.id / shortIdSpan});
        const QByteArray id = R"("id":)" + QByteArray::number(object.id) + ',';
        QJsonObject properties = writeProperties(object);
        prefabs.putKeysInto<T>(properties);
        shelves[sitting % dividers][object.id] = itemText(T::word, id, properties);
    });
    ObjectId afterAllIds = idLimit;
    for (const auto& [key, properties] : prefabs.items()) {
        shelves[qChecksum(key.toUtf8()) % dividers][afterAllIds] = itemText(prefabType, {}, properties);
        ++afterAllIds;
    }

    QByteArrayList lines;
    for (int shelf = 0; shelf < dividers; ++shelf) {
        for (const auto& [place, text] : shelves[shelf]) {
            lines.append(text);
        }
        lines.append("\"-" + QByteArray::number(shelf) + "-\"");
    }
    return block("[]", lines);
}

QByteArray scriptBlock(const QString& script) {
    QByteArrayList lines;
    if (script.isEmpty()) {
        return "[]";
    }
    for (const QString& text : script.split('\n')) {
        lines.append(line(QJsonArray{text}).chopped(1).mid(1));
    }
    return block("[]", lines);
}

QByteArray conflictsBlock(const World& world) {
    QByteArrayList lines;
    for (const QJsonValue conflict : conflictsJson(world)) {
        lines.append(line(conflict.toObject()));
    }
    return block("[]", lines);
}

Result<QString> readScript(const QJsonValue& json) {
    QStringList lines;
    bool sound = json.isArray() || json.isUndefined();
    for (const QJsonValue text : json.toArray()) {
        sound = sound && text.isString();
        lines.append(text.toString());
    }
    if (!sound) {
        return fail(Text::tr("“script” must be a list of lines."));
    }
    return lines.join('\n');
}

Result<World> readContent(const QJsonObject& file) {
    const int width = file["width"].toInt();
    const int depth = file["depth"].toInt();
    if (std::min(width, depth) < 1 || std::max(width, depth) > gridLimit) {
        return fail(Text::tr("A grid must be from 1 to %1 cells each way.").arg(gridLimit));
    }
    World world(width, depth);
    const Result<WorldSettings> settings = readProperties<WorldSettings>(file["settings"].toObject());
    CORBEL_TRY(settings);
    world.editSettings() = *settings;
    if (file["version"].toInt() < 3) { // Its replays must give the results that they gave.
        world.editSettings().actorDetours = false;
    }
    const QJsonArray rows = file["rows"].toArray();
    if (rows.size() != depth) {
        return fail(Text::tr("It has %1 rows for a grid of %2.").arg(rows.size()).arg(depth));
    }
    CORBEL_TRY(readCells(world, file["paints"].toObject(), {{{}, width, rows}}));
    CORBEL_TRY(readItems(world, file));
    mendFamilies(world);
    const Result<QString> script = readScript(file["script"]);
    CORBEL_TRY(script);
    world.setScript(*script);
    CORBEL_TRY(readConflicts(world, file["conflicts"]));
    return world;
}

Error syntaxError(const QByteArray& bytes, const QString& name, const QJsonParseError& error) {
    const QByteArray content = bytes.trimmed();
    if (content.isEmpty()) {
        return {Text::tr("“%1” is empty. Restore it from a backup, or make it again.").arg(name)};
    }
    if (!content.contains(worldFormatName)) {
        return {Text::tr("“%1” is not a Corbel world. Check that it is the right file.").arg(name)};
    }
    if (content.count('{') > content.count('}') && !content.endsWith("\n}")) {
        return {
            Text::tr(
                "“%1” is cut short: it ends in the middle of the world. Restore it from a backup, or make it again.")
                .arg(name)};
    }
    return {Text::tr("“%1” is damaged at line %2: %3. Restore it from a backup, or make it again.")
                .arg(name, QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString())};
}

} // namespace

QByteArray writeWorld(const World& world) {
    QByteArrayList entries{
        R"("format": ")" + QByteArray(worldFormatName) + '"',
        R"("version": )" + QByteArray::number(worldFormatVersion),
        R"("width": )" + QByteArray::number(world.bounds().width),
        R"("depth": )" + QByteArray::number(world.bounds().depth),
        R"("settings": )" + settingsBlock(world.settings()),
        R"("rows": )" + rowsBlock(world),
        R"("items": )" + itemsBlock(world),
        R"("script": )" + scriptBlock(world.script()),
    };
    if (!world.conflicts().empty()) {
        entries.append(R"("conflicts": )" + conflictsBlock(world));
    }
    return "{\n  " + entries.join(",\n  ") + "\n}\n";
}

Result<World> readWorld(const QByteArray& bytes, const QString& name) {
    QJsonParseError error;
    const QJsonObject file = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return fail(syntaxError(bytes, name, error));
    }
    const int version = file["version"].toInt();
    if (file["format"] != worldFormatName || version < 1) {
        return fail(Text::tr("“%1” is not a Corbel world. Check that it is the right file.").arg(name));
    }
    if (version > worldFormatVersion) {
        return fail(Text::tr("“%1” was saved by a newer Corbel: it has format version %2, and this one reads up to %3. "
                             "Update Corbel to open it.")
                        .arg(name, QString::number(version), QString::number(worldFormatVersion)));
    }
    return readContent(file).map_error(
        [&](const Error& cause) { return Error{Text::tr("“%1” is damaged. %2").arg(name, cause.message)}; });
}

Result<World> loadWorld(const QString& path) {
    return readBytes(path, worldSizeLimit).and_then([&](const QByteArray& bytes) {
        return readWorld(bytes, QDir::toNativeSeparators(path));
    });
}

Result<QString> linkedWorldPath(const QString& name, const QString& folder) {
    if (!staysInside(name) || name.contains('/') || name.contains('\\')) {
        return fail(Text::tr("“%1” is not in the level's own folder. Copy it there first.").arg(name));
    }
    for (const QString& root : {folder, resourcePath("samples")}) {
        const QString path = root + '/' + (name.endsWith(".corbel", Qt::CaseInsensitive) ? name : name + ".corbel");
        if (!root.isEmpty() && QFileInfo(path).isFile()) {
            return path;
        }
    }
    return fail(Text::tr("The world “%1” is missing. Put its file back, or choose another.").arg(name));
}

Result<> saveWorld(const World& world, const QString& path) {
    return writeBytes(path, writeWorld(world));
}

} // namespace corbel
