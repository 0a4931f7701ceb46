// Finds words in all pages of the manual.
#pragma once

#include <QStringList>

#include <vector>

namespace corbel {

/// What stands under one heading.
struct ManualSection {
    QString page; ///< From the manual's folder.
    QString pageTitle;
    QString heading;
    QString text;
};

/// The name by which a link leads to a heading, as GitHub makes it.
QString anchorOf(const QString& heading);

std::vector<ManualSection> readManual();
/// Those that hold every word, the most promising first.
std::vector<ManualSection> searchManual(const std::vector<ManualSection>& sections, const QStringList& words);

} // namespace corbel
