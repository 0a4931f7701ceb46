#include "input/player_input.h"

namespace corbel {

Vec2 Input::move() const {
    const auto axis = [](bool plus, bool minus) { return (plus ? 1.0 : 0.0) - (minus ? 1.0 : 0.0); };
    const Vec2 keys(axis(right, left), axis(forward, back));
    return keys == Vec2() ? Vec2(stick) / double{fullTilt} : keys;
}

Input Input::joined(const Input& other) const {
    Input both = other;
    for (const auto& [word, key] : inputWords) {
        both.*key = this->*key || other.*key;
    }
    return both;
}

} // namespace corbel
