#include "exporting/sheet.h"

#include "core/grid.h"

#include <numeric>
#include <tinyexr.h>

namespace corbel::exporting {
namespace {

constexpr int border = 1;

/// In rows, the tallest first. Gives each one's corner, and last the size of the whole.
std::vector<glm::ivec2> packed(const std::vector<glm::ivec2>& sizes) {
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return sizes[index].y; });
    glm::ivec2 whole(1, 0);
    double area = 0;
    for (const glm::ivec2& size : sizes) {
        area += static_cast<double>(size.x) * size.y;
        whole.x = std::max({whole.x, size.x, static_cast<int>(std::sqrt(area * 1.1))});
    }
    std::vector<glm::ivec2> corners(sizes.size());
    glm::ivec2 next;
    for (const int index : order) {
        if (next.x + sizes[index].x > whole.x) {
            next = {0, whole.y};
        }
        corners[index] = next;
        whole.y = std::max(whole.y, next.y + sizes[index].y);
        next.x += sizes[index].x;
    }
    corners.push_back(whole);
    return corners;
}

/// The texels that are read for some points, as its first and its last.
std::pair<glm::ivec2, glm::ivec2> texelsUnder(const glm::vec2& least, const glm::vec2& most, const glm::ivec2& size) {
    constexpr float rounding = 0.02F;
    const auto within = [&](const glm::vec2& texel) { return glm::clamp(glm::ivec2(texel), glm::ivec2(), size - 1); };
    return {within(glm::floor(least - 0.5F + rounding)), within(glm::ceil(most - 0.5F - rounding))};
}

} // namespace

QByteArray exrOf(const FloatImage& image) {
    constexpr int channelCount = 3;
    std::array<std::vector<float>, channelCount> planes;
    std::array<unsigned char*, channelCount> starts{};
    std::array<EXRChannelInfo, channelCount> channels{};
    for (int channel = 0; channel < channelCount; ++channel) { // A file lists them by name.
        channels[channel].name[0] = "BGR"[channel];
        std::ranges::transform(image.pixels, std::back_inserter(planes[channel]),
                               [&](const glm::vec3& pixel) { return std::min(pixel[2 - channel], 65000.0F); });
        starts[channel] = reinterpret_cast<unsigned char*>(planes[channel].data());
    }
    std::array given{TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT};
    std::array stored{TINYEXR_PIXELTYPE_HALF, TINYEXR_PIXELTYPE_HALF, TINYEXR_PIXELTYPE_HALF};
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = channelCount;
    header.channels = channels.data();
    header.pixel_types = given.data();
    header.requested_pixel_types = stored.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage content;
    InitEXRImage(&content);
    content.num_channels = channelCount;
    content.images = starts.data();
    content.width = image.size.x;
    content.height = image.size.y;

    unsigned char* bytes = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&content, &header, &bytes, nullptr);
    QByteArray file(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size));
    std::free(bytes);
    return file;
}

SpreadPage::SpreadPage(const glm::ivec2& pageSize, std::span<const glm::vec2> points,
                       std::span<const std::uint32_t> indices)
    : pageSize_(pageSize), islandOfTexel_(static_cast<std::size_t>(pageSize.x) * pageSize.y, -1) {
    // Triangles that share a texel are of one chart. Each points to an earlier one of its chart, or to itself.
    std::vector<int> leaders(indices.size() / 3);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int triangle) {
        while (leaders[triangle] != triangle) {
            leaders[triangle] = leaders[leaders[triangle]];
            triangle = leaders[triangle];
        }
        return triangle;
    };
    for (int triangle = 0; triangle < std::ssize(leaders); ++triangle) {
        const auto at = [&](int corner) { return points[indices[3 * triangle + corner]]; };
        const auto [low, high] =
            texelsUnder(glm::min(at(0), glm::min(at(1), at(2))), glm::max(at(0), glm::max(at(1), at(2))), pageSize);
        for (const CellPos texel : CellRect::spanning({low.x, low.y}, {high.x, high.y})) {
            int& owner = islandOfTexel_[texel.z * pageSize.x + texel.x];
            if (owner >= 0) {
                leaders[leaderOf(triangle)] = leaderOf(owner);
            }
            owner = triangle;
        }
    }
    std::vector<int> islandOfLeader(leaders.size(), -1);
    for (const CellPos texel : CellRect{0, 0, pageSize.x, pageSize.y}) {
        int& owner = islandOfTexel_[texel.z * pageSize.x + texel.x];
        if (owner < 0) {
            continue;
        }
        int& number = islandOfLeader[leaderOf(owner)];
        if (number < 0) {
            number = static_cast<int>(islands_.size());
            islands_.emplace_back();
        }
        owner = number;
        islands_[number].low = glm::min(islands_[number].low, {texel.x, texel.z});
        islands_[number].high = glm::max(islands_[number].high, {texel.x, texel.z});
    }
    std::vector<glm::ivec2> sizes;
    std::ranges::transform(islands_, std::back_inserter(sizes),
                           [](const Island& island) { return island.high - island.low + 1 + 2 * border; });
    const std::vector<glm::ivec2> corners = packed(sizes);
    for (std::size_t index = 0; index < islands_.size(); ++index) {
        islands_[index].shift = corners[index] + border - islands_[index].low;
    }
    size_ = corners.back();
}

glm::vec2 SpreadPage::shiftAt(const glm::vec2& point) const {
    const glm::ivec2 texel = glm::clamp(glm::ivec2(point), glm::ivec2(), pageSize_ - 1);
    const int island = islandOfTexel_[texel.y * pageSize_.x + texel.x];
    return island < 0 ? glm::ivec2() : islands_[island].shift;
}

void SpreadPage::copy(const LightPage& page, const glm::vec3& ambient, FloatImage& to, const glm::ivec2& corner) const {
    for (const Island& island : islands_) {
        for (const CellPos texel :
             CellRect::spanning({island.low.x, island.low.y}, {island.high.x, island.high.y}).grown(border)) {
            const glm::ivec2 from = glm::clamp({texel.x, texel.z}, island.low, island.high);
            const glm::ivec2 place = corner + island.shift + glm::ivec2(texel.x, texel.z);
            to.pixels[place.y * to.size.x + place.x] = unpackLight(page.texels[from.y * page.width + from.x]) + ambient;
        }
    }
}

Sheet::Sheet(std::map<const LightPage*, Entry> entries, const std::vector<const LightPage*>& order) {
    std::vector<glm::ivec2> sizes;
    std::ranges::transform(order, std::back_inserter(sizes),
                           [&](const LightPage* page) { return entries[page].spread->size(); });
    const std::vector<glm::ivec2> corners = packed(sizes);
    for (std::size_t index = 0; index < order.size(); ++index) {
        entries[order[index]].corner = corners[index];
    }
    if (std::max(corners.back().x, corners.back().y) <= sideLimit) {
        entries_ = std::move(entries);
        size_ = corners.back();
    }
}

const Sheet::Entry* Sheet::find(const LightPage* page) const {
    const auto found = entries_.find(page);
    return found == entries_.end() ? nullptr : &found->second;
}

FloatImage Sheet::picture(const glm::vec3& ambient) const {
    FloatImage image{size_, std::vector<glm::vec3>(static_cast<std::size_t>(size_.x) * size_.y)};
    for (const auto& [page, entry] : entries_) {
        entry.spread->copy(*page, ambient, image, entry.corner);
    }
    return image;
}

} // namespace corbel::exporting
