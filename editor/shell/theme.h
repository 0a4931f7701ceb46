// The dark theme, and where icons are found.
#pragma once

namespace corbel {

/// Call once the application exists. After it, QIcon("icons:NAME.svg") works.
void applyTheme();

} // namespace corbel
