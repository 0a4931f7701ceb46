
#include "formats/point_file.h"
#include "core/text.h"
#include "formats/table_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringLiteral>

#include <cmath>

namespace corbel {

namespace {

Result<Vec3> readPoint(const QStringList& words) {
    Vec3 point;
    for (qsizetype index = 0; index < words.size(); ++index) {
        bool valid = false;
        const double number = words[index].toDouble(&valid);
        if (!valid || !(std::abs(number) <= 1e6)) {
            if (valid) {
                return fail(Text::tr("“%1” is out of range.").arg(words[index].left(40)));
            }
            return fail(Text::tr("“%1” is not a number such as 1.5.").arg(words[index].left(40)));
        }
        point[static_cast<int>(index % 3)] = number;
    }
    if (words.size() != 3) {
        return fail(Text::tr("A point is three numbers, not %1.").arg(words.size()));
    }
    return point;
}

/// The columns of x, y and z.
using AxisColumns = std::array<qsizetype, 3>;

/// Nothing unless the cells are titles for all three, such as “x”, “Y (m)” and “position.z”.
std::optional<AxisColumns> readTitles(const QStringList& cells) {
    AxisColumns columns{};
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter = QChar("xyz"[axis]);
        const QRegularExpression alone(letter, QRegularExpression::CaseInsensitiveOption);
        const QRegularExpression asWord(R"(.*(?<!\pL))" + letter + R"((?!\pL).*)",
                                        QRegularExpression::CaseInsensitiveOption);
        columns[axis] = cells.contains(letter, Qt::CaseInsensitive) ? cells.indexOf(alone) : cells.indexOf(asWord);
    }
    const auto [x, y, z] = columns;
    if (std::min({x, y, z}) < 0 || x == y || y == z || z == x) {
        return std::nullopt;
    }
    return columns;
}

/// Without its comment. Excel may name its separator in the first line, which counts as one.
QStringList cellsOf(QString line) {
    // A “#” that fills a cell is the title of a column of row numbers, and “#N/A” or “#DIV/0!” is a failed formula.
    static const QRegularExpression comment(R"((?!\A#[,;])#(?!(N/A|[A-Z/0]++[!?])(?! *\pL)).*|//.*|\A"?sep=.*)");
    return cellsOfLine(line.remove(comment));
}

/// How many lines, such as a caption, stand above the titles. It is 0 if there are no titles.
qsizetype linesAboveTitles(const QStringList& lines) {
    constexpr qsizetype longestCaption = 10;
    for (qsizetype index = 0; index < lines.size() && index <= longestCaption; ++index) {
        if (readTitles(cellsOf(lines[index]))) {
            return index;
        }
    }
    return 0;
}

/// Gives the number of points that the line promises.
Result<int> readHeading(QStringList words, PointLayout& layout) {
    layout.basis = words.takeFirst().toLower() == "bezier" ? Basis::Bezier : Basis::BSpline;
    layout.closed = !words.empty() && words.last().toLower() == "closed";
    words.resize(words.size() - (layout.closed ? 1 : 0));
    if (words.empty()) {
        return 0;
    }
    layout.columns = words[0].toInt();
    const int rows = words.value(1, "1").toInt();
    if (words.size() > 2 || std::min(layout.columns, rows) < 1 || std::max(layout.columns, rows) > curvePointLimit) {
        return fail(Text::tr("After the basis come the points in a row and the rows, such as 4 7."));
    }
    if (layout.curve != (rows == 1)) {
        if (layout.curve) {
            return fail(Text::tr("This is a patch, not a curve."));
        }
        return fail(Text::tr("This is a curve, not a patch."));
    }
    CORBEL_TRY(checkPointCount(layout.basis, layout.columns, layout.closed));
    if (rows != 1) {
        CORBEL_TRY(checkPointCount(layout.basis, rows, false));
    }
    return layout.columns * rows;
}

Result<Net> assemble(std::vector<Vec3> points, const PointLayout& layout, int promised) {
    const auto count = static_cast<int>(points.size());
    const int fewest = layout.curve ? 3 : 16;
    const int needed = promised > 0 ? promised : fewest;
    if (count < needed) {
        return fail(Text::tr("There are too few points: %1, where at least %2 are needed.")
                        .arg(count)
                        .arg(std::max(needed, 4)));
    }
    int columns = layout.curve ? count : layout.columns;
    if (columns == 0) {
        columns = static_cast<int>(std::lround(std::sqrt(count)));
    }
    if (!layout.curve && layout.columns == 0 && columns * columns != count) {
        return fail(
            Text::tr("%1 points do not make a square. Start the file with a line such as “bezier 4 7”.").arg(count));
    }
    Net spline{.basis = layout.basis, .columns = columns, .points = std::move(points), .closed = layout.closed};
    CORBEL_TRY(checkNet(spline));
    if (!layout.curve) {
        CORBEL_TRY(checkPointCount(layout.basis, spline.rows(), false));
    }
    return spline;
}

} // namespace

