#include "game/hud.h"

#include "core/text.h"

#include <QFont>
#include <QPainter>
#include <QTime>

namespace corbel {

namespace {

const QColor backing(14, 16, 20, 170);

void setSize(QPainter& painter, int pixels, bool bold = false) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    painter.setFont(font);
}

/// Centred under `top`. Returns the height that it takes.
int paintLine(QPainter& painter, const QSize& size, int top, const QString& text) {
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect box =
        painter.boundingRect(QRect(size.width() / 8, top + 5, size.width() * 3 / 4, size.height()), flags, text);
    painter.fillRect(box.adjusted(-12, -5, 12, 5), backing);
    painter.drawText(box.adjusted(-1, 0, 1, 0), flags, text);
    return box.height() + 14;
}

void paintCrosshair(QPainter& painter, const QPoint& middle, bool scored) {
    for (const int grown : {1, 0}) {
        for (const QRect& arm : {QRect(-10, -1, 6, 2), QRect(4, -1, 6, 2), QRect(-1, -10, 2, 6), QRect(-1, 4, 2, 6)}) {
            painter.fillRect(arm.translated(middle).adjusted(-grown, -grown, grown, grown),
                             grown > 0 ? QColor(0, 0, 0, 120)
                             : scored  ? QColor(255, 90, 70)
                                       : QColor(Qt::white));
        }
    }
}

void paintBelongings(QPainter& painter, const QSize& size, const PlayerState& state) {
    const QRect bar(20, size.height() - 46, 200, 26);
    painter.fillRect(bar.adjusted(-3, -3, 3, 3), backing);
    painter.fillRect(QRect(bar.topLeft(), QSize(qRound(bar.width() * state.health / fullHealth), bar.height())),
                     state.health > 30 ? QColor(72, 150, 84) : QColor(200, 60, 48));
    setSize(painter, 15, true);
    painter.drawText(bar.adjusted(8, 0, 0, 0), Qt::AlignVCenter, Text::tr("Health %1").arg(std::ceil(state.health)));
    int left = bar.right() + 14;
    for (const QString& key : state.keys.mid(0, 8)) {
        const QString text = Text::tr("Key: %1").arg(key.left(20));
        const QRect chip(left, bar.top() - 3, painter.fontMetrics().horizontalAdvance(text) + 20, bar.height() + 6);
        painter.fillRect(chip, backing);
        painter.setPen(QColor(255, 208, 96));
        painter.drawText(chip, Qt::AlignCenter, text);
        left = chip.right() + 8;
    }
    painter.setPen(Qt::white);
}

void paintCard(QPainter& painter, const QSize& size, const QString& title, const QString& text) {
    const QRect band(0, size.height() / 2 - 70, size.width(), 130);
    painter.fillRect(band, backing);
    setSize(painter, 38, true);
    painter.drawText(band.adjusted(0, 0, 0, -40), Qt::AlignCenter, title);
    setSize(painter, 17);
    painter.drawText(band.adjusted(0, 70, 0, 0), Qt::AlignCenter, text);
}

} // namespace

void paintHud(QPainter& painter, const QSize& size, const Session& session, const QString& useKey) {
    const Game& game = session.game();
    const PlayerState& state = game.state;
    const auto since = [&](long step) { return static_cast<double>(game.steps - step) * tick; };
    painter.save();
    painter.setPen(Qt::white);
    if (const double pain = state.dead() ? 1 : 1 - since(state.hurtAt) / 0.4; pain > 0) {
        painter.fillRect(QRect(QPoint(), size), QColor(170, 10, 0, qRound(90 * pain)));
    }
    if (state.viewFrom == 0) {
        paintBelongings(painter, size, state);
    }
    setSize(painter, 18);
    int top = size.height() / 9;
    for (std::size_t index = std::max<std::size_t>(game.messages.size(), 4) - 4; index < game.messages.size();
         ++index) {
        const Message& message = game.messages[index];
        const double left = 2.5 + 0.05 * static_cast<double>(message.text.size()) - since(message.step);
        if (left > 0) {
            painter.setOpacity(std::min(2 * left, 1.0));
            top += paintLine(painter, size, top, message.text);
        }
    }
    painter.setOpacity(1);
    if (session.finished()) {
        const QString time =
            QTime(0, 0).addSecs(qRound(session.time())).toString(session.time() < 3600 ? "m:ss" : "h:mm:ss");
        paintCard(painter, size, Text::tr("Level complete"),
                  game.exit->isEmpty() ? Text::tr("Time: %1  ·  Deaths: %2").arg(time).arg(state.deaths)
                                       : Text::tr("In the player, this leads to “%1”.").arg(*game.exit));
    } else if (state.dead()) {
        paintCard(painter, size, Text::tr("You died"), Text::tr("Back to the last checkpoint…"));
    } else if (state.viewFrom != 0) {
        setSize(painter, 15);
        paintLine(painter, size, size.height() - 49, Text::tr("%1: skip").arg(useKey));
    } else {
        paintCrosshair(painter, {size.width() / 2, size.height() / 2}, since(state.scoredAt) < 0.15);
        setSize(painter, 15);
        if (const auto aimed = game.things.find(state.aimed); aimed != game.things.end()) {
            const QString& prompt = aimed->second.prompt;
            paintLine(painter, size, size.height() / 2 + 40,
                      Text::tr("%1: %2").arg(useKey, prompt.isEmpty() ? Text::tr("Use") : prompt));
        } else if (state.flight) {
            paintLine(painter, size, size.height() - 49, Text::tr("Noclip"));
        }
    }
    painter.restore();
}

} // namespace corbel
