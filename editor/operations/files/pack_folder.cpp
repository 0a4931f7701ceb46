#include "operations/files/pack_folder.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/lightmap_file.h"
#include "formats/output_file.h"
#include "scene/used_assets.h"

#include <QDir>
#include <QScopeGuard>
#include <QSet>

namespace corbel {
namespace {

constexpr qint64 packedFileLimit = 2048 * megabyte;

class PackFolder {
public:
    explicit PackFolder(const QString& folder) : folder_(folder), ledger_(folder) {
        earlier_ =
            readText(folder + '/' + packListName, 16 * megabyte).value_or(QString()).split('\n', Qt::SkipEmptyParts);
    }

    Result<> checkRoomFor(const QString& name, const PackedFile& file) const {
        const Ledger::Standing standing = ledger_.standingOf(name);
        const bool isOwn = ledger_.isFrom(name, file.source);
        if (standing == Ledger::Standing::Absent || (standing == Ledger::Standing::AsWritten && isOwn) ||
            holds(name, file)) {
            return {};
        }
        if (isOwn) {
            return fail(notReplaced(Text::tr("“%1” has been changed since it was written.").arg(shown(name))));
        }
        return fail(notReplaced(Text::tr("“%1” exists already.").arg(shown(name))));
    }

    Result<> write(const QString& name, const PackedFile& file) {
        if (ledger_.standingOf(name) == Ledger::Standing::Unknown && !earlier_.contains(name) && holds(name, file)) {
            return {}; // It is somebody's own copy, and stays theirs.
        }
        const Result<QByteArray> bytes = file.bytes ? *file.bytes : readBytes(file.source, packedFileLimit);
        CORBEL_TRY(bytes);
        CORBEL_TRY(writeInside(folder_, name, *bytes));
        ledger_.note(name, file.source);
        return {};
    }

    /// Removes the assets that an earlier pack wrote and nothing needs now. Gives the names of the other levels there.
    QStringList removeLeftovers(const QStringList& names) {
        QStringList otherLevels = QDir(folder_).entryList({"*.corbel"}, QDir::Files);
        otherLevels.removeIf([&](const QString& name) { return names.contains(name); });
        const QSet<QString> needed(names.begin(), names.end());
        earlier_.removeIf([&](const QString& name) {
            const QString path = folder_ + '/' + name;
            if (needed.contains(name) || !liesInside(path, folder_) || !QFileInfo::exists(path)) {
                return true;
            }
            return otherLevels.empty() && ledger_.standingOf(name) == Ledger::Standing::AsWritten &&
                   QFile::remove(path);
        });
        return otherLevels;
    }

    Result<> writeList(const QStringList& names) const {
        QStringList all = names + earlier_;
        all.removeDuplicates();
        return writeInside(folder_, packListName, all.join('\n').toUtf8());
    }

    const Ledger& ledger() const { return ledger_; }

private:
    QString shown(const QString& name) const { return QDir::toNativeSeparators(folder_ + '/' + name); }

    bool holds(const QString& name, const PackedFile& file) const {
        return digestOfFile(folder_ + '/' + name) == (file.bytes ? digestOf(*file.bytes) : digestOfFile(file.source));
    }

    QString folder_;
    Ledger ledger_;
    QStringList earlier_; ///< What the packs before this one have listed.
};

} // namespace

Result<QStringList> writePack(const PackContent& content, const QString& folder, bool replaces,
                              WorkProgress& progress) {
    PackFolder target(folder);
    QStringList names{content.levels.front().fileName};
    for (const auto& [name, file] : content.files) {
        if (progress.isCancelled) {
            return fail(cancelledWork());
        }
        if (!replaces) {
            CORBEL_TRY(target.checkRoomFor(name, file));
        }
        names.append(name);
    }
    names.removeDuplicates();

    const auto noteWhatWasWritten = qScopeGuard([&] { target.ledger().save(); });
    QStringList written;
    for (const auto& [name, file] : content.files) {
        if (std::ranges::count(content.levels, name, &LitLevel::fileName) > 0) {
            continue;
        }
        if (!progress.goesOnAfter(written.size(), content.files.size())) {
            CORBEL_TRY(target.writeList(written)); // So that a later pack can clear them away.
            return fail(Text::tr("Cancelled. Pack again to finish the folder."));
        }
        CORBEL_TRY(target.write(name, file));
        written.append(name);
    }
    for (const LitLevel& level : content.levels) {
        CORBEL_TRY(target.write(level.fileName, content.files.at(level.fileName)));
    }
    QStringList report;
    for (const QString& level : target.removeLeftovers(names)) {
        report.append(Text::tr("“%1” was in the folder already, and stays there.").arg(level));
    }
    // A lightmap is made from its level, so it holds no work of its own. Its hash is of the files as they are packed.
    for (const LitLevel& level : content.levels) {
        if (level.lightmap) {
            CORBEL_TRY(saveLightmap(*level.lightmap, level.world, folder + '/' + level.fileName, folder));
        }
    }
    CORBEL_TRY(target.writeList(names));
    return report;
}

} // namespace corbel
