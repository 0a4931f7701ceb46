// What Corbel needs of the operating system and Qt does not offer.
#pragma once

#include <QString>

namespace corbel {

inline constexpr qint64 megabyte = 1 << 20;

/// The bytes of memory that the machine has.
qint64 physicalMemory();

/// The bytes of it that this process holds now.
qint64 residentMemory();

bool stderrIsTerminal();

/// Returns once a file's content, or a folder's list of names, would outlast a power cut. False if that failed.
bool flushToDisk(const QString& path);

/// Has `handler` called when the calling thread overflows its stack, or any thread makes a bad access. It runs on a
/// small stack of its own and may take no lock. If it returns, the program crashes as it would have.
void handleCrashes(void (*handler)());

} // namespace corbel
