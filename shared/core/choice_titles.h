// What the words of choice fields are called on screen. Scripts and files keep the words themselves.
#pragma once

#include <QString>

namespace corbel {

/// A word that has no title, such as a user's own entity class, is shown as it is.
QString choiceTitle(const QString& word);

} // namespace corbel
