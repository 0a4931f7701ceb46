// The rules of the source tree: which folder may include which, and what the player links.
#include "support/checks.h"
#include "support/programs.h"
#include "world/objects/kinds.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

using namespace corbel;

class LayoutTest : public QObject {
    Q_OBJECT

    const QStringList shared_{"core",  "world",    "assets", "geometry", "lighting", "formats", "prefabs",
                              "scene", "commands", "input",  "game",     "hosting",  "devices", "render"};

    /// The folders that the sources under `folder` name in their includes.
    static QStringList includedBy(const QString& folder) {
        static const QRegularExpression include("#include \"([^\"/]+)/");
        QStringList found;
        for (QDirIterator files(CORBEL_SOURCE "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const QRegularExpressionMatch& match : include.globalMatch(contentOf(files.next()))) {
                found.append(match.captured(1));
            }
        }
        return found;
    }

    /// Without comments, strings and the lists of enums.
    static QString codeOf(const QString& path) {
        static const QRegularExpression notCode("/{2}.*|\"(\\\\.|[^\"\\\\\n])*\"|enum class [^}]*}");
        return QString::fromUtf8(contentOf(path)).remove(notCode);
    }

    static QString librariesOf(const QString& program) {
        QProcess ldd;
        ldd.start("ldd", {QCoreApplication::applicationDirPath() + "/../bin/" + program});
        ldd.waitForFinished();
        return ldd.readAllStandardOutput();
    }

    void verifyLayers(const QString& root, const QStringList& layers, QStringList allowed) {
        QCOMPARE(QDir(CORBEL_SOURCE "/" + root).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), layers.size());
        for (const QString& layer : layers) {
            allowed.append(layer);
            const QStringList included = includedBy(root + '/' + layer);
            QVERIFY(!included.empty());
            for (const QString& other : included) {
                QVERIFY2(allowed.contains(other), qPrintable(layer + " includes " + other));
            }
        }
    }

private Q_SLOTS:
    void sharedFoldersIncludeOnlyThoseBeforeThem() { verifyLayers("shared", shared_, {}); }

    void editorFoldersIncludeOnlyThoseBeforeThem() {
        verifyLayers(
            "editor",
            {"document", "operations", "tools", "objects", "bake", "importing", "cli", "views", "panels", "shell"},
            shared_ + QStringList{"api"});
    }

    /// A kind's own files are those whose names hold one of these words, which the glossary gives for it.
    void fewFilesButItsOwnNameAKind() {
        const std::map<QString, QStringList> otherWords{{"entity", {"thing"}}, {"spline", {"curve", "control_points"}}};
        Kinds::forEach([&]<typename T>() {
            const QString word = T::word;
            const QRegularExpression use("(?<![:\\w])" + (word[0].toUpper() + word.mid(1)) + "\\b");
            const QStringList ownWords =
                QStringList{word} + (otherWords.contains(word) ? otherWords.at(word) : QStringList());
            QStringList naming;
            for (const char* folder : {"shared", "editor", "player", "plugins"}) {
                for (QDirIterator files(CORBEL_SOURCE "/" + QString(folder), {"*.cpp", "*.h"}, QDir::Files,
                                        QDirIterator::Subdirectories);
                     files.hasNext();) {
                    const QFileInfo file = files.nextFileInfo();
                    const bool isOwn = std::ranges::any_of(ownWords, [&](const QString& own) {
                        return file.fileName().startsWith(own) || file.fileName().contains('_' + own + 's');
                    });
                    if (!isOwn && codeOf(file.filePath()).contains(use)) {
                        naming.append(file.fileName());
                    }
                }
            }
            QVERIFY2(naming.contains("kinds.h") && naming.size() <= 8, qPrintable(word + ": " + naming.join(' ')));
        });
    }

    void playerIncludesOnlySharedFolders() {
        for (const QString& folder : includedBy("player")) {
            QVERIFY2(shared_.contains(folder), qPrintable(folder));
        }
    }

    void playerLinksNoWidgetsImporterOrBaker() {
        const QString libraries = librariesOf("corbel-player");
        VERIFY_CONTAINS(libraries, "corbel-render");
        QVERIFY2(!libraries.contains(QRegularExpression("Widgets|assimp|embree")), qPrintable(libraries));
    }

    void theGameRunsWithoutTheRenderer() {
        const QString libraries = librariesOf("corbel-script-host");
        VERIFY_CONTAINS(libraries, "corbel-shared");
        QVERIFY2(!libraries.contains(QRegularExpression("corbel-render|Qt6OpenGL|openal|SDL")), qPrintable(libraries));
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
