// All of a level's baked light on one image.
//
// Corbel's charts lie edge to edge on their pages. Engines filter a lightmap over more texels than Corbel does, so
// here each gets a border that repeats its outermost texels.
#pragma once

#include "lighting/light_page.h"

#include <span>

namespace corbel::exporting {

/// Linear colours, row by row from the top.
struct FloatImage {
    glm::ivec2 size;
    std::vector<glm::vec3> pixels;
};

/// As an OpenEXR file of half floats.
QByteArray exrOf(const FloatImage& image);

/// The charts of a page, spread apart. It serves every page that is laid out alike.
class SpreadPage {
public:
    /// `points` are in texels. The charts are found from the triangles that lie on them.
    SpreadPage(const glm::ivec2& pageSize, std::span<const glm::vec2> points, std::span<const std::uint32_t> indices);

    const glm::ivec2& size() const { return size_; }
    /// What takes a point of a chart to its new place.
    glm::vec2 shiftAt(const glm::vec2& point) const;
    void copy(const LightPage& page, const glm::vec3& ambient, FloatImage& to, const glm::ivec2& corner) const;

private:
    struct Island {
        glm::ivec2 low{INT_MAX};
        glm::ivec2 high{-1}; ///< Its last texel.
        glm::ivec2 shift;
    };

    glm::ivec2 pageSize_;
    glm::ivec2 size_;
    std::vector<int> islandOfTexel_; ///< -1 for none.
    std::vector<Island> islands_;
};

class Sheet {
public:
    struct Entry {
        std::shared_ptr<const LightPage> page;
        std::shared_ptr<const SpreadPage> spread;
        glm::ivec2 corner;
    };

    Sheet() = default;
    /// It is empty if they do not fit.
    explicit Sheet(std::map<const LightPage*, Entry> entries, const std::vector<const LightPage*>& order);

    static constexpr int sideLimit = 16384;

    bool empty() const { return entries_.empty(); }
    /// Null for a page that is not on it.
    const Entry* find(const LightPage* page) const;
    const glm::ivec2& size() const { return size_; }
    /// A surface shows its colour times this.
    FloatImage picture(const glm::vec3& ambient) const;

private:
    std::map<const LightPage*, Entry> entries_;
    glm::ivec2 size_;
};

} // namespace corbel::exporting
