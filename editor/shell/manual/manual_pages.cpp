#include "shell/manual/manual_pages.h"

#include "assets/resources.h"
#include "shell/manual/manual_index.h"

#include <QAbstractTextDocumentLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextTable>
#include <QTimer>

namespace corbel {

namespace {

constexpr int pageMargin = 12;

} // namespace

ManualPages::ManualPages() {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or fitting the pictures could bring it and take it away.
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        padTables();
        wrapCode();
        fitPictures();
        scrollToHeading(url.fragment());
    });
}

void ManualPages::open(const QString& page) {
    QUrl url = QUrl::fromLocalFile(resourcePath("docs/" + page.section('#', 0, 0)));
    if (page.contains('#')) {
        url.setFragment(page.section('#', 1));
    }
    setSource(url);
}

void ManualPages::showEvent(QShowEvent* event) {
    if (source().isEmpty()) { // A saved layout has brought it up.
        open("README.md");
    }
    QTextBrowser::showEvent(event);
}

void ManualPages::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() == event->oldSize().width()) {
        return;
    }
    QTimer::singleShot(0, this, [this] { // During a resize, the scroll bars would not follow.
        fitPictures();
        if (!textCursor().hasSelection()) {
            scrollToHeading(source().fragment());
        }
    });
}

void ManualPages::padTables() {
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

void ManualPages::wrapCode() {
    for (QTextBlock block = document()->firstBlock(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.nonBreakableLines()) {
            format.setNonBreakableLines(false);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void ManualPages::fitPictures() {
    const int room = std::max(viewport()->width() - 3 * pageMargin, 1);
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

void ManualPages::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = document()->firstBlock(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            document()->size(); // This lays all of it out, which the scroll bar's range depends on.
            setTextCursor(QTextCursor(block));
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

} // namespace corbel
