// What is painted over the picture while a level is played, in the player and in the editor's walk.
#pragma once

#include "game/session.h"

class QPainter;

namespace corbel {

/// It is plain data, so that it can come from a game in another process.
struct Hud {
    struct Line {
        QString text;
        double opacity = 1;
    };

    double pain = 0; ///< From 0 to 1: how red the picture is.
    bool showsBelongings = false;
    double health = 0;
    QStringList keys;
    std::vector<Line> messages;
    QString cardTitle; ///< For dying and finishing.
    QString cardText;
    bool showsCrosshair = false;
    bool hasScored = false;
    QString prompt;   ///< Under the crosshair.
    QString footnote; ///< At the bottom.
};

/// `useKey` is what the prompts call that key.
Hud hudOf(const Session& session, const QString& useKey);

void paintHud(QPainter& painter, const QSize& size, const Hud& hud);

} // namespace corbel
