// The section view with its controls.

#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/section_view.h"

#include <QPushButton>

namespace corbel {

QWidget* sectionPanel(Workspace& workspace, SectionView* view) {
    const auto button = [&](const QString& text, const std::string& command) {
        auto* made = new QPushButton(text);
        made->setToolTip(workspace.editor.commands.find(command)->help);
        QObject::connect(made, &QPushButton::clicked, view, [&workspace, command] { workspace.trigger({command}); });
        return made;
    };
    auto* panel = new QWidget;
    layOutPanel(panel,
                {button(Text::tr("Front"), "view front"), button(Text::tr("Side"), "view side"),
                 button(Text::tr("Any Line"), "tool section")},
                view);
    return panel;
}

} // namespace corbel
