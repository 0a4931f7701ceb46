#include "bake/live_bake.h"

#include "bake/bake_size.h"
#include "core/text.h"
#include "formats/lightmap_file.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace corbel {

using State = BakeStatus::State;

LiveBake::LiveBake(Editor& editor, Mode mode)
    : editor_(editor), mode_(mode), thread_([this] {
          if (!reportPending_.exchange(true)) {
              QMetaObject::invokeMethod(this, &LiveBake::takeReport, Qt::QueuedConnection);
          }
      }) {
    addBakeCommands(editor, *this);
    editor.lightKeeper = this;
    connect(&editor.document, &Document::aboutToBeReplaced, this, [this] { opened_.reset(); });
    connect(&editor.document, &Document::replaced, this, &LiveBake::open);
    connect(&editor.document, &Document::rewritten, this, [this](const std::function<void(World&)>& change) {
        if (opened_) {
            change(*opened_);
        }
    });
    if (mode == Mode::FollowsEdits) {
        connect(&editor.document, &Document::worldChanged, this, [this] { follow(editor_.document.shown()); });
    }
    const auto reload = [this] {
        ++assetRevision_;
        if (stored_ && opened_ && !submitted_) {
            stored_ = loadLightmap(*opened_, editor_.sourcePath(), editor_.document.folder()).lightmap;
            storedRevision_ =
                assetRevision_ - 1; // An unsaved model is not among the files that it was checked against.
        }
        if (mode_ == Mode::FollowsEdits) {
            follow(editor_.document.shown());
        }
    };
    connect(&editor, &Editor::assetsChanged, this, reload);
    connect(&editor, &Editor::modelChanged, this, reload);
}

void LiveBake::open() {
    const World& world = editor_.world();
    const StoredLight stored = loadLightmap(world, editor_.sourcePath(), editor_.document.folder());
    const bool tooLarge = !stored.lightmap && mode_ == Mode::FollowsEdits && isLargeBake(world);
    worldSettings_ = world.settings();
    if (stored.lightmap && stored.lightmap->settings.quality != BakeQuality::Draft) {
        settings_ = stored.lightmap->settings;
    } else {
        const bool startsInDraft = stored.lightmap || tooLarge;
        settings_ = BakeSettings::of(world.settings(), startsInDraft ? BakeQuality::Draft : BakeQuality::Preview);
    }
    opened_ = world;
    stored_ = stored.lightmap;
    storedRevision_ = assetRevision_;
    if (tooLarge) {
        warning_ = Text::tr("This level is large, so it starts in the draft light. The Light menu bakes it.");
    } else {
        warning_ = stored.warning;
    }
    submitted_.reset();
    sampled_.reset();
    savesWhenFresh_ = false;
    thread_.pause();
    if (mode_ == Mode::FollowsEdits) {
        follow(world);
        if (!warning_.isEmpty()) {
            Q_EMIT warned(std::exchange(warning_, {}));
        }
    }
    Q_EMIT changed();
}

bool LiveBake::hasSubmitted(const World& world) const {
    return submitted_ && submitted_->assetRevision == assetRevision_ && submitted_->world == world;
}

bool LiveBake::restsOnStored() const {
    return !submitted_ && opened_ && stored_ && stored_->finished && stored_->settings == settings_;
}

void LiveBake::prepareForEdits() {
    if (restsOnStored() && !isLargeBake(*opened_)) {
        submit(editor_.document.shown());
    }
}

void LiveBake::follow(const World& world) {
    if (restsOnStored() && *opened_ == world) {
        return;
    }
    if (!hasSubmitted(world)) {
        submit(world);
    }
}

void LiveBake::submit(const World& world, BakeRequest request) {
    if (!opened_) {
        return;
    }
    const BakeSettings wanted = BakeSettings::of(world.settings(), quality());
    if (request.redoAll || BakeSettings::of(worldSettings_, quality()) != wanted) {
        settings_ = wanted;
    }
    worldSettings_ = world.settings();
    request.input = {.world = world,
                     .settings = settings_,
                     .folder = editor_.document.folder(),
                     .assetRevision = assetRevision_,
                     .unsavedModels = editor_.modelFiles.unsaved(world)};
    if (quality() == BakeQuality::Draft) {
        return;
    }
    request.newLevel = !submitted_;
    if (request.newLevel && stored_ && stored_->settings == settings_ && *opened_ == world) {
        request.stored = stored_;
    } else if (restsOnStored()) {
        request.stored = stored_;
        request.storedInput = {
            .world = *opened_, .settings = settings_, .folder = request.input.folder, .assetRevision = storedRevision_};
    }
    submitted_ = request.input;
    thread_.submit(std::move(request));
    Q_EMIT changed();
}

