// The frame around Corbel's binary files: eight letters that say what it is, a version, the compressed body, and a
// checksum. Bodies are little-endian QDataStreams.
#pragma once

#include "core/result.h"

#include <QDataStream>
#include <QIODevice>

#include <bit>
#include <vector>

namespace corbel {

/// The frame has 32 bits for the body's size.
inline constexpr qint64 sealedBodyLimit = qint64{4000} << 20;

struct SealedFormat {
    const char* magic;
    int version;
    QString notThis;     ///< The sentence for a file of another kind, with %1 for its name.
    int compression = 1; ///< zlib's level.
    /// From this version on its checksum is a quick one, and not MD5, which takes as long as the rest of reading it.
    int quickFrom = INT_MAX;
    /// From this version on its body is packed with Zstandard, which unpacks several times as fast as zlib.
    int zstdFrom = INT_MAX;
};

/// Sixteen bytes that change when any of these does, by accident. It is ten times as quick as MD5.
QByteArray quickChecksumOf(QByteArrayView bytes);

QByteArray seal(const SealedFormat& format, const QByteArray& body);
/// `name` is what errors call the file.
Result<QByteArray> unseal(const SealedFormat& format, const QByteArray& bytes, const QString& name);
/// Of a file that unseal() has taken.
int sealedVersionOf(const QByteArray& bytes);
Error damagedFile(const QString& name);

class BodyStream : public QDataStream {
public:
    explicit BodyStream(QByteArray* toWrite) : QDataStream(toWrite, QIODevice::WriteOnly) { setUp(); }
    explicit BodyStream(const QByteArray& toRead) : QDataStream(toRead) { setUp(); }

    /// For plain structs of numbers with no padding.
    template <typename T>
    void writeArray(const std::vector<T>& items) {
        *this << static_cast<quint32>(items.size());
        device()->write(reinterpret_cast<const char*>(items.data()), std::ssize(items) * qint64{sizeof(T)});
    }
    template <typename T>
    void readArray(std::vector<T>& items) {
        items.resize(readCount(sizeof(T)));
        device()->read(reinterpret_cast<char*>(items.data()), std::ssize(items) * qint64{sizeof(T)});
    }
    /// Of things that take at least `bytesEach`. A count that the rest of the body cannot hold is a fault, and 0.
    quint32 readCount(qint64 bytesEach);
    bool ok() const { return status() == Ok; }

private:
    static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory.");

    void setUp() {
        setVersion(Qt_6_0);
        setByteOrder(LittleEndian);
    }
};

} // namespace corbel
