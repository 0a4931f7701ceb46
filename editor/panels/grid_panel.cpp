// The grid view with its controls.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/grid_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace corbel {

QWidget* gridPanel(GridView* view) {
    auto* colours = new QComboBox;
    colours->addItems({Text::tr("Height"), Text::tr("Material"), Text::tr("Light")});
    colours->setToolTip(Text::tr("What the cells' colours show"));
    auto* ceilings = new QCheckBox(Text::tr("Ceilings"));
    ceilings->setToolTip(Text::tr("Show and edit ceilings instead of floors"));
    auto* cuts = new QCheckBox(Text::tr("Cut", "a section at some height"));
    cuts->setToolTip(Text::tr("Leave out everything above a height, to work under slabs"));
    auto* height = new QDoubleSpinBox;
    height->setRange(-heightLimit, heightLimit);
    height->setSingleStep(0.5);
    height->setDecimals(1);
    height->setValue(1.5);
    height->setSuffix(' ' + Text::tr("m"));
    height->setEnabled(false);
    height->setMinimumWidth(60);

    const auto apply = [=] {
        height->setEnabled(cuts->isChecked());
        view->setPlanStyle({static_cast<PlanColours>(colours->currentIndex()),
                            cuts->isChecked() ? height->value() : infinity, ceilings->isChecked()});
    };
    QObject::connect(colours, &QComboBox::currentIndexChanged, view, apply);
    QObject::connect(ceilings, &QCheckBox::toggled, view, apply);
    QObject::connect(cuts, &QCheckBox::toggled, view, apply);
    QObject::connect(height, &QDoubleSpinBox::valueChanged, view, apply);
    auto* panel = new QWidget;
    layOutPanel(panel, {colours, ceilings, cuts, height}, view);
    return panel;
}

} // namespace corbel
