// One line of a table of numbers, as a person types it or a spreadsheet saves it.
#pragma once

#include <QStringList>

namespace corbel {

/// Cells are parted by semicolons, tabs, commas or spaces, and may be quoted. Empty cells are kept, so that columns can
/// be counted. A comma that does not part cells is a decimal one, and comes back as a point.
QStringList cellsOfLine(const QString& line);

} // namespace corbel
