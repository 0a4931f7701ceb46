#include "panels/panel_parts.h"

#include "core/text.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QLineEdit>
#include <QListView>
#include <QTimer>

namespace corbel {

namespace {

class LazyRefresh : public QTimer {
public:
    LazyRefresh(QWidget* panel, std::function<void()> refresh) : QTimer(panel) {
        setSingleShot(true);
        panel->installEventFilter(this);
        connect(this, &QTimer::timeout, this, [this, panel, refresh = std::move(refresh)] {
            stale_ = !panel->isVisible();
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
    bool stale_ = true;
};

} // namespace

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
        }
        column->addLayout(row);
    }
    column->addWidget(main, 1);
    panel->setFocusProxy(main);
}

QLineEdit* searchBox() {
    auto* box = new QLineEdit;
    box->setPlaceholderText(Text::tr("Search"));
    box->setClearButtonEnabled(true);
    return box;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void showAsTiles(QListView* list, int tileWidth) {
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({56, 56});
    list->setGridSize({tileWidth, 62 + list->fontMetrics().height()});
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
