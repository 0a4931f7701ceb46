// Finds a map's textures in WAD files and folders, and makes a material of each.
#pragma once

#include "api/plugin.h"
#include "quake/wad_file.h"

namespace corbel::quake {

/// A texture's material is named by this and the texture's own name.
inline constexpr const char* materialPrefix = "quake/";

/// The size that a missing texture is taken to have.
inline constexpr int usualTextureSide = 64;

class Textures {
public:
    struct Texture {
        QString name; ///< As the map first spells it.
        QSize size{usualTextureSide, usualTextureSide};
        QImage image; ///< Null if it is missing.
        QImage glow;
        bool isMaterial = false;
    };

    /// `wads` are the paths that the map gives. They are tried from its folder, and then by name in `assets`.
    /// That may be empty. Its other WAD files and its images come after those.
    Textures(const QString& mapFolder, const QStringList& wads, const QString& assets, ImportedWorld& result);

    Texture& find(const QString& name);
    /// Adds it to the level, with its images, when it is first asked for.
    QString materialOf(const QString& name);
    /// Call it last.
    void reportMissing() const;

private:
    void addWad(const QString& path);
    void addImagesUnder(const QString& folder);

    ImportedWorld& result_;
    std::vector<Wad> wads_;
    QStringList wadPaths_;
    std::map<QString, QString> imagePaths_; ///< By each name that could stand for them.
    std::map<QString, Texture> textures_;   ///< By their names in lower case.
};

} // namespace corbel::quake
