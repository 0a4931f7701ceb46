#include "playthrough.h"

#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/output_file.h"
#include "formats/property_json.h"
#include "formats/world_file.h"
#include "game/trail_file.h"
#include "prefabs/instance_refresh.h"
#include "scene/used_assets.h"
#include "world/objects/layers.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QJsonArray>

namespace corbel {

namespace {

Result<ModelTable> loadModelsUnder(const QString& folder) {
    ModelTable models;
    if (folder.isEmpty()) {
        return models;
    }
    for (QDirIterator files(folder, {QString('*') + modelEnding}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const Result<Model> model = loadModel(file.filePath());
        CORBEL_TRY(model);
        const QString name = QDir(folder).relativeFilePath(file.absolutePath() + '/' + file.completeBaseName());
        models[name] = std::make_shared<Model>(*model);
    }
    return models;
}

} // namespace

void Playthrough::print(const QString& text, bool isError) const {
    const bool printsJson = (options_.replay && !options_.watches) || options_.benchmarkFrames > 0;
    corbel::print(text, isError || printsJson);
    if (listener) {
        listener(text, isError);
    }
}

QDateTime Playthrough::followedTime() const {
    if (options_.follow) {
        return QFileInfo(*options_.follow).lastModified();
    }
    return QDateTime();
}

Result<> Playthrough::start(const std::optional<Camera>& camera) {
    startedFor_ = followedTime();
    const Result<World> world = openWorld(options_.world, options_.assets);
    CORBEL_TRY(world);
    const auto loadNext = [this](const QString& name) {
        return linkedWorldPath(name, options_.assets).and_then([this](const QString& path) {
            return openWorld(path).map([&](const World& next) {
                path_ = path;
                return next;
            });
        });
    };
    const Result<ModelTable> standIns = loadModelsUnder(options_.models);
    CORBEL_TRY(standIns);
    const Models models = Models(options_.assets).with(*standIns); // They may have changed on disk too.
    Result<Session> session =
        Session::start(*world, models, camera, std::bind_front(&Playthrough::print, this), loadNext);
    if (!session) {
        return fail(Text::tr("“%1” cannot be played. %2").arg(options_.world, session.error().message));
    }
    models_ = models;
    path_ = options_.world;
    session_ = std::move(*session);
    shownLevel_ = -1;
    return {};
}

Result<> Playthrough::look() {
    path_ = options_.world;
    return openWorld(path_, options_.assets).map([this](const World& world) {
        scene_ = sceneOf(withoutOmitted(world));
    });
}

Scene Playthrough::sceneOf(const World& world) const {
    for (const QString& name : world.usedMaterials()) {
        if (!materialExists(world, name, options_.assets)) {
            print(Text::tr("The material “%1” is missing, so a placeholder is shown.").arg(name) + '\n', true);
        }
    }
    for (const QString& sentence : unreadableImages(world, models_)) {
        print(sentence + '\n', true);
    }
    const StoredLight light = loadLightmap(world, path_, options_.assets);
    if (!light.warning.isEmpty()) {
        print(light.warning + '\n', true);
    }
    for (const QString& name : modelsUsedBy(world)) {
        if (const auto model = models_.load(name); !model) {
            print(model.error().message + '\n', true);
        }
    }
    Scene scene(world, models_, light.lightmap);
    scene.assetRevision = scene_ ? scene_->assetRevision + 1 : 0;
    return scene;
}

Scene& Playthrough::scene() {
    if (session_ && shownLevel_ != session_->level()) {
        shownLevel_ = session_->level();
        scene_ = sceneOf(session_->game().level);
    }
    if (session_) {
        scene_->setStage(session_->stage());
    }
    return *scene_;
}

QString Playthrough::title() const {
    const QString& title = session_->game().world.settings().title;
    return title.isEmpty() ? QFileInfo(path_).completeBaseName() : title;
}

QJsonObject Playthrough::outcome() const {
    const Game& game = session_->game();
    QJsonArray messages;
    for (const Message& message : game.messages()) {
        messages.append(message.text);
    }
    return {{"position", toJson(game.player().entity.position)},
            {"time", session_->time()},
            {"yaw", game.camera().yaw},
            {"world", QFileInfo(path_).fileName()},
            {"finished", session_->finished()},
            {"health", game.state.health},
            {"deaths", game.state.deaths},
            {"keys", QJsonArray::fromStringList(game.state.keys)},
            {"messages", messages}};
}

Result<> Playthrough::writeFiles() const {
    if (options_.record) {
        CORBEL_TRY(writeOutput({*options_.record, "recording", options_.replaces},
                               writeReplay(session_->recording()).toUtf8()));
    }
    if (options_.trail) {
        CORBEL_TRY(writeOutput({*options_.trail, "trail", options_.replaces}, writeTrail(session_->trail())));
    }
    return {};
}

} // namespace corbel
