#include "input/game_keys.h"

#include "core/text.h"
#include "input/key_layout.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QSettings>

#include <algorithm>

namespace corbel {

namespace {

QString settingOf(int action) {
    const auto held = static_cast<int>(inputWords.size());
    const std::array others{"torch", "note"};
    return QStringLiteral("keys/") + (action < held ? inputWords[action].first : others[action - held]);
}

QString nameOfKey(int key) {
    switch (key) { // QKeySequence has no names for these by themselves.
    case Qt::Key_Shift:
        return Text::tr("Shift", "the key");
    case Qt::Key_Control:
        return Text::tr("Ctrl");
    case Qt::Key_Alt:
        return Text::tr("Alt");
    default:
        return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

} // namespace

QSettings playingSettings() {
    return QSettings("corbel", "playing");
}

GameKeys::GameKeys() {
    const QSettings settings = playingSettings();
    for (int action = 0; action < gameActionCount; ++action) {
        chosen_[action] = settings.value(settingOf(action)).toInt();
    }
}

std::vector<int> GameKeys::keysOf(GameAction action) const {
    static const std::array<std::vector<int>, gameActionCount> defaults{{{Qt::Key_W, Qt::Key_Up},
                                                                         {Qt::Key_S, Qt::Key_Down},
                                                                         {Qt::Key_A, Qt::Key_Left},
                                                                         {Qt::Key_D, Qt::Key_Right},
                                                                         {Qt::Key_Space},
                                                                         {Qt::Key_E, Qt::Key_F},
                                                                         {Qt::Key_Control},
                                                                         {Qt::Key_C},
                                                                         {Qt::Key_Shift},
                                                                         {Qt::Key_T},
                                                                         {Qt::Key_F2}}};
    const auto index = static_cast<int>(action);
    if (chosen_[index] != 0) {
        return {chosen_[index]};
    }
    std::vector<int> keys = defaults[index];
    std::erase_if(keys, [this](int key) { return std::ranges::count(chosen_, key) > 0; });
    return keys;
}

std::optional<GameAction> GameKeys::actionOf(const QKeyEvent& event) const {
    const int letter = latinKey(event);
    if (const auto* chosen = std::ranges::find(chosen_, letter); letter != 0 && chosen != chosen_.end()) {
        return static_cast<GameAction>(chosen - chosen_.begin());
    }
    for (int index = 0; index < gameActionCount; ++index) {
        const auto action = static_cast<GameAction>(index);
        const int key = action == GameAction::Torch ? letter : keyByPlace(event); // That one is named for its word.
        if (chosen_[index] == 0 && std::ranges::count(keysOf(action), key) > 0) {
            return action;
        }
    }
    return std::nullopt;
}

QString GameKeys::keyText(GameAction action) const {
    const std::vector<int> keys = keysOf(action);
    return keys.empty() ? QStringLiteral("—") : nameOfKey(keys[0]);
}

QString GameKeys::keysText(GameAction action) const {
    QStringList names;
    std::ranges::transform(keysOf(action), std::back_inserter(names), nameOfKey);
    return names.empty() ? keyText(action) : names.join(", ");
}

void GameKeys::bind(GameAction action, int key) {
    std::ranges::replace(chosen_, key, 0);
    chosen_[static_cast<int>(action)] = key;
    QSettings settings = playingSettings();
    for (int index = 0; index < gameActionCount; ++index) {
        settings.setValue(settingOf(index), chosen_[index]);
    }
}

void GameKeys::restoreDefaults() {
    chosen_ = {};
    playingSettings().remove("keys");
}

QString GameKeys::titleOf(GameAction action) {
    const std::array titles{Text::tr("Go forward"), Text::tr("Go back"),     Text::tr("Go left"),
                            Text::tr("Go right"),   Text::tr("Jump"),        Text::tr("Use"),
                            Text::tr("Shoot"),      Text::tr("Crouch"),      Text::tr("Run", "go fast"),
                            Text::tr("Torch"),      Text::tr("Leave a note")};
    return titles[static_cast<int>(action)];
}

bool Input::*GameKeys::inputOf(GameAction action) {
    const auto index = static_cast<std::size_t>(action);
    return index < inputWords.size() ? inputWords[index].second : nullptr;
}

} // namespace corbel
