#include "support/played.h"

#include "commands/script_text.h"
#include "support/scripted.h"

#include <QTest>

namespace corbel {

namespace {

World withScript(World world, const QString& levelScript) {
    world.setScript(levelScript);
    return world;
}

} // namespace

Played::Played(const QString& script, const QString& levelScript, const Models& models, bool takesEdits)
    : session(Session::start(withScript(built(script), levelScript), models, {.takesEdits = takesEdits},
                             [this](const QString& text, bool isError) { (isError ? errors : output) += text; })
                  .value()) {}

void Played::play(const QString& input) {
    session.watch(parseReplay(input, "test").value());
    session.skipToEnd();
}

QString Played::tcl(const QString& script) {
    const Result<QString> result = session.run(script);
    if (!result) {
        QTest::qFail(qPrintable(result.error().message), __FILE__, __LINE__);
    }
    return result.value_or(QString());
}

Vec3 Played::at(const QString& name) {
    return game().things.at(tcl("game find " + toText(List{name})).toInt()).entity.position;
}

} // namespace corbel
