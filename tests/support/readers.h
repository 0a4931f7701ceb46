// Each of Corbel's own file readers behind one signature, for the fuzzer and for the seeded test of the same kind.
#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <vector>

namespace corbel {

struct Reader {
    QString name;
    /// Sound input to start from. For a sealed file it is the body, since no mutation would get past a checksum.
    std::function<QByteArray()> sample;
    /// Reads the input, and uses what it gets as the programs would. Says whether it was accepted.
    std::function<bool(const QByteArray&)> feed;
};

std::vector<Reader> readers();

} // namespace corbel
