// Random clicks, keys, undo and dock moves in the real window, in the middle of drags too.

#include "core/random.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/mapper.h"

#include <QDockWidget>
#include <QMenuBar>

using namespace corbel;

namespace {

class Monkey {
public:
    Monkey(Mapper& mapper, int seed) : mapper_(mapper), random_(seed) {
        for (const Command& command : mapper.workspace.editor.commands.all()) {
            // Not those that write files, start programs or end the test.
            if (command.capability != Capability::File && command.id != "window close" && !command.menu.empty()) {
                keys_ += mapper.workspace.keymap.keysOf(command);
                commands_.push_back(command.id);
            }
        }
    }

    void act() {
        QWindow* window = mapper_.window.windowHandle();
        const Qt::KeyboardModifiers modifiers =
            pick(std::vector<Qt::KeyboardModifier>{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        const int kind = random_.integer(0, 99);
        if (kind < 30) {
            mapper_.hover(at_ = random_.chance(0.85) ? inAView() : inAPanel());
        } else if (kind < 62) {
            const Qt::MouseButton button =
                random_.chance(0.85) ? Qt::LeftButton : pick(std::vector{Qt::RightButton, Qt::MiddleButton});
            buttons_ ^= button;
            QTest::mouseEvent(buttons_.testFlag(button) ? QTest::MousePress : QTest::MouseRelease, window, button,
                              modifiers, at_);
        } else if (kind < 68) {
            mapper_.wheel(random_.integer(-3, 3), modifiers);
        } else if (kind < 86) {
            const QKeyCombination key = pick(keys_)[0];
            mapper_.key(key.key(), key.keyboardModifiers());
        } else if (kind < 90) {
            mapper_.key(pick(std::vector{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
        } else if (kind < 93) {
            mapper_.window.runner().invoke(pick(commands_));
        } else if (kind < 97) {
            mapper_.window.runner().invoke(
                "tool " + pick(std::vector<std::string>{"select", "room", "corridor", "vertex", "shape", "light",
                                                        "entity", "door", "curve", "terrain"}));
        } else {
            moveADock();
        }
    }

private:
    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[random_.integer(0, static_cast<int>(items.size()) - 1)];
    }
    QPoint within(const QWidget* widget) {
        return mapper_.window.mapFromGlobal(
            widget->mapToGlobal(QPoint(random_.integer(0, widget->width()), random_.integer(0, widget->height()))));
    }
    QPoint inAView() {
        return within(random_.chance(0.5) ? static_cast<QWidget*>(&mapper_.window.viewport())
                                          : &mapper_.window.gridView());
    }
    QPoint inAPanel() {
        return within(
            mapper_.window.findChild<QDockWidget*>(pick(QStringList{"inspector", "outliner", "history"}))->widget());
    }
    void moveADock() {
        QDockWidget* dock = pick(mapper_.window.findChildren<QDockWidget*>());
        if (random_.chance(0.3)) {
            mapper_.window.runner().invoke("window reset");
        } else if (random_.chance(0.3)) {
            dock->setFloating(!dock->isFloating());
        } else {
            mapper_.window.addDockWidget(
                pick(std::vector{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea}), dock);
            dock->setVisible(random_.chance(0.8));
        }
    }

    Mapper& mapper_;
    Random random_;
    QList<QKeySequence> keys_;
    std::vector<std::string> commands_;
    QPoint at_;
    Qt::MouseButtons buttons_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void theLevelStaysSoundAndCanBeUndone_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("CORBEL_MONKEYS"), 2); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }
    void theLevelStaysSoundAndCanBeUndone() {
        QFETCH(int, seed);
        Mapper mapper;
        Document& document = mapper.workspace.editor.document;
        const World first = mapper.world();
        QTimer closer;
        connect(&closer, &QTimer::timeout, [&] {
            for (QWidget* other : QApplication::topLevelWidgets()) {
                if (other->isVisible() && (qobject_cast<QDialog*>(other) || qobject_cast<QMenu*>(other))) {
                    other->close();
                    mapper.window.activateWindow();
                }
            }
        });
        closer.start(5);
        Monkey monkey(mapper, seed);
        for (int step = 0; step < 400; ++step) {
            monkey.act();
            QCoreApplication::processEvents();
        }
        mapper.workspace.toolbox.cancel();
        QVERIFY(!document.inTransaction());
        const QByteArray saved = writeWorld(mapper.world());
        QCOMPARE(readWorld(saved, {}).map(writeWorld).value_or("unreadable"), saved);
        const int position = document.history().position();
        document.goToStep(0);
        QVERIFY(mapper.world() == first);
        document.goToStep(position);
        QCOMPARE(writeWorld(mapper.world()), saved);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
