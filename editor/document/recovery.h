// Keeps unsaved work in a journal, and finds the journals of editors that died. An edit is in the journal before the
// call that made it returns. Each editor has a file of its own, and holds a lock on it for as long as it lives.
#pragma once

#include "document/editor.h"
#include "formats/journal_file.h"

#include <QDateTime>
#include <QLockFile>

namespace corbel {

class Recovery : public QObject {
    Q_OBJECT

public:
    struct Leftover {
        Journal journal;
        QDateTime time;
        QString file;
        std::unique_ptr<QLockFile> lock; ///< So that no other editor offers it too.
    };

    static QString usualFolder();

    /// Registers the `recovery` commands.
    explicit Recovery(Editor& editor, QString folder = usualFolder());
    /// Removes the journal: by now the user has saved the work or given it up.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest first.
    const std::vector<Leftover>& leftovers() const { return leftovers_; }
    /// Why the last edit could not be kept. Empty if it was.
    const QString& trouble() const { return trouble_; }

Q_SIGNALS:
    void changed();

private:
    void findLeftovers();
    void addCommands();
    Result<Value> settle(bool restores);
    void follow();
    Result<> rewrite();
    Result<> append();

    Editor& editor_;
    QString folder_;
    QString file_;
    QLockFile lock_;
    std::optional<World> kept_; ///< What the journal gives. Nothing if it must be written afresh.
    QString keptPath_;
    qint64 appended_ = 0;
    QString trouble_;
    std::vector<Leftover> leftovers_;
};

} // namespace corbel
