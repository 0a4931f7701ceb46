// The Changes dock: what Compare With has found. A click goes to the place.
#include "core/text.h"
#include "operations/view/framing.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace corbel {

namespace {

QIcon swatchOf(Difference::Change change) {
    const Rgba colour = Comparison::colourOf(change);
    QPixmap swatch(10, 10);
    swatch.fill(QColor::fromRgbF(colour.x, colour.y, colour.z));
    return swatch;
}

class ChangesPanel : public QWidget {
public:
    explicit ChangesPanel(Workspace& workspace) : workspace_(workspace) {
        layOutPanel(this, {title_, stop_}, list_);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        stop_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        showWhenEmpty(list_, Text::tr("No changes to show. The File menu compares with a file or a git revision."));
        connect(&workspace.comparison, &Comparison::changed, this, lazily(this, [this] { refresh(); }));
        connect(stop_, &QPushButton::clicked, this, [this] { workspace_.trigger({"compare stop"}); });
        connect(list_, &QListWidget::itemClicked, this, &ChangesPanel::goTo);
        connect(list_, &QListWidget::itemActivated, this, &ChangesPanel::goTo);
        refresh();
    }

private:
    void refresh() {
        constexpr std::size_t mostShown = 2000;
        Comparison& comparison = workspace_.comparison;
        differences_ = comparison.differences();
        title_->setText(
            Text::tr("Changes since “%1”: %2").arg(comparison.title(), QString::number(differences_.size())));
        title_->setVisible(!comparison.title().isEmpty());
        stop_->setVisible(!comparison.title().isEmpty());

        differences_.resize(std::min(differences_.size(), mostShown));
        list_->clear();
        for (const Difference& difference : differences_) {
            list_->addItem(new QListWidgetItem(swatchOf(difference.change), difference.sentence));
        }
    }

    void goTo(QListWidgetItem* item) {
        const Difference difference = differences_[list_->row(item)];
        workspace_.toolbox.cancel();
        workspace_.editor.document.select({difference.subject.cells, {difference.subject.object}});
        if (const Box place = workspace_.comparison.placeOf(difference); !place.empty()) {
            frameBox(workspace_.editor, place);
        }
    }

    Workspace& workspace_;
    QLabel* title_ = plainLabel();
    QPushButton* stop_ = new QPushButton(Text::tr("Stop Comparing"));
    QListWidget* list_ = new QListWidget;
    std::vector<Difference> differences_;
};

} // namespace

QWidget* changesPanel(Workspace& workspace) {
    return new ChangesPanel(workspace);
}

} // namespace corbel
