// Keeps the window alive while its thread runs a script or waits for long work. Both hand over many times a second;
// meanwhile every input is dropped except what stops them.
#pragma once

#include "operations/scripts.h"

namespace corbel {

class WaitGuard : public QObject {
public:
    WaitGuard(Scripts& scripts, const FileJobs& jobs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Esc, or closing the window, calls `stop`.
    void handleEvents(std::function<void()> stop);

    std::function<void()> stop_;
};

} // namespace corbel
