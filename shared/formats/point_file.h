#pragma once
// Control points as plain text: one point to a line, after a line with the basis and the counts, which may be left out.
// A row of column titles, as a spreadsheet has, says which columns are x, y and z.

#include "world/net.h"

namespace corbel {

QString writePoints(const Net& spline);

/// What a file without that first line is taken to hold.
struct PointLayout {
    bool curve = false;
    Basis basis = Basis::Bezier;
    int columns = 0; ///< With 0, a patch is square.
    bool closed = false;
};

/// `name` is what errors call the file.
Result<Net> readPoints(const QString& text, const QString& name, PointLayout layout);

} // namespace corbel
