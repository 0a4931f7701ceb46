// The manual's links and examples, and the scripts of its pictures. resources/docs/pictures/make takes those.
#include "assets/resources.h"
#include "game/game.h"
#include "render/offscreen.h"
#include "shell/manual/manual_index.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace corbel;

class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& page) { return QString::fromUtf8(contentOf(resourcePath("docs/" + page))); }

    static QStringList pages() {
        QStringList all;
        std::ranges::transform(readManual(), std::back_inserter(all), &ManualSection::page);
        all.removeDuplicates();
        return all;
    }

    static QStringList examplesOf(const QString& page, const QString& language) {
        const QRegularExpression block("```" + language + "\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        QStringList examples;
        for (const QRegularExpressionMatch& match : block.globalMatch(textOf(page))) {
            examples.append(match.captured(1));
        }
        return examples;
    }

    static void addRowsFor(const QString& language) {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages()) {
            if (!examplesOf(page, language).empty()) {
                QTest::newRow(qPrintable(page)) << page;
            }
        }
    }

    /// A saved hall with a start, an exit and a prefab, which is all that the examples take for granted.
    static void setScene(Mapper& mapper) {
        mapper.tcl("bake draft; cells open 0 0 64 64 -floor 0 -ceiling 8; entity add exit 30 0 30\n"
                   "selection set 2 2 4 4");
        QDir().mkpath(mapper.folder.filePath("prefabs"));
        QVERIFY(mapper.workspace.trigger({"prefab save", {{"path", mapper.folder.filePath("prefabs/cell.cprefab")}}}));
        QVERIFY(mapper.workspace.trigger({"world save", {{"path", mapper.folder.filePath("level.corbel")}}}));
    }

    /// `picture view` and `picture window` each take the next frame of the picture.
    static void addPictureCommands(Mapper& mapper, const QString& name) {
        const auto count = std::make_shared<int>();
        const auto add = [&](const char* id, const std::function<QImage()>& take) {
            const auto run = [=, &mapper](const Arguments&) {
                const QString folder = qEnvironmentVariable("CORBEL_FRAMES");
                if (!folder.isEmpty() && mapper.workspace.bake.wait()) {
                    take().save(QString("%1/%2.%3.png").arg(folder, name).arg(++*count, 3, 10, QChar('0')));
                }
                return Value();
            };
            mapper.workspace.editor.commands.add({.id = id, .run = run});
        };
        add("picture window", [&mapper] {
            QTest::qWait(8000); // For the thumbnails.
            return mapper.window.grab().toImage();
        });
        add("picture view", [&mapper] {
            const DrawOptions options{.quality = Quality::High, .mayDefer = false};
            Workspace& workspace = mapper.workspace;
            return QImage::fromData(
                screenshotOf(workspace.scene(), workspace.editor.camera, {960, 540}, options).value());
        });
    }

    /// Each `picture` line ends a script, since the window shows a script's edits only once it is over.
    static void runPictureScript(Mapper& mapper, const QString& script) {
        QString part;
        for (const QString& line : script.split('\n')) {
            if (line.startsWith("example ")) {
                mapper.tcl(std::exchange(part, {}));
                for (const QString& example : examplesOf(line.section(' ', 1), "tcl")) {
                    mapper.tcl(example);
                }
            } else if (line.startsWith("picture ")) {
                mapper.tcl(std::exchange(part, {}));
                QVERIFY(mapper.workspace.trigger({line.toStdString()}));
            } else if (line.startsWith("replay ")) {
                mapper.tcl(std::exchange(part, {}));
                const QString level = mapper.workspace.editor.document.path();
                runProgram("corbel-player",
                           {level, "--replay", resourcePath(line.section(' ', 1)), "--runs", mapper.folder.path()});
                QTRY_VERIFY(!mapper.tcl("playtest list").isEmpty());
            } else if (line.startsWith("open ")) {
                mapper.tcl(std::exchange(part, {}));
                QVERIFY(mapper.workspace.trigger({"world open", {{"path", resourcePath(line.section(' ', 1))}}}));
            } else {
                part += line + '\n';
            }
        }
        mapper.tcl(part);
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void everyLinkLeadsToAFileOrAHeading() {
        QStringList targets;
        for (const ManualSection& section : readManual()) {
            targets.append(section.page + '#' + anchorOf(section.heading));
        }
        const QRegularExpression link(R"(\]\(([\w/.-]*)(#[\w-]+)?\))");
        QStringList broken;
        QStringList unused = QDir(resourcePath("docs/pictures")).entryList({"*.jpg", "*.gif"});
        unused.removeIf(
            [](const QString& name) { return contentOf(CORBEL_SOURCE "/README.md").contains(name.toUtf8()); });
        for (const QString& page : pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page))) {
                const QString file =
                    match.captured(1).isEmpty() ? page : QDir::cleanPath(page + "/../" + match.captured(1));
                const bool hasAnchor = !match.captured(2).isEmpty();
                if (hasAnchor ? !targets.contains(file + match.captured(2))
                              : !QFile::exists(resourcePath("docs/" + file))) {
                    broken.append(page + ": " + match.captured());
                }
                unused.removeAll(QFileInfo(file).fileName());
            }
        }
        QCOMPARE(broken.join('\n'), "");
        QCOMPARE(unused, QStringList());
    }

    void everyTaskIsShortHasAPictureAndIsInTheContents() {
        const QStringList tasks = pages().filter("tasks/");
        QVERIFY(tasks.size() >= 9);
        for (const QString& page : tasks) {
            QVERIFY2(textOf(page).contains("![") && textOf(page).count(' ') < 800, qPrintable(page));
            QVERIFY2(textOf("README.md").contains('(' + page + ')'), qPrintable(page));
        }
    }

    void theTclExamplesRun_data() { addRowsFor("tcl"); }

    void theTclExamplesRun() {
        QFETCH(QString, page);
        Mapper mapper;
        setScene(mapper);
        const bool followsHouse = page == "tasks/garden.md" || page == "tasks/lighting.md";
        if (followsHouse) {
            mapper.tcl(examplesOf("tasks/house.md", "tcl").first());
        }
        for (const QString& example : examplesOf(page, "tcl")) {
            if (!example.startsWith("class ") && !example.startsWith("on ")) {
                mapper.tcl(example);
                continue;
            }
            mapper.tcl("entity add marker 4 0 4 -name knight; entity add lift 8 0 8 -name Vault");
            QVERIFY(mapper.workspace.trigger({"level-code set", {{"text", example}}}));
            QString errors;
            const auto print = [&](const QString& text, bool isError) { errors += isError ? text : QString(); };
            const auto game = Game::start(mapper.world(), {}, {}, print);
            VERIFY_OK(game);
            (*game)->step({});
            QCOMPARE(errors, "");
        }
        if (page.startsWith("tasks/")) {
            QCOMPARE(mapper.tcl("world check"), "");
        }
    }

    void theShellExamplesRun_data() { addRowsFor("sh"); }

    void theShellExamplesRun() {
        QFETCH(QString, page);
        if (page == "plugins.md") {
            QSKIP("install_test builds that plugin from an installed tree.");
        }
        Mapper mapper;
        setScene(mapper);
        mapper.tcl("cells solid 0 0 56 128; cells solid 0 0 128 56; wall add {29 29 29 31}");
        QVERIFY(mapper.workspace.trigger({"world save"}));
        QVERIFY(mapper.workspace.trigger({"export quake", {{"path", mapper.folder.filePath("e1m1.map")}}}));
        const QString programs = QCoreApplication::applicationDirPath() + "/../bin";
        // Nobody is there to watch a replay.
        const QString script = "set -e; PATH=\"$1:$PATH\"; git init -q; git config user.name Test\n"
                               "git config user.email test@example.invalid\n" +
                               examplesOf(page, "sh").join('\n').remove(" --watch");
        QProcess shell;
        shell.setWorkingDirectory(mapper.folder.path());
        shell.start("bash", {"-c", script, "bash", programs});
        QVERIFY(shell.waitForFinished(200000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError() + shell.readAllStandardOutput());
    }

    void eachPicturesScriptRuns_data() {
        QTest::addColumn<QString>("script");
        for (const QFileInfo& file : QDir(resourcePath("docs/pictures/scripts")).entryInfoList({"*.tcl"})) {
            QTest::newRow(qPrintable(file.completeBaseName())) << QString::fromUtf8(contentOf(file.filePath()));
        }
    }

    void eachPicturesScriptRuns() {
        QFETCH(QString, script);
        Mapper mapper("building");
        QVERIFY(QDir::setCurrent(mapper.folder.path()));
        addPictureCommands(mapper, QTest::currentDataTag());
        runPictureScript(mapper, script);
        QDir::setCurrent(QDir::tempPath());
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
