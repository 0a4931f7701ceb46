#pragma once
// What an object says of one of its surfaces: what to make it from, where it stands and what it takes part in.
// scene/surfaces.h makes the triangles, which drawing, baking, collision, ray casts and export then share.

#include "core/object_id.h"
#include "world/figure.h"
#include "world/net.h"

#include <variant>

namespace corbel {

struct ModelForm {
    QString name;
    QString clip;
    // Submeshes, where this copy differs from the model.
    QStringList hidden;
    QStringList shown;
};

/// It stands on the origin.
struct BoxForm {
    Vec3 size;
    bool hasRungs = false; ///< It is a ladder that fills the box.
};

enum class Shown { Always, InEditor, Never };

/// What a surface is to those who read it.
struct SurfaceRole {
    ObjectId owner = 0;
    Shown shown = Shown::Always;
    /// It never moves, so its shadow and its bounced light are baked.
    bool isStatic = false;
    /// Bodies cannot pass it. A model has the last word, since it may have no collision shape.
    bool isSolid = false;
    /// It is part of the building, as cells are, and not a thing that stands in it.
    bool isFixture = false;

    bool operator==(const SurfaceRole&) const = default;
};

struct SurfaceRecipe {
    SurfaceRole role;
    /// A figure has its own placement, and a net's points are in the level already. The net is the object's own, so
    /// the recipe must not outlast that.
    std::variant<ModelForm, BoxForm, Figure, const Net*> form;
    Placement placement;
    /// Covers all of it. Without one, a model keeps its own.
    QString material;
};

using SurfaceRecipes = std::vector<SurfaceRecipe>;

} // namespace corbel
