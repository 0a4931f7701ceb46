#include "world/objects/object.h"

namespace corbel {

Field placementField(std::string_view name) {
    Field stretch = typedField("stretch", Text::tr("Stretch"), FieldType::Point);
    stretch.min = -largestScale;
    stretch.max = largestScale;
    const std::array fields{typedField("position", Text::tr("Position"), FieldType::Point),
                            angleField("yaw", Text::tr("Yaw")),
                            angleField("pitch", Text::tr("Pitch"), 90),
                            angleField("roll", Text::tr("Roll")),
                            numberField("scale", Text::tr("Scale"), smallestScale, largestScale),
                            stretch};
    return *std::ranges::find(fields, name, &Field::name);
}

} // namespace corbel