QString writePoints(const Net& spline) {
    QString text =
        QStringLiteral("%1 %2").arg(spline.basis == Basis::Bezier ? "bezier" : "bspline").arg(spline.columns);
    if (!spline.isCurve()) {
        text += QStringLiteral(" %1").arg(spline.rows());
    } else if (spline.closed) {
        text += " closed";
    }
    text += '\n';
    for (const Vec3& point : spline.points) {
        for (int axis = 0; axis < 3; ++axis) {
            text += QString::number(point[axis], 'g', QLocale::FloatingPointShortest) + (axis < 2 ? ' ' : '\n');
        }
    }
    return text;
}

Result<Net> readPoints(const QString& text, const QString& name, PointLayout layout) {
    const QStringList lines = text.split('\n');
    const qsizetype captionLines = linesAboveTitles(lines);
    std::optional<AxisColumns> columns;
    qsizetype titles = 0;
    std::vector<Vec3> points;
    int promised = 0;
    int number = 0;
    int lastUsed = 1;
    const auto located = [&](const Error& error) {
        return Error{Text::tr("“%1”, line %2: %3").arg(name, QString::number(lastUsed), error.message)};
    };
    for (const QString& line : lines) {
        ++number;
        const QStringList cells = cellsOf(line);
        QStringList words = cells.join(' ').simplified().split(' ', Qt::SkipEmptyParts);
        if (words.empty()) {
            continue;
        }
        lastUsed = number;
        if (points.empty() && QStringList{"bezier", "bspline", "b-spline"}.contains(words[0], Qt::CaseInsensitive)) {
            const Result<int> count = readHeading(words, layout).map_error(located);
            CORBEL_TRY(count);
            promised = *count;
            continue;
        }
        if (points.empty() && !columns) {
            columns = readTitles(cells);
            titles = cells.size();
            if (columns) {
                continue;
            }
        }
        const bool isCaption = number <= captionLines && points.empty() && !readPoint(words);
        if (isCaption || words[0] == "#") {
            continue;
        }
        // A row with more cells than there are titles has been split at the wrong places, perhaps at decimal commas.
        if (columns && cells.size() > std::ranges::max(*columns) && cells.mid(titles).join(QString()).isEmpty()) {
            words = {cells[(*columns)[0]], cells[(*columns)[1]], cells[(*columns)[2]]};
        }
        const Result<Vec3> point = readPoint(words).map_error(located);
        CORBEL_TRY(point);
        if (const int most = promised > 0 ? promised : netSideLimit * netSideLimit; std::ssize(points) == most) {
            return fail(located({Text::tr("There are more than %1 points.").arg(most)}));
        }
        points.push_back(*point);
    }
    return assemble(std::move(points), layout, promised).map_error(located);
}

} // namespace corbel
