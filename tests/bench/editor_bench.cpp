// Drags, the grid view and the texture browser, in the real window.
#include "support/bench.h"
#include "support/mapper.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

using namespace corbel;

namespace {

/// A step is the tool's work, then meshing and lighting: all that comes before drawing.
void measureDrag(Mapper& mapper, const QString& what, const QString& setUp, const Vec3& from, const Vec2& stride) {
    Toolbox& toolbox = mapper.workspace.toolbox;
    const auto pointer = [&](int step) {
        const Vec2 spot = ground(from) + stride * (step % 2 + std::floor(step / 8.0));
        return Pointer{{{atHeight(spot, 100), {0, -1, 0}}, 0.05, 0}, spot * 20.0};
    };
    mapper.tcl("selection clear; " + setUp);
    mapper.workspace.scene();
    toolbox.press(pointer(0));
    reportTimes("A step of a drag: " + what,
                timesMs(100,
                        [&](int step) {
                            toolbox.move(pointer(step + 1));
                            toolbox.overlay(pointer(step).pick);
                            mapper.workspace.scene();
                        }),
                4);
    toolbox.cancel();
}

void measureGridView(Mapper& mapper) {
    mapper.workspace.editor.document.reset(dungeon(1024, 1000));
    GridView& view = mapper.window.gridView();
    for (const int cells : {1024, 256, 70, 32, 8}) {
        reportTimes(QString("Grid view of 1024 x 1024, %1 cells across").arg(cells),
                    timesMs(60,
                            [&](int run) {
                                view.showCells({(1024 - cells) * run / 60, (1024 - cells) / 2, cells, cells});
                                QPixmap picture(view.size());
                                view.render(&picture);
                            }),
                    8);
    }
}

void measureTextures(Mapper& mapper) {
    QDir(mapper.folder.path()).mkdir("textures");
    QImage image(256, 256, QImage::Format_RGB32);
    for (int index = 0; index < 2000; ++index) {
        image.fill(QColor::fromHsv(index % 360, 200, 200));
        image.save(mapper.folder.filePath(QString("textures/%1.jpg").arg(index)));
    }
    mapper.workspace.editor.document.reset(World(), mapper.folder.filePath("level.corbel"));
    QTest::qWait(1000);
    auto* list = mapper.inPanel<QLineEdit>("textures")
                     ->parentWidget()
                     ->findChild<QListView*>(QString(), Qt::FindDirectChildrenOnly);
    QScrollBar* bar = list->verticalScrollBar();
    const std::vector<double> times = timesMs(200, [&](int run) {
        bar->setValue(bar->maximum() * run / 200);
        QCoreApplication::processEvents();
    });
    reportTimes(QString("Scrolling through %1 textures, a step").arg(list->model()->rowCount()), times);
    reportFigure("  the longest step", times.back(), "ms", 50);
}

} // namespace

int main(int argc, char** argv) {
    Mapper::prepare();
    const QApplication application(argc, argv);
    Mapper mapper;
    mapper.workspace.editor.document.reset(dungeon());
    const Vec3 lamp = mapper.world().all<Light>()[13].position;
    const Vec3 corner = lamp - Vec3(2.6, 0, 2.6);
    measureDrag(mapper, "selecting", "tool select", corner, Vec2(0.5));
    measureDrag(mapper, "a light", "tool select", lamp, {0.25, 0});
    measureDrag(mapper, "a room", "tool room", lamp + Vec3(3, 0, 3), Vec2(0.5));
    measureDrag(mapper, "paint", "tool paint", corner, Vec2(0.5));
    measureDrag(mapper, "a corner", "tool vertex", corner, {0, -0.25});
    measureDrag(mapper, "a dome", "tool shape -kind dome", corner, Vec2(0.5));
    measureGridView(mapper);
    measureTextures(mapper);
}
