#include "panels/panel_parts.h"

#include "core/text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTimer>

namespace corbel {

namespace {

class LazyRefresh : public QTimer {
public:
    LazyRefresh(QWidget* panel, std::function<void()> refresh) : QTimer(panel) {
        setSingleShot(true);
        panel->installEventFilter(this);
        connect(this, &QTimer::timeout, this, [this, panel, refresh = std::move(refresh)] {
            watchDockOf(*panel);
            stale_ = !canBeSeen(*panel);
            if (!stale_) {
                refresh();
            }
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show && stale_) {
            start();
        }
        return false;
    }

private:
    /// A dock behind another tab gets no event when it comes to the front. A panel is put into it only after it is
    /// made.
    void watchDockOf(const QWidget& panel) {
        for (QWidget* each = panel.parentWidget(); each && !dock_; each = each->parentWidget()) {
            dock_ = qobject_cast<QDockWidget*>(each);
            if (dock_) {
                connect(dock_, &QDockWidget::visibilityChanged, this, [this](bool isInFront) {
                    if (isInFront && stale_) {
                        start();
                    }
                });
            }
        }
    }

    QDockWidget* dock_ = nullptr;
    bool stale_ = true;
};

/// That of the longest, within reason. A few long names among many short ones are cut, and widen no tile.
int widthForNames(const QListView& list) {
    constexpr int usual = 84;
    constexpr int widest = 110;
    const int count = list.model()->rowCount();
    int longest = 0;
    int longOnes = 0;
    for (int row = 0; row < count; ++row) {
        const int width = list.fontMetrics().horizontalAdvance(list.model()->index(row, 0).data().toString());
        if (width <= usual) {
            longest = std::max(longest, width);
        } else if (++longOnes > count / 10) {
            return widest;
        }
    }
    return longest;
}

} // namespace

bool canBeSeen(const QWidget& widget) {
    for (const QWidget* each = &widget; !each->isWindow(); each = each->parentWidget()) {
        // Qt puts a dock behind another tab by moving it out of the window.
        if (qobject_cast<const QDockWidget*>(each) && each->geometry().right() < 0) {
            return false;
        }
    }
    return widget.isVisible();
}

std::function<void()> itemByItem(QListWidget* list, std::function<void(QListWidgetItem&)> work) {
    auto* timer = new QTimer(list);
    const auto next = std::make_shared<int>();
    QObject::connect(timer, &QTimer::timeout, list, [=, work = std::move(work)] {
        QListWidgetItem* item = list->item(*next);
        if (!item) {
            timer->stop();
            return;
        }
        ++*next;
        work(*item);
    });
    return [timer, next] {
        *next = 0;
        timer->start();
    };
}

std::function<void()> lazily(QWidget* panel, std::function<void()> refresh) {
    return [timer = new LazyRefresh(panel, std::move(refresh))] { timer->start(); };
}

void layOutPanel(QWidget* panel, const QWidgetList& controls, QWidget* main) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(3);
    if (!controls.empty()) {
        auto* row = new QHBoxLayout;
        for (QWidget* control : controls) {
            row->addWidget(control);
            if (control->accessibleName().isEmpty() && !qobject_cast<QAbstractButton*>(control)) {
                control->setAccessibleName(control->toolTip());
            }
        }
        column->addLayout(row);
    }
    column->addWidget(main, 1);
    panel->setFocusProxy(main);
}

QLineEdit* searchBox() {
    auto* box = new QLineEdit;
    box->setPlaceholderText(Text::tr("Search"));
    box->setAccessibleName(box->placeholderText());
    box->setClearButtonEnabled(true);
    return box;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void showAsTiles(QListView* list) {
    static constexpr int pictureSide = 52;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({pictureSide, pictureSide});
    list->setTextElideMode(Qt::ElideMiddle);
    const auto fitNames = [list] {
        constexpr int gap = 12;
        list->setGridSize(
            {std::max(widthForNames(*list), pictureSide) + gap, pictureSide + 4 + list->fontMetrics().height()});
        const int stepsToANotch = std::max(QApplication::wheelScrollLines(), 1); // A desktop may set it to 0.
        list->verticalScrollBar()->setSingleStep(list->gridSize().height() / stepsToANotch);
        list->scrollTo(list->currentIndex(), QAbstractItemView::PositionAtTop);
    };
    fitNames();
    QScrollBar* bar = list->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, list, [list, bar] { // So that the top row is whole.
        const int row = list->gridSize().height();
        bar->setValue((bar->value() + row - 1) / row * row);
    });
    const std::function<void()> later = lazily(list, fitNames);
    QObject::connect(list->model(), &QAbstractItemModel::modelReset, list, [model = list->model(), fitNames] {
        if (model->rowCount() > 0) { // A list widget empties its model once it is itself half destroyed.
            fitNames();
        }
    });
    QObject::connect(list->model(), &QAbstractItemModel::rowsInserted, list, later);
}

void showWhenEmpty(QAbstractItemView* view, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view->viewport()))->addWidget(label);
    const auto update = [=] { label->setVisible(view->model()->rowCount() == 0); };
    QObject::connect(view->model(), &QAbstractItemModel::rowsInserted, label, update);
    QObject::connect(view->model(), &QAbstractItemModel::rowsRemoved, label, update);
    QObject::connect(view->model(), &QAbstractItemModel::modelReset, label, update);
    update();
}

} // namespace corbel
