// The editor's icons, whose lines take the colour of the theme's text.
#pragma once

#include <QIcon>

namespace corbel {

/// That of resources/icons/NAME.svg. It is null if there is no such file.
QIcon themedIcon(const QString& name);

} // namespace corbel
