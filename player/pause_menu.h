// The player's menu, and the preferences that it sets, which are remembered.
#pragma once

#include "devices/sound_mixer.h"
#include "input/game_keys.h"
#include "render/frame.h"

#include <QRect>

class QPainter;

namespace corbel {

struct Preferences {
    double sensitivity = 1;
    double fieldOfView = 65;
    std::optional<Quality> quality;
    bool statistics = false;
    bool recordsRuns = false;
    Volumes volumes = Volumes::load();
    GameKeys keys;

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
    /// Gives whether it has dealt with it. It leaves Esc alone on its first page.
    bool key(int key);
    bool awaitsKey() const { return rebound_.has_value(); }
    /// A click on the left part of a setting's value lowers it, and anywhere else raises it.
    void point(const QPoint& position, bool clicks);

private:
    struct Row {
        QString title;
        std::function<void(int by)> change;
        std::function<QString()> value; ///< Empty for a plain button.
    };

    void showMainPage();
    void showKeysPage();
    void choose(int row, int by);
    QRect boxOf(int row) const;

    Preferences& preferences_;
    Actions actions_;
    bool showsKeys_ = false;
    std::optional<GameAction> rebound_; ///< The one that gets the next key.
    int rowHeight_ = 0;
    std::vector<Row> rows_;
    int current_ = 0;
    QRect panel_;
};

} // namespace corbel
