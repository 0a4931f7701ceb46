#include "importing/plugins.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"
#include "tools/toolbox.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace corbel;

class PluginsTest : public QObject {
    Q_OBJECT

    const QString built_ = QCoreApplication::applicationDirPath() + "/plugins";

private Q_SLOTS:
    void aPluginsToolAndExporterWorkLikeBuiltInOnes() {
        const Plugins plugins({built_});
        Scripted scripted;
        addPluginCommands(scripted.editor, plugins);
        Toolbox toolbox(scripted.editor, plugins.tools);
        scripted.tcl("tool dig");
        const Pointer pointer{{{{2.2, 5, 2.2}, {0, -1, 0}}, 0.01}};
        toolbox.press(pointer);
        toolbox.release(pointer);
        const QTemporaryDir folder;
        QCOMPARE(scripted.tcl("lindex [export count {" + folder.filePath("n.txt") + "}] 0"), "No lights.");
        QCOMPARE(contentOf(folder.filePath("n.txt")), "1");
        QCOMPARE(scripted.tcl("edit undo; dict get [cell get 4 4] solid"), "1");
    }

    void theIdFollowsEveryHeaderThatAPluginSeesAndNoOther() {
        const QTemporaryDir copy;
        for (const char* folder : {"shared", "editor", "plugins"}) {
            QCOMPARE(QProcess::execute("cp", {"-r", QDir(CORBEL_SOURCE).filePath(folder), copy.path()}), 0);
        }
        writeFile(copy.filePath("id.cmake"), "cmake_minimum_required(VERSION 3.22)\n"
                                             "include(${CMAKE_CURRENT_LIST_DIR}/plugins/api/api_headers.cmake)\n"
                                             "corbel_api(${CMAKE_CURRENT_LIST_DIR})\n"
                                             "file(WRITE ${CMAKE_CURRENT_LIST_DIR}/id ${CORBEL_PLUGIN_IID})\n");
        const auto idAfterChanging = [&](const QString& header) {
            writeFile(copy.filePath(header), contentOf(copy.filePath(header)) + "struct Added {};\n");
            QProcess::execute("cmake", {"-P", copy.filePath("id.cmake")});
            return contentOf(copy.filePath("id"));
        };
        QCOMPARE(idAfterChanging("shared/render/renderer.h"), CORBEL_PLUGIN_IID);
        const QByteArray changed = idAfterChanging("shared/world/cell.h");
        QVERIFY(changed.startsWith("corbel.Plugin/") && changed != CORBEL_PLUGIN_IID);
    }

    void oneThatCannotLoadIsListedWithTheReason() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("junk.so"), "not a library");
        const Plugins plugins({built_, folder.path()});
        QCOMPARE(plugins.entries.size(), 3U);
        VERIFY_CONTAINS(plugins.entries[0].failure, "corbel.Plugin/999");
        VERIFY_CONTAINS(plugins.entries[0].failure, "Build it again");
        QCOMPARE(plugins.entries[1].failure, QString());
        VERIFY_CONTAINS(plugins.entries[2].failure, "junk.so");
        QCOMPARE(plugins.exporters.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(PluginsTest)
#include "plugins_test.moc"
