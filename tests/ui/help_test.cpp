// The welcome page and the manual, as a new user meets them.
#include "assets/resources.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>

using namespace corbel;

class HelpTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void theTutorialOpensBesideTheViewsWithItsPicturesWhole() {
        Mapper mapper;
        mapper.pickFromMenu("help", "Welcome Page");
        QTest::qWait(50);
        const auto buttons = mapper.window.findChildren<QAbstractButton*>();
        const auto entry = std::ranges::find(buttons, "Tutorial", &QAbstractButton::text);
        QVERIFY(entry != buttons.end());
        mapper.click(mapper.on(*entry));
        auto* dock = mapper.window.findChild<QDockWidget*>("manual");
        QTRY_VERIFY(dock->isVisible());
        QVERIFY(!dock->isFloating());
        QTRY_VERIFY(mapper.window.viewport().width() < 700);
        QVERIFY(mapper.window.viewport().width() > 550);
        const auto* pages = dock->findChild<QTextBrowser*>();
        QVERIFY(pages->toPlainText().startsWith("Tutorial"));
        QTRY_COMPARE(pages->horizontalScrollBar()->maximum(), 0);
    }

    void f1OpensTheManualWhichCanBeSearched() {
        Mapper mapper;
        mapper.key(Qt::Key_F1);
        auto* dock = mapper.window.findChild<QDockWidget*>("manual");
        QTRY_VERIFY(dock->isVisible());
        QTest::keyClicks(dock->findChild<QLineEdit*>(), "relink");
        QCOMPARE(dock->findChild<QTextBrowser*>()->textCursor().selectedText(), "Relink");
    }

    void everyLinkOfTheManualLeadsToAFile() {
        int links = 0;
        for (QDirIterator pages(resourcePath("docs"), {"*.md"}); pages.hasNext();) {
            const QString text = QString::fromUtf8(contentOf(pages.next()));
            for (const auto& link : QRegularExpression(R"(\]\(([\w/.-]+\.(?:md|jpg|png))[#)])").globalMatch(text)) {
                QVERIFY2(QFile::exists(resourcePath("docs/" + link.captured(1))), qPrintable(link.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 20);
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
