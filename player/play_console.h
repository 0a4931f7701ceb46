// The player's Tcl console.
#pragma once

#include "game/session.h"

#include <QElapsedTimer>
#include <deque>

class QKeyEvent;
class QPainter;

namespace corbel {

class PlayConsole {
public:
    void write(const QString& text, bool isError);
    void key(const QKeyEvent& event, Session& session);
    /// While it is closed, only a recent error shows.
    void paint(QPainter& painter, const QSize& size) const;

    bool open = false;

private:
    void submit(Session& session);
    void complete(Session& session);

    std::deque<std::pair<QString, bool>> lines_;
    bool lineEnded_ = true;
    QString typed_;
    QStringList history_;
    qsizetype recalled_ = 0;
    QString lastError_;
    QElapsedTimer sinceError_;
};

} // namespace corbel
