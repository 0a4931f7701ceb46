#include "pause_menu.h"

#include "core/text.h"

#include <QFont>
#include <QLocale>
#include <QPainter>
#include <QSettings>

namespace corbel {

namespace {

constexpr int tallestRow = 38;
constexpr int footHeight = 72;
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
    return {.sensitivity = number("sensitivity", 1, 0.1, 5),
            .fieldOfView = number("fieldOfView", 65, 40, 110),
            .quality = quality < 0 ? std::nullopt : std::optional(static_cast<Quality>(quality)),
            .recordsRuns = settings.value("recordsRuns").toBool()};
}

PauseMenu::PauseMenu(Preferences& preferences, const Actions& actions) : preferences_(preferences), actions_(actions) {
    showMainPage();
}

void PauseMenu::showKeysPage() {
    showsKeys_ = true;
    current_ = 0;
    rows_ = {{Text::tr("Back", "to the last page"), [this](int) { showMainPage(); }}};
    for (int index = 0; index < gameActionCount; ++index) {
        const auto action = static_cast<GameAction>(index);
        rows_.push_back({GameKeys::titleOf(action), [this, action](int) { rebound_ = action; },
                         [this, action] {
                             return rebound_ == action ? Text::tr("Press a key") : preferences_.keys.keysText(action);
                         }});
    }
    rows_.push_back({Text::tr("Restore the Defaults"), [this](int) { preferences_.keys.restoreDefaults(); }});
}

void PauseMenu::showMainPage() {
    Preferences& preferences = preferences_;
    const Actions& actions = actions_;
    showsKeys_ = false;
    current_ = 0;
    const auto volume = [&preferences](const QString& title, double& value) {
        const auto change = [&preferences, &value](int by) {
            value = std::clamp(snapped(value + by * 0.1), 0.0, 1.0);
            preferences.volumes.save();
        };
        return Row{title, change, [&value] { return Text::tr("%1%").arg(qRound(100 * value)); }};
    };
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
        volume(Text::tr("Volume"), preferences.volumes.all),
        volume(Text::tr("Music"), preferences.volumes.music),
        {Text::tr("Keys…"), [this](int) { showKeysPage(); }},
        {Text::tr("Record runs"),
         [&preferences](int) {
             preferences.recordsRuns = !preferences.recordsRuns;
             QSettings().setValue("recordsRuns", preferences.recordsRuns);
         },
         [=, &preferences] { return onOrOff(preferences.recordsRuns); }},
        {Text::tr("Noclip (N)"), [actions](int) { actions.toggleNoclip(); }, [=] { return onOrOff(actions.flies()); }},
        {Text::tr("Statistics (F3)"), [&preferences](int) { preferences.statistics = !preferences.statistics; },
         [=, &preferences] { return onOrOff(preferences.statistics); }},
        {Text::tr("Start Again"), [actions](int) { actions.restart(); }},
        {Text::tr("Quit"), [actions](int) { actions.quit(); }},
    };
}

QRect PauseMenu::boxOf(int row) const {
    return {panel_.left() + 12, panel_.top() + headHeight + row * rowHeight_, panel_.width() - 24, rowHeight_};
}

void PauseMenu::paint(QPainter& painter, const QSize& size) {
    const auto count = static_cast<int>(rows_.size());
    rowHeight_ = std::clamp((size.height() - headHeight - footHeight) / count, 18, tallestRow);
    panel_ = QRect(0, 0, 460, headHeight + count * rowHeight_ + footHeight);
    panel_.moveCenter({size.width() / 2, size.height() / 2});
    painter.fillRect(panel_, QColor(22, 24, 29, 235));
    QFont font = painter.font();
    font.setPixelSize(24);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRect(panel_.topLeft(), QSize(panel_.width(), headHeight)), Qt::AlignCenter,
                     showsKeys_ ? Text::tr("Keys") : Text::tr("Paused"));
    font.setPixelSize(16);
    painter.setFont(font);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        painter.fillRect(boxOf(index), index == current_ ? QColor(150, 90, 26) : QColor(Qt::transparent));
        const QRect box = boxOf(index).adjusted(14, 0, -14, 0);
        painter.drawText(box, Qt::AlignVCenter, row.title);
        if (row.value) {
            const QRect value = box.adjusted(box.width() - valueWidth, 0, 0, 0);
            painter.drawText(value, Qt::AlignCenter, row.value());
            if (!showsKeys_) {
                painter.drawText(value, Qt::AlignVCenter, QStringLiteral("◂"));
                painter.drawText(value, Qt::AlignVCenter | Qt::AlignRight, QStringLiteral("▸"));
            }
        }
    }
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(160, 166, 176));
    const auto key = [this](GameAction action) { return preferences_.keys.keyText(action); };
    using enum GameAction;
    painter.drawText(panel_.adjusted(16, panel_.height() - footHeight + 4, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     Text::tr("%1: jump  ·  %2: run  ·  %3: crouch  ·  %4: use\n%5: torch  ·  %6: note  ·  `: console  "
                              "·  F11: full screen")
                         .arg(key(Jump), key(Run), key(Crouch), key(Use), key(Torch), key(Note)));
}

void PauseMenu::choose(int row, int by) {
    const std::function<void(int)> change = rows_[row].change; // It may replace the rows.
    change(by);
}

bool PauseMenu::key(int key) {
    const auto count = static_cast<int>(rows_.size());
    const bool changesValue = (key == Qt::Key_Left || key == Qt::Key_Right) && rows_[current_].value && !showsKeys_;
    if (const std::optional<GameAction> action = std::exchange(rebound_, std::nullopt)) {
        if (key != Qt::Key_Escape) {
            preferences_.keys.bind(*action, key);
        }
    } else if (key == Qt::Key_Escape && showsKeys_) {
        showMainPage();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        current_ = (current_ + (key == Qt::Key_Up ? count - 1 : 1)) % count;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || changesValue) {
        choose(current_, key == Qt::Key_Left ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void PauseMenu::point(const QPoint& position, bool clicks) {
    for (int index = 0; index < std::ssize(rows_); ++index) {
        if (boxOf(index).contains(position)) {
            current_ = index;
            const int fromRight = boxOf(index).right() - 14 - position.x();
            if (clicks) {
                choose(index, fromRight > valueWidth / 2 && fromRight < valueWidth + 20 ? -1 : 1);
            }
            return;
        }
    }
}

} // namespace corbel
