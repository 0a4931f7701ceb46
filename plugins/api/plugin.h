// The interface between Corbel and its plugins. A plugin is a Qt plugin whose class implements Plugin and names
// CORBEL_PLUGIN_IID in its metadata. That is checked before any of its code is loaded.
#pragma once

#include "api/plugin_id.h"
#include "assets/models/model_content.h"
#include "assets/texture_sets.h"
#include "core/text.h"
#include "world/world.h"

#include <QStringList>
#include <QtPlugin>

#include <functional>

namespace corbel {

class Editor;
class Models;
class Scene;
struct Tool;

/// An image that a model's file names or holds. Corbel finds it, and copies it into the level's folder.
struct ImportedTexture {
    int part = 0;
    MapUse use = MapUse::Colour;
    QString path;        ///< Just as the file has it.
    QByteArray embedded; ///< An image file's bytes, if the model holds them.
    bool repeats = true; ///< Otherwise it is meant to be clamped or mirrored at its edges.
};

struct ImportedModel {
    ModelContent content;
    std::vector<ImportedTexture> textures;
    QStringList report; ///< A sentence for each thing that was changed or left out.
};

struct ModelImporter {
    QString title;
    QStringList endings; ///< In lower case, with no dot.
    /// The editor calls this in a process of its own, which it may kill.
    std::function<Result<ImportedModel>(const QString& path)> read;
};

struct ImportedWorld {
    World world;
    std::map<QString, QByteArray> files; ///< By their paths from the level's folder.
    QStringList report;                  ///< A sentence for each thing that was changed or left out.
    Vec3 offset;                         ///< Where the map's origin is in the level.
};

struct WorldImporter {
    QString title;
    QStringList endings; ///< In lower case, with no dot.
    /// `assets` is a folder that the user named for it to look in, or empty.
    std::function<Result<ImportedWorld>(const QString& path, const QString& assets)> read;
};

/// It becomes the command `export WORD`, in the File menu.
struct Exporter {
    QString word;
    QString title;
    QString ending;
    /// Gets a snapshot and the folder of its assets. Returns a sentence for each thing that was left out.
    std::function<Result<QStringList>(const World& world, const QString& folder, const QString& path)> write;
    /// In its place, for a format that wants the level meshed and lit. Either runs on a thread of its own.
    std::function<Result<QStringList>(const Scene& scene, const QString& path)> writeScene;
    /// For a format that takes a single model too. `world` has the materials that its parts may have been given.
    std::function<Result<QStringList>(const World& world, const Models& models, const QString& name,
                                      const QString& path)>
        writeModel;
    /// The level is baked first, unless it has a finished bake.
    bool needsBake = false;
};

class PluginHost {
public:
    virtual ~PluginHost() = default;

    virtual void addModelImporter(const ModelImporter& importer) = 0;
    virtual void addExporter(const Exporter& exporter) = 0;
    /// See api/tools.h.
    virtual void addTool(const Tool& tool) = 0;
    virtual void addWorldImporter(const WorldImporter& importer) = 0;
    /// `add` is called once for each editor, to register commands with it. See api/editing.h.
    virtual void addCommands(const std::function<void(Editor&)>& add) = 0;
};

class Plugin {
public:
    virtual ~Plugin() = default;

    virtual void registerWith(PluginHost& host) = 0;
};

} // namespace corbel

Q_DECLARE_INTERFACE(corbel::Plugin, "corbel.Plugin/1") // The class itself never changes.
