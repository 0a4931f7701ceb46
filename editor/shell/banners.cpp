#include "shell/banners.h"

#include "panels/panel_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace corbel {

Banners::Banners() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setObjectName("banners");
}

void Banners::post(const QString& name, const QString& text, const std::vector<Button>& buttons) {
    if (auto* old = findChild<QFrame*>(name, Qt::FindDirectChildrenOnly)) {
        old->setObjectName({});
        old->hide();
        old->deleteLater(); // One of its buttons may be running.
    }
    if (text.isEmpty()) {
        return;
    }
    auto* banner = new QFrame;
    banner->setObjectName(name);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 5, 6, 5);
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(label, 1);
    for (const Button& each : buttons) {
        auto* button = new QPushButton(each.title);
        connect(button, &QPushButton::clicked, this, each.act, Qt::QueuedConnection);
        row->addWidget(button);
    }
    layout()->addWidget(banner);
}

} // namespace corbel
