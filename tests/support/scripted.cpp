#include "support/scripted.h"

#include "operations/operations.h"

#include <QTest>

namespace corbel {

Scripted::Scripted(const World& world, ScriptProcess process) : scripts(editor, process) {
    addOperations(editor);
    editor.document.reset(world);
    QObject::connect(&scripts, &Scripts::printed, [this](const QString& text) { output += text; });
}

QString Scripted::tcl(const QString& script) {
    const Result<Value> result = scripts.run({script, "test"});
    if (!result) {
        QTest::qFail(qPrintable(result.error().message), __FILE__, __LINE__);
    }
    return result.value_or("").text();
}

QString Scripted::failure(const QString& script, Trust trust) {
    const Result<Value> result = scripts.run({script, "test"}, trust);
    return result ? QString() : result.error().message;
}

void play(const Replay& replay, Walker& walker) {
    for (const ReplayLine& line : replay) {
        walker.face(line.yaw, line.pitch);
        for (long step = std::lround(line.seconds * stepsPerSecond); step > 0; --step) {
            walker.step(line.input);
        }
    }
}

World built(const QString& script) {
    Scripted scripted;
    scripted.tcl("object next-id 1; " + script);
    return scripted.world();
}

} // namespace corbel
