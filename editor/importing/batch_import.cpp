#include "importing/batch_import.h"

#include "importing/attaching.h"
#include "importing/first_edits.h"
#include "importing/model_shelf.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace corbel {

namespace {

constexpr int batchLimit = 2000;

int rankOfFormat(const QString& path) {
    const qsizetype rank = QStringList{"glb", "gltf", "fbx"}.indexOf(QFileInfo(path).suffix().toLower());
    return rank < 0 ? 3 : static_cast<int>(rank);
}

bool isNamedForAFormat(const QString& folder) {
    static const QRegularExpression format("(^|[^a-z])(fbx|obj|glb|gltf|dae|collada|3ds)([^a-z]|$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return format.match(folder).hasMatch();
}

/// The same for one model in all its formats.
QString identityOf(const QString& file) {
    QStringList steps = QFileInfo(file).path().split('/');
    steps.removeIf(isNamedForAFormat);
    return steps.join('/') + '/' + QFileInfo(file).completeBaseName();
}

/// How many of the folders that they lie in are the same.
qsizetype nearnessOf(const QString& a, const QString& b) {
    const QStringList steps = QFileInfo(a).path().split('/');
    const QStringList others = QFileInfo(b).path().split('/');
    return std::ranges::mismatch(steps, others).in1 - steps.begin();
}

/// After the innermost folder that holds them all and has a name of its own.
QString kitNameOf(const QStringList& files) {
    static const QRegularExpression generic("^(models?|meshes|assets|(fbx|obj|glb|gltf|dae)( format)?)$",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList steps = QFileInfo(files.first()).absolutePath().split('/');
    const auto holdsAll = [&] {
        return std::ranges::all_of(files, [&](const QString& file) { return file.startsWith(steps.join('/') + '/'); });
    };
    while (steps.size() > 1 && (!holdsAll() || generic.match(steps.last()).hasMatch())) {
        steps.removeLast();
    }
    return steps.size() > 1 ? steps.last() : QStringLiteral("kit");
}

/// Mixamo puts the whole character into each animation's file, unless it is told not to.
bool isSameCharacter(const ModelContent& a, const ModelContent& b) {
    return a.joints.size() > 1 && a.indices == b.indices &&
           std::ranges::equal(a.parts, b.parts, {}, &ModelPart::material, &ModelPart::material) &&
           std::ranges::equal(a.bones, b.bones, {}, &Bone::name, &Bone::name) &&
           std::ranges::equal(a.vertices, b.vertices, {}, &ModelVertex::position, &ModelVertex::position);
}

/// Each sentence once, with the models that it is said of.
class BatchReport {
public:
    void add(const QString& subject, const QStringList& sentences) {
        for (const QString& sentence : sentences) {
            if (!subjects_.contains(sentence)) {
                order_.append(sentence);
            }
            subjects_[sentence].append(subject);
        }
    }

    QStringList lines() const {
        constexpr int mostNamed = 3;
        QStringList all;
        for (const QString& sentence : order_) {
            const QStringList& subjects = subjects_.at(sentence);
            const QString who = subjects.size() > mostNamed
                                    ? Text::tr("%n models", nullptr, static_cast<int>(subjects.size()))
                                    : subjects.join(", ");
            all.append(Text::tr("%1: %2").arg(who, sentence));
        }
        return all;
    }

private:
    QStringList order_;
    std::map<QString, QStringList> subjects_;
};

class Batch {
public:
    Batch(Editor& editor, ModelShelf& shelf, const Arguments& arguments)
        : editor_(editor), shelf_(shelf), call_{"model import-all", arguments} {}

    Result<Value> run(const QStringList& files) {
        CORBEL_TRY(readAll(files));
        sortIntoModels();
        Transaction transaction(editor_.document, Text::tr("Import"));
        QString kit = models_.size() > 1 ? kitNameOf(files) : QString();
        if (call_.arguments.has("kit")) {
            kit = call_.arguments["kit"].text();
        }
        for (const auto& [staged, clips] : models_) {
            const QString name = shelf_.nameFor(staged->source, kit);
            const Result<QStringList> taken = shelf_.take(*staged, clips, name, !kit.isEmpty(), call_);
            if (taken) {
                names_.append(name);
                report_.add(name.section('/', -1), *taken);
            } else {
                failures_.append(taken.error().message);
            }
        }
        attachStrays();
        CORBEL_TRY(transaction.commit());
        if (names_.empty()) {
            return fail(failures_.join('\n'));
        }
        Q_EMIT editor_.assetsChanged();
        Q_EMIT editor_.modelChanged(names_.first());
        return List{"models", listOf(names_), "failures", listOf(failures_), "report", listOf(report_.lines())};
    }

private:
    Result<> readAll(const QStringList& files) {
        const auto endReading = qScopeGuard([this] { shelf_.endReading(); });
        for (const QString& file : files) {
            const auto staged = shelf_.read(file);
            if (staged) {
                staged_.push_back(*staged);
            } else if (staged.error().message == cancelledImport().message) {
                return fail(staged.error());
            } else {
                failures_.append(staged.error().message);
            }
        }
        return {};
    }

    /// A file that only stands still comes first, since it has the character's own name.
    void sortIntoModels() {
        std::ranges::stable_sort(staged_, {}, [](const std::shared_ptr<const StagedModel>& each) {
            return std::pair(each->model->triangles() == 0,
                             std::ranges::any_of(each->model->content().takes, movesAnything));
        });
        for (const std::shared_ptr<const StagedModel>& staged : staged_) {
            if (giveToCharacters(*staged)) {
                continue;
            }
            if (staged->model->triangles() > 0) {
                models_.push_back({staged.get(), {}});
            } else {
                strays_.append(staged->source);
            }
        }
    }

    /// As clips, to those that can take them and lie nearest to it. False if there is none.
    bool giveToCharacters(const StagedModel& staged) {
        const Model& model = *staged.model;
        std::multimap<qsizetype, std::vector<const StagedModel*>*, std::greater<>> takers;
        for (auto& [character, clips] : models_) {
            const bool mayBeClips =
                model.triangles() == 0 || isSameCharacter(model.content(), character->model->content());
            if (mayBeClips && canTakeClipsOf(*character->model, model)) {
                takers.emplace(nearnessOf(staged.source, character->source), &clips);
            }
        }
        for (const auto& [nearness, clips] : takers) {
            if (nearness == takers.begin()->first) {
                clips->push_back(&staged);
            }
        }
        return !takers.empty();
    }

    /// Clips that came with no character go to the model that is named.
    void attachStrays() {
        for (const QString& path : strays_) {
            if (!call_.arguments.has("model")) {
                failures_.append(Text::tr("“%1” holds only animation. Attach it to a model instead.").arg(path));
            } else if (const Result<> attached = shelf_.attach(call_.arguments["model"].text(), path, call_);
                       !attached) {
                failures_.append(attached.error().message);
            } else if (!names_.contains(call_.arguments["model"].text())) {
                names_.append(call_.arguments["model"].text());
            }
        }
    }

    Editor& editor_;
    ModelShelf& shelf_;
    Call call_;
    std::vector<std::shared_ptr<const StagedModel>> staged_;
    std::vector<std::pair<const StagedModel*, std::vector<const StagedModel*>>> models_; ///< Each with its clips.
    QStringList strays_;
    QStringList names_;
    QStringList failures_;
    BatchReport report_;
};

} // namespace

QStringList modelFilesAmong(const QStringList& paths, const QStringList& endings) {
    QStringList files;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); !file.isDir() && endings.contains(file.suffix().toLower())) {
            files.append(file.absoluteFilePath());
        }
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext() && files.size() <= 4 * qsizetype{batchLimit};) {
            if (const QFileInfo file = inside.nextFileInfo(); endings.contains(file.suffix().toLower())) {
                files.append(file.absoluteFilePath());
            }
        }
    }
    std::map<QString, int> bestRanks;
    for (const QString& file : files) {
        int& best = bestRanks.try_emplace(identityOf(file), INT_MAX).first->second;
        best = std::min(best, rankOfFormat(file));
    }
    files.removeIf([&](const QString& file) { return rankOfFormat(file) > bestRanks.at(identityOf(file)); });
    files.sort();
    files.removeDuplicates();
    return files;
}

