// A newcomer's first actions, through real X events and under a window manager. It runs on a display of its own.
#include "support/checks.h"
#include "support/mapper.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>

using namespace corbel;

namespace {

/// The editor sees none of the events until all are sent, as when it is busy and the user is quick.
void sendAtOnce(const QString& line) {
    QCOMPARE(QProcess::execute("xdotool", line.split(' ')), 0);
}

void send(const QString& line) {
    sendAtOnce(line);
    QTest::qWait(150);
}

void pointAt(const QWidget& widget, std::optional<QPoint> local = {}) {
    const QPoint at = widget.mapToGlobal(local.value_or(widget.rect().center()));
    send(QString("mousemove %1 %2").arg(at.x()).arg(at.y()));
}

bool focusCanBeSeen() {
    const QWidget* focus = QApplication::focusWidget();
    return focus && focus->isVisible() &&
           focus->window()->rect().intersects({focus->mapTo(focus->window(), QPoint()), focus->size()});
}

} // namespace

class RealInputTest : public QObject {
    Q_OBJECT

    QProcess windowManager_;

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void initTestCase() {
        windowManager_.start("openbox", {"--startup", "echo ready"});
        QVERIFY(windowManager_.waitForReadyRead());
    }

    void cleanupTestCase() {
        windowManager_.terminate();
        windowManager_.waitForFinished();
    }

    void theTutorialsFirstKeyPicksTheRoomTool() {
        Mapper mapper;
        mapper.window.runner().invoke("window welcome");
        const QPointer<QWidget> card = mapper.window.findChild<QWidget*>("welcome");
        pointAt(*card->findChild<QPushButton*>());
        send("click 1");
        QTRY_VERIFY(!card);
        pointAt(mapper.window.gridView());
        send("key 2");
        QTRY_COMPARE(mapper.workspace.toolbox.tool().id, "room");
        QVERIFY(!mapper.workspace.editor.document.modified());
    }

    void keysRightAfterTheShortcutGoToThePalette() {
        Mapper mapper;
        pointAt(mapper.window.viewport());
        sendAtOnce("key --delay 0 ctrl+shift+p f l y");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTRY_COMPARE(QApplication::activePopupWidget()->findChild<QLineEdit*>()->text(), "fly");
        send("key Escape");
        QVERIFY(!mapper.workspace.editor.document.modified());
    }

    void withTheRightButtonQAndEFlyAndNoKeyEdits() {
        Mapper mapper;
        const Camera& camera = mapper.workspace.editor.camera;
        const double start = camera.eye.y;
        pointAt(mapper.window.viewport());
        send("mousedown 3 key f keydown e");
        QTRY_VERIFY(camera.eye.y > start + 0.2);
        send("keyup e keydown q");
        QTRY_VERIFY(camera.eye.y < start - 0.2);
        send("mouseup 3 keyup q");
        QTRY_VERIFY(!mapper.window.viewport().input().holds("fly down"));
        QVERIFY(!mapper.workspace.walk);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(!mapper.workspace.editor.document.modified());
    }

    void theSameKeysUseInAWalkAsInThePlayer() {
        Mapper mapper;
        mapper.tcl("set eye [dict get [camera get] position]; camera set $eye -yaw 0 -pitch 0\n"
                   "level-code set {on Gong use { game message [incr ::strikes] }}\n"
                   "entity add prop [lindex $eye 0] 0 [expr {[lindex $eye 2] - 1.2}] -size {1 2.5 0.2} -name Gong");
        const auto lastMessage = [&] {
            const std::vector<Hud::Line>& messages = mapper.workspace.walk.value().hud().messages;
            return messages.empty() ? QString() : messages.back().text;
        };
        pointAt(mapper.window.viewport());
        send("key e");
        QTRY_VERIFY(mapper.workspace.walk);
        QTRY_COMPARE(mapper.workspace.walk->hud().prompt, "E: Use");
        send("key e");
        QTRY_COMPARE(lastMessage(), "1");
        const double usedAt = mapper.workspace.walk->stage().time;
        QTRY_VERIFY(mapper.workspace.walk->stage().time > usedAt + 0.2); // The game must see the key let go.
        send("key f");
        QTRY_COMPARE(lastMessage(), "2");
        send("key Escape");
        QTRY_VERIFY(!mapper.workspace.walk);
    }

    void noHiddenWidgetEverHasTheFocus() {
        Mapper mapper;
        mapper.inPanel<QLineEdit>("lighting")->setFocus();
        for (const QTabBar* tabs : mapper.window.findChildren<QTabBar*>()) {
            if (tabs->tabText(1) == "Inspector" && tabs->isVisible()) {
                pointAt(*tabs, tabs->tabRect(1).center());
                send("click 1");
            }
        }
        QTRY_VERIFY(mapper.window.findChild<QDockWidget*>("lighting")->visibleRegion().isEmpty());
        QTRY_VERIFY(focusCanBeSeen());

        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            mapper.inPanel<QLineEdit>("inspector")->setFocus();
            for (int press = 0;
                 press < 60 && !mapper.window.viewport().hasFocus() && !mapper.window.gridView().hasFocus(); ++press) {
                mapper.key(key);
                QVERIFY(focusCanBeSeen());
            }
        }

        mapper.window.runner().invoke("panel console");
        QTest::qWait(100);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()) && focusCanBeSeen());
    }
};

QTEST_MAIN(RealInputTest)
#include "real_input_test.moc"
