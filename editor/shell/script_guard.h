// Keeps the window alive while a script runs. Tcl runs on the window's thread and hands over many times a second;
// meanwhile every input is dropped except what stops the script.
#pragma once

#include "operations/scripts.h"

namespace corbel {

class ScriptGuard : public QObject {
public:
    explicit ScriptGuard(Scripts& scripts);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Scripts& scripts_;
};

} // namespace corbel
