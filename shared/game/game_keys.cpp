#include "game/game_keys.h"

#include "input/key_layout.h"

#include <map>

namespace corbel {

bool Input::*inputOf(const QKeyEvent& event) {
    static const std::map<int, bool Input::*> keys{
        {Qt::Key_W, &Input::forward}, {Qt::Key_Up, &Input::forward},  {Qt::Key_S, &Input::back},
        {Qt::Key_Down, &Input::back}, {Qt::Key_A, &Input::left},      {Qt::Key_Left, &Input::left},
        {Qt::Key_D, &Input::right},   {Qt::Key_Right, &Input::right}, {Qt::Key_Space, &Input::jump},
        {Qt::Key_E, &Input::use},     {Qt::Key_F, &Input::use},       {Qt::Key_Control, &Input::fire}};
    const auto key = keys.find(keyByPlace(event));
    return key == keys.end() ? nullptr : key->second;
}

} // namespace corbel
