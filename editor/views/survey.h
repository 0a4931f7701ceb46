// Works out the level's walkability and problems in the background, whenever editing pauses.
#pragma once

#include "document/editor.h"
#include "operations/problems.h"
#include "scene/overlay.h"

#include <QThreadPool>
#include <QTimer>

namespace corbel {

class Survey : public QObject {
    Q_OBJECT

public:
    explicit Survey(Editor& editor);
    ~Survey() override { *stop_ = true; }

    /// For when a file that the level uses has changed.
    void restart();

    /// In a very large level, finding where the player can go takes seconds and hundreds of megabytes. There it is left
    /// out until something that shows it calls this.
    void wantWalkability();

    /// These are of the last world that was surveyed.
    const std::vector<Problem>& problems() const { return problems_; }
    const Overlay& walkability() const { return walkability_; }

    /// The colours of that overlay, each with what it means.
    static std::vector<std::pair<Rgba, QString>> legend();

Q_SIGNALS:
    void finished();

private:
    void start();
    bool skipsWalkability() const;

    Editor& editor_;
    std::vector<Problem> problems_;
    Overlay walkability_;
    std::optional<World> surveyed_;
    bool isWalkabilityWanted_ = false;
    QTimer pause_;
    std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(); ///< Of the latest survey.
    QThreadPool pool_;
};

} // namespace corbel
