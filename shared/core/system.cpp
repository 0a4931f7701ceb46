#include "core/system.h"

#include <QFile>
#include <QFileInfo>

#include <array>
#include <cstdio>

#ifdef Q_OS_WIN
#include <windows.h>

#include <io.h>
#include <psapi.h>
#else
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif
#ifdef Q_OS_MACOS
#include <mach/mach.h>
#endif

namespace corbel {
namespace {

constexpr int crashStackSize = 128 << 10;
void (*crashHandler)() = nullptr;

} // namespace

#ifdef Q_OS_WIN

qint64 physicalMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return static_cast<qint64>(status.ullTotalPhys);
}

qint64 residentMemory() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return static_cast<qint64>(counters.WorkingSetSize);
}

bool stderrIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

bool flushToDisk(const QString& path) {
    if (QFileInfo(path).isDir()) {
        return true; // NTFS keeps a journal of names by itself.
    }
    const HANDLE file =
        CreateFileW(qUtf16Printable(path), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    const bool flushed = FlushFileBuffers(file) != 0;
    CloseHandle(file);
    return flushed;
}

void handleCrashes(void (*handler)()) {
    crashHandler = handler;
    ULONG stackSize = crashStackSize;
    SetThreadStackGuarantee(&stackSize);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG {
        crashHandler();
        return EXCEPTION_CONTINUE_SEARCH;
    });
}

#else

qint64 physicalMemory() {
    return qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

qint64 residentMemory() {
#ifdef Q_OS_MACOS
    mach_task_basic_info info{};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return static_cast<qint64>(info.resident_size);
#else
    QFile pages("/proc/self/statm");
    if (!pages.open(QIODevice::ReadOnly)) {
        return 0;
    }
    return pages.readLine().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
#endif
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool flushToDisk(const QString& path) {
    const int file = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const bool flushed = fsync(file) == 0;
    close(file);
    return flushed;
}

void handleCrashes(void (*handler)()) {
    static std::array<char, crashStackSize> memory;
    crashHandler = handler;

    stack_t stack{};
    stack.ss_sp = memory.data();
    stack.ss_size = memory.size();
    sigaltstack(&stack, nullptr);

    struct sigaction action {};
    action.sa_handler = [](int) { crashHandler(); };
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);
}

#endif

} // namespace corbel
