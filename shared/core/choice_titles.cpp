#include "core/choice_titles.h"

#include "core/text.h"

#include <QHash>

namespace corbel {

QString choiceTitle(const QString& word) {
    static const QHash<QString, QString> titles{
        {"", Text::tr("None")},
        {"none", Text::tr("None")},
        {"box", Text::tr("Box")},
        {"mesh", Text::tr("The mesh")},
        {"file", Text::tr("As in the file")},
        {"feet", Text::tr("Under its middle")},
        {"centre", Text::tr("In its middle")},
        {"x-up", QStringLiteral("X")},
        {"y-up", QStringLiteral("Y")},
        {"z-up", QStringLiteral("Z")},

        {"use", Text::tr("When used")},
        {"near", Text::tr("When approached")},
        {"trigger", Text::tr("By a link")},
        {"ride", Text::tr("When stood on")},
        {"always", Text::tr("Always")},
        {"up", Text::tr("Up")},
        {"down", Text::tr("Down")},
        {"left", Text::tr("Left")},
        {"right", Text::tr("Right")},
        {"player", Text::tr("The player")},
        {"anything", Text::tr("Any body")},
        {"solid", Text::tr("Solid")},
        {"glass", Text::tr("Glass")},
        {"rain", Text::tr("Rainy glass")},
        {"some", Text::tr("Some")},
        {"full", Text::tr("Full")},
        {"directional", Text::tr("Directional")},
        {"bezier", Text::tr("Bezier")},
        {"bspline", Text::tr("B-spline")},
        {"pipe", Text::tr("Pipe")},
        {"rail", Text::tr("Rail")},
        {"sheet", Text::tr("Sheet")},
        {"cylinder", Text::tr("Cylinder")},
        {"torus", Text::tr("Torus")},
        {"curve", Text::tr("Curve")},
        {"loop", Text::tr("Closed curve")},
        {"low", Text::tr("Low")},
        {"medium", Text::tr("Medium")},
        {"high", Text::tr("High")},
        {"start", Text::tr("At the start")},
        {"all", Text::tr("All")},
        {"arch", Text::tr("Arch")},
        {"baked", Text::tr("Baked")},
        {"balcony", Text::tr("Balcony")},
        {"bridge", Text::tr("Bridge")},
        {"ceiling", Text::tr("Ceiling")},
        {"dome", Text::tr("Dome")},
        {"draft", Text::tr("Draft")},
        {"dynamic", Text::tr("Dynamic")},
        {"face", Text::tr("The face pointed at")},
        {"final", Text::tr("Final")},
        {"floor", Text::tr("Floor")},
        {"groin", Text::tr("Groin vault")},

        {"octagonal", Text::tr("Octagonal")},
        {"pillar", Text::tr("Pillar")},

        {"point", Text::tr("Point")},
        {"pointed", Text::tr("Pointed")},
        {"preview", Text::tr("Preview")},
        {"ramp", Text::tr("Ramp")},
        {"round", Text::tr("Round")},
        {"segmental", Text::tr("Segmental")},
        {"spot", Text::tr("Spot")},
        {"stairs", Text::tr("Stairs")},
        {"vault", Text::tr("Barrel vault")},
        {"walls", Text::tr("Walls")},
        {"x", Text::tr("West–east (X)")},
        {"z", Text::tr("North–south (Z)")},
    };
    return titles.value(word, word);
}

} // namespace corbel
