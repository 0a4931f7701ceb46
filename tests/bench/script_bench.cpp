// Edits from Tcl.
#include "scene/scene.h"
#include "support/bench.h"
#include "support/scripted.h"

#include <QCoreApplication>

using namespace corbel;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto measure = [](const QString& what, const QString& script, double target) {
        const auto runIn = [&](ScriptProcess process) {
            return timesMs(5, [&](int) { Scripted(World(1024, 1024), process).tcl(script); });
        };
        reportTimes(what, runIn(ScriptProcess::Same), target);
        reportTimes("The same in the editor's script host", runIn(ScriptProcess::Separate), target);
    };
    const QString loop = "for {set z 0} {$z < 500} {incr z} {for {set x 0} {$x < 500} {incr x} {%1}}";
    const QString floor = " $x $z 1 1 -floor [expr {($x / 8 + $z / 8) % 4 * 0.25}] -ceiling 4";
    measure("250,000 calls of an empty Tcl procedure", "proc nothing args {}; " + loop.arg("nothing" + floor), 0);
    measure("250,000 single-cell edits", loop.arg("cells open" + floor), 1000);
    measure("250,000 single-cell edits, no two neighbours alike",
            loop.arg("cells open $x $z 1 1 -floor [expr {rand()}] -ceiling 4"), 0);
    measure("Filling 1024 x 1024 cells", "cells open 0 0 1024 1024 -floor 0 -ceiling 4", 100);
    Scripted scripted(World(1024, 1024));
    scripted.tcl(loop.arg("cells open" + floor));
    reportTimes("The one remesh after the 250,000 edits",
                timesMs(5, [&](int) { LevelMesh().update(Masonry(scripted.world())); }));
}
