// Arrangements of the docks for building, lighting and animating. Each remembers how the user has changed it.
#pragma once

#include "document/editor.h"

class QMainWindow;

namespace corbel {

class Layouts {
public:
    /// Registers a command for each, and Reset Layout.
    Layouts(QMainWindow& window, Editor& editor);

    /// Puts the docks as they last were. They must all exist by now.
    void restore();
    void remember() const;

private:
    void reset();

    QMainWindow& window_;
    QString name_;
};

} // namespace corbel
