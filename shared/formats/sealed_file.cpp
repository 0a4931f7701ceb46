#include "formats/sealed_file.h"

#include "core/hash.h"
#include "core/text.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <zstd.h>

namespace corbel {

namespace {

constexpr qsizetype magicSize = 8;
constexpr qsizetype headerSize = magicSize + 4;
constexpr qsizetype checksumSize = 16;

constexpr qsizetype sizeFieldSize = 4;
// Neither ever packs tighter.
constexpr qint64 bestZlibRatio = 1040;
constexpr qint64 bestZstdRatio = 32768;

QByteArray checksumOf(const SealedFormat& format, int version, QByteArrayView bytes) {
    if (version >= format.quickFrom) {
        return quickChecksumOf(bytes);
    }
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// As qCompress() does, it starts with the body's size.
QByteArray zstdPacked(const QByteArray& body) {
    QByteArray packed(sizeFieldSize + static_cast<qsizetype>(ZSTD_compressBound(body.size())), Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(body.size()), packed.data());
    const std::size_t size =
        ZSTD_compress(packed.data() + sizeFieldSize, packed.size() - sizeFieldSize, body.data(), body.size(), 1);
    packed.truncate(ZSTD_isError(size) ? 0 : sizeFieldSize + static_cast<qsizetype>(size));
    return packed;
}

/// Empty if it is not sound.
QByteArray unpacked(QByteArrayView packed, bool isZstd) {
    const qint64 promised = qFromBigEndian<quint32>(packed.data());
    if (promised > std::min<qint64>(sealedBodyLimit, packed.size() * (isZstd ? bestZstdRatio : bestZlibRatio))) {
        return {};
    }
    if (!isZstd) {
        return qUncompress(reinterpret_cast<const uchar*>(packed.data()), packed.size());
    }
    QByteArray body(promised, Qt::Uninitialized);
    const std::size_t size =
        ZSTD_decompress(body.data(), promised, packed.data() + sizeFieldSize, packed.size() - sizeFieldSize);
    return size == static_cast<std::size_t>(promised) ? body : QByteArray();
}

} // namespace

// Two chains of hashOf(), which start at the size and take the 64-bit words in turn. The last are filled with zeros.
QByteArray quickChecksumOf(QByteArrayView bytes) {
    std::array<std::uint64_t, 2> chains{};
    chains.fill(bytes.size());
    const auto add = [&](const char* words) {
        chains[0] = hashOf({qFromLittleEndian<qint64>(words)}, chains[0]);
        chains[1] = hashOf({qFromLittleEndian<qint64>(words + sizeof(qint64))}, chains[1]);
    };
    for (; bytes.size() > checksumSize; bytes = bytes.sliced(checksumSize)) {
        add(bytes.data());
    }
    add(bytes.toByteArray().leftJustified(checksumSize, '\0').constData());
    QByteArray checksum(checksumSize, '\0');
    qToLittleEndian<std::uint64_t>(chains.data(), std::ssize(chains), checksum.data());
    return checksum;
}

QByteArray seal(const SealedFormat& format, const QByteArray& body) {
    QByteArray header = QByteArray(format.magic).leftJustified(headerSize);
    qToLittleEndian<qint32>(format.version, header.data() + magicSize);
    QByteArray bytes = format.version >= format.zstdFrom ? zstdPacked(body) : qCompress(body, format.compression);
    bytes.insert(0, header);
    bytes += checksumOf(format, format.version, bytes);
    return bytes;
}

int sealedVersionOf(const QByteArray& bytes) {
    return qFromLittleEndian<qint32>(bytes.data() + magicSize);
}

Error damagedFile(const QString& name) {
    return {Text::tr("“%1” is damaged or cut short. Restore it from a backup, or make it again.").arg(name)};
}

Result<QByteArray> unseal(const SealedFormat& format, const QByteArray& bytes, const QString& name) {
    if (!bytes.startsWith(format.magic)) {
        return fail(format.notThis.arg(name));
    }
    if (bytes.size() < headerSize + sizeFieldSize + checksumSize ||
        checksumOf(format, sealedVersionOf(bytes), QByteArrayView(bytes).chopped(checksumSize)) !=
            bytes.last(checksumSize)) {
        return fail(damagedFile(name));
    }
    if (sealedVersionOf(bytes) > format.version) {
        return fail(Text::tr("“%1” was saved by a newer Corbel. Update Corbel to open it.").arg(name));
    }
    const QByteArray body = unpacked(QByteArrayView(bytes).sliced(headerSize).chopped(checksumSize),
                                     sealedVersionOf(bytes) >= format.zstdFrom);
    if (body.isEmpty()) {
        return fail(damagedFile(name));
    }
    return body;
}

quint32 BodyStream::readCount(qint64 bytesEach) {
    quint32 count = 0;
    *this >> count;
    if (count * bytesEach > device()->bytesAvailable()) {
        setStatus(ReadCorruptData);
    }
    return ok() ? count : 0;
}

} // namespace corbel
