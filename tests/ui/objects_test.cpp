// Pointing at, placing on and grouping objects in the real window.

#include "formats/world_file.h"
#include "support/checks.h"
#include "support/mapper.h"

using namespace corbel;

class ObjectsTest : public QObject {
    Q_OBJECT

    /// A table and a raised sheet in the starting room, both in view.
    static void furnish(Mapper& mapper) {
        mapper.tcl(
            "object delete [concat [light list] [entity list]]; camera set 32 3.5 35.9 -yaw 0 -pitch -35\n"
            "set table [entity add prop 30.5 0 31 -size {2 1 2}]; set sheet [patch make sheet 33.5 0 31 2 0.5 2]\n"
            "proc last {kind} { dict get [$kind get [lindex [$kind list] end]] position }");
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void thingsArePlacedOnPatchesAndProps() {
        Mapper mapper;
        furnish(mapper);
        mapper.tcl("tool entity -class crate");
        mapper.click(mapper.inView({30.5, 1, 31.5}));
        QCOMPARE(mapper.tcl("last entity"), "30.5 1.0 31.5");
        mapper.click(mapper.inView({33.5, 0.5, 31.5}));
        QCOMPARE(mapper.tcl("last entity"), "33.5 0.5 31.5");

        mapper.hover(mapper.inView({34.25, 0.5, 31.75}));
        QCOMPARE(mapper.tcl("dict get [pointer get] object"), mapper.tcl("set sheet"));
        COMPARE_NEAR(mapper.tcl("lindex [dict get [pointer get] point] 1").toDouble(), 0.5, 1e-6);
        mapper.key(Qt::Key_L);
        QCOMPARE(mapper.tcl("last light"), "34.25 1.0 31.75");
    }

    void aDraggedEntityClimbsOntoAPatch() {
        Mapper mapper;
        furnish(mapper);
        mapper.tcl("patch set $sheet -name Step; object move $sheet {0 -0.25 0}; entity add crate 33.5 0 33");
        mapper.drag(mapper.inGrid({67, 66}), mapper.inGrid({67, 62}));
        QCOMPARE(mapper.tcl("last entity"), "33.5 0.25 31.0");
    }

    void aClickTakesTheGroupAndADoubleClickEntersIt() {
        Mapper mapper;
        furnish(mapper);
        const QByteArray before = writeWorld(mapper.world());
        const QPoint table = mapper.inView({30.5, 1, 31.5});
        const QPoint sheet = mapper.inView({34, 0.5, 31.75});
        mapper.click(table);
        mapper.click(sheet, Qt::LeftButton, Qt::ControlModifier);
        mapper.key(Qt::Key_G, Qt::ControlModifier);
        const QString group = mapper.tcl("group list");
        QCOMPARE(mapper.tcl("group members " + group), mapper.tcl("list $table $sheet"));

        mapper.key(Qt::Key_Escape);
        mapper.drag(mapper.inGrid({61, 62}), mapper.inGrid({61, 60}));
        QCOMPARE(mapper.tcl("selection objects"), group);
        QCOMPARE(mapper.tcl("object bounds " + group), "29.5 0.0 29.0 34.5 1.0 31.0");
        mapper.key(Qt::Key_Z, Qt::ControlModifier);

        QTest::mouseDClick(mapper.window.windowHandle(), Qt::LeftButton, {}, table);
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("set table"));
        mapper.click(sheet);
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("set sheet"));
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(writeWorld(mapper.world()), before);
    }
};

QTEST_MAIN(ObjectsTest)
#include "objects_test.moc"
