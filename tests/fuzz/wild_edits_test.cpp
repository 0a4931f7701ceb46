// Every edit, with values from the ends of what its parameters take.

#include "commands/script_text.h"
#include "core/random.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

Value wildValue(const Field& field, const World& world, Random& random) {
    const auto pick = [&](const auto& items) { return items[random.integer(0, static_cast<int>(items.size()) - 1)]; };
    const auto number = [&] {
        return std::clamp(pick(std::array{field.min, field.max, 0.0, 1.0, 4.0, random.real(-3, 9)}), field.min,
                          field.max);
    };
    const auto id = [&] { return Value(random.chance(0.8) ? random.integer(1, 14) : world.highestId()); };
    List numbers(pick(std::array{0, 3, 4, 12, 48}));
    switch (field.type) {
    case FieldType::Flag:
        return random.chance(0.5);
    case FieldType::Id:
        return id();
    case FieldType::Integer:
        return static_cast<int>(std::min({number(), field.max, 64.0}));
    case FieldType::Number:
        return number();
    case FieldType::Choice:
        return pick(field.choices);
    case FieldType::Colour:
    case FieldType::Point:
        return Vec3{number(), number(), number()};
    case FieldType::Area:
        return CellRect{random.integer(0, 3), random.integer(0, 3), random.integer(1, 3), random.integer(1, 3)};
    case FieldType::Ids:
        return random.chance(0.7) ? List{id()} : List{id(), id(), id()};
    case FieldType::Numbers:
        std::ranges::generate(numbers, number);
        return numbers;
    case FieldType::Pairs:
        return List{"", "glass", "glass", "\n"};
    default:
        return pick(QStringList{"", " ", "glass", "door", "1e6", "\"\\{"});
    }
}

} // namespace

class WildEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whateverIsMadeOpensAgain_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("openInstance");
        QTest::newRow("plain") << "version-2.corbel" << 0;
        QTest::newRow("arranged") << "version-3-arranged.corbel" << 0;
        QTest::newRow("built") << "version-3-built.corbel" << 0;
        QTest::newRow("in a prefab") << "version-3-arranged.corbel" << 4;
    }

    void whateverIsMadeOpensAgain() {
        QFETCH(QString, file);
        QFETCH(int, openInstance);
        World start = loadWorld(CORBEL_SOURCE "/tests/shared/formats/" + file).value();
        start.changeEditing().openInstance = openInstance;
        Scripted scripted(start);
        std::vector<Command> edits;
        std::ranges::copy_if(scripted.editor.commands.all(), std::back_inserter(edits),
                             [](const Command& command) { return command.capability == Capability::Edit; });
        Random random(1);
        int made = 0;
        Masonry masonry;
        for (int round = 0; round < 5000 * std::max(qEnvironmentVariableIntValue("CORBEL_MONKEYS"), 1); ++round) {
            if (round % 50 == 0) {
                scripted.editor.document.reset(start);
            }
            const Command& command = edits[random.integer(0, static_cast<int>(edits.size()) - 1)];
            Call call{command.id};
            for (const Field& field : command.parameters) {
                if (field.required || random.chance(0.25)) {
                    call.arguments.set(field.name, wildValue(field, scripted.world(), random));
                }
            }
            const World before = scripted.world();
            const bool succeeded = scripted.editor.run(call).has_value();
            const Result<World> opened = readWorld(writeWorld(scripted.world()), {});
            QVERIFY2(opened && *opened == (succeeded ? scripted.world() : before),
                     qPrintable(toScript(scripted.editor.commands, call) + '\n' + errorOf(opened)));
            made += scripted.world() == before ? 0 : 1;
            masonry.update(scripted.world()); // It must not crash or hang.
        }
        QVERIFY(made > 500);
    }

    void aStepThatCouldNotBeOpenedAgainIsTakenBack() {
        Scripted scripted;
        scripted.tcl("curve add bezier {0 0 0  1 0 0  -1e6 0 0  1e6 0 0}");
        const World before = scripted.world();
        VERIFY_CONTAINS(scripted.failure("cells open 0 0 1 1; curve extend [curve list] 0 0 0"),
                        "cannot be opened again");
        QVERIFY(scripted.world() == before);
        VERIFY_CONTAINS(scripted.failure("curve set [curve list] -material {}"), "needs a name");
        VERIFY_CONTAINS(scripted.failure("cells paint 0 0 1 1 all {}"), "needs a name");
    }

    void aFaceThatWasSavedWithAnEmptyMaterialShowsTheGrid() {
        const QByteArray file = writeWorld(built("cells open 0 0 1 1; cells paint 0 0 1 1 floor x"));
        const World world = readWorld(QByteArray(file).replace("\"x\"", "\"\""), {}).value();
        QCOMPARE(world.usedMaterials(), QStringList{defaultMaterial});
    }
};

QTEST_GUILESS_MAIN(WildEditsTest)
#include "wild_edits_test.moc"
