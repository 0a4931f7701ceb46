#include "core/region.h"

#include <map>

namespace corbel {

Region::Region(const CellRect& rect) {
    for (int z = rect.z; z < rect.endZ() && rect.width > 0; ++z) {
        runs_.push_back({z, rect.x, rect.endX()});
    }
}

Region::Region(const std::vector<CellRect>& rects) {
    for (const CellRect& rect : rects) {
        const Region one(rect);
        runs_.insert(runs_.end(), one.runs_.begin(), one.runs_.end());
    }
    tidy();
}

Region::Region(const std::vector<CellPos>& cells) {
    for (const CellPos cell : cells) {
        runs_.push_back({cell.z, cell.x, cell.x + 1});
    }
    tidy();
}

void Region::tidy() {
    std::sort(runs_.begin(), runs_.end());
    std::vector<Run> joined;
    for (const Run& run : runs_) {
        if (!joined.empty() && joined.back().z == run.z && joined.back().endX >= run.x) {
            joined.back().endX = std::max(joined.back().endX, run.endX);
        } else {
            joined.push_back(run);
        }
    }
    runs_ = std::move(joined);
}

int Region::count() const {
    int total = 0;
    for (const Run& run : runs_) {
        total += run.endX - run.x;
    }
    return total;
}

bool Region::contains(CellPos cell) const {
    const auto run = std::ranges::partition_point(
        runs_, [&](const Run& each) { return each.z < cell.z || (each.z == cell.z && each.endX <= cell.x); });
    return run != runs_.end() && run->z == cell.z && run->x <= cell.x;
}

CellRect Region::bounds() const {
    CellRect all;
    for (const Run& run : runs_) {
        all = all.united({run.x, run.z, run.endX - run.x, 1});
    }
    return all;
}

std::vector<CellRect> Region::rects() const {
    std::vector<CellRect> result;
    std::map<std::pair<int, int>, std::size_t> latest; // The last rectangle with these columns.
    for (const Run& run : runs_) {
        const auto [found, fresh] = latest.try_emplace({run.x, run.endX}, result.size());
        if (!fresh && result[found->second].endZ() == run.z) {
            ++result[found->second].depth;
        } else {
            found->second = result.size();
            result.push_back({run.x, run.z, run.endX - run.x, 1});
        }
    }
    return result;
}

std::vector<CellPos> Region::cells() const {
    std::vector<CellPos> result;
    result.reserve(count());
    for (const Run& run : runs_) {
        for (int x = run.x; x < run.endX; ++x) {
            result.push_back({x, run.z});
        }
    }
    return result;
}

Region Region::united(const Region& other) const {
    Region result = *this;
    result.runs_.insert(result.runs_.end(), other.runs_.begin(), other.runs_.end());
    result.tidy();
    return result;
}

Region Region::without(const Region& other) const {
    Region result;
    auto first = other.runs_.begin();
    for (Run run : runs_) {
        while (first != other.runs_.end() && (first->z < run.z || (first->z == run.z && first->endX <= run.x))) {
            ++first;
        }
        for (auto cut = first; cut != other.runs_.end() && cut->z == run.z && cut->x < run.endX; ++cut) {
            if (cut->x > run.x) {
                result.runs_.push_back({run.z, run.x, cut->x});
            }
            run.x = cut->endX;
        }
        if (run.x < run.endX) {
            result.runs_.push_back(run);
        }
    }
    return result;
}

Region Region::moved(CellPos by) const {
    Region result = *this;
    for (Run& run : result.runs_) {
        run = {run.z + by.z, run.x + by.x, run.endX + by.x};
    }
    return result;
}

} // namespace corbel
