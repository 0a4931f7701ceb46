// The welcome page, the guided first level and the manual's window, as a new user meets them.
#include "assets/resources.h"
#include "shell/level_pictures.h"
#include "shell/manual/manual_index.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "tools/tool_groups.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace corbel;

class HelpTest : public QObject {
    Q_OBJECT

    static QAbstractButton* buttonIn(Mapper& mapper, const QString& frame, const QString& title) {
        QTest::qWait(50);
        const auto buttons = mapper.window.findChild<QFrame*>(frame)->findChildren<QAbstractButton*>();
        const auto found = std::ranges::find(buttons, title, &QAbstractButton::text);
        return found == buttons.end() ? nullptr : *found;
    }

    static void press(Mapper& mapper, const QString& frame, const QString& title) {
        const QAbstractButton* button = buttonIn(mapper, frame, title);
        QVERIFY2(button, qPrintable(title));
        mapper.click(mapper.on(button));
        QTest::qWait(50);
    }

    static QString guideText(Mapper& mapper) {
        const auto* banner = mapper.window.findChild<QFrame*>("guide");
        return banner ? banner->findChild<QLabel*>()->text() : QString();
    }

    static QTextBrowser* pagesOf(Mapper& mapper) {
        return mapper.window.findChild<QDockWidget*>("manual")->findChild<QTextBrowser*>();
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void theShowcaseOpensAsAnUntitledCopyInItsBakedLight() {
        Mapper mapper;
        mapper.pickFromMenu("help", "Welcome Page");
        QVERIFY(mapper.window.rect().contains(mapper.window.findChild<QFrame*>("welcome")->geometry()));
        press(mapper, "welcome", "Hill Town");
        QTRY_COMPARE(mapper.world().settings().title, "Hill Town");
        QTRY_VERIFY(!mapper.window.findChild<QFrame*>("welcome"));
        QCOMPARE(mapper.workspace.editor.document.path(), "");
        QVERIFY(!mapper.workspace.editor.document.modified());
        QCOMPARE(mapper.workspace.bake.quality(), BakeQuality::Final);
        QVERIFY(mapper.workspace.bake.status().lightmap->finished);
    }

    void aSavedLevelComesBackWithItsPicture() {
        Mapper mapper;
        mapper.tcl("material add green -color {0 1 0}; cells paint 56 56 16 16 all green");
        const QString path = mapper.save("green room.corbel");
        QTRY_VERIFY_WITH_TIMEOUT(!pictureOfLevel(path).isNull(), 20000);
        const QColor middle = pictureOfLevel(path).pixelColor(40, 80);
        QVERIFY(middle.green() > 2 * middle.red());

        mapper.tcl("world new");
        mapper.pickFromMenu("help", "Welcome Page");
        press(mapper, "welcome", "green room");
        QTRY_COMPARE(mapper.workspace.editor.document.path(), path);
    }

    void theGuideNoticesEachStepAsItIsDone() {
        Mapper mapper("building");
        mapper.pickFromMenu("help", "Welcome Page");
        press(mapper, "welcome", "Guided First Level");
        int step = 0;
        const auto goesOn = [&] {
            QTest::qWait(50);
            return guideText(mapper).startsWith(QString("Step %1 of 10").arg(++step));
        };
        QVERIFY(goesOn());
        mapper.tcl("camera set 19 4 27 -yaw 21 -pitch -14");
        QVERIFY(goesOn());
        press(mapper, "guide", "Show Me");
        mapper.drag(mapper.inPlan({12, 12}), mapper.inPlan({20, 18}));
        QVERIFY(goesOn());
        mapper.hover(mapper.inView({16, 1, 18.25}));
        mapper.key(Qt::Key_O, Qt::ShiftModifier);
        mapper.click(mapper.inView({16, 1, 18.25}));
        QVERIFY(goesOn());
        press(mapper, "guide", "Show Me");
        mapper.drag(mapper.inView({13, 1, 18.25}), mapper.inView({14.5, 2.25, 18.25}));
        QVERIFY(goesOn());
        press(mapper, "guide", "Show Me");
        mapper.click(mapper.inView({19, 1.5, 18.25}));
        QVERIFY(goesOn());
        mapper.key(Qt::Key_7);
        mapper.click(mapper.inView({17.5, 0, 20}));
        QVERIFY(goesOn());
        mapper.hover(mapper.inView({13, 0, 20}));
        QVERIFY(mapper.workspace.trigger({"place model", {{"model", "models/bench"}}}));
        QVERIFY(goesOn());
        press(mapper, "guide", "Show Me");
        mapper.click(mapper.on(mapper.window.findChild<QAbstractButton*>("sky dusk")));
        QVERIFY(goesOn());

        mapper.click(mapper.on(&mapper.window.viewport()), Qt::MiddleButton);
        mapper.key(Qt::Key_E);
        QVERIFY(goesOn());
        mapper.key(Qt::Key_Escape);
        mapper.save("first.corbel");
        QTRY_VERIFY(guideText(mapper).startsWith("That is a level. F1"));
        mapper.tcl("world new");
        QCOMPARE(guideText(mapper), "");
    }

    void f1OpensThePageOfTheToolInHandBesideTheWork() {
        Mapper mapper("building");
        mapper.key(Qt::Key_P, Qt::ShiftModifier);
        mapper.key(Qt::Key_F1);
        auto* dock = mapper.window.findChild<QDockWidget*>("manual");
        QTRY_VERIFY(!dock->visibleRegion().isEmpty());
        QVERIFY(!dock->isFloating());
        QVERIFY(mapper.window.viewport().width() > 500);
        const QTextBrowser* pages = pagesOf(mapper);
        QTRY_COMPARE(pages->cursorForPosition({20, 8}).block().text(), "The roof");
        QTRY_COMPARE(pages->horizontalScrollBar()->maximum(), 0);
    }

    void everyToolHasAKeyAHintAndAPage() {
        const Mapper mapper;
        const std::vector<ManualSection> sections = readManual();
        int tools = 0;
        for (const Command& command : mapper.workspace.editor.commands.all()) {
            if (!command.id.starts_with("tool ")) {
                continue;
            }
            ++tools;
            const QString page = pageOfTool(command.id.substr(5));
            QVERIFY2(!command.key.isEmpty() && !command.help.isEmpty() && page != "plugins.md", command.id.c_str());
            const auto isThere = [&](const ManualSection& section) {
                return page == section.page || page == section.page + '#' + anchorOf(section.heading);
            };
            QVERIFY2(std::ranges::any_of(sections, isThere), qPrintable(page));
        }
        QCOMPARE(tools, 27);
    }

    void searchFindsATaskOnAnyPage() {
        Mapper mapper;
        mapper.key(Qt::Key_F1, Qt::ShiftModifier);
        auto* dock = mapper.window.findChild<QDockWidget*>("manual");
        QTRY_VERIFY(dock->isVisible());
        auto* search = dock->findChild<QLineEdit*>();
        QTest::keyClicks(search, "upper floor");
        QVERIFY(pagesOf(mapper)->source().path().endsWith("tasks/house.md"));
        QCOMPARE(pagesOf(mapper)->textCursor().block().text(), "The upper floor");
        QTest::keyClicks(search, " zzz");
        QCOMPARE(dock->findChild<QListWidget*>()->count(), 0);
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
