// libFuzzer's entry points. CORBEL_READER names the reader, and tests/fuzz/run does the rest.
#include "support/programs.h"
#include "support/readers.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdint>

namespace {

const corbel::Reader& chosenReader() {
    static const std::vector<corbel::Reader> all = corbel::readers();
    const auto found = std::ranges::find(all, qEnvironmentVariable("CORBEL_READER"), &corbel::Reader::name);
    if (found == all.end()) {
        qFatal("CORBEL_READER names no reader.");
    }
    return *found;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives these names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    static const QCoreApplication application(*count, *words);
    corbel::writeFile(qEnvironmentVariable("CORBEL_CORPUS") + "/sample", chosenReader().sample());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenReader().feed(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
