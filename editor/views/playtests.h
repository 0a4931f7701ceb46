// The open level's recorded runs and its testers' notes, and the review of one moment of a run.
#pragma once

#include "document/editor.h"
#include "game/runs/run_file.h"
#include "hosting/remote_game.h"
#include "views/run_overlays.h"

#include <QFileSystemWatcher>
#include <QTemporaryDir>
#include <QTimer>

namespace corbel {

class Playtests : public QObject {
    Q_OBJECT

public:
    /// Registers its commands.
    explicit Playtests(Editor& editor);

    /// What the player is to call the level, so that its runs land in the right folder under home().
    QString worldName() const;
    /// The level's folder, or a temporary one until it has been saved.
    QString home() const;
    /// Reads what is new on disk. It is called by itself whenever something is.
    void scan();
    void keep(const Run& run);

    /// By name, which is by the time that they began.
    const std::map<QString, Run>& runs() const { return runs_; }
    const std::vector<Note>& notes() const { return notes_; }
    /// The one that the views show. It is the latest, unless another has been chosen since that came.
    const Run* shown() const;
    const QString& shownName() const { return shown_; }
    QString shownPath() const { return folder_ + '/' + shown_ + runEnding; }
    /// The time in that run, while it is being reviewed.
    std::optional<double> moment() const { return review_ ? std::optional(moment_) : std::nullopt; }
    /// The game as it stood then. Null unless there is a review.
    const RemoteGame* review() const { return review_ ? &*review_ : nullptr; }
    void endReview();
    Overlay overlay() const;
    std::vector<std::pair<Rgba, QString>> legend() const;

    bool showsPath = true;
    bool showsHeat = false;

Q_SIGNALS:
    void changed();

private:
    void addCommands();
    void followDocument();
    void refresh();
    Result<> choose(const QString& name);
    Result<> seek(double moment);
    void catchUp();
    Result<> remove(const QString& name);

    Editor& editor_;
    std::optional<QTemporaryDir> unsaved_{std::in_place};
    QString folder_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    std::map<QString, Run> runs_; ///< Without their levels and replays, which are large.
    std::map<QString, QDateTime> readAt_;
    std::vector<Note> notes_;
    QString shown_;
    Overlay path_;
    Heat heat_;
    Overlay heatMap_;
    std::optional<RemoteGame> review_;
    World reviewedIn_; ///< An edit ends the review, since that hides the level's own entities.
    double moment_ = 0;
    QTimer seeking_;
};

} // namespace corbel
