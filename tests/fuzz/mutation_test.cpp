// A quick, seeded cousin of the fuzzer, and files as other programs and places change them.

#include "core/random.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/readers.h"

#include <QJsonObject>
#include <QTemporaryDir>

using namespace corbel;

namespace {

QByteArray mutated(QByteArray bytes, Random& random) {
    static const QByteArrayList extremes{
        "-1", "0", "1e308", "2147483647", "999999", "null", "[]", "\xFF\xFF\xFF\x7F", "\xFF\xFF\xFF\xFF"};
    for (int count = random.integer(1, 3); count > 0 && !bytes.isEmpty(); --count) {
        const int at = random.integer(0, static_cast<int>(bytes.size()) - 1);
        const QByteArray& extreme = extremes[random.integer(0, static_cast<int>(extremes.size()) - 1)];
        switch (random.integer(0, 3)) {
        case 0:
            bytes[at] = static_cast<char>(bytes[at] ^ 1 << random.integer(0, 7));
            break;
        case 1:
            bytes.replace(at, std::min(extreme.size(), bytes.size() - at), extreme);
            break;
        case 2:
            bytes.replace(std::max<qsizetype>(bytes.indexOf(static_cast<char>('0' + random.integer(0, 3)), at), 0), 1,
                          extreme);
            break;
        default:
            bytes.remove(at, random.chance(0.3) ? bytes.size() : 1);
        }
    }
    return bytes;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyReaderTakesItsSampleAndSurvivesItsMutations() {
        for (const Reader& reader : readers()) {
            const QByteArray sample = reader.sample();
            QVERIFY2(reader.feed(sample), qPrintable(reader.name));
            Random random(5);
            int refused = 0;
            for (int round = 0; round < 400; ++round) {
                refused += reader.feed(mutated(sample, random)) ? 0 : 1;
            }
            QVERIFY2(refused > 0, qPrintable(reader.name));
        }
    }

    void deepNestingIsRefused() {
        VERIFY_CONTAINS(
            errorOf(readWorld(R"({"format": "corbel-world", "rows": )" + QByteArray(100000, '[') + "\n}", "a")),
            "damaged");
    }

    void aWindowsEditorAndADecimalCommaChangeNothing() {
        const QTemporaryDir folder;
        const QByteArray plain = readers()[0].sample();
        const QString path = writeFile(folder.filePath("Größe και 大小/a b.corbel"),
                                       "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        const Outcome outcome =
            runProgram("corbel", {"run", path, "--save", "-e", "puts [expr {[world get cell-size] * 2.5}]"},
                       {"LC_ALL=de_DE.UTF-8", "LANGUAGE=de"});
        QCOMPARE(outcome.out, "1.25\n");
        QCOMPARE(contentOf(path), plain);
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
