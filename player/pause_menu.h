// The player's menu, and the preferences that it sets, which are remembered.
#pragma once

#include "render/frame.h"

#include <QRect>

class QPainter;

namespace corbel {

struct Preferences {
    double sensitivity = 1;
    double fieldOfView = 65;
    std::optional<Quality> quality;
    bool statistics = false;

    static Preferences load();
};

class PauseMenu {
public:
    struct Actions {
        std::function<void()> resume;
        std::function<void()> restart;
        std::function<void()> quit;
        std::function<bool()> flies;
        std::function<void()> toggleNoclip;
    };

    PauseMenu(Preferences& preferences, const Actions& actions);

    void paint(QPainter& painter, const QSize& size);
    void key(int key);
    /// A click on the left part of a setting's value lowers it, and anywhere else raises it.
    void point(const QPoint& position, bool clicks);

private:
    struct Row {
        QString title;
        std::function<void(int by)> change;
        std::function<QString()> value; ///< Empty for a plain button.
    };

    QRect boxOf(int row) const;

    std::vector<Row> rows_;
    int current_ = 0;
    QRect panel_;
};

} // namespace corbel
