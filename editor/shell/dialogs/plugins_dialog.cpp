// Lists the plugins, with what each adds or why it did not load.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"
#include "views/icons.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace corbel {

void showPlugins(const Plugins& plugins, QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("plugins");
    dialog->setWindowTitle(Text::tr("Plugins"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* table = new QTableWidget(static_cast<int>(plugins.entries.size()), 2);
    table->setHorizontalHeaderLabels({Text::tr("Plugin"), Text::tr("What it adds, or why it did not load")});
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->hide();
    for (int row = 0; const Plugins::Entry& entry : plugins.entries) {
        const bool loaded = entry.failure.isEmpty();
        auto* name =
            new QTableWidgetItem(themedIcon(loaded ? "tick" : "error"), QFileInfo(entry.path).completeBaseName());
        name->setToolTip("<p>" + QDir::toNativeSeparators(entry.path).toHtmlEscaped());
        table->setItem(row, 0, name);
        table->setItem(row++, 1, new QTableWidgetItem(loaded ? entry.additions.join(", ") : entry.failure));
    }
    QLabel* place =
        plainLabel(Text::tr("Your own go in %1").arg(QDir::toNativeSeparators(Plugins::usualFolders().last())));
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : QWidgetList{table, place, buttons}) {
        column->addWidget(part);
    }
    dialog->resize(680, 340);
    dialog->show();
}

} // namespace corbel
