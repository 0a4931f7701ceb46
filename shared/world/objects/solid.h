#pragma once
// A solid: one convex block of any form, with a material and an alignment for each face.

#include "world/objects/builder.h"

namespace corbel {

inline constexpr int solidFaceLimit = 600;

/// Its lists run over its faces, and over the three pegs of each. They are in the level.
/// One whose parent is an entity goes where that goes in the game, and is lit as a model is.
struct Solid : Builder {
    static constexpr const char* word = "solid";

    QList<double> planes;  ///< X Y Z.
    QList<double> texture; ///< U V.
    QList<double> normals; ///< X Y Z, or empty if no face is curved.
    QString material = "plain/grid";
    /// Empty, or one for each face. An empty name stands for `material`.
    QStringList faceMaterials;
    /// Its materials go along when it moves. Otherwise they stay where they are in the level.
    bool locksTexture = true;
    /// Only the editor shows it, and it stops no light.
    bool isUnseen = false;
    bool blocksBodies = true;

    static const Properties<Solid>& properties();

    /// Each face's slot is its place among them. Nothing if its form is unsound.
    std::optional<Block> block() const;
    /// The pegs are rounded to micrometres, as a file keeps them.
    void setFaces(const std::vector<Facet>& faces);

    /// Under the middle of its corners.
    Vec3 pivot(const WorldSettings& settings) const;
    void transform(const Motion& motion);
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Solid&) const = default;

private:
    std::vector<Facet> faces() const;
};

} // namespace corbel
