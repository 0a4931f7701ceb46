// Shows the manual's Markdown pages.
#include "assets/resources.h"
#include "core/text.h"
#include "shell/dialogs.h"

#include <QDialog>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

namespace corbel {

void showManual(QWidget& window, const QString& page) {
    auto* dialog = new QDialog(&window);
    auto* browser = new QTextBrowser;
    auto* bar = new QToolBar;
    const auto show = [browser](const QString& name) {
        browser->setSource(QUrl::fromLocalFile(resourcePath("docs/" + name)));
    };
    bar->addAction(Text::tr("Back"), browser, &QTextBrowser::backward);
    bar->addAction(Text::tr("Contents"), browser, [show] { show("README.md"); });
    browser->setSearchPaths({resourcePath("docs")});
    browser->document()->setDocumentMargin(18);
    QObject::connect(browser, &QTextBrowser::sourceChanged, [browser] {
        for (QTextFrame* frame : browser->document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setMargin(6);
                table->setFormat(format);
            }
        }
    });
    show(page);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(browser);
    dialog->setWindowTitle(Text::tr("Corbel Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(900, 680);
    dialog->show();
}

} // namespace corbel
