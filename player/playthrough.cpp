#include "playthrough.h"

#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/output_file.h"
#include "formats/property_json.h"
#include "formats/world_file.h"
#include "game/runs/trail_file.h"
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

Result<World> Playthrough::firstWorld() {
    startedFor_ = followedTime();
    if (!feed_) {
        Result<World> world = openWorld(options_.world, options_.assets);
        if (!world || !options_.edits) {
            return world;
        }
        feed_.emplace(*options_.edits, options_.world, *world);
    }
    followEditor();
    return feed_->world();
}

Result<Models> Playthrough::loadModels() const {
    return loadModelsUnder(options_.models).map([this](const ModelTable& standIns) {
        return Models(options_.assets).with(standIns);
    });
}

Session::Loader Playthrough::loader() {
    return [this](const QString& name) {
        return linkedWorldPath(name, options_.assets).and_then([this](const QString& path) {
            return openWorld(path).map([&](const World& next) {
                paths_.append(path);
                return next;
            });
        });
    };
}

Result<> Playthrough::take(Result<Session> session, const Models& models) {
    if (!session) {
        return fail(Text::tr("“%1” cannot be played. %2").arg(options_.world, session.error().message));
    }
    if (session_) {
        writeFiles(); // The run that ends here is kept.
        earlierVisits_ = visit() + 1;
    }
    models_ = models;
    paths_ = {options_.world};
    session_ = std::move(*session);
    return {};
}

Result<> Playthrough::start(const std::optional<Camera>& camera, bool takesEdits) {
    const Result<World> world = firstWorld();
    CORBEL_TRY(world);
    const Result<Models> models = loadModels(); // They may have changed on disk too.
    CORBEL_TRY(models);
    const GameOptions options{camera, takesEdits || feed_};
    return take(Session::start(*world, *models, options, std::bind_front(&Playthrough::print, this), loader()),
                *models);
}

Result<> Playthrough::resume(const QString& path, double moment) {
    const Result<Run> run = loadRun(path);
    CORBEL_TRY(run);
    const Result<World> world = firstWorld();
    CORBEL_TRY(world);
    const Result<Models> models = loadModels();
    CORBEL_TRY(models);
    CORBEL_TRY(take(Session::start(*run, *models, std::bind_front(&Playthrough::print, this), loader()), *models));
    session_->skipTo(std::min(moment, run->isFinished ? run->seconds - tick : infinity));
    session_->stopWatching();
    if (session_->level() == 0) {
        session_->edit(*world);
    }
    return {};
}

void Playthrough::followEditor() {
    if (!feed_) {
        return;
    }
    const QByteArray edits = feed_->takeEdits();
    if (!session_ || session_->level() > 0) {
        return;
    }
    if (!edits.isEmpty()) {
        session_->edit(edits);
    }
    if (const Result<Models> models = feed_->hasNewAssets() ? loadModels() : fail(Error()); models && scene_) {
        models_ = *models;
        session_->setModels(models_);
        scene_->setModels(models_);
        ++scene_->assetRevision;
    }
    if (feed_->hasNewLight()) { // If more edits have come since, it does not fit, and another will follow.
        if (const StoredLight light = loadLightmap(feed_->world(), options_.world, options_.assets); light.lightmap) {
            light_ = light.lightmap;
            shownRevision_ = -1;
        }
    }
}

Result<> Playthrough::look() {
    return openWorld(options_.world, options_.assets).map([this](const World& world) {
        scene_ = sceneOf(withoutOmitted(world));
    });
}

Scene Playthrough::sceneOf(const World& world) {
    for (const QString& name : world.usedMaterials()) {
        if (!materialExists(world, name, options_.assets)) {
            print(Text::tr("The material “%1” is missing, so a placeholder is shown.").arg(name) + '\n', true);
        }
    }
    for (const QString& sentence : unreadableImages(world, models_)) {
        print(sentence + '\n', true);
    }
    const StoredLight light = loadLightmap(world, paths_.back(), options_.assets);
    light_ = light.lightmap;
    if (!light.warning.isEmpty() && !(feed_ && paths_.size() == 1)) {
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
    if (session_) {
        const bool isEdited = std::exchange(shownRevision_, session_->revision()) != session_->revision();
        if (std::exchange(shownVisit_, visit()) != visit()) {
            scene_ = sceneOf(session_->game().level);
        } else if (isEdited) {
            scene_->show(session_->game().level, light_);
        }
        scene_->setStage(session_->stage());
    }
    return *scene_;
}

QString Playthrough::title() const {
    const QString& title = session_->game().world.settings().title;
    return title.isEmpty() ? QFileInfo(paths_.back()).completeBaseName() : title;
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
            {"world", QFileInfo(paths_.back()).fileName()},
            {"finished", session_->finished()},
            {"health", game.state.health},
            {"deaths", game.state.deaths},
            {"keys", QJsonArray::fromStringList(game.state.keys)},
            {"messages", messages}};
}

QString Playthrough::runsFolderFor(const QString& worldPath) const {
    return runsFolderOf(worldPath, options_.runs.value_or(options_.assets));
}

Result<> Playthrough::writeFiles() const {
    if (options_.record) {
        CORBEL_TRY(writeOutput({*options_.record, "recording", options_.replaces},
                               writeReplay(session_->recording()).toUtf8()));
    }
    if (options_.trail) {
        CORBEL_TRY(writeOutput({*options_.trail, "trail", options_.replaces}, writeTrail(trailOf(session_->path()))));
    }
    for (int level = 0; level <= session_->level() && (recordsRuns || options_.runs); ++level) {
        if (const Run run = session_->runThrough(level); run.isWorthKeeping()) {
            CORBEL_TRY(saveRun(run, runsFolderFor(paths_[level])));
        }
    }
    return {};
}

} // namespace corbel