void addBatchCommand(Editor& editor, ModelShelf& shelf, const QStringList& endings) {
    const auto run = [&editor, &shelf, endings](const Arguments& arguments) -> Result<Value> {
        editor.jobs.finish();
        if (editor.document.folder().isEmpty()) {
            return fail(Text::tr("Save the level first, so that it has a folder to keep models in."));
        }
        const QStringList files = modelFilesAmong(memberFromValue<QStringList>(arguments["paths"], {}), endings);
        if (files.empty()) {
            return fail(Text::tr("There is no model among these files. Choose FBX, glTF or 3DS files."));
        }
        if (files.size() > batchLimit) {
            return fail(
                Text::tr("These are more than the limit of %1 models at once. Take fewer at a time.").arg(batchLimit));
        }
        return Batch(editor, shelf, arguments).run(files);
    };
    editor.commands.add(
        {.id = "model import-all",
         .help = Text::tr("Imports files and folders. Animations become clips of the characters among them, or else of "
                          "-model. Several models form a kit, which shares its textures. Returns a dict of the "
                          "models, the failures and one report."),
         .parameters =
             withOptions<ModelEdits>({typedField("paths", {}, FieldType::Texts), textField("kit").option().optional(),
                                      textField("model").option().optional()}),
         .capability = Capability::File,
         .run = run});
}

} // namespace corbel
