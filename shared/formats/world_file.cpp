#include "formats/world_file.h"

#include "assets/resources.h"
#include "core/text.h"
#include "formats/cell_json.h"
#include "formats/files.h"
#include "formats/object_json.h"
#include "formats/property_json.h"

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

template <typename T>
QByteArray objectBlock(const std::vector<T>& objects) {
    QByteArrayList lines;
    for (const T& object : objects) {
        lines.append(line(objectJson(object)));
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

Result<QString> readScript(const QJsonValue& json) {
    QStringList lines;
    bool sound = json.isArray() || json.isUndefined();
    for (const QJsonValue text : json.toArray()) {
        sound = sound && text.isString();
        lines.append(text.toString());
    }
    return sound ? Result<QString>(lines.join('\n')) : fail(Text::tr("“script” must be a list of lines."));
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
    const QJsonArray rows = file["rows"].toArray();
    if (rows.size() != depth) {
        return fail(Text::tr("It has %1 rows for a grid of %2.").arg(rows.size()).arg(depth));
    }
    CORBEL_TRY(readCells(world, file["paints"].toObject(), {{{}, width, rows}}));
    CORBEL_TRY(readAllObjects(world, file));
    const Result<QString> script = readScript(file["script"]);
    CORBEL_TRY(script);
    world.setScript(*script);
    return world;
}

Error syntaxError(const QByteArray& bytes, const QString& name, const QJsonParseError& error) {
    const QByteArray content = bytes.trimmed();
    if (content.isEmpty()) {
        return {Text::tr("“%1” is empty.").arg(name)};
    }
    if (!content.contains(worldFormatName)) {
        return {Text::tr("“%1” is not a Corbel world.").arg(name)};
    }
    if (content.count('{') > content.count('}') && !content.endsWith("\n}")) {
        return {Text::tr("“%1” is cut short: it ends in the middle of the world.").arg(name)};
    }
    return {Text::tr("“%1” is damaged at line %2: %3.")
                .arg(name, QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString())};
}

} // namespace

QByteArray writeWorld(const World& world) {
    CellWriter cells(world);
    QByteArrayList rows;
    for (int z = 0; z < world.bounds().depth; ++z) {
        rows.append(line(cells.row(z)));
    }
    QByteArrayList paints;
    for (const auto& [key, paint] : cells.paints()) {
        paints.append('"' + key.toLatin1() + "\": " + line(paint));
    }
    const QByteArrayList entries{
        R"("format": ")" + QByteArray(worldFormatName) + '"',
        R"("version": )" + QByteArray::number(worldFormatVersion),
        R"("width": )" + QByteArray::number(world.bounds().width),
        R"("depth": )" + QByteArray::number(world.bounds().depth),
        R"("next-id": )" + QByteArray::number(world.nextId()),
        R"("settings": )" + line(writeProperties(world.settings())),
        R"("materials": )" + objectBlock(world.materials()),
        R"("paints": )" + block("{}", paints),
        R"("rows": )" + block("[]", rows),
        R"("lights": )" + objectBlock(world.all<Light>()),
        R"("entities": )" + objectBlock(world.all<Entity>()),
        R"("shapes": )" + objectBlock(world.all<Shape>()),
        R"("splines": )" + objectBlock(world.all<Spline>()),
        R"("script": )" + scriptBlock(world.script()),
    };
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
        return fail(Text::tr("“%1” is not a Corbel world.").arg(name));
    }
    if (version > worldFormatVersion) {
        return fail(Text::tr("“%1” was saved by a newer Corbel: it has format version %2, and this one reads up to %3.")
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
        return fail(Text::tr("“%1” is not in the level's own folder.").arg(name));
    }
    for (const QString& root : {folder, resourcePath("samples")}) {
        const QString path = root + '/' + (name.endsWith(".corbel", Qt::CaseInsensitive) ? name : name + ".corbel");
        if (!root.isEmpty() && QFileInfo(path).isFile()) {
            return path;
        }
    }
    return fail(Text::tr("The world “%1” is missing.").arg(name));
}

Result<> saveWorld(const World& world, const QString& path) {
    return writeBytes(path, writeWorld(world));
}

} // namespace corbel
