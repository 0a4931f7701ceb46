#include "importing/exports.h"

#include "bake/baker.h"
#include "document/editor.h"
#include "formats/output_file.h"
#include "scene/scene.h"
#include "world/objects/layers.h"

#include <QDir>
#include <QTimer>

namespace corbel {
namespace {

Result<QStringList> writeWith(const Exporter& exporter, LitLevel level, const QString& path, WorkProgress* progress) {
    const World world = withoutOmitted(level.world);
    if (!exporter.writeScene) {
        return exporter.write(world, level.folder, path);
    }
    if (exporter.needsBake && (!level.lightmap || level.lightmap->settings.quality != BakeQuality::Final)) {
        const BakeInput input{.world = world,
                              .settings = BakeSettings::of(world.settings(), BakeQuality::Final),
                              .folder = level.folder,
                              .unsavedModels = level.unsavedModels};
        Result<Lightmap> lightmap = bakeWorld(input, 0, [progress](double done) {
            if (progress) {
                progress->done = done;
            }
            return !progress || !progress->isCancelled;
        });
        CORBEL_TRY(lightmap);
        if (!lightmap->finished) {
            return fail(cancelledWork());
        }
        level.lightmap = std::make_shared<Lightmap>(std::move(*lightmap));
    }
    return exporter.writeScene(Scene(world, level.models(), level.lightmap), path);
}

Result<QStringList> writeExport(const OutputFile& output, const FileJobs::Work& write) {
    CORBEL_TRY(checkOutput(output));
    Result<QStringList> report = write();
    if (report) {
        noteOutput(output);
    }
    return report;
}

/// It has jobs of its own, so that the next save never waits for a bake.
class SaveExporter : public QObject {
public:
    SaveExporter(Editor& editor, const Plugins& plugins) : QObject(&editor), editor_(editor), plugins_(plugins) {
        connect(&editor, &Editor::saved, this, &SaveExporter::take);
        connect(&jobs_, &FileJobs::began, &editor.jobs, &FileJobs::began);
        connect(&jobs_, &FileJobs::failed, &editor.jobs, &FileJobs::failed);
    }

private:
    void take(bool returnsEarly) {
        LitLevel level = editor_.snapshot();
        if (level.world.settings().exportOnSave.isEmpty()) {
            return;
        }
        if (level.world != *editor_.document.saved()) { // It was edited while it was being written.
            level.world = *editor_.document.saved();
            level.lightmap = nullptr;
        }
        waiting_ = std::move(level);
        jobs_.returnsEarly = returnsEarly;
        startNext();
    }

    void startNext() {
        if (!waiting_ || jobs_.busy()) {
            return;
        }
        const LitLevel level = *std::exchange(waiting_, std::nullopt);
        const QString path = QDir::cleanPath(QDir(level.folder).filePath(level.world.settings().exportOnSave));
        const Exporter* exporter = plugins_.exporterFor(path);
        // A level may come from anyone, so it can only renew an export that was asked for on this machine's files.
        if (!exporter || !QFileInfo::exists(path)) {
            Q_EMIT editor_.notice(Text::tr("Saved. To have each save export to “%1”, export to it once by hand.")
                                      .arg(QDir::toNativeSeparators(path)));
            return;
        }
        const auto progress = std::make_shared<WorkProgress>(Text::tr("Export"), true);
        const auto work = [exporter = *exporter, level, path, progress] {
            return exportWith(exporter, level, path, false, progress.get());
        };
        const Result<QStringList> result = jobs_.run(progress, work, [this](bool succeeded) {
            if (succeeded) {
                Q_EMIT editor_.notice(Text::tr("Saved and exported."));
            }
            QTimer::singleShot(0, this, &SaveExporter::startNext);
        });
        if (!result) {
            Q_EMIT editor_.jobs.failed(progress->title, result.error().message);
        }
    }

    Editor& editor_;
    const Plugins& plugins_;
    std::optional<LitLevel> waiting_;
    FileJobs jobs_;
};

Result<Value> runExport(Editor& editor, const std::shared_ptr<WorkProgress>& progress, FileJobs::Work work) {
    const auto say = [&editor](bool succeeded) {
        if (succeeded) {
            Q_EMIT editor.notice(Text::tr("Exported."));
        }
    };
    return editor.jobs.run(progress, std::move(work), say).map(listOf<QStringList>);
}

} // namespace

Result<QStringList> exportWith(const Exporter& exporter, const LitLevel& level, const QString& path, bool replaces,
                               WorkProgress* progress) {
    return writeExport({path, "export", replaces}, [&] { return writeWith(exporter, level, path, progress); });
}

Result<QStringList> exportModelWith(const Exporter& exporter, const LitLevel& level, const QString& model,
                                    const QString& path, bool replaces) {
    if (!exporter.writeModel) {
        return fail(Text::tr("A single model can be exported only as a .glb file."));
    }
    return writeExport({path, "export", replaces},
                       [&] { return exporter.writeModel(level.world, level.models(), model, path); });
}

void addExportCommands(Editor& editor, const Plugins& plugins) {
    new SaveExporter(editor, plugins);
    for (const Exporter& exporter : plugins.exporters) {
        editor.commands.add(
            {.id = "export " + exporter.word.toStdString(),
             .title = Text::tr("Export %1…").arg(exporter.title),
             .help = Text::tr("Writes the level in this format, and returns what was left out."),
             .parameters = {fileField(exporter.title, FieldType::FileToSave, exporter.ending), replaceField()},
             .capability = Capability::File,
             .menu = "file/export",
             .run = [&editor, &exporter](const Arguments& arguments) {
                 const auto progress = std::make_shared<WorkProgress>(Text::tr("Export"), exporter.needsBake);
                 return runExport(editor, progress,
                                  std::bind_front(exportWith, exporter, editor.snapshot(), arguments["path"].text(),
                                                  arguments["replace"].flag(), progress.get()));
             }});
    }
    const auto ofModels =
        std::ranges::find_if(plugins.exporters, [](const Exporter& each) { return each.writeModel != nullptr; });
    if (ofModels == plugins.exporters.end()) {
        return;
    }
    editor.commands.add(
        {.id = "model export",
         .title = Text::tr("Export Model…"),
         .help = Text::tr("Writes one model with its skeleton, its blend shapes and its clips."),
         .parameters = {textField("model", Text::tr("Model")),
                        fileField(ofModels->title, FieldType::FileToSave, ofModels->ending), replaceField()},
         .capability = Capability::File,
         .run = [&editor, &exporter = *ofModels](const Arguments& arguments) {
             return runExport(editor, std::make_shared<WorkProgress>(Text::tr("Export")),
                              std::bind_front(exportModelWith, exporter, editor.snapshot(), arguments["model"].text(),
                                              arguments["path"].text(), arguments["replace"].flag()));
         }});
}

} // namespace corbel
