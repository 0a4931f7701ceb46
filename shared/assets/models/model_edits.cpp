#include "assets/models/model_edits.h"

#include "core/text.h"

#include <array>

namespace corbel {

double turnOf(Front front) {
    constexpr std::array<double, 5> degrees{0, 180, 0, 90, -90};
    return degrees[static_cast<int>(front)];
}

const Properties<Socket>& Socket::properties() {
    static const Properties<Socket> all{
        property(textField("name", Text::tr("Name")), &Socket::name),
        property(textField("bone", Text::tr("Bone")), &Socket::bone),
        property(typedField("offset", Text::tr("Offset"), FieldType::Point), &Socket::offset),
        property(angleField("yaw", Text::tr("Yaw"), 360), &Socket::yaw),
        property(angleField("pitch", Text::tr("Pitch"), 360), &Socket::pitch),
        property(angleField("roll", Text::tr("Roll"), 360), &Socket::roll),
    };
    return all;
}

const Properties<ModelEdits>& ModelEdits::properties() {
    static const Properties<ModelEdits> all{
        property(numberField("scale", Text::tr("Scale"), 1e-6, 1e6), &ModelEdits::scale),
        property(titledChoiceField("up", Text::tr("Up axis"),
                                   {{"file", Text::tr("As in the file")}, {"x-up", "X"}, {"y-up", "Y"}, {"z-up", "Z"}}),
                 &ModelEdits::up),
        property(
            titledChoiceField(
                "front", Text::tr("Looks along"),
                {{"none", Text::tr("None")}, {"plus-z", "+Z"}, {"minus-z", "−Z"}, {"plus-x", "+X"}, {"minus-x", "−X"}}),
            &ModelEdits::front),
        property(angleField("yaw", Text::tr("Turn"), 360), &ModelEdits::yaw),
        property(titledChoiceField("origin", Text::tr("Origin"),
                                   {{"file", Text::tr("As in the file")},
                                    {"feet", Text::tr("Under its middle")},
                                    {"centre", Text::tr("In its middle")}}),
                 &ModelEdits::origin),
        property(titledChoiceField("collision", Text::tr("Collision"),
                                   {{"none", Text::tr("None")},
                                    {"box", Text::tr("Box")},
                                    {"mesh", Text::tr("The mesh")},
                                    {"convex", Text::tr("Convex hull")},
                                    {"nodes", Text::tr("Its collision nodes")}}),
                 &ModelEdits::collision),
        property(flagField("interpolate", Text::tr("Interpolate keys")), &ModelEdits::interpolates),
        property(flagField("simplify", Text::tr("Simplify from afar")), &ModelEdits::simplifies),
    };
    return all;
}

} // namespace corbel
