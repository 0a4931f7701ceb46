#include "support/quake_fixture.h"

#include <QDataStream>
#include <QIODevice>
#include <QStringList>

namespace corbel {

QString quakeBox(const Vec3& low, const Vec3& high, const QString& look) {
    QString text = "{\n";
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const bool isHigh = face % 2 == 1;
        const Vec3 corner = isHigh ? high : low;
        const Vec3 first = glm::dmat3(1)[(axis + (isHigh ? 2 : 1)) % 3];
        const Vec3 second = glm::dmat3(1)[(axis + (isHigh ? 1 : 2)) % 3];
        for (const Vec3& point : {corner, corner + first, corner + second}) {
            text += QStringLiteral("( %1 %2 %3 ) ").arg(point.x).arg(point.y).arg(point.z);
        }
        text += look + '\n';
    }
    return text + "}\n";
}

QString quakeEntity(const QString& className, const QString& keys, const QString& brushes) {
    QString text = "{\n";
    for (const QString& line : ("classname " + className + '\n' + keys).split('\n', Qt::SkipEmptyParts)) {
        text += QStringLiteral("\"%1\" \"%2\"\n").arg(line.section(' ', 0, 0), line.section(' ', 1));
    }
    return text + brushes + "}\n";
}

QString quakeRoom(const QString& ceiling) {
    return quakeBox({0, 0, -16}, {512, 256, 0}) + quakeBox({0, 0, 128}, {512, 256, 144}, ceiling + " 0 0 0 1 1") +
           quakeBox({-16, 0, 0}, {0, 256, 128}) + quakeBox({512, 0, 0}, {528, 256, 128}) +
           quakeBox({0, -16, 0}, {512, 0, 128}) + quakeBox({0, 256, 0}, {512, 272, 128});
}

QByteArray quakeWad(int version, const QByteArray& name) {
    const auto wholes = [](std::initializer_list<qsizetype> numbers) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        for (const qsizetype number : numbers) {
            stream << static_cast<qint32>(number);
        }
        return bytes;
    };
    const QByteArray padded = name.leftJustified(16, 0);
    const QByteArray row = QByteArray(8, 15) + QByteArray(8, static_cast<char>(251));
    QByteArray lump = padded + wholes({16, 8, 40, 168, 200, 208}) + row.repeated(8) + QByteArray(32 + 8 + 2, 0);
    if (version == 3) {
        lump += QByteArray("\0\1", 2);
        for (int colour = 0; colour < 256; ++colour) {
            lump.append(static_cast<char>(colour)).append('\0').append(static_cast<char>(255 - colour));
        }
    }
    const QByteArray entry = wholes({12, lump.size(), lump.size(), version == 3 ? 'C' : 'D'}) + padded;
    return "WAD" + QByteArray::number(version) + wholes({1, 12 + lump.size()}) + lump + entry;
}

} // namespace corbel
