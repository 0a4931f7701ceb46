#include "formats/sealed_file.h"

#include "core/text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace corbel {

namespace {

constexpr qsizetype magicSize = 8;
constexpr qsizetype headerSize = magicSize + 4;
constexpr qsizetype checksumSize = 16;

constexpr qint64 bestRatio = 1040; ///< zlib never packs tighter.

QByteArray checksumOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

} // namespace

QByteArray seal(const SealedFormat& format, const QByteArray& body) {
    QByteArray bytes = QByteArray(format.magic).leftJustified(headerSize);
    qToLittleEndian<qint32>(format.version, bytes.data() + magicSize);
    const QByteArray packed = qCompress(body, format.compression);
    bytes.reserve(headerSize + packed.size() + checksumSize);
    bytes += packed;
    bytes += checksumOf(bytes);
    return bytes;
}

int sealedVersionOf(const QByteArray& bytes) {
    return qFromLittleEndian<qint32>(bytes.data() + magicSize);
}

Error damagedFile(const QString& name) {
    return {Text::tr("“%1” is damaged or cut short.").arg(name)};
}

Result<QByteArray> unseal(const SealedFormat& format, const QByteArray& bytes, const QString& name) {
    if (!bytes.startsWith(format.magic)) {
        return fail(format.notThis.arg(name));
    }
    if (bytes.size() < headerSize + 4 + checksumSize ||
        checksumOf(QByteArrayView(bytes).chopped(checksumSize)) != bytes.last(checksumSize)) {
        return fail(damagedFile(name));
    }
    if (sealedVersionOf(bytes) > format.version) {
        return fail(Text::tr("“%1” was saved by a newer Corbel.").arg(name));
    }
    const QByteArray packed = bytes.sliced(headerSize).chopped(checksumSize);
    const qint64 promised = qFromBigEndian<quint32>(packed.data());
    const QByteArray body =
        promised <= std::min<qint64>(sealedBodyLimit, packed.size() * bestRatio) ? qUncompress(packed) : QByteArray();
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
