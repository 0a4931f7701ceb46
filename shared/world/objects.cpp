#include "world/objects.h"

#include "core/text.h"

namespace corbel {

namespace {

Field nameField() {
    return textField("name", Text::tr("Name"));
}

Field positionField() {
    return typedField("position", Text::tr("Position"), FieldType::Point);
}

Field sizeField() {
    Field field = typedField("size", Text::tr("Size"), FieldType::Point);
    field.min = 0;
    field.max = 1000;
    return field;
}

Field shapeKindField() {
    return titledChoiceField("kind", Text::tr("Kind"),
                             {{"ramp", Text::tr("Ramp")},
                              {"stairs", Text::tr("Stairs")},
                              {"arch", Text::tr("Arch")},
                              {"vault", Text::tr("Barrel vault")},
                              {"groin", Text::tr("Groin vault")},
                              {"dome", Text::tr("Dome")},
                              {"pillar", Text::tr("Pillar")},
                              {"bridge", Text::tr("Bridge")},
                              {"balcony", Text::tr("Balcony")}});
}

Field profileField() {
    return titledChoiceField("profile", Text::tr("Profile"),
                             {{"round", Text::tr("Round")},
                              {"pointed", Text::tr("Pointed")},
                              {"segmental", Text::tr("Segmental")},
                              {"octagonal", Text::tr("Octagonal")}});
}

Value attributesOf(const Entity& entity) {
    List pairs;
    for (const auto& [key, value] : entity.attributes) {
        pairs.emplace_back(key);
        pairs.emplace_back(value);
    }
    return pairs;
}

void setAttributes(Entity& entity, const Value& pairs) {
    entity.attributes.clear();
    for (std::size_t key = 0; key < pairs.list().size(); key += 2) {
        entity.attributes[pairs.list()[key].text()] = pairs.list()[key + 1].text();
    }
}

} // namespace

const Properties<Light>& Light::properties() {
    static const Properties<Light> all{
        property(nameField(), &Light::name),
        property(
            titledChoiceField(
                "kind", Text::tr("Kind"),
                {{"point", Text::tr("Point")}, {"spot", Text::tr("Spot")}, {"directional", Text::tr("Directional")}}),
            &Light::kind),
        property(positionField(), &Light::position),
        property(typedField("color", Text::tr("Colour"), FieldType::Colour), &Light::colour),
        property(numberField("power", Text::tr("Power"), 0, 1e6, Text::tr("W"), 10), &Light::power),
        property(numberField("range", Text::tr("Range"), 0.1, 1000, Text::tr("m"), 1), &Light::range),
        property(numberField("size", Text::tr("Size"), 0, 100, Text::tr("m"), 0.05), &Light::size),
        property(titledChoiceField("mode", Text::tr("Mode"),
                                   {{"baked", Text::tr("Baked")}, {"dynamic", Text::tr("Dynamic")}}),
                 &Light::mode),
        property(flagField("shadows", Text::tr("Shadows")), &Light::shadows),
        property(angleField("yaw", Text::tr("Yaw")), &Light::yaw),
        property(angleField("pitch", Text::tr("Pitch"), 90), &Light::pitch),
        property(numberField("cone", Text::tr("Cone"), 1, 179, QStringLiteral("°"), 5), &Light::cone),
        property(flagField("on", Text::tr("On")), &Light::on),
        property(typedField("projects", Text::tr("Projects"), FieldType::Material).optional(), &Light::projects),
        property(numberField("flicker", Text::tr("Flicker"), 0, 1), &Light::flicker),
        property(integerField("path", Text::tr("Travels along"), 0, INT32_MAX), &Light::path),
        property(numberField("speed", Text::tr("Speed"), 0, 100, Text::tr("m/s"), 0.5), &Light::speed),
    };
    return all;
}

const Properties<Entity>& Entity::properties() {
    static const Properties<Entity> all{
        property(nameField(), &Entity::name),
        property(textField("class", Text::tr("Class")), &Entity::className),
        property(positionField(), &Entity::position),
        property(angleField("yaw", Text::tr("Yaw")), &Entity::yaw),
        property(textField("model", Text::tr("Model")), &Entity::model),
        property(textField("clip", Text::tr("Clip", "of an animation")), &Entity::clip),
        property(numberField("scale", Text::tr("Scale"), 0.001, 1000), &Entity::scale),
        property(sizeField(), &Entity::size),
        property(typedField("material", Text::tr("Material"), FieldType::Material).optional(), &Entity::material),
        property(flagField("hidden", Text::tr("Unseen in play")), &Entity::hidden),
        property(flagField("static", Text::tr("Baked shadow")), &Entity::isStatic),
        property(typedField("targets", Text::tr("Links to"), FieldType::Ids), &Entity::targets),
        {typedField("attributes", Text::tr("Attributes"), FieldType::Pairs), attributesOf, setAttributes},
    };
    return all;
}

const Properties<Shape>& Shape::properties() {
    static const Properties<Shape> all{
        property(nameField(), &Shape::name),
        property(shapeKindField(), &Shape::kind),
        property(typedField("area", Text::tr("Area"), FieldType::Area), &Shape::area),
        property(titledChoiceField("axis", Text::tr("Direction"),
                                   {{"x", Text::tr("West–east (X)")}, {"z", Text::tr("North–south (Z)")}}),
                 &Shape::axis),
        property(flagField("reversed", Text::tr("Reversed")), &Shape::reversed),
        property(profileField(), &Shape::profile),
        property(heightField("from", Text::tr("From")), &Shape::from),
        property(heightField("to", Text::tr("To")), &Shape::to),
        property(numberField("rise", Text::tr("Rise"), 0, heightLimit, Text::tr("m"), 0.25), &Shape::rise),
        property(numberField("thickness", Text::tr("Thickness"), 0.01, heightLimit, Text::tr("m"), 0.05),
                 &Shape::thickness),
    };
    return all;
}

} // namespace corbel
