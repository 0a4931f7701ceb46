#include "core/inline_list.h"

#include <QTest>

#include <malloc.h>

using namespace corbel;

class InlineListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongListThatIsReplacedGivesItsMemoryBack() {
        constexpr int length = 1000;
        InlineList<int, 4> list(length);
        const std::size_t before = mallinfo2().uordblks;
        for (int round = 0; round < 100; ++round) {
            InlineList<int, 4> next(length);
            next.back() = round;
            list = std::move(next);
        }
        QCOMPARE(list.back(), 99);
        QVERIFY(mallinfo2().uordblks < before + 2 * length * sizeof(int));
    }
};

QTEST_GUILESS_MAIN(InlineListTest)
#include "inline_list_test.moc"
