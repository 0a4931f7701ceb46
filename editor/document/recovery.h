// Keeps unsaved work in a journal, and finds the journals of editors that died. An edit is in the journal before the
// call that made it returns, and another thread has it on the disk a moment later. Each editor has a file of its own,
// and holds a lock on it for as long as it lives.
#pragma once

#include "document/editor.h"
#include "document/export.h"
#include "formats/journal_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <atomic>

namespace corbel {

class CORBEL_EDITING_API Recovery : public QObject {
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
    Result<> append(const QByteArray& records);
    /// The records that take the journal's models to those that are unsaved now.
    QByteArray modelRecords();
    void flushSoon();
    void setTrouble(const QString& trouble);

    Editor& editor_;
    QString folder_;
    QString file_;
    QLockFile lock_;
    std::optional<World> kept_; ///< What the journal gives. Nothing if it must be written afresh.
    ModelTable keptModels_;
    QString keptPath_;
    qint64 appended_ = 0;
    QString trouble_;
    std::vector<Leftover> leftovers_;
    std::atomic<bool> flushWaits_ = false;
    QThreadPool flusher_; ///< Last, so that its work is over before anything else goes.
};

} // namespace corbel
