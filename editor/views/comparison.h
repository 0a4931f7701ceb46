#pragma once
// Compare With: keeps another version of the level, and what differs from it as the level is edited.

#include "document/editor.h"
#include "operations/merging/diff.h"
#include "scene/overlay.h"

namespace corbel {

class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Editor& editor);

    void addCommands();

    /// What the level is compared with. Empty while it is not.
    const QString& title() const { return title_; }
    const std::vector<Difference>& differences();
    /// Marks each difference in its colour.
    const Overlay& overlay();
    /// Where a difference is, even if its object is gone. Empty for one that has no place.
    Box placeOf(const Difference& difference);

    static Rgba colourOf(Difference::Change change);

Q_SIGNALS:
    void started();
    void changed();

private:
    Result<Value> compareWithFile(const QString& path);
    Result<Value> compareWithRevision(const QString& revision);
    Result<Value> start(const Result<World>& other, const QString& title);
    void stop();
    void update();
    void mark(const Difference& difference);

    Editor& editor_;
    QString title_;
    std::optional<World> other_;
    Diff diff_{World(1, 1), {}};
    Overlay overlay_;
    bool isStale_ = false;
};

} // namespace corbel
