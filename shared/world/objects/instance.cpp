#include "world/objects/instance.h"

namespace corbel {

const Properties<Instance>& Instance::properties() {
    static const Properties<Instance> all = withHeader<Instance>({
        property(textField("prefab", Text::tr("Prefab")), &Instance::prefab).internal(),
        propertyOf<Instance>(placementField("position"), &Instance::position).internal(),
        propertyOf<Instance>(placementField("yaw"), &Instance::yaw).internal(),
        propertyOf<Instance>(placementField("pitch"), &Instance::pitch).internal(),
        propertyOf<Instance>(placementField("roll"), &Instance::roll).internal(),
        propertyOf<Instance>(placementField("scale"), &Instance::scale).internal(),
        propertyOf<Instance>(placementField("stretch"), &Instance::stretch).internal(),
        property(flagField("mirrored", Text::tr("Mirrored")), &Instance::mirrored).internal(),
        property(typedField("area", Text::tr("Area"), FieldType::Area), &Instance::area).internal(),
        property(textField("definition", Text::tr("Version of the prefab")), &Instance::definition).prefabText(),
        property(textField("covered", Text::tr("Covered cells")), &Instance::covered).prefabText(),
        property(textField("edited-from"), &Instance::editedFrom).internal(),
    });
    return all;
}

void Instance::transform(const Motion& motion) {
    if (!area.empty()) {
        area = motion.moved(area);
    }
    if (motion.mirrors() && !motion.reshapes) {
        mirrored = !mirrored;
    }
    apply(motion);
}

Result<> Instance::checkForm(const CellRect& grid) const {
    if (!area.empty() && !grid.contains(area)) {
        return fail(Text::tr("Its area leaves the grid. Move it, or resize the grid."));
    }
    if (glm::any(glm::lessThan(glm::abs(stretch), Vec3(smallestScale)))) {
        return fail(Text::tr("A stretch must be at least %1 along each axis.").arg(smallestScale));
    }
    return {};
}

} // namespace corbel
