#include "document/document.h"
#include "formats/storable.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

#include <QFileInfo>

namespace corbel {

void Document::reset(World world, const QString& path, const QByteArray& fileContent) {
    Q_EMIT aboutToBeReplaced();
    history_ = History();
    path_ = path;
    fileContent_ = fileContent;
    leapsAfterStep_ = true;
    settleOn(saved_.emplace(std::move(world)), {});
    Q_EMIT replaced();
}

void Document::rewrite(const std::function<void(World&)>& change) {
    history_.rewrite(change);
    for (World* world : {&working_, &committed_, &shown_}) {
        change(*world);
    }
    if (saved_) {
        change(*saved_);
    }
    Q_EMIT rewritten(change);
}

QString Document::folder() const {
    return path_.isEmpty() ? QString() : QFileInfo(path_).absolutePath();
}

void Document::markSaved(const QString& path, const World& world, const QByteArray& fileContent) {
    path_ = path;
    saved_ = world;
    fileContent_ = fileContent;
    Q_EMIT stateChanged();
}

void Document::markUnsaved(const QByteArray& fileContent) {
    saved_.reset();
    fileContent_ = fileContent;
    Q_EMIT stateChanged();
}

void Document::select(Selection selection) {
    if (!working_.bounds().contains(selection.cells.bounds())) {
        selection.cells = selection.cells.intersected(working_.bounds());
    }
    std::ranges::sort(selection.objects);
    selection.objects.erase(std::unique(selection.objects.begin(), selection.objects.end()), selection.objects.end());
    std::erase_if(selection.objects, [&](ObjectId id) {
        return !working_.contains(id) || (isLocked(working_, id) && anchorOf(working_, id) != Anchor::Nowhere);
    });
    std::ptrdiff_t pointCount = 0;
    if (selection.objects.size() == 1) {
        working_.visitObject(selection.objects[0], [&]<typename T>(const T& object) {
            if constexpr (std::derived_from<T, Net>) {
                pointCount = std::ssize(object.points);
            }
        });
    }
    std::erase_if(selection.points, [&](int index) { return index < 0 || index >= pointCount; });
    std::ranges::sort(selection.points);
    selection.side = selection.objects.size() == 1 ? selection.side : -1;
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

void Document::goToStep(int position) {
    World world = committed_;
    Selection selection = selection_;
    while (history_.position() > position && history_.canUndo()) {
        const Step& step = history_.undo();
        world = step.before;
        selection = step.selectionBefore;
    }
    while (history_.position() < position && history_.canRedo()) {
        world = history_.redo().after;
    }
    world.setNextId(committed_.nextId());
    settleOn(world, selection);
}

void Document::settleOn(const World& world, Selection selection) {
    working_ = world;
    if (std::exchange(leapsAfterStep_, false)) {
        working_.setNextId(leapFrom(working_.highestId() + 1));
    }
    committed_ = working_;
    shown_ = working_;
    calls_.clear();
    select(std::move(selection));
    Q_EMIT worldChanged();
    Q_EMIT stateChanged();
}

Transaction::Transaction(Document& document, QString title)
    : document_(document), title_(std::move(title)), outermost_(document.openTransactions_++ == 0),
      selectionBefore_(outermost_ ? document.selection_ : Selection()) {}

Transaction::~Transaction() {
    --document_.openTransactions_;
    if (outermost_ && !committed_) {
        document_.settleOn(document_.committed_, selectionBefore_);
    }
}

void Transaction::restart() {
    document_.working_ = document_.committed_;
    document_.calls_.clear();
}

void Transaction::preview() {
    document_.shown_ = document_.working_;
    Q_EMIT document_.worldChanged();
}

Result<> Transaction::commit(int burst) {
    if (!outermost_) {
        return {};
    }
    CORBEL_TRY(checkStorable(document_.committed_, document_.working_));
    committed_ = true;
    if (document_.working_ == document_.committed_ && document_.working_.editing() == document_.committed_.editing()) {
        restart();
    } else {
        document_.history_.add(
            {title_, document_.committed_, document_.working_, selectionBefore_, std::move(document_.calls_), burst});
    }
    document_.settleOn(document_.working_, document_.selection_);
    return {};
}

} // namespace corbel

#include "moc_document.cpp"
