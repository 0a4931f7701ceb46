// The folder beside a scene, which holds all that the scene needs, and remembers the names that were given out.
//
// It never writes over or removes a file that it did not write, or that has been changed since.
#pragma once

#include "formats/output_file.h"

#include <QJsonObject>
#include <QStringList>
#include <set>

namespace corbel::godot {

inline constexpr const char* textureImporter = "importer=\"texture\"\ntype=\"CompressedTexture2D\"\n";

class SceneFolder {
public:
    explicit SceneFolder(const QString& scenePath);

    /// One that no other key has, or ever had. A key keeps its name for as long as it wants the same.
    QString nodeName(const QString& key, const QString& wanted);

    /// What becomes of a file that the user has changed.
    enum class Changed {
        Serves,    ///< The scene uses it as it is.
        StaysAside ///< A new one is written beside it.
    };
    /// Gives its name in the folder, which is flat. `kind` starts that.
    QString add(const QString& kind, const QString& key, const QString& wanted, const QString& ending,
                const QByteArray& bytes, Changed changed = Changed::StaysAside);
    /// Godot adds to such a file, and the user may change it, so it is written only if there is none.
    void addImportSettings(const QString& name, const QByteArray& importer, const QByteArray& parameters);

    /// As the scene's own file names it.
    QString pathFromScene(const QString& name) const;

    /// Removes what is no longer needed. Gives the first fault in writing, if there was one.
    Result<> finish();

    QStringList report;

private:
    QString nameFor(const QString& key, const QString& wanted);
    void write(const QString& name, const QByteArray& bytes);

    QString path_;
    Ledger ledger_;
    QJsonObject names_;       ///< By key and wanted name.
    std::set<QString> taken_; ///< In lower case, since some file systems know no other.
    std::map<QString, int> lastNumbers_;
    QStringList oldFiles_;
    std::set<QString> files_;
    Result<> outcome_;
};

} // namespace corbel::godot
