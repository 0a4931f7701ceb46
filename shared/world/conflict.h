#pragma once
// What a merge could not decide. The level holds our side of each conflict, and the conflict holds theirs.

#include "core/object_id.h"
#include "core/region.h"

#include <QStringList>

namespace corbel {

/// One thing that can differ between two versions of a level.
struct Subject {
    enum class Kind { Cells, Object, Material, Setting, Script };

    Kind kind = Kind::Cells;
    Region cells;
    ObjectId object = 0;
    QString name;           ///< Of a material or a setting.
    QStringList properties; ///< Of an object or a material. Empty if one version lacks it.

    bool operator==(const Subject&) const = default;
};

inline constexpr int conflictNumberLimit = 100000000;

struct Conflict {
    int number = 0; ///< What commands call it.
    Subject subject;
    QByteArray theirs; ///< JSON, as formats/conflict_json.h writes it.

    bool operator==(const Conflict&) const = default;
};

} // namespace corbel