void LiveBake::setQuality(BakeQuality quality) {
    if (quality == settings_.quality && status().state != State::Stale) {
        return;
    }
    settings_.quality = quality;

    savesWhenFresh_ = savesWhenFresh_ || (quality == BakeQuality::Final && mode_ == Mode::FollowsEdits);
    if (quality == BakeQuality::Draft) {
        thread_.pause();
    } else {
        submit(editor_.world());
    }
    Q_EMIT changed();
    Q_EMIT editor_.viewChanged();
}

void LiveBake::rebake(const Region& cells) {
    if (quality() == BakeQuality::Draft) {
        setQuality(BakeQuality::Preview);
    }
    savesWhenFresh_ = mode_ == Mode::FollowsEdits;
    submit(editor_.world(), {.redoAll = cells.empty(), .redo = cells});
}

Result<> LiveBake::wait() {
    if (!submitted_ || status().state != State::Fresh) { // It may have been cancelled, and not have stopped yet.
        submit(editor_.world());
    }
    while (!thread_.waitFor(std::chrono::milliseconds(25))) {
        if (!editor_.keepWaiting()) {
            return fail(Text::tr("The bake has not finished. “bake wait” goes on with it."));
        }
    }
    if (status().state == State::Refused) {
        return fail(status().refusal);
    }
    return {};
}

BakeStatus LiveBake::status() const {
    if (quality() == BakeQuality::Draft || !opened_) {
        return {};
    }
    if (submitted_) {
        BakeStatus status = thread_.status();
        if (status.state == State::Fresh && !hasSubmitted(editor_.world())) { // A script has made edits since.
            status.state = State::Stale;
        }
        return status;
    }
    if (!stored_) {
        return {};
    }
    const bool fresh = stored_->finished && *opened_ == editor_.world();
    return {.state = fresh ? State::Fresh : State::Stale, .lightmap = stored_};
}

std::optional<Vec3> LiveBake::sample(const Vec3& point, const Vec3& normal) {
    if (!warning_.isEmpty() && !submitted_) {
        Q_EMIT warned(std::exchange(warning_, {}));
    }
    if (!sampled_) {
        sampled_.emplace(opened_.value_or(editor_.world()), QString(), status().lightmap);
    }
    sampled_->show(editor_.world(), status().lightmap);
    return sampled_->lightOn(point, normal);
}

void LiveBake::takeReport() {
    reportPending_ = false;
    const Document& document = editor_.document;
    if (savesWhenFresh_ && status().state == State::Fresh && !document.inTransaction()) {
        savesWhenFresh_ = false;
        editor_.jobs.finish();
        if (!document.modified() && !document.path().isEmpty()) {
            const QScopedValueRollback early(editor_.jobs.returnsEarly, true);
            editor_.jobs.run(Text::tr("Save"), [save = savingTo(document.path()), world = editor_.world()] {
                return save(world).map([] { return QStringList(); });
            });
        }
    }
    Q_EMIT changed();
}

std::shared_ptr<const Lightmap> LiveBake::finishedLight() const {
    const BakeStatus now = status();
    return now.state == State::Fresh ? now.lightmap : nullptr;
}

LightKeeper::Saving LiveBake::savingTo(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    if (mode_ == Mode::FollowsEdits) {
        follow(editor_.world());
        // Enough for an edit that does not touch the light. The window must not wait long.
        thread_.waitFor(std::chrono::milliseconds(editor_.jobs.returnsEarly ? 50 : 200));
    }
    const BakeStatus now = status();

    savesWhenFresh_ = mode_ == Mode::FollowsEdits && now.state == State::Baking;
    return [=, mode = mode_, isDraft = quality() == BakeQuality::Draft](const World& world) -> Result<> {
        if (now.state == State::Fresh) {
            return saveLightmap(*now.lightmap, world, path, folder);
        }
        // A finished bake of this very world is never given up for less.
        const LightmapState before = loadLightmap(world, path, folder).state;
        if (before == LightmapState::Fresh || mode == Mode::OnRequest ||
            (!now.lightmap && before == LightmapState::None)) {
            return {};
        }
        const bool usable = now.lightmap && now.lightmap->grid == world.bounds();
        Lightmap lightmap = usable ? *now.lightmap : Lightmap{{BakeQuality::Draft}, world.bounds()};
        lightmap.finished = isDraft;
        return saveLightmap(lightmap, world, path, folder);
    };
}

} // namespace corbel

#include "moc_live_bake.cpp"
