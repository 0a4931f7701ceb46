// Runs Tcl on the open level, and keeps the Scripts menu.
#pragma once

#include "commands/interpreter.h"
#include "document/editor.h"
#include "document/export.h"

namespace corbel {

/// Who wrote a script decides what it may do.
enum class Trust {
    User,  ///< Typed by the user, or kept in their own folder.
    Level, ///< Came with a world: it may read and edit that, and nothing else.
};

/// Where Tcl runs. A script can take its process down, which only a program with no unsaved work can afford.
enum class ScriptProcess { Same, Separate };

class CORBEL_EDITING_API Scripts : public QObject {
    Q_OBJECT

public:
    /// `userMay` is what trusted scripts may do.
    Scripts(Editor& editor, ScriptProcess process,
            std::set<Capability> userMay = {Capability::Query, Capability::Edit, Capability::Ui, Capability::File});

    /// As one undo step. If it fails or is stopped, the level is as it was.
    Result<Value> run(ScriptRun script, Trust trust = Trust::User);
    Result<Value> runFile(const QString& path, Trust trust, double timeLimit = infinity);
    /// Where the last run that failed did so.
    const ScriptPlace& lastFailure() const { return lastFailure_; }
    bool running() const { return depth_ > 0; }
    void stop() { stopping_ = true; }
    QStringList completions(const QString& typed) { return user_->completions(typed); }

    /// Where the user keeps scripts that run at every start.
    static QString userFolder();
    /// Runs the shipped examples and the user's own scripts, which add themselves to the menu.
    void loadStartScripts();
    /// Lists the scripts in the level's `scripts` folder in the menu, without running any.
    void listLevelScripts();
    Trust trustOf(const QString& path) const;

Q_SIGNALS:
    void printed(const QString& text, bool isError);
    void failed(const QString& message);
    void runningChanged(bool running);
    /// Many times a second during a run, so that a window can stay alive.
    void ticked();

private:
    std::unique_ptr<ScriptEngine> newEngine(std::set<Capability> allowed);
    Result<Value> addMenuEntry(const Arguments& arguments);
    Result<Value> saveMenuEntry(const Arguments& arguments);

    Editor& editor_;
    ScriptProcess process_;
    std::unique_ptr<ScriptEngine> user_;
    std::vector<std::string> levelEntries_;
    ScriptPlace lastFailure_;
    int depth_ = 0;
    bool stopping_ = false;
};

} // namespace corbel
