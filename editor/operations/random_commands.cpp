// Seeded random numbers for scripts.
#include "core/random.h"
#include "core/text.h"
#include "operations/operations.h"

namespace corbel {

void addRandomCommands(Editor& editor) {
    const auto random = std::make_shared<Random>(std::random_device()());
    editor.addQuery("random seed", Text::tr("Makes the numbers that follow the same on every run and machine."),
                    {integerField("seed")}, [random](const World&, const Arguments& arguments) {
                        *random = Random(arguments["seed"].integer());
                        return Value();
                    });
    editor.addQuery(
        "random real", Text::tr("A number from LOW up to HIGH, or from 0 up to 1."),
        {numberField("low", {}, -1e15, 1e15).optional(0.0), numberField("high", {}, -1e15, 1e15).optional(1.0)},
        [random](const World&, const Arguments& arguments) {
            return Value(random->real(arguments["low"].number(), arguments["high"].number()));
        });
    editor.addQuery("random integer", Text::tr("A whole number from LOW to HIGH, both included."),
                    {integerField("low"), integerField("high")}, [random](const World&, const Arguments& arguments) {
                        const auto [low, high] = std::minmax({arguments["low"].integer(), arguments["high"].integer()});
                        return Value(random->integer(low, high));
                    });
}

} // namespace corbel
