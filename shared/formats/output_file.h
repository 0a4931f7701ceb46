// The one rule for every command that writes a file which the user names: a file that holds work which this command
// did not make is never replaced unasked.
//
// To tell its own files from anybody's work, Corbel keeps a ledger in each folder that it writes to. A line of it has a
// file's name, a digest of what was written, and a digest of the path of what that was made from.
#pragma once

#include "core/result.h"

#include <QByteArray>

#include <map>

namespace corbel {

inline constexpr const char* ledgerName = ".corbel-written";

class Ledger {
public:
    enum class Standing {
        Absent,  ///< There is no such file, or it is empty.
        Unknown, ///< The ledger does not list it.
        Changed, ///< It is no longer as it was written.
        AsWritten,
    };

    explicit Ledger(const QString& folder);

    /// Names are paths from the folder.
    Standing standingOf(const QString& name) const;

    /// Whether it was made from `source`, which is an absolute path or a word for a kind of file. Never for an empty
    /// one.
    bool isFrom(const QString& name, const QString& source) const;

    /// Takes note of the file as it is now.
    void note(const QString& name, const QString& source);

    /// Adds the notes to the ledger on disk. If that fails, the only harm is that the next write has to be asked for.
    void save() const;

private:
    struct Entry {
        QByteArray content;
        QByteArray source;
    };

    std::map<QString, Entry> read() const;
    QByteArray digestOfSource(const QString& source) const;

    QString folder_;
    std::map<QString, Entry> entries_;
    std::map<QString, Entry> noted_;
};

/// A file that a command is to write.
struct OutputFile {
    QString path;
    /// What it is made from, as Ledger::isFrom() takes it. It is empty if the file will hold work of its own.
    QString source;
    bool replaces = false; ///< The user has asked for whatever is there to be replaced.
};

/// The error for a file that is in the way. `why` is a sentence about it.
Error notReplaced(const QString& why);

/// Refuses unless the file is absent, or is as it was last written from the same source.
Result<> checkOutput(const OutputFile& output);

/// Call once the file is written.
void noteOutput(const OutputFile& output);

/// All three steps. A file that holds these very bytes is in nobody's way.
Result<> writeOutput(const OutputFile& output, const QByteArray& bytes);

} // namespace corbel
