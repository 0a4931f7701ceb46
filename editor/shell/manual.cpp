// Shows the manual's Markdown pages in a dock, so that the tutorial can be read beside the work.
#include "assets/resources.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QResizeEvent>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>

namespace corbel {

namespace {

class Pages : public QTextBrowser {
public:
    Pages() {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or fitting the pictures could bring it and take it away.
        document()->setDocumentMargin(margin);
        connect(this, &QTextBrowser::sourceChanged, this, [this] {
            padTables();
            fitPictures();
        });
    }

    void open(const QString& page) { setSource(QUrl::fromLocalFile(resourcePath("docs/" + page))); }

    void findNext(const QString& text) {
        if (!find(text)) {
            moveCursor(QTextCursor::Start);
            find(text);
        }
    }

protected:
    void showEvent(QShowEvent* event) override {
        if (source().isEmpty()) { // A saved layout has brought it up.
            open("README.md");
        }
        QTextBrowser::showEvent(event);
    }

    void resizeEvent(QResizeEvent* event) override {
        if (event->size().width() != event->oldSize().width()) {
            fitPictures();
        }
        QTextBrowser::resizeEvent(event);
    }

private:
    static constexpr int margin = 12;

    void padTables() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setMargin(6);
                table->setFormat(format);
            }
        }
    }

    void fitPictures() {
        const int room = std::max(viewport()->width() - 3 * margin, 1);
        for (const QTextFormat& format : document()->allFormats()) {
            if (!format.isImageFormat()) {
                continue;
            }
            const QUrl url = source().resolved(QUrl(format.toImageFormat().name()));
            if (QImage picture(url.toLocalFile()); !picture.isNull()) {
                picture = picture.scaledToWidth(qRound(std::min(picture.width(), room) * devicePixelRatio()),
                                                Qt::SmoothTransformation);
                picture.setDevicePixelRatio(devicePixelRatio());
                document()->addResource(QTextDocument::ImageResource, url, picture);
                document()->markContentsDirty(0, document()->characterCount());
            }
        }
    }
};

QWidget* panelAround(Pages* pages) {
    auto* bar = new QToolBar;
    QAction* back = bar->addAction(Text::tr("Back"), pages, &QTextBrowser::backward);
    back->setEnabled(false);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(Text::tr("Contents"), pages, [pages] { pages->open("README.md"); });
    QLineEdit* search = searchBox();
    bar->addWidget(search);
    QObject::connect(search, &QLineEdit::returnPressed, pages, [=] { pages->findNext(search->text()); });
    QObject::connect(search, &QLineEdit::textEdited, pages, [pages](const QString& text) {
        pages->moveCursor(QTextCursor::Start);
        pages->findNext(text);
    });
    auto* panel = new QWidget;
    layOutPanel(panel, {bar}, pages);
    return panel;
}

/// The tutorial is followed step by step, and the other pages have wide tables.
void place(QDockWidget& dock, QMainWindow& window, bool besideTheWork) {
    dock.setFloating(!besideTheWork);
    if (dock.isFloating()) {
        QRect frame({}, QSize(900, 680).boundedTo(window.size()));
        frame.moveCenter(window.geometry().center());
        dock.setGeometry(frame);
    }
    dock.show();
    if (besideTheWork) {
        window.resizeDocks({&dock}, {window.width() / 4}, Qt::Horizontal);
    }
}

} // namespace

void addManual(Registry& commands, QMainWindow& window) {
    auto* pages = new Pages;
    auto* dock = new QDockWidget(Text::tr("Manual"), &window);
    dock->setObjectName("manual");
    dock->setWidget(panelAround(pages));
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    const auto add = [&](const char* id, const QString& title, const char* key, const QString& page) {
        commands.add({.id = id,
                      .title = title,
                      .help = Text::tr("Opens this page of the manual."),
                      .capability = Capability::Ui,
                      .menu = "help/manual",
                      .key = key,
                      .run = [=, &window](const Arguments&) {
                          pages->open(page);
                          if (dock->isHidden()) {
                              place(*dock, window, page == "tutorial.md");
                          }
                          dock->raise();
                          return Value();
                      }});
    };
    add("manual contents", Text::tr("Manual"), "F1", "README.md");
    add("manual tutorial", Text::tr("Tutorial"), "", "tutorial.md");
    add("manual controls", Text::tr("Controls"), "", "controls.md");
    add("manual game", Text::tr("Making a Game"), "", "game.md");
    add("manual commands", Text::tr("Command Reference"), "", "commands.md");
}

} // namespace corbel
