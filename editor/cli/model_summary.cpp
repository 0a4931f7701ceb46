// What `corbel info` and `corbel import` say of a model.
#include "cli/subcommands.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

QJsonObject modelJson(const Model& model) {
    QJsonArray clips;
    for (const Clip& clip : model.clips()) {
        clips.append(QJsonObject{{"name", clip.name}, {"duration", clip.duration()}});
    }
    return {
        {"triangles", model.triangles()}, {"bones", static_cast<int>(model.content().bones.size())}, {"clips", clips}};
}

QString modelText(const Model& model) {
    QStringList lines{Text::tr("Triangles: %1").arg(model.triangles()),
                      Text::tr("Bones: %1").arg(model.content().bones.size()),
                      Text::tr("Clips: %1").arg(model.clips().size())};
    for (const Clip& clip : model.clips()) {
        lines.append(Text::tr("  %1: %2 s").arg(clip.name, QString::number(clip.duration(), 'g', 4)));
    }
    return lines.join('\n');
}

} // namespace corbel
