// The open level: its world, history, selection and file. The world changes only inside a Transaction.
#pragma once

#include "document/export.h"
#include "document/history.h"

#include <QObject>

namespace corbel {

class CORBEL_EDITING_API Document : public QObject {
    Q_OBJECT

public:
    /// With the edits of a transaction that is still open.
    const World& world() const { return working_; }
    /// As of the last finished step.
    const World& committed() const { return committed_; }
    /// What views draw: the committed world, or a preview.
    const World& shown() const { return shown_; }

    /// Starts over with another world and no history. Its ids leap ahead.
    void reset(World world, const QString& path = {}, const QByteArray& fileContent = {});
    /// Changes every state of the level, past and present, for something that no undo can take back: its assets are
    /// now elsewhere. The caller emits worldChanged() once all else agrees with that.
    void rewrite(const std::function<void(World&)>& change);

    const QString& path() const { return path_; }
    /// Where the level's own assets are. Empty until it has a file.
    QString folder() const;
    bool modified() const { return !saved_ || !(committed_ == *saved_); }
    /// What the file holds. Nothing once that is no longer a state of this level.
    const std::optional<World>& saved() const { return saved_; }
    /// The file's bytes, as last read or written.
    const QByteArray& fileContent() const { return fileContent_; }
    void markSaved(const QString& path, const World& world, const QByteArray& fileContent);
    void markUnsaved(const QByteArray& fileContent);

    const Selection& selection() const { return selection_; }
    /// Leaves out what the world does not have, and what is locked.
    void select(Selection selection);

    const History& history() const { return history_; }
    bool inTransaction() const { return openTransactions_ > 0; }
    /// Whether an open transaction has made edits. Undoing and opening must wait until it has none.
    bool midEdit() const { return !calls_.empty(); }
    /// For a step that chose its own ids, which another branch may choose too.
    void leapAfterThisStep() { leapsAfterStep_ = true; }
    /// Undoes or redoes until `position` steps are done. An id that was given out stays spent.
    void goToStep(int position);

Q_SIGNALS:
    /// shown() changed.
    void worldChanged();
    void selectionChanged();
    /// The history, the path or modified() changed.
    void stateChanged();
    /// Before and after reset().
    void aboutToBeReplaced();
    void replaced();
    /// Whoever keeps a state of the level, to compare others with, should change it likewise.
    void rewritten(const std::function<void(corbel::World&)>& change);

private:
    friend class Transaction;

    void settleOn(const World& world, Selection selection);

    World working_;
    World committed_ = working_;
    World shown_ = working_;
    std::optional<World> saved_ = working_;
    QByteArray fileContent_;
    QString path_;
    Selection selection_;
    History history_;
    int openTransactions_ = 0;
    bool leapsAfterStep_ = false;
    std::vector<Call> calls_;
};

/// One undo step in the making. Dropping it rolls everything back. One that is opened inside another only adds to
/// the outer one, and undoes nothing by itself.
class Transaction {
public:
    Transaction(Document& document, QString title);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    World& world() { return document_.working_; }
    /// Notes the call that made the edits since the last note.
    void record(Call call) { document_.calls_.push_back(std::move(call)); }
    /// Takes back its edits so far, and stays open.
    void restart();
    /// Lets the views show its edits.
    void preview();
    /// Adds no step if nothing changed. See Step::burst. It refuses a world that could not be saved and opened again.
    Result<> commit(int burst = 0);

private:
    Document& document_;
    QString title_;
    bool outermost_;
    bool committed_ = false;
    Selection selectionBefore_;
};

} // namespace corbel
