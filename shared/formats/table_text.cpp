#include "formats/table_text.h"

#include <QRegularExpression>

namespace corbel {
namespace {

QChar separatorOf(const QString& line) {
    static const QRegularExpression quoted(R"("[^"]*+")");
    static const QRegularExpression commaThenSpace(R"(,\s)");
    static const QRegularExpression threeWords(R"(\A[^\s,]++(,\d[^\s,]*+)?(\s++[^\s,]++(,\d[^\s,]*+)?){2}\z)");

    const QString bare = QString(line).replace(quoted, "_").trimmed();
    if (bare.contains(';')) {
        return ';';
    }
    if (bare.contains('\t') && !bare.contains(commaThenSpace)) {
        return '\t';
    }
    const bool commasPart = bare.contains(',') && !(bare[0] < 'A' && bare.contains(threeWords));
    return commasPart ? ',' : ' ';
}

} // namespace

QStringList cellsOfLine(const QString& line) {
    constexpr QChar minusSign(0x2212);
    const QChar separator = separatorOf(line);
    QStringList cells{QString()};
    bool inQuotes = false;
    const QString text = separator == ' ' ? line.simplified() : line;
    for (const QChar letter : text) {
        if (letter == '"') {
            inQuotes = !inQuotes;
        } else if (letter == separator && !inQuotes) {
            cells.emplace_back();
        } else {
            cells.last() += letter;
        }
    }
    for (QString& cell : cells) {
        cell = cell.trimmed().replace(',', '.').replace(minusSign, '-');
    }
    return cells;
}

} // namespace corbel
