// The Playtests dock: the recorded runs, and a slider through the chosen one.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QStyle>
#include <QTreeWidget>

namespace corbel {

namespace {

constexpr double notchesASecond = 10;

/// It has a mark for each mishap.
class RunSlider : public QSlider {
public:
    RunSlider() : QSlider(Qt::Horizontal) {}

    std::vector<Mishap> mishaps;

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        QPainter painter(this);
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength);
        const Overlay marks = mishapOverlay(mishaps);
        for (std::size_t index = 0; index < mishaps.size(); ++index) {
            const int x = QStyle::sliderPositionFromValue(0, maximum(), qRound(mishaps[index].time * notchesASecond),
                                                          width() - handle);
            const Rgba& colour = marks.handles[index].colour;
            painter.fillRect(x + handle / 2 - 1, 0, 3, height(), QColor::fromRgbF(colour.x, colour.y, colour.z));
        }
    }
};

class PlaytestsPanel : public QWidget {
public:
    explicit PlaytestsPanel(Workspace& workspace) : workspace_(workspace), playtests_(workspace.playtests) {
        list_->setHeaderLabels({Text::tr("Run", "a playtest"), Text::tr("Time"), Text::tr("Finished"),
                                titleOf(Mishap::Kind::Death), titleOf(Mishap::Kind::Fall),
                                titleOf(Mishap::Kind::Stuck)});
        list_->setRootIsDecorated(false);
        list_->header()->resizeSection(0, 220);
        showWhenEmpty(list_, Text::tr("No runs yet. Each playtest is recorded: press F9, or E in the 3D view."));
        slider_->setAccessibleName(Text::tr("Moment of the run"));
        slider_->setPageStep(qRound(5 * notchesASecond));
        slider_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layOutPanel(this, {slider_, clock_, resume_, leave_, heat_, delete_}, list_);

        const auto later = lazily(this, [this] { refresh(); });
        connect(&playtests_, &Playtests::changed, this, later);
        connect(&workspace.editor, &Editor::viewChanged, this, [this] { heat_->setChecked(playtests_.showsHeat); });
        connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
            const QTreeWidgetItem* item = list_->selectedItems().value(0);
            workspace_.trigger({"playtest show", {{"run", item ? item->data(0, Qt::UserRole).toString() : QString()}}});
        });
        connect(slider_, &QSlider::valueChanged, this, [this](int value) {
            workspace_.trigger({"playtest seek", {{"seconds", value / notchesASecond}}});
        });
        connect(resume_, &QPushButton::clicked, this, [this] { workspace_.trigger({"play resume"}); });
        connect(leave_, &QPushButton::clicked, this, [this] { workspace_.trigger({"playtest leave"}); });
        connect(heat_, &QCheckBox::clicked, this, [this] { workspace_.trigger({"view heat"}); });
        connect(delete_, &QPushButton::clicked, this, &PlaytestsPanel::deleteShown);
        refresh();
    }

private:
    void deleteShown() {
        const QString name = playtests_.shownName(); // Another run may come while the question is open.
        if (QMessageBox::warning(this, Text::tr("Delete the Run"), Text::tr("Delete this run? That cannot be undone."),
                                 QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes) {
            workspace_.trigger({"playtest delete", {{"run", name}}});
        }
    }

    void refresh() {
        const QSignalBlocker listBlocker(list_);
        const QSignalBlocker sliderBlocker(slider_);
        while (list_->topLevelItemCount() > std::ssize(playtests_.runs())) {
            delete list_->topLevelItem(0);
        }
        int row = 0;
        for (auto entry = playtests_.runs().rbegin(); entry != playtests_.runs().rend(); ++entry, ++row) {
            fill(row < list_->topLevelItemCount() ? *list_->topLevelItem(row) : *new QTreeWidgetItem(list_),
                 entry->first, entry->second);
        }
        const Run* run = playtests_.shown();
        const double moment = playtests_.moment().value_or(0);
        slider_->mishaps = run ? run->mishaps : std::vector<Mishap>();
        slider_->setMaximum(run ? static_cast<int>(run->seconds * notchesASecond) : 0);
        slider_->setValue(qRound(moment * notchesASecond));
        slider_->update();
        clock_->setText(clockText(moment));
        for (QWidget* each : QWidgetList{slider_, delete_}) {
            each->setEnabled(run != nullptr);
        }
        for (QWidget* each : {resume_, leave_}) {
            each->setEnabled(playtests_.review() != nullptr);
        }
    }

    void fill(QTreeWidgetItem& item, const QString& name, const Run& run) {
        item.setData(0, Qt::UserRole, name);
        item.setText(0, locale().toString(run.started, QLocale::ShortFormat));
        item.setText(1, clockText(run.seconds));
        item.setText(2, run.isFinished ? Text::tr("Yes") : Text::tr("No"));
        for (int kind = 0; kind < std::ssize(mishapWords); ++kind) {
            item.setText(3 + kind, QString::number(run.countOf(static_cast<Mishap::Kind>(kind))));
        }
        item.setSelected(name == playtests_.shownName());
    }

    Workspace& workspace_;
    Playtests& playtests_;
    QTreeWidget* list_ = new QTreeWidget;
    RunSlider* slider_ = new RunSlider;
    QLabel* clock_ = plainLabel();
    QPushButton* resume_ = new QPushButton(Text::tr("Play On from Here"));
    QPushButton* leave_ = new QPushButton(Text::tr("End the Review"));
    QCheckBox* heat_ = new QCheckBox(Text::tr("Heat map"));
    QPushButton* delete_ = new QPushButton(Text::tr("Delete"));
};

} // namespace

QWidget* playtestsPanel(Workspace& workspace) {
    return new PlaytestsPanel(workspace);
}

} // namespace corbel
