#pragma once
// Rain on a square of glass that repeats: drops land, merge, and run down once they are heavy, wiping the mist off.

#include "core/geometry.h"
#include "core/random.h"

#include <QImage>

#include <vector>

namespace corbel {

class Rain {
public:
    static constexpr int side = 512;       ///< Texels, in which all lengths here are.
    static constexpr double metres = 1.25; ///< rain.frag.glsl agrees.
    static constexpr int stepsPerSecond = 30;

    struct Drop {
        Vec2 at; ///< Y runs down.
        double volume = 0;
        double speed = 0; ///< Texels a step.

        double radius() const { return std::cbrt(volume); }
    };

    /// Lets some fall, and evaporate.
    void shower();
    void land(const Drop& drop) { drops_.push_back(drop); }
    /// Merges the drops that touch, and moves those that are heavy.
    void flow();

    const std::vector<Drop>& drops() const { return drops_; }
    /// RGBA: the water's slope right and down around 0.5, how much of the texel it covers, and how misted that is.
    QImage picture() const;

private:
    void merge();

    Random random_{7};
    std::vector<Drop> drops_;
    int now_ = 0;
    std::vector<int> wipedAt_ = std::vector<int>(static_cast<std::size_t>(side) * side, -100000);
};

} // namespace corbel
