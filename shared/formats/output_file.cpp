#include "formats/output_file.h"

#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QLockFile>

namespace corbel {
namespace {

constexpr qint64 ledgerSizeLimit = 64 * megabyte;
constexpr int ledgerLockMilliseconds = 2000;

} // namespace

Ledger::Ledger(const QString& folder) : folder_(QDir(folder).absolutePath()), entries_(read()) {}

std::map<QString, Ledger::Entry> Ledger::read() const {
    std::map<QString, Entry> entries;
    const QString path = folder_ + '/' + ledgerName;
    if (!QFileInfo(path).isFile()) {
        return entries;
    }
    // Lines that are anything else, such as the marks of a merge conflict, are passed over.
    for (const QByteArray& line : readBytes(path, ledgerSizeLimit).value_or(QByteArray()).split('\n')) {
        const QByteArrayList words = line.trimmed().split(' ');
        if (words.size() == 3) {
            entries[QString::fromUtf8(QByteArray::fromPercentEncoding(words[0]))] = {words[1], words[2]};
        }
    }
    return entries;
}

/// The path counts from the folder, so that a project can move. It is hashed because a packed folder is passed on.
QByteArray Ledger::digestOfSource(const QString& source) const {
    if (!QDir::isAbsolutePath(source)) {
        return digestOf(source.toUtf8()).toHex();
    }
    const QString real = QFileInfo::exists(source) ? QFileInfo(source).canonicalFilePath() : source;
    return digestOf(QDir(QDir(folder_).canonicalPath()).relativeFilePath(real).toUtf8()).toHex();
}

Ledger::Standing Ledger::standingOf(const QString& name) const {
    const QFileInfo file(folder_ + '/' + name);
    if (!file.isFile() || file.size() == 0) {
        return Standing::Absent;
    }
    const auto entry = entries_.find(name);
    if (entry == entries_.end()) {
        return Standing::Unknown;
    }
    return entry->second.content == digestOfFile(file.filePath()).toHex() ? Standing::AsWritten : Standing::Changed;
}

bool Ledger::isFrom(const QString& name, const QString& source) const {
    const auto entry = entries_.find(name);
    return !source.isEmpty() && entry != entries_.end() && entry->second.source == digestOfSource(source);
}

void Ledger::note(const QString& name, const QString& source) {
    const Entry entry{digestOfFile(folder_ + '/' + name).toHex(), digestOfSource(source)};
    entries_[name] = entry;
    noted_[name] = entry;
}

void Ledger::save() const {
    if (noted_.empty()) {
        return;
    }
    QLockFile lock(folder_ + '/' + ledgerName + ".lock"); // A build may write many files into one folder at once.
    lock.tryLock(ledgerLockMilliseconds);

    std::map<QString, Entry> entries = noted_;
    entries.merge(read());
    QByteArray text;
    for (const auto& [name, entry] : entries) {
        if (QFileInfo(folder_ + '/' + name).isFile()) {
            text += name.toUtf8().toPercentEncoding("/") + ' ' + entry.content + ' ' + entry.source + '\n';
        }
    }
    writeInside(folder_, ledgerName, text);
}

Error notReplaced(const QString& why) {
    return {Text::tr("%1 It was not replaced. Choose another name, or ask for that: with --force at the command line, "
                     "or with -replace 1 in a script.")
                .arg(why)};
}

Result<> checkOutput(const OutputFile& output) {
    if (output.replaces) {
        return {};
    }
    const QFileInfo file(output.path);
    const QString shown = QDir::toNativeSeparators(output.path);
    const Ledger ledger(file.absolutePath());
    const Ledger::Standing standing = ledger.standingOf(file.fileName());
    if (standing == Ledger::Standing::Absent) {
        return {};
    }
    if (!ledger.isFrom(file.fileName(), output.source)) {
        return fail(notReplaced(Text::tr("“%1” exists already.").arg(shown)));
    }
    if (standing == Ledger::Standing::Changed) {
        return fail(notReplaced(Text::tr("“%1” has been changed since it was written.").arg(shown)));
    }
    return {};
}

void noteOutput(const OutputFile& output) {
    if (output.source.isEmpty()) {
        return;
    }
    const QFileInfo file(output.path);
    Ledger ledger(file.absolutePath());
    ledger.note(file.fileName(), output.source);
    ledger.save();
}

Result<> writeOutput(const OutputFile& output, const QByteArray& bytes) {
    const Result<> allowed = checkOutput(output);
    if (!allowed) {
        // It stays out of the ledger: whoever made it may have had no source to make it from again.
        return digestOfFile(output.path) == digestOf(bytes) ? Result<>() : allowed;
    }
    CORBEL_TRY(writeBytes(output.path, bytes));
    noteOutput(output);
    return {};
}

} // namespace corbel
