#pragma once
// Finds the program for a variant: in memory, then as a binary on disk, and only then by compiling it. A shader file
// that is edited is read again.

#include "render/gl_objects.h"
#include "render/shader_variants.h"

#include <QFileSystemWatcher>
#include <functional>
#include <map>
#include <memory>

namespace corbel {

class ShaderCache {
public:
    /// `folders` is the search path for sources, and `binaries` the folder for compiled programs.
    ShaderCache(Gl& gl, QStringList folders, QString binaries);

    /// Null if it has never compiled. After a failed edit it is the last good one.
    const GlProgram* program(const Variant& variant);
    /// The first that stands, with its file and line. Empty if there is none.
    QString error() const;

    int compiled = 0;
    int fromDisk = 0;
    /// Called when a source has changed.
    std::function<void()> changed;

private:
    struct Entry {
        std::unique_ptr<GlProgram> program;
        QByteArray key; ///< Of that program's source and the driver.
        QString error;
        bool current = false;
    };

    Result<> renew(const Variant& variant, Entry& entry);
    bool isLinked(const GlProgram& program) const;
    bool loadBinary(const GlProgram& program, const QString& path);
    void storeBinary(const GlProgram& program, const QString& path);
    Result<> compile(const GlProgram& program, const ShaderSource& source);

    Gl& gl_;
    QStringList folders_;
    QString binaries_; ///< Empty if the driver offers none.
    QByteArray driver_;
    std::map<Variant, Entry> entries_;
    QFileSystemWatcher watcher_;
};

} // namespace corbel
