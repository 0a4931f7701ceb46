#include "core/object_id.h"

#include <QRandomGenerator>

#include <algorithm>

namespace corbel {

ObjectId leapFrom(ObjectId id) {
    // A leap takes at most this share of the ids that are left, so they never run out. That leaves 55 million leaps to
    // choose from at first, and 2 million after 100,000 sittings.
    constexpr qint64 shareOfTheRest = 16384;
    const qint64 choices = std::max<qint64>((idLimit - id) / shareOfTheRest / shortIdSpan, 1);
    return id + (1 + QRandomGenerator::system()->bounded(choices)) * shortIdSpan;
}

} // namespace corbel
