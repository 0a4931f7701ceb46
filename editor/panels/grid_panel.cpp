// The grid view with its controls.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/grid_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace corbel {

QWidget* gridPanel(Workspace& workspace, GridView* view) {
    auto* colours = new QComboBox;
    colours->addItems({Text::tr("Height"), Text::tr("Material"), Text::tr("Light")});
    colours->setToolTip(Text::tr("What the cells' colours show"));
    auto* ceilings = new QCheckBox(Text::tr("Ceilings"));
    ceilings->setToolTip(Text::tr("Show and edit ceilings instead of floors"));
    auto* cuts = new QCheckBox(Text::tr("Cut", "a section at some height"));
    cuts->setToolTip(Text::tr("Leave everything above a height out of both views, to work on a lower storey"));
    auto* height = new QDoubleSpinBox;
    height->setRange(-heightLimit, heightLimit);
    height->setSingleStep(0.5);
    height->setDecimals(2);
    height->setValue(2); // Through doors and windows, and leaving the lamps that the Light tool hangs.
    height->setSuffix(' ' + Text::tr("m"));
    height->setEnabled(false);
    height->setMinimumWidth(60);
    height->setToolTip(Text::tr("The height of the cut"));

    const auto apply = [=] {
        view->setPlanStyle(
            {.colours = static_cast<PlanColours>(colours->currentIndex()), .ceilings = ceilings->isChecked()});
    };
    Editor& editor = workspace.editor;
    const auto applyCut = [=, &editor] {
        editor.cut = cuts->isChecked() ? height->value() : infinity;
        Q_EMIT editor.viewChanged();
    };
    const auto showCut = [=, &editor] {
        const bool isOn = editor.cut < infinity;
        cuts->setChecked(isOn);
        height->setEnabled(isOn);
        if (isOn && height->value() != editor.cut) {
            const QSignalBlocker blocker(height);
            height->setValue(editor.cut);
        }
    };
    QObject::connect(colours, &QComboBox::currentIndexChanged, view, apply);
    QObject::connect(ceilings, &QCheckBox::toggled, view, apply);
    QObject::connect(cuts, &QCheckBox::clicked, view, applyCut);
    QObject::connect(height, &QDoubleSpinBox::valueChanged, view, applyCut);
    QObject::connect(&editor, &Editor::viewChanged, view, showCut);
    auto* panel = new QWidget;
    layOutPanel(panel, {colours, ceilings, cuts, height}, view);
    return panel;
}

} // namespace corbel
