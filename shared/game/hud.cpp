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
    const std::array arms{QRect(-10, -1, 6, 2), QRect(4, -1, 6, 2), QRect(-1, -10, 2, 6), QRect(-1, 4, 2, 6)};
    const QColor outline(0, 0, 0, 120);
    const QColor colour = scored ? QColor(255, 90, 70) : QColor(Qt::white);
    for (const QRect& arm : arms) {
        painter.fillRect(arm.translated(middle).adjusted(-1, -1, 1, 1), outline);
        painter.fillRect(arm.translated(middle), colour);
    }
}

void paintBelongings(QPainter& painter, const QSize& size, const Hud& state) {
    const QRect bar(20, size.height() - 46, 200, 26);
    painter.fillRect(bar.adjusted(-3, -3, 3, 3), backing);
    painter.fillRect(QRect(bar.topLeft(), QSize(qRound(bar.width() * state.health / fullHealth), bar.height())),
                     state.health > 30 ? QColor(72, 150, 84) : QColor(200, 60, 48));
    setSize(painter, 15, true);
    painter.drawText(bar.adjusted(8, 0, 0, 0), Qt::AlignVCenter, Text::tr("Health %1").arg(std::ceil(state.health)));
    int left = bar.right() + 14;
    for (const QString& key : state.keys) {
        const QString text = Text::tr("Key: %1").arg(key);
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

Hud hudOf(const Session& session, const QString& useKey) {
    constexpr std::size_t mostMessages = 4;
    constexpr qsizetype mostKeys = 8;
    constexpr qsizetype longestKey = 20;
    constexpr qsizetype longestText = 2000; // Laying out whatever a script says could take seconds.
    constexpr double painSeconds = 0.4;
    constexpr double scoreSeconds = 0.15;

    const Game& game = session.game();
    const PlayerState& state = game.state;
    const auto since = [&](long step) { return static_cast<double>(game.steps() - step) * tick; };
    Hud hud{.pain = state.dead() ? 1 : std::max(1 - since(state.hurtAt) / painSeconds, 0.0),
            .showsBelongings = state.viewFrom == 0,
            .health = state.health};
    for (const QString& key : state.keys.mid(0, mostKeys)) {
        hud.keys.append(key.left(longestKey));
    }
    for (std::size_t index = std::max(game.messages().size(), mostMessages) - mostMessages;
         index < game.messages().size(); ++index) {
        const Message& message = game.messages()[index];
        const QString text = message.text.left(longestText);
        const double secondsLeft = 2.5 + 0.05 * static_cast<double>(text.size()) - since(message.step);
        if (secondsLeft > 0) {
            hud.messages.push_back({text, std::min(2 * secondsLeft, 1.0)});
        }
    }

    if (session.finished()) {
        const QString time =
            QTime(0, 0).addSecs(qRound(session.time())).toString(session.time() < 3600 ? "m:ss" : "h:mm:ss");
        hud.cardTitle = Text::tr("Level complete");
        if (game.exit()->isEmpty()) {
            hud.cardText = Text::tr("Time: %1  ·  Deaths: %2").arg(time).arg(state.deaths);
        } else {
            hud.cardText = Text::tr("In the player, this leads to “%1”.").arg(game.exit()->left(longestText));
        }
    } else if (state.dead()) {
        hud.cardTitle = Text::tr("You died");
        hud.cardText = Text::tr("Back to the last checkpoint…");
    } else if (state.viewFrom != 0) {
        hud.footnote = Text::tr("%1: skip").arg(useKey);
    } else {
        hud.showsCrosshair = game.world.settings().playerWeapon || !game.isSeenFromBehind();
        hud.hasScored = since(state.scoredAt) < scoreSeconds;
        if (const auto aimed = game.things.find(state.aimed); aimed != game.things.end()) {
            const QString prompt = aimed->second.prompt.left(longestText);
            hud.prompt = Text::tr("%1: %2").arg(useKey, prompt.isEmpty() ? Text::tr("Use") : prompt);
        } else if (state.flight) {
            hud.footnote = Text::tr("Noclip");
        }
    }
    return hud;
}

void paintHud(QPainter& painter, const QSize& size, const Hud& hud) {
    painter.save();
    painter.setPen(Qt::white);
    if (hud.pain > 0) {
        painter.fillRect(QRect(QPoint(), size), QColor(170, 10, 0, qRound(90 * hud.pain)));
    }
    if (hud.showsBelongings) {
        paintBelongings(painter, size, hud);
    }
    setSize(painter, 18);
    int top = size.height() / 9;
    for (const Hud::Line& message : hud.messages) {
        painter.setOpacity(message.opacity);
        top += paintLine(painter, size, top, message.text);
    }
    painter.setOpacity(1);
    if (!hud.cardTitle.isEmpty()) {
        paintCard(painter, size, hud.cardTitle, hud.cardText);
    }
    if (hud.showsCrosshair) {
        paintCrosshair(painter, {size.width() / 2, size.height() / 2}, hud.hasScored);
    }
    setSize(painter, 15);
    if (!hud.prompt.isEmpty()) {
        // With no crosshair, the player's model is in the middle.
        paintLine(painter, size, hud.showsCrosshair ? size.height() / 2 + 40 : size.height() - 90, hud.prompt);
    }
    if (!hud.footnote.isEmpty()) {
        paintLine(painter, size, size.height() - 49, hud.footnote);
    }
    painter.restore();
}

} // namespace corbel
