// The dark and the light theme.
#pragma once

namespace corbel {

class Editor;

/// Applies the one that the user has chosen. Call it once the application exists.
void applyTheme();
void addThemeCommands(Editor& editor);

} // namespace corbel
