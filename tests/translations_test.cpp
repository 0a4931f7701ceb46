// The shipped translations are complete, and keep each sentence's placeholders.

#include "support/programs.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace corbel;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder(R"(%[\dn]|\[\*\])");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found.append(match.captured());
        }
        found.sort();
        return found;
    }

private Q_SLOTS:
    void everyStringInTheSourceIsTranslated_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Greek") << "el";
    }
    void everyStringInTheSourceIsTranslated() {
        QFETCH(QString, language);
        const QTemporaryDir folder;
        const QString path =
            writeFile(folder.filePath("a.ts"), contentOf(CORBEL_SOURCE "/translations/corbel_" + language + ".ts"));
        QProcess update;
        update.setWorkingDirectory(CORBEL_SOURCE);
        update.start(CORBEL_LUPDATE,
                     {"-no-obsolete", "-I", "shared", "-I", "editor", "shared", "editor", "player", "plugins",
                      QCoreApplication::applicationDirPath() + "/../translations/class_texts.cpp", "-ts", path});
        QVERIFY(update.waitForFinished(120000));
        QString source;
        int count = 0;
        for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("Not translated: " + source));
                QStringList found = placeholdersOf(xml.readElementText(QXmlStreamReader::IncludeChildElements));
                QStringList wanted = placeholdersOf(source);
                found.removeDuplicates(); // Plural forms repeat them.
                wanted.removeDuplicates();
                QVERIFY2(found == wanted, qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 900);
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
