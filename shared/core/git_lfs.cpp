#include "core/git_lfs.h"

#include "core/text.h"

#include <QDir>
#include <QFile>

namespace corbel {
namespace {

constexpr QByteArrayView pointerStart = "version https://git-lfs.github.com/spec/";

} // namespace

Result<> refuseLfsPointer(QByteArrayView start, const QString& name) {
    if (start.startsWith(pointerStart)) {
        return fail(Text::tr("“%1” is only a Git LFS pointer. Fetch the file itself with “git lfs pull”.").arg(name));
    }
    return {};
}

Result<> refuseLfsPointer(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return refuseLfsPointer(file.read(pointerStart.size()), QDir::toNativeSeparators(path));
}

} // namespace corbel
