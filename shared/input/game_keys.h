// The keys that play the game. The player and the editor's walk share them, and what a person has chosen in either.
#pragma once

#include "input/player_input.h"

#include <QString>

#include <optional>

class QKeyEvent;
class QSettings;

namespace corbel {

/// The first ones are those of inputWords, in that order.
enum class GameAction { Forward, Back, Left, Right, Jump, Use, Fire, Crouch, Run, Torch, Note };
inline constexpr int gameActionCount = static_cast<int>(GameAction::Note) + 1;

/// What both programs remember about playing.
QSettings playingSettings();

class GameKeys {
public:
    /// As they were last chosen.
    GameKeys();

    /// A default key goes by its place on the keyboard, and one that was chosen by its letter.
    std::optional<GameAction> actionOf(const QKeyEvent& event) const;
    /// Its first key, or all of them, as a person would write them. A dash if it has none.
    QString keyText(GameAction action) const;
    QString keysText(GameAction action) const;
    /// Remembered from now on. Whatever had that Qt::Key loses it.
    void bind(GameAction action, int key);
    void restoreDefaults();

    static QString titleOf(GameAction action);
    /// Null for an action that is not held down.
    static bool Input::*inputOf(GameAction action);

private:
    std::vector<int> keysOf(GameAction action) const;

    std::array<int, gameActionCount> chosen_{}; ///< 0 where it has its default keys.
};

} // namespace corbel
