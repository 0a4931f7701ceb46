#include "pause_menu.h"

#include "core/text.h"

#include <QFont>
#include <QLocale>
#include <QPainter>
#include <QSettings>

namespace corbel {

namespace {

constexpr int rowHeight = 38;
constexpr int headHeight = 64;
constexpr int valueWidth = 170;

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    const auto number = [&](const char* name, double usual, double low, double high) {
        const double stored = settings.value(name, usual).toDouble();
        return stored >= low && stored <= high ? stored : usual;
    };
    const int quality = static_cast<int>(number("quality", -1, 0, 2));
    return {number("sensitivity", 1, 0.1, 5), number("fieldOfView", 65, 40, 110),
            quality < 0 ? std::nullopt : std::optional(static_cast<Quality>(quality))};
}

PauseMenu::PauseMenu(Preferences& preferences, const Actions& actions) {
    const auto onOrOff = [](bool on) { return on ? Text::tr("On") : Text::tr("Off"); };
    const auto number = [](const QString& title, const char* name, double& value, double step, double low, double high,
                           const QString& unit) {
        return Row{title,
                   [=, &value](int by) {
                       QSettings().setValue(name, value = std::clamp(snapped(value + by * step), low, high));
                   },
                   [&value, unit] { return QLocale().toString(value) + unit; }};
    };
    rows_ = {
        {Text::tr("Resume"), [actions](int) { actions.resume(); }},
        number(Text::tr("Mouse sensitivity"), "sensitivity", preferences.sensitivity, 0.1, 0.1, 5, QStringLiteral("×")),
        number(Text::tr("Field of view"), "fieldOfView", preferences.fieldOfView, 5, 40, 110, QStringLiteral("°")),
        {Text::tr("Quality"),
         [&preferences](int by) {
             preferences.quality = static_cast<Quality>((static_cast<int>(*preferences.quality) + by + 3) % 3);
             QSettings().setValue("quality", static_cast<int>(*preferences.quality));
         },
         [&preferences] {
             return std::array{Text::tr("Low"), Text::tr("Medium"),
                               Text::tr("High")}[static_cast<int>(*preferences.quality)];
         }},
        {Text::tr("Noclip (N)"), [actions](int) { actions.toggleNoclip(); }, [=] { return onOrOff(actions.flies()); }},
        {Text::tr("Statistics (F3)"), [&preferences](int) { preferences.statistics = !preferences.statistics; },
         [=, &preferences] { return onOrOff(preferences.statistics); }},
        {Text::tr("Start Again"), [actions](int) { actions.restart(); }},
        {Text::tr("Quit"), [actions](int) { actions.quit(); }},
    };
}

QRect PauseMenu::boxOf(int row) const {
    return {panel_.left() + 12, panel_.top() + headHeight + row * rowHeight, panel_.width() - 24, rowHeight};
}

void PauseMenu::paint(QPainter& painter, const QSize& size) {
    panel_ = QRect(0, 0, 460, headHeight + static_cast<int>(rows_.size()) * rowHeight + 72);
    panel_.moveCenter({size.width() / 2, size.height() / 2});
    painter.fillRect(panel_, QColor(22, 24, 29, 235));
    QFont font = painter.font();
    font.setPixelSize(24);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRect(panel_.topLeft(), QSize(panel_.width(), headHeight)), Qt::AlignCenter, Text::tr("Paused"));
    font.setPixelSize(16);
    painter.setFont(font);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        painter.fillRect(boxOf(index), index == current_ ? QColor(150, 90, 26) : QColor(Qt::transparent));
        const QRect box = boxOf(index).adjusted(14, 0, -14, 0);
        painter.drawText(box, Qt::AlignVCenter, row.title);
        if (row.value) {
            const QRect value = box.adjusted(box.width() - valueWidth, 0, 0, 0);
            painter.drawText(value, Qt::AlignVCenter, QStringLiteral("◂"));
            painter.drawText(value, Qt::AlignCenter, row.value());
            painter.drawText(value, Qt::AlignVCenter | Qt::AlignRight, QStringLiteral("▸"));
        }
    }
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(160, 166, 176));
    painter.drawText(
        panel_.adjusted(16, panel_.height() - 68, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
        Text::tr(
            "WASD: walk  ·  Space: jump  ·  E: use  ·  Click: fire\nT: torch  ·  `: console  ·  F11: full screen"));
}

void PauseMenu::key(int key) {
    const auto count = static_cast<int>(rows_.size());
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        current_ = (current_ + (key == Qt::Key_Up ? count - 1 : 1)) % count;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter ||
               ((key == Qt::Key_Left || key == Qt::Key_Right) && rows_[current_].value)) {
        rows_[current_].change(key == Qt::Key_Left ? -1 : 1);
    }
}

void PauseMenu::point(const QPoint& position, bool clicks) {
    for (int index = 0; index < std::ssize(rows_); ++index) {
        if (boxOf(index).contains(position)) {
            current_ = index;
            const int fromRight = boxOf(index).right() - 14 - position.x();
            if (clicks) {
                rows_[index].change(fromRight > valueWidth / 2 && fromRight < valueWidth + 20 ? -1 : 1);
            }
        }
    }
}

} // namespace corbel
