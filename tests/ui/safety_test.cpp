// Banners, other keyboard layouts and hostile names, in the real window.

#include "formats/world_file.h"
#include "panels/field_editor.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QTextDocument>

using namespace corbel;

class SafetyTest : public QObject {
    Q_OBJECT

    static QString bannerText(Mapper& mapper, const QString& name) {
        const auto* banner = mapper.window.findChild<QFrame*>(name);
        return banner ? banner->findChild<QLabel*>()->text() : QString();
    }
    static void press(Mapper& mapper, const QString& frame, const QString& title) {
        QTest::qWait(50);
        for (QPushButton* button : mapper.window.findChild<QFrame*>(frame)->findChildren<QPushButton*>()) {
            if (button->text() == title) {
                mapper.click(mapper.on(button));
            }
        }
        QTest::qWait(50);
    }
    /// As a keyboard of another layout sends it.
    static void send(Mapper& mapper, QEvent::Type type, int key, quint32 scanCode,
                     Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent event(type, key, modifiers, scanCode, 0, 0);
        QCoreApplication::sendEvent(&mapper.window.viewport(), &event);
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void workLeftByACrashIsOffered() {
        writeFile(Recovery::usualFolder() + "/dead.journal", journalStart({}, writeWorld(built("cells open 1 1 3 3"))));
        Mapper mapper;
        VERIFY_CONTAINS(bannerText(mapper, "recovery"), "Untitled");
        press(mapper, "recovery", "Recover");
        QCOMPARE(mapper.world().openCells(), 9);
        QVERIFY(mapper.window.isWindowModified());
        QCOMPARE(bannerText(mapper, "recovery"), QString());
    }

    void aJournalThatCannotBeWrittenGetsABanner() {
        QDir(Recovery::usualFolder()).removeRecursively();
        writeFile(Recovery::usualFolder(), "a file in the folder's place");
        Mapper mapper;
        mapper.tcl("cells open 0 0 1 1");
        VERIFY_CONTAINS(bannerText(mapper, "journal"), "save often");
        QFile::remove(Recovery::usualFolder());
        mapper.tcl("cells open 0 0 2 1");
        QCOMPARE(bannerText(mapper, "journal"), QString());
    }

    void aFileChangedByAnotherProgramCanBeReloadedOrKept() {
        Mapper mapper;
        const QString path = mapper.save("a.corbel");
        QTest::qWait(600);
        QCOMPARE(bannerText(mapper, "file"), QString());
        writeFile(path, writeWorld(built("cells open 1 1 3 3")));
        QTRY_VERIFY(bannerText(mapper, "file").contains("a.corbel"));
        press(mapper, "file", "Reload");
        QCOMPARE(mapper.world().openCells(), 9);

        writeFile(path, writeWorld(built("cells open 1 1 2 2")));
        mapper.expectDialog(
            [](QWidget* question) { static_cast<QMessageBox*>(question)->button(QMessageBox::Cancel)->click(); });
        QVERIFY(!mapper.window.runner().invoke("world save")); // Before any banner has had time to come up.
        QCOMPARE(loadWorld(path).value().openCells(), 4);
        QTRY_VERIFY(bannerText(mapper, "file").contains("a.corbel"));
        mapper.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&mapper.window));
        press(mapper, "file", "Keep Mine");
        QVERIFY(mapper.window.isWindowModified());
        mapper.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadWorld(path).value().openCells(), 9);
    }

    void thePluginsDialogSaysWhyOneDidNotLoad() {
        const QString junk = writeFile(Plugins::usualFolders().last() + "/junk.so", "not a library");
        Mapper mapper;
        QFile::remove(junk);
        mapper.pickFromMenu("help", "Plugins…");
        QTRY_VERIFY(mapper.window.findChild<QDialog*>("plugins"));
        const auto* table = mapper.window.findChild<QDialog*>("plugins")->findChild<QTableWidget*>();
        const int last = table->rowCount() - 1;
        QCOMPARE(table->item(last - 1, 1)->text(), "Terrain Tool");
        VERIFY_CONTAINS(table->item(last, 1)->text(), "junk.so");
    }

    void keysWorkOnFrenchAndGreekLayouts() {
        Mapper mapper;
        mapper.window.viewport().setFocus();
        send(mapper, QEvent::KeyPress, Qt::Key_Eacute, 11); // The 2 of an AZERTY keyboard.
        QCOMPARE(mapper.workspace.toolbox.tool().id, "room");
        for (const int aboveS : {int{Qt::Key_Z}, 0x3A3}) {
            const Camera before = mapper.workspace.editor.camera;
            send(mapper, QEvent::KeyPress, aboveS, 25);
            QTRY_VERIFY(glm::dot(mapper.workspace.editor.camera.eye - before.eye, before.forward()) > 0.1);
            send(mapper, QEvent::KeyRelease, aboveS, 25);
        }
        mapper.tcl("cells open 0 0 1 1");
        send(mapper, QEvent::KeyPress, 0x396, 52, Qt::ControlModifier); // Zeta.
        QVERIFY(mapper.world().cell({0, 0}).solid());
        send(mapper, QEvent::KeyPress, 0x395, 26); // Epsilon.
        QVERIFY(mapper.workspace.walk);
        send(mapper, QEvent::KeyPress, 0x3A4, 28); // Tau.
        QTRY_COMPARE(std::ranges::count(mapper.workspace.walk->stage().lamps, "light/torch", &Lamp::projects), 1);
        mapper.key(Qt::Key_Escape);
        QVERIFY(!mapper.workspace.walk);
    }

    void theFileToWriteIsNamedAfterTheOneToRead() {
        Mapper mapper;
        Value offered;
        mapper.expectDialog([&](QWidget* form) {
            Q_EMIT form->findChild<FieldEditor*>("path")->edited("/maps/old.town.cgz", -1);
            offered = form->findChild<FieldEditor*>("target")->value();
            form->close();
        });
        mapper.window.runner().invoke("world import");
        QCOMPARE(offered.text(), "/maps/old.town.corbel");
    }

    void namesAreNeverTakenForMarkup() {
        Mapper mapper;
        const QString name = "<b>loud</b>";
        mapper.tcl("set n {" + name +
                   "}; world set title $n; material add $n; brush set $n; cells paint 60 60 4 4 all $n\n"
                   "light add point 0 0 0 -name $n; selection set-objects [entity add $n 32 0 32 -name $n -model $n]");
        for (const char* dock : {"outliner", "history", "problems", "assets", "textures", "inspector"}) {
            mapper.inPanel<QWidget>(dock);
            QTest::qWait(150);
        }
        int shown = 0;
        for (const QWidget* widget : mapper.window.findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->text().contains(name)) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++shown;
            }
            QVERIFY2(!widget->toolTip().contains(name), qPrintable(widget->toolTip()));
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row) {
                const QString tip = view->model()->index(row, 0).data(Qt::ToolTipRole).toString();
                QVERIFY2(!tip.contains(name), qPrintable(tip));
            }
        }
        QVERIFY(shown >= 2);
    }
};

QTEST_MAIN(SafetyTest)
#include "safety_test.moc"
