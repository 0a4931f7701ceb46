#pragma once
// An entity: a model, a box or a marker, to which a class gives its behaviour in the game.

#include <map>

#include "world/objects/holdable.h"

namespace corbel {

inline constexpr const char* playerStartClass = "player-start";
inline constexpr const char* markerClass = "marker";
inline constexpr const char* propClass = "prop";

inline constexpr const char* ladderClass = "ladder";
inline constexpr double boxSizeLimit = 1000;

/// Its position is at its feet.
struct Entity : Holdable {
    static constexpr const char* word = "entity";
    static constexpr Anchor anchor = Anchor::Point;
    static constexpr bool carries = true;

    QString className = markerClass;
    QString model;         ///< A model's name. Without one it shows as a plain figure.
    QString clip;          ///< The one that it plays.
    bool isStatic = false; ///< It never moves, so its shadow can be baked.
    /// Width, height and depth. With a size and no model it is a box: a door, a lift or a volume.
    Vec3 size;
    QString material;    ///< Covers its box, or the whole of its model.
    bool hidden = false; ///< Only the editor shows it.
                         // Submeshes of its model, where it differs from that.
    QStringList hiddenSubmeshes;
    QStringList shownSubmeshes;
    /// The objects that it is linked to.
    std::vector<ObjectId> targets;
    /// The values of its class's properties, and anything else, as Tcl reads them.
    std::map<QString, QString> attributes;

    static const Properties<Entity>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// A box changes its size and not its scale, so that its material keeps its own.
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const;
    Result<> checkForm(const CellRect& grid) const;

    /// The same entity somewhere else.
    Entity at(const Vec3& feet, double heading = 0) const;
    /// What stands for it where it has no model or box to show.
    Figure figure(const WorldSettings& settings) const;
    bool isPlayerStart() const { return className == QLatin1String(playerStartClass); }
    bool isBox() const { return model.isEmpty() && size != Vec3(); }
    bool showsInPlay() const { return !hidden && !isPlayerStart(); }
    bool operator==(const Entity&) const = default;
};

} // namespace corbel
