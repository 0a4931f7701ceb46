#include "world/objects/repeat.h"

namespace corbel {

namespace {

Field patternField() {
    return titledChoiceField(
        "pattern", Text::tr("Pattern"),
        {{"row", Text::tr("Row")}, {"ring", Text::tr("Ring")}, {"curve", Text::tr("Along a curve")}});
}

Property<Repeat>::Condition hasPattern(Pattern pattern) {
    return [pattern](const Repeat& repeat) { return repeat.pattern == pattern; };
}

Property<Repeat>::Condition lacksPattern(Pattern pattern) {
    return std::not_fn(hasPattern(pattern));
}

} // namespace

const Properties<Repeat>& Repeat::properties() {
    static const Properties<Repeat> all = withHeader<Repeat>({
        property(patternField(), &Repeat::pattern),
        property(integerField("count", Text::tr("Count"), 1, repeatLimit), &Repeat::count),
        property(typedField("step", Text::tr("Step"), FieldType::Point), &Repeat::step)
            .shown(lacksPattern(Pattern::Curve)),
        property(typedField("centre", Text::tr("Centre"), FieldType::Point), &Repeat::centre)
            .shown(hasPattern(Pattern::Ring)),
        property(typedField("axis", Text::tr("Axis"), FieldType::Point), &Repeat::axis)
            .shown(hasPattern(Pattern::Ring)),
        property(angleField("degrees", Text::tr("Sweep"), 3600), &Repeat::degrees).shown(hasPattern(Pattern::Ring)),
        property(idField("curve", Text::tr("Curve")), &Repeat::curve).shown(hasPattern(Pattern::Curve)),
        property(flagField("turns", Text::tr("Copies turn")), &Repeat::turns).shown(lacksPattern(Pattern::Row)),
        property(typedField("copies", Text::tr("Copies"), FieldType::Ids), &Repeat::copies).internal(),
    });
    return all;
}

void Repeat::transform(const Motion& motion) {
    const glm::dmat3 change(motion.matrix);
    step = storedPoint(change * step);
    centre = motion.moved(centre);
    axis = storedPoint(glm::normalize(change * axis) * glm::length(axis));
    if (motion.mirrors()) {
        degrees = -degrees + 0.0;
    }
}

Result<> Repeat::checkForm(const CellRect& /*grid*/) const {
    if (glm::length(axis) < smallestScale) {
        return fail(Text::tr("A direction cannot be zero."));
    }
    return {};
}

} // namespace corbel
