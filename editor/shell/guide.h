// The guided first level: a banner that asks for one step at a time, and notices when each is done.
#pragma once

#include "shell/banners.h"
#include "views/workspace.h"

namespace corbel {

class Guide : public QObject {
public:
    /// Registers the command that starts it.
    Guide(Workspace& workspace, Banners& banners);

private:
    struct Step {
        QString text;
        std::vector<Call> setUp; ///< What Show Me runs.
        std::function<bool()> isDone;
    };

    std::vector<Step> makeSteps() const;
    Result<Value> start();
    /// Goes on to the first step that is not done.
    void follow();
    void showStep();
    void end();

    Workspace& workspace_;
    Banners& banners_;
    std::vector<Step> steps_; ///< Empty unless it is running.
    std::size_t step_ = 0;
};

} // namespace corbel
