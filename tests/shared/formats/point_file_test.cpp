// Control points as editors and spreadsheets save them.
#include "formats/point_file.h"
#include "support/checks.h"

using namespace corbel;

class PointFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLikeACleanFile_data() {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("row");
        QTest::newRow("spaces") << ""
                                << "1.5  -2 3";
        QTest::newRow("commas and spaces") << "# x y z"
                                           << "1.5, -2,\t3 // the same again";
        QTest::newRow("titles") << "x,y,z"
                                << "1.5,-2,3";
        QTest::newRow("titles after the basis") << "bezier 4,,\nX Y Z"
                                                << "1.5 -2 3";
        QTest::newRow("a caption above the titles") << "Rail of the north tower,,\n,,\nx,y,z"
                                                    << "1.5,-2,3";
        QTest::newRow("a comment that shouts") << "#NOTE! measured twice"
                                               << "1.5 -2 3";
        QTest::newRow("titles in another order") << "Z (m),X (m),Y (m)"
                                                 << "3,1.5,-2";
        QTest::newRow("more columns") << "#,name,position.x,position.y,position.z,note"
                                      << R"(7,"north, 2",1.5,-2,3,)";
        QTest::newRow("an index with no title") << "\tx\ty\tz"
                                                << "0\t1.5\t-2\t3";
        QTest::newRow("quotes") << R"("x","y","z")"
                                << R"("1.5","-2","3")";
        QTest::newRow("semicolons and decimal commas") << "sep=;\nx;y;z"
                                                       << "1,5;-2;3;";
        QTest::newRow("tabs and decimal commas") << ""
                                                 << "1,5\t−2\t3,0";
        QTest::newRow("spaces and decimal commas") << ""
                                                   << "1,5 -2 3";
        QTest::newRow("quoted decimal commas") << ",,"
                                               << R"("1,5",-2,3)";
    }

    void readsLikeACleanFile() {
        QFETCH(QString, head);
        QFETCH(QString, row);
        const Result<Net> curve = readPoints(head + ('\n' + row).repeated(4), "a", {.curve = true});
        VERIFY_OK(curve);
        QVERIFY(curve->points == std::vector(4, Vec3(1.5, -2, 3)));
    }

    void aWrongRowIsNamed() {
        const auto error = [](const char* text) { return errorOf(readPoints(text, "a", {.curve = true})); };
        VERIFY_CONTAINS(error("x,y,z\n1,2,3\n1,,3"), "line 3");
        VERIFY_CONTAINS(error("x,y,z\n1,5,2,5,3,5"), "line 2");
        VERIFY_CONTAINS(error("1,5,2,5,3,5"), "not 6");
        VERIFY_CONTAINS(error("x,y,z\n1,2,3\n#DIV/0!,2,3"), "“#DIV/0!” is not a number");
        VERIFY_CONTAINS(error("1;2;3\n#N/A;#N/A;#N/A"), "“#N/A” is not a number");
        VERIFY_CONTAINS(error("x,y\n1,2"), "“x” is not a number");
    }
};

QTEST_GUILESS_MAIN(PointFileTest)
#include "point_file_test.moc"
