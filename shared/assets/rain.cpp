#include "assets/rain.h"

#include "core/grid.h"

#include <cmath>
#include <vector>

namespace corbel {

namespace {

constexpr double heavy = 330;
constexpr int mistSteps = 6 * Rain::stepsPerSecond;

/// Calls `visit(x, y, offset in radii)` for the texels under an ellipse.
template <typename Visit>
void forEachTexel(const Vec2& middle, const Vec2& radii, Visit visit) {
    for (const CellPos texel : CellRect::spanning(cellHolding(middle - radii), cellHolding(middle + radii))) {
        if (const Vec2 offset = (texel.point() + 0.5 - middle) / radii; glm::dot(offset, offset) < 1) {
            visit(texel.x & (Rain::side - 1), texel.z & (Rain::side - 1), offset);
        }
    }
}

} // namespace

void Rain::shower() {
    for (int count = 0; count < 3; ++count) {
        land({{random_.real(0, side), random_.real(0, side)}, 8 + 260 * std::pow(random_.unit(), 3)});
    }
    for (Drop& drop : drops_) {
        drop.volume -= drop.radius() * 0.035;
    }
    std::erase_if(drops_, [](const Drop& drop) { return drop.volume < 2; });
}

void Rain::merge() {
    constexpr double widest = 12;
    std::ranges::stable_sort(drops_, {}, [](const Drop& drop) { return drop.at.x; });
    std::vector<double> radii;
    std::ranges::transform(drops_, std::back_inserter(radii), &Drop::radius);
    for (std::size_t first = 0; first < drops_.size(); ++first) {
        Drop& drop = drops_[first];
        for (std::size_t next = first + 1;
             next < drops_.size() && drops_[next].at.x < drop.at.x + radii[first] + widest; ++next) {
            Drop& other = drops_[next];
            Vec2 way = other.at - drop.at;
            if (std::abs(way.y) > side / 2.0) { // The map repeats, so the way over its edge is shorter.
                way.y -= std::copysign(double{side}, way.y);
            }
            if (drop.volume > 0 && other.volume > 0 && glm::length(way) < radii[first] + radii[next]) {
                drop = {drop.at + way * (other.volume / (drop.volume + other.volume)), drop.volume + other.volume,
                        std::max(drop.speed, other.speed)};
                other.volume = 0;
            }
        }
    }
    std::erase_if(drops_, [](const Drop& drop) { return drop.volume == 0; });
}

void Rain::flow() {
    ++now_;
    merge();
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds drops.
    for (std::size_t index = 0, count = drops_.size(); index < count; ++index) {
        Drop& drop = drops_[index];
        // Once it runs, less weight keeps it going.
        const bool runs = drop.volume > (drop.speed > 0 ? heavy * 0.5 : heavy);
        drop.speed = runs ? std::clamp(drop.speed + random_.real(-0.5, 0.7), 0.4, 5.0) : 0;
        drop.at = glm::mod(drop.at + Vec2(random_.real(-0.25, 0.25), 1) * drop.speed, double{side});
        if (runs) {
            forEachTexel(drop.at, Vec2(drop.radius() * 0.8),
                         [&](int x, int y, const Vec2&) { wipedAt_[y * side + x] = now_; });
        }
        if (runs && random_.chance(drop.speed * 0.04)) { // It leaves a bead behind.
            const Drop bead{drop.at - Vec2(0, drop.radius() * 1.6), drop.volume * 0.06};
            drop.volume -= bead.volume;
            land(bead);
        }
    }
}

QImage Rain::picture() const {
    QImage image(side, side, QImage::Format_RGBA8888);
    auto* texels = reinterpret_cast<glm::u8vec4*>(image.bits());
    std::ranges::transform(wipedAt_, texels, [this](int wiped) {
        return glm::u8vec4(128, 128, 0, std::min(now_ - wiped, mistSteps) * 255 / mistSteps);
    });
    for (const Drop& drop : drops_) {
        const Vec2 radii = Vec2(1, 1.1 + drop.speed * 0.15) * drop.radius();
        forEachTexel(drop.at, radii, [&](int x, int y, const Vec2& offset) {
            const double cover = std::min((1 - glm::length(offset)) * radii.x, 1.0);
            glm::u8vec4& texel = texels[y * side + x];
            texel = glm::dvec4(128.0 + offset * 127.0 * cover, 255 * cover, texel.w * (1 - cover));
        });
    }
    return image;
}

} // namespace corbel
